// A racer's table: the road, the bench, the tray and the dashboard.

/** @import { Pieces } from "./pieces.js" */
/** @import { RacePanel } from "./types.js" */
import { bench } from "./bench.js";
import { classes, h } from "./dom.js";
import { road } from "./road.js";
import { standings } from "./sheets.js";
import { handButtons, info, topBar } from "./table.js";
import { kindOf } from "./types.js";

/** @param {Pieces} pieces @param {RacePanel} panel */
export function raceTable(pieces, panel) {
  // An empty slot is only a ring on its card's picture.
  for (const { key } of panel.targets) if (kindOf(key) === "empty") pieces.omit(key);
  const top = [topBar(pieces, "Rivals"), info(pieces)];
  if (panel.result) {
    const result = h(
      "section.result",
      {},
      panel.notice && h("h1", {}, panel.prompt),
      h("p", {}, panel.result.note),
      standings(panel),
    );
    return h("main.table.race.over", {}, top, result);
  }
  const [machine, dash] = [bench(pieces, panel), dashboard(pieces, panel)];
  const strip = road(pieces, panel);
  return h("main.table.race", {}, top, strip, machine, tray(pieces, panel), dash);
}

/** @param {Pieces} pieces @param {RacePanel} panel */
function tray(pieces, panel) {
  const cards = panel.cards.map((card) => pieces.piece(card, "card"));
  const pool = panel.pool.map((die) => pieces.piece(die, "die"));
  const slotted = panel.slotted.map(({ label, dice }) =>
    h(
      ".slotted",
      {},
      h("small", {}, label),
      dice.map((die) => pieces.piece(die, "die")),
    ),
  );
  const felt = h(".felt", {}, pool, slotted, !(pool[0] || slotted[0]) && h("small", {}, "No dice"));
  const beside = [...pieces.buttons("scrap"), ...pieces.buttons("tinker")];
  const rest = pieces.rest();
  return h(
    "section.tray",
    {},
    cards.length > 0 &&
      h(".cards", { class: classes({ many: cards.length > 5, passed: !panel.acting }) }, cards),
    h(".dice-row", {}, felt, beside),
    rest.length > 0 && h(".actions", { class: classes({ many: rest.length > 4 }) }, rest),
  );
}

/** @param {Pieces} pieces @param {RacePanel} panel */
function dashboard(pieces, panel) {
  const buttons = handButtons(pieces);
  return h(
    "footer.dashboard",
    {},
    pieces.piece(pieces.seat.preview?.gauge ?? panel.gauge, "gauge"),
    pieces.piece(panel.cogs, "cogs"),
    pieces.piece(panel.bulb, "bulb"),
    pieces.piece(panel.stash, "stash"),
    h(".ending", {}, buttons.length ? buttons : pieces.button("finish")),
  );
}
