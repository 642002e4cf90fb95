// The road ahead as a strip, with the pawns on it and the path that a move would take.

/** @import { Pieces } from "./pieces.js" */
/** @import { RacePanel, Space } from "./types.js" */
import { classes, h, image } from "./dom.js";
import { idOf } from "./types.js";

/** @param {Space} space @param {number[]} path */
export const spaceView = ({ at, picture, pawns, finish }, path = []) =>
  h(
    "span.space",
    { class: classes({ finish, gap: !picture, path: at !== undefined && path.includes(at) }) },
    image(picture),
    pawns &&
      h(
        "span.pawns",
        {},
        pawns.map((pawn) => image(pawn)),
      ),
  );

/** @param {Pieces} pieces @param {RacePanel} panel */
export function road({ seat }, panel) {
  const me = panel.racers.find(({ key }) => idOf(key) === idOf(panel.me));
  const gauge = seat.target("gauge");
  const danger = gauge?.mark === "asked" || gauge?.mark === "short";
  const lasting =
    panel.lasting.length > 1 ? `${panel.lasting.length} Boosts in play` : panel.lasting[0]?.label;
  // The most pressing comes first, as the line's end may be cut off.
  const news = [danger && gauge.label, panel.ending, lasting].filter(Boolean).join(" · ");
  const columns = panel.road.map((column) =>
    h(
      "span.column",
      { class: classes({ forked: column.length > 1 }) },
      column.map((space) => spaceView(space, seat.preview?.path)),
    ),
  );
  return h(
    "button.road",
    {
      "data-do": "open",
      "data-kind": "road",
      "data-about": idOf("road"),
      "aria-label": "The road ahead",
    },
    h("span.strip", {}, columns),
    h("span.standing", {}, h("span", {}, `${me?.place} · ${me?.way}`), h("em", {}, news)),
  );
}
