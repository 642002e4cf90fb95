// Pages over the table: the rivals, one's machine, the road in words, and a card's rules.

/** @import { Child } from "./dom.js" */
/** @import { Seat, Sheet } from "./seat.js" */
/** @import { Card, Key, RacePanel } from "./types.js" */
import { machineView, partView } from "./bench.js";
import { h, image } from "./dom.js";
import { command } from "./pieces.js";
import { spaceView } from "./road.js";
import { you } from "./table.js";
import { idOf } from "./types.js";

const CARD_VERBS = { lift: "Pick up", remove: "Discard" };
const LEAVING =
  "The seat goes back to the big screen, and anyone may take it. This phone can sit there again, but nowhere else in this game.";

/** @param {string} kind @param {Key} key */
const opens = (kind, key) => ({ "data-do": "open", "data-kind": kind, "data-about": idOf(key) });

/** @param {string} title @param {Child[]} body @param {Child[]} buttons */
const frame = (title, body, buttons = [], close = "Close") =>
  h(
    "section.sheet",
    { role: "dialog", "aria-label": title },
    h("h1", {}, title),
    h(".body", {}, body),
    h("footer", {}, buttons, command(close, "close", { class: "primary" })),
  );

/** @param {Seat} seat @param {Sheet} sheet */
export function sheetView(seat, sheet) {
  const { panel } = seat;
  const { kind, key, preview } = sheet;
  const card = sheet.card ?? preview?.card;
  if (kind === "leave") {
    const words = h("p", {}, LEAVING);
    return frame(
      "Leave this seat?",
      [words],
      [command("Leave", "leave", { class: "danger" })],
      "Stay",
    );
  }
  if (card) return cardSheet(seat, card, key, preview?.lines ?? []);
  const leave = command("Leave this seat", "open", { "data-kind": "leave" });
  if (panel.game !== "race") return frame("Your seat", [h("p", {}, panel.sides[1]?.name)], [leave]);
  if (kind === "menu") return frame("The race", [standings(panel), ...lasting(panel)], [leave]);
  if (!preview) return frame("", []);
  if (preview.road) {
    const rows = preview.road.flat().filter(({ title }) => title);
    const list = rows.map((space) =>
      h(
        ".row",
        {},
        spaceView(space),
        h(".words", {}, h("h2", {}, space.title), h("p", {}, space.lines?.join(" "))),
      ),
    );
    return frame(preview.title, [...lasting(panel), ...list]);
  }
  const parts = preview.machine ?? [];
  const views = parts.map((part) => partView(part, opens("card", part.key)));
  const racer = panel.racers.find((one) => idOf(one.key) === idOf(key));
  const dice = (preview.pool ?? []).map(({ picture, label }) =>
    h("img", { src: picture, alt: label }),
  );
  return frame(preview.title, [
    h("p", {}, [...preview.lines, racer?.facts].join(" · ")),
    parts.length > 0 && h(".bench", {}, machineView(parts, panel.joint, [], views)),
    dice.length > 0 && h(".felt", {}, dice),
  ]);
}

/** @param {RacePanel} panel */
export const standings = ({ racers, me }) =>
  h(
    ".standings",
    {},
    racers.map(({ key, label, picture, place, way, facts }) =>
      h(
        "button.row",
        { ...opens("racer", key), "aria-current": idOf(key) === idOf(me) && "true" },
        image(picture),
        h(
          "span.words",
          {},
          h("h2", {}, label, idOf(key) === idOf(me) && you()),
          h("small", {}, facts),
        ),
        h("span.place", {}, h("b", {}, place), h("small", {}, way)),
      ),
    ),
  );

/** @param {RacePanel} panel */
const lasting = (panel) =>
  panel.lasting.map(({ key, label }) => command(`In play: ${label}`, "open", opens("card", key)));

/** @param {Seat} seat @param {Card} card @param {Key | undefined} key @param {string[]} notes */
function cardSheet(seat, card, key, notes) {
  const said = [...card.rules, ...notes].map((line) => h("p", {}, line));
  const meanings = card.glossary.map((line) => h("p.meaning", {}, line));
  const buttons = Object.entries(CARD_VERBS)
    .filter(([verb]) => seat.offers(key, verb))
    .map(([verb, label]) => command(label, "use", { "data-verb": verb, "data-about": idOf(key) }));
  const words = h(".words", {}, h("h2", {}, card.kind), said, meanings);
  return frame(card.name, [h(".rules", {}, image(card.large), words)], buttons);
}
