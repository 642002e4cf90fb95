// Rig's table: the rival's side, one's own, and the salvage pile.

/** @import { Pieces } from "./pieces.js" */
/** @import { Piece, RigPanel, Side } from "./types.js" */
import { classes, h, image } from "./dom.js";
import { handButtons, info, topBar, you } from "./table.js";

/** @param {Pieces} pieces @param {RigPanel} panel */
export function rigTable(pieces, panel) {
  const top = [topBar(pieces, "Seat"), info(pieces)];
  const sides = panel.sides.map((side, mine) => sideView(pieces, panel, side, mine > 0));
  const bins = panel.pile.map(({ count, faces }) =>
    h(
      ".bin",
      { class: classes({ spent: !count }) },
      faces.map((face) => pieces.piece(face, "token")),
      h("small", {}, `${count} left`),
    ),
  );
  const played = panel.stage.map((token) => pieces.piece(token, "token"));
  const stage = h(".stage", pieces.of("stage"), played[0] && h("small", {}, "In play"), played);
  const buttons = handButtons(pieces);
  if (panel.held) pieces.omit("finish");
  const ending = h(".ending", {}, buttons, !panel.held && pieces.button("finish"));
  const rest = pieces.rest();
  const pile = panel.result ? h("h1.verdict", {}, panel.result.note) : h(".pile", {}, bins);
  return h(
    "main.table.rig",
    {},
    top,
    h("section.sides", {}, sides.reverse()),
    h("section.tray", {}, pile, rest.length > 0 && h(".actions", {}, rest)),
    h("footer.dashboard", {}, stage, ending),
  );
}

/** @param {Pieces} pieces @param {RigPanel} panel @param {Side} side @param {boolean} mine */
function sideView(pieces, { turns, perTurn }, side, mine) {
  /** @param {Piece[]} row */
  const tokens = (row) => row.map((token) => pieces.piece(token, "token"));
  const queue = tokens((mine && pieces.seat.preview?.queue) || side.queue);
  const groups = turns.map((turn, at) => {
    const group = queue.slice(at * perTurn, (at + 1) * perTurn);
    return group[0] && h(".turn", {}, h("small", {}, turn), group);
  });
  const { key, label, count } = side.score;
  return h(
    ".side",
    { class: classes({ playing: side.playing }) },
    h(".owner", {}, image(side.craft), h("h2", {}, side.name, mine && you())),
    h(".fitted", {}, tokens(side.rig)),
    h(
      ".felt",
      {},
      side.dice.map((die) => pieces.piece(die, "die")),
      h("button.score.piece", pieces.of(key), h("b", {}, count), h("small", {}, label)),
      tokens(side.aside),
    ),
    h(
      ".queue",
      pieces.of(side.queueKey),
      groups,
      !queue[0] && h("small", {}, "The queue is empty"),
    ),
  );
}
