// A machine on its blueprint, with the cells round it while a card is held.

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Pieces } from "./pieces.js" */
/** @import { Part, RacePanel } from "./types.js" */
import { classes, h, image } from "./dom.js";
import { command } from "./pieces.js";
import { among, kindOf } from "./types.js";

/** @typedef {[number, number]} Cell */

/** @param {Cell} cell */
const at = ([x, y]) => ({ "--x": x, "--y": y });

/** @param {Part} part @param {Attributes} attributes @param {Child[]} more */
export const partView = ({ label, cell, picture, dice, count }, attributes, ...more) =>
  h(
    "button.part",
    { ...attributes, ...at(cell), "aria-label": label },
    image(picture),
    image(dice, "img.dice"),
    count && h("b.count", {}, count),
    more,
  );

/** As large as fits, but never too small to touch: then it scrolls.
 * @param {Part[]} parts @param {string} joint @param {Cell[]} cells @param {Child[]} children */
export function machineView(parts, joint, cells, children) {
  const all = [...parts.map(({ cell }) => cell), ...cells];
  const [xs, ys] = [all.map(([x]) => x), all.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [across, down] = [Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
  const joints = parts.flatMap(({ cell, joints }) =>
    joints.map((side) => h(`img.joint.${side}`, { src: joint, alt: "", ...at(cell) })),
  );
  const shape = { "--left": left, "--top": top, "--across": across, "--down": down };
  return h(".scroller", {}, h(".machine", shape, children, joints));
}

/** @param {Pieces} pieces @param {RacePanel} panel */
export function bench(pieces, panel) {
  const { seat } = pieces;
  const parts = seat.preview?.machine ?? panel.machine;
  const doomed = seat.preview?.doomed ?? panel.doomed;
  const moving = parts.some(({ key }) => seat.isHeld(key));
  const cells = panel.targets
    .filter(({ key }) => kindOf(key) === "cell")
    .map(({ key, mark }) => ({ key, mark, cell: /** @type {Cell} */ (key.slice(1)) }));
  const framed = cells.filter(({ mark }) => moving || mark).map(({ cell }) => cell);
  const partViews = parts.map((part) => {
    const lost = among(doomed, part.key);
    const looks = pieces.of(part.key, false, classes({ loose: part.loose, doomed: lost }));
    // Without a key of its own, a part lets the bench take a Boost.
    const key = seat.target("bench") ? null : looks["data-key"];
    return partView(part, { ...looks, "data-key": key }, lost && h("b.cross", {}, "×"));
  });
  for (const { key } of panel.targets) if (kindOf(key) === "part") pieces.omit(key);
  const inFrame = framing([...parts.map(({ cell }) => cell), ...framed]);
  const cellViews = cells.map(({ key, cell }) => {
    const attributes = { ...pieces.of(key), ...at(cell), "aria-label": `Place ${cell.join(", ")}` };
    return (
      inFrame(cell) &&
      h("button.cell", attributes, seat.isSelected(key) && image(seat.preview?.ghost))
    );
  });
  return h(
    "section.bench",
    seat.target("bench")
      ? pieces.of("bench")
      : {
          class: classes({
            enlarged: seat.enlarged,
            wide: !panel.slotted.length && isWide(panel.machine),
          }),
        },
    machineView(parts, panel.joint, framed, [...partViews, ...cellViews]),
    cells.length === 0 &&
      h(".tools", {}, command(seat.enlarged ? "Fit" : "Zoom", "enlarge"), pieces.buttons("tool")),
  );
}

/** The tools then lie above it, and not beside it. @param {Part[]} parts */
const isWide = (parts) =>
  new Set(parts.map(({ cell }) => cell[0])).size >
  new Set(parts.map(({ cell }) => cell[1])).size + 1;

/** Whether a cell lies in the rectangle round these. @param {Cell[]} cells */
const framing = (cells) => (/** @type {Cell} */ cell) =>
  [0, 1].every(
    (axis) =>
      cells.some((one) => Number(one[axis]) <= Number(cell[axis])) &&
      cells.some((one) => Number(one[axis]) >= Number(cell[axis])),
  );

/** @type {WeakMap<Element, string>} */
const sizes = new WeakMap();

/** A machine that has outgrown its bench starts in the middle, and a drag on it pans.
 * @param {Element} page */
export function settleScrollers(page) {
  for (const scroller of page.querySelectorAll(".scroller")) {
    const spareX = scroller.scrollWidth - scroller.clientWidth;
    const spareY = scroller.scrollHeight - scroller.clientHeight;
    const size = `${spareX} ${spareY}`;
    if (sizes.get(scroller) === size) continue;
    sizes.set(scroller, size);
    scroller.toggleAttribute("data-pans", spareX > 1 || spareY > 1);
    scroller.scrollTo(spareX / 2, spareY / 2);
  }
}
