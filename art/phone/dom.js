// Views are trees made by `h`. `patch` changes only what differs, so that a rival's move disturbs
// no scrolling, typing or dragging. Strings only ever become text nodes and attributes.

/**
 * @typedef {Record<string, string | number | boolean | null | undefined>} Attributes
 *   A name that begins with `--` is a CSS variable.
 * @typedef {{tag: string, attributes: Attributes, children: (View | string)[]}} View
 * @typedef {View | string | false | null | undefined} Child
 */

/** @type {WeakMap<Node, View>} */
const shown = new WeakMap();

/**
 * @param {string} name A tag and its classes: `p.note`, or `.note` for a div.
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 * @returns {View}
 */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  return {
    tag: tag || "div",
    attributes: { ...attributes, class: [...classes, attributes.class].filter(Boolean).join(" ") },
    children: children.flat().flatMap((child) => (child ? [child] : [])),
  };
}

/** The names whose values are true. @param {Record<string, unknown>} names */
export const classes = (names) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

/** No line may end inside "3 Cogs" or "Heat 5". @param {string} words */
export const unbroken = (words) =>
  words
    .replace(/(\d) (?!(?:and|or|for|to|of|on|in)\b)/g, "$1\u00a0")
    .replace(/\b(Heat|Steam|Electricity|Terrain) (?=\d)/g, "$1\u00a0");

/** @param {string | null | undefined} src */
export const image = (src, name = "img") =>
  src ? h(name, { src, alt: "", draggable: "false" }) : null;

/** @param {View} view */
const identity = ({ tag, attributes }) =>
  `${tag} ${String(attributes.class).split(" ")[0]} ${attributes["data-key"] ?? ""}`;

/** @param {Element} parent @param {(View | string)[]} views */
export function patch(parent, views) {
  const spare = [...parent.childNodes];
  const nodes = views.map((view) => {
    const wanted = typeof view === "string" ? undefined : identity(view);
    const at = spare.findIndex((node) => {
      const before = shown.get(node);
      return (before && identity(before)) === wanted;
    });
    return update(at < 0 ? undefined : spare.splice(at, 1)[0], view);
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @param {ChildNode | undefined} old @param {View | string} view */
function update(old, view) {
  if (typeof view === "string") {
    const text = old ?? document.createTextNode("");
    if (text.textContent !== view) text.textContent = view;
    return text;
  }
  const element = old instanceof HTMLElement ? old : document.createElement(view.tag);
  const before = shown.get(element)?.attributes ?? {};
  for (const name of Object.keys({ ...before, ...view.attributes })) {
    const value = view.attributes[name];
    if (value === before[name]) continue;
    const text = value === false || value == null ? null : String(value);
    if (name.startsWith("--")) element.style.setProperty(name, text);
    else if (text === null) element.removeAttribute(name);
    else element.setAttribute(name, text);
  }
  shown.set(element, view);
  patch(element, view.children);
  return element;
}
