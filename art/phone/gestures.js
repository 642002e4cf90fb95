// Taps and drags. Elements say what they are by `data-key`, or what they do by `data-do`.

/** @import { Seat } from "./seat.js" */
/** @import { Key } from "./types.js" */

const DRAG_PX = 10;
const EDGE_PX = 28;
const SCROLL_PX = 6;

/** @param {EventTarget | null} from @param {string} selector */
function closest(from, selector) {
  const found = from instanceof Element ? from.closest(selector) : null;
  return found instanceof HTMLElement ? found : null;
}

/** @param {string | undefined} id @returns {Key | null} */
export const parse = (id) => (id ? JSON.parse(id) : null);

/**
 * @param {HTMLElement} page
 * @param {() => Seat | null} seated
 * @param {(data: DOMStringMap) => void} command
 */
export function listen(page, seated, command) {
  /** @type {{id: number, from: HTMLElement, x: number, y: number, lifted: boolean} | null} */
  let finger = null;
  let dragged = false;

  /** @param {{x: number, y: number}} point */
  const keyAt = ({ x, y }) =>
    parse(closest(document.elementFromPoint(x, y), "[data-key]")?.dataset.key);

  function follow() {
    const seat = seated();
    if (!finger?.lifted || !seat) return;
    page.style.setProperty("--finger-x", `${finger.x}px`);
    page.style.setProperty("--finger-y", `${finger.y}px`);
    scrollAtEdge(page.querySelector(".table .scroller"), finger);
    const key = keyAt(finger);
    const over = seat.panel.held && seat.target(key) && !seat.isHeld(key) ? key : null;
    if (over ? !seat.isSelected(over) : seat.selected) seat.select(over);
    requestAnimationFrame(follow);
  }

  page.addEventListener("click", (event) => {
    const element = closest(event.target, "[data-key], [data-do]");
    const key = parse(element?.dataset.key);
    if (dragged && event.detail) return;
    if (element?.dataset.do) command({ ...element.dataset });
    else if (key) seated()?.tap(key, "swaps" in (element?.dataset ?? {}));
    else seated()?.select(null);
  });

  page.addEventListener("pointerdown", (event) => {
    if (finger?.lifted) return;
    const from = closest(event.target, ".liftable");
    finger = from && { id: event.pointerId, from, x: event.x, y: event.y, lifted: false };
    dragged = false;
  });

  page.addEventListener("pointermove", (event) => {
    if (finger?.id !== event.pointerId) return;
    if (finger.lifted) {
      Object.assign(finger, { x: event.x, y: event.y });
      return;
    }
    const key = parse(finger.from.dataset.key);
    if (!key || Math.hypot(event.x - finger.x, event.y - finger.y) < DRAG_PX) return;
    if (pans(finger.from)) return;
    Object.assign(finger, { x: event.x, y: event.y, lifted: true });
    dragged = true;
    page.setPointerCapture(event.pointerId); // What was lifted may leave the page.
    seated()?.lift(key, "swaps" in finger.from.dataset);
    follow();
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    page.addEventListener(type, (event) => {
      if (finger?.id !== event.pointerId) return;
      if (finger.lifted) seated()?.drop(() => (type === "pointerup" ? keyAt(event) : null));
      finger = null;
    });
  }

  // Safari zooms on a pinch whatever `touch-action` says.
  for (const type of ["contextmenu", "gesturestart"]) {
    page.addEventListener(type, (event) => {
      if (seated()) event.preventDefault();
    });
  }
}

/** @param {HTMLElement} element */
const pans = (element) => getComputedStyle(element).touchAction !== "none";

/** @param {Element | null} scroller @param {{x: number, y: number}} point */
function scrollAtEdge(scroller, { x, y }) {
  if (!scroller) return;
  const { left, right, top, bottom } = scroller.getBoundingClientRect();
  if (x < left || x > right || y < top || y > bottom) return;
  const way = (/** @type {number} */ before, /** @type {number} */ after) =>
    SCROLL_PX * (Number(after < EDGE_PX) - Number(before < EDGE_PX));
  scroller.scrollBy(way(x - left, right - x), way(y - top, bottom - y));
}
