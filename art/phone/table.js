// What the tables of both games share: the top bar, the words to read, and what is held.

/** @import { Pieces } from "./pieces.js" */
/** @import { Seat } from "./seat.js" */
/** @import { Card, Preview } from "./types.js" */
import { h, image, unbroken } from "./dom.js";
import { command } from "./pieces.js";

/** @param {Pieces} pieces @param {string} menu */
export function topBar(pieces, menu) {
  const { round, phase, acting } = pieces.seat.panel;
  return h(
    "header.top",
    {},
    h(".round", {}, h("h1", {}, round), h("span.phase", { class: acting ? "acting" : "" }, phase)),
    ["undo", "redo", "hint"].map((key) => pieces.button(key)),
    command(menu, "open", { "data-kind": "menu" }),
  );
}

export const you = () => h("small.you", {}, " (you)");

/** While something is held or can be turned. @param {Pieces} pieces */
export function handButtons(pieces) {
  const { seat } = pieces;
  return [
    seat.turnable && command("Turn", "turn"),
    seat.panel.held && pieces.button("back"),
  ].flatMap((button) => (button ? [button] : []));
}

/** The card that the words are about. @param {Seat} seat @returns {Card | undefined} */
export const cardShown = (seat) => (seat.selected ? seat.preview?.card : seat.panel.held?.card);

/** @param {Pieces} pieces */
export function info(pieces) {
  const { seat } = pieces;
  const card = cardShown(seat);
  const [{ title, lines, tone, button }, next] = words(seat);
  pieces.omit(seat.panel.notice?.button);
  const bare = card && !title && tone === "plain";
  const said = bare ? [...card.rules, ...lines] : lines;
  const heading = bare ? card.name : title;
  return h(
    "section.info",
    { "aria-live": "polite" },
    h(
      ".plate",
      { class: tone },
      card &&
        h(
          "button.thumb",
          { "data-do": "card", "aria-label": `Rules of ${card.name}` },
          image(card.picture),
        ),
      h(
        ".words",
        {},
        heading && h("h2", {}, heading),
        h(
          "p",
          {},
          unbroken(`${said.join(" ")} `),
          next && h("em", { class: next.startsWith("Tap again") && "short-line" }, unbroken(next)),
        ),
      ),
      button && pieces.button(button),
    ),
  );
}

/** What to say, and then what to do next. @param {Seat} seat @returns {[Preview, string]} */
function words(seat) {
  const { panel, preview, refusal } = seat;
  const target = seat.target(seat.selected);
  if (refusal) return [{ title: "", lines: [refusal], tone: "bad" }, panel.prompt];
  if (target?.whyNot) return [{ title: "", lines: [target.whyNot], tone: "bad" }, ""];
  if (target && (preview || target.label)) {
    const told = preview ?? { title: "", lines: [], tone: "plain" };
    const lines = [...told.lines, target.note ?? ""].filter(Boolean);
    const title = told.title || (told.card || told.tone === "bad" ? "" : (target.label ?? ""));
    const silent =
      !target.tap || seat.dragging || told.tone === "bad" || lines.join().includes("Tap again");
    const again = `Tap again to ${target.tap === "lift" ? "pick it up" : "do it"}.`;
    return [{ title, lines, tone: told.tone }, silent ? "" : again];
  }
  if (panel.held?.about) return [panel.held.about, seat.dragging ? "" : "Tap again to do it."];
  if (panel.held?.card) return [{ title: "", lines: [], tone: "plain" }, panel.prompt];
  if (panel.notice && !panel.held) return [panel.notice, ""];
  const notes = new Set(panel.targets.map(({ note, whyNot }) => !whyNot && note).filter(Boolean));
  return [{ title: "", lines: [panel.prompt], tone: "prompt" }, [...notes].join(" ")];
}

/** It floats above the finger. @param {Seat} seat */
export function dragged({ dragging, panel, preview }) {
  if (!dragging || !panel.held) return null;
  const pictures = preview?.ghost ? [preview.ghost] : panel.held.pictures;
  return h(
    ".dragged",
    { class: panel.held.card ? "large" : "" },
    pictures.map((picture) => image(picture)),
  );
}
