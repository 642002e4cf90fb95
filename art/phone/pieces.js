// Targets as elements. It notes which have been drawn, so that the rest can be given buttons.

/** @import { Attributes } from "./dom.js" */
/** @import { Seat } from "./seat.js" */
/** @import { Key, Piece, Target } from "./types.js" */
import { classes, h, image, unbroken } from "./dom.js";
import { among, idOf, kindOf } from "./types.js";

export class Pieces {
  /** These are reached by the Undo and Turn buttons, if by no other. */
  #drawn = new Set([idOf("back"), idOf("held")]);

  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
  }

  /** What makes an element stand for a key.
   * @param {Key | null | undefined} key @returns {Attributes} */
  of(key, swaps = false, more = "") {
    const { seat } = this;
    const target = seat.target(key);
    const held = seat.isHeld(key);
    this.#drawn.add(idOf(key));
    const looks = {
      [more]: more,
      [target?.mark ?? ""]: target?.mark,
      liftable: held || seat.offers(key, "lift") || (swaps && seat.panel.held),
      zone: seat.offers(key, "drop"),
      selected: seat.isSelected(key),
      held,
      refused: target?.whyNot,
      hinted: among(seat.panel.hinted, key),
      used: among(seat.preview?.lit, key),
      blamed: among(seat.preview?.blamed, key),
    };
    return { "data-key": idOf(key) || null, "data-swaps": swaps, class: classes(looks) };
  }

  /** @param {Piece} piece @param {string} kind */
  piece({ key, label, picture, count, swaps, missing }, kind) {
    const name = label ?? this.seat.target(key)?.label;
    return h(
      `button.${kind}.piece`,
      { ...this.of(key, swaps, classes({ missing, empty: !picture })), "aria-label": name },
      image(picture),
      count && h("b.count", {}, count),
    );
  }

  /** @param {Key} key */
  button(key) {
    const target = this.seat.target(key);
    if (!target) return null;
    return h(
      `button.button.${kindOf(key).replaceAll(" ", "-")}-button`,
      this.of(key, false, target.style),
      image(target.icon),
      h("span", {}, unbroken(target.label || [key].flat().join(" "))),
    );
  }

  /** @param {string} kind */
  buttons(kind) {
    const targets = this.seat.panel.targets.filter(({ key }) => kindOf(key) === kind);
    return targets.map(({ key }) => this.button(key));
  }

  /** A button for every target that does something, or is named, and has no place of its own. */
  rest() {
    /** @param {Target} target */
    const wanted = ({ key, verbs, label }) => !this.#drawn.has(idOf(key)) && (verbs || label);
    return this.seat.panel.targets.filter(wanted).map(({ key }) => this.button(key));
  }

  /** @param {Key | null | undefined} key */
  omit(key) {
    this.#drawn.add(idOf(key));
  }
}

/** A button of the page's own. @param {string} label @param {string} does @param {Attributes} more */
export const command = (label, does, more = {}) =>
  h("button.button", { type: "button", "data-do": does, ...more }, h("span", {}, label));
