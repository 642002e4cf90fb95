// What a finger means: which target is selected, and which verb goes to the table.

/** @import { Connection } from "./connection.js" */
/** @import { Card, Key, Panel, Preview, Target } from "./types.js" */
import { among, idOf } from "./types.js";

/**
 * @typedef {object} Sheet A page over the table.
 * @property {string} kind
 * @property {Key} [key] What it shows the preview of.
 * @property {Preview | null} [preview]
 * @property {Card} [card]
 */

export class Seat {
  /** @type {Key | null} */ selected = null;
  /** @type {Preview | null} */ preview = null;
  /** @type {Sheet[]} */ sheets = [];
  refusal = "";
  dragging = false;
  enlarged = false;
  /** How many gestures and previews await the table's answer. */
  awaited = 0;
  #queue = Promise.resolve();
  #connection;
  #changed;

  /** @param {Connection} connection @param {Panel} panel @param {() => void} changed */
  constructor(connection, panel, changed) {
    this.#connection = connection;
    this.#changed = changed;
    this.panel = panel;
  }

  /** @param {Panel} panel */
  show(panel) {
    const moved = panel.revision !== this.panel.revision;
    if (panel.game !== this.panel.game) this.sheets = [];
    this.panel = panel;
    if (moved) this.refusal = "";
    // A rival's move may change what the selected target would do.
    this.select(moved || !this.target(this.selected) ? null : this.selected, this.refusal);
    for (const sheet of this.sheets) this.#fill(sheet);
  }

  /** @param {Key | null | undefined} key @returns {Target | undefined} */
  target(key) {
    const id = idOf(key);
    return this.panel.targets.find((target) => idOf(target.key) === id);
  }

  /** @param {Key | null | undefined} key @param {string} verb */
  offers(key, verb) {
    return this.target(key)?.verbs?.includes(verb) ?? false;
  }

  /** @param {Key | null | undefined} key */
  isSelected(key) {
    return Boolean(key) && idOf(key) === idOf(this.selected);
  }

  /** @param {Key | null | undefined} key */
  isHeld(key) {
    return among(this.panel.held?.from, key);
  }

  /** The target that the Turn button is for, if any. */
  get turnable() {
    return [this.selected, "held"].find((key) => this.offers(key, "turn"));
  }

  /** @param {Key | null} key */
  select(key, refusal = "") {
    if (!this.isSelected(key)) this.preview = null;
    this.selected = key;
    this.refusal = refusal;
    if (key) {
      this.#ask(key, (preview) => {
        if (this.isSelected(key)) this.preview = preview ?? this.preview;
      });
    }
    this.#changed();
  }

  /** @param {Sheet} sheet */
  open(sheet) {
    this.sheets.push(sheet);
    this.#fill(sheet);
    this.#changed();
  }

  close() {
    this.sheets.pop();
    this.#changed();
  }

  /** The first tap shows what will happen, and the second does it. @param {Key} key */
  tap(key, swaps = false) {
    this.#inOrder(async () => {
      if (swaps && !this.isHeld(key)) await this.#makeWay(key);
      const target = this.target(key);
      if (!target?.tap) {
        if (this.isHeld(key)) await this.#act("press", "back");
        else this.select(target && !this.isSelected(key) ? key : null);
      } else if (!(target.atOnce || (this.selected ? this.isSelected(key) : target.shown))) {
        this.select(key);
      } else {
        const { revision } = this.panel;
        await this.#act(target.tap, key);
        // A die that is now marked, or a part that is now ready, says what another tap would do.
        const { mark, tap } = this.target(key) ?? {};
        const begun = mark === "ready" || (mark === "asked" && target.atOnce && tap);
        if (begun && this.panel.revision === revision) this.select(key);
      }
    });
  }

  /** @param {string} verb @param {Key} key */
  use(verb, key) {
    this.sheets = [];
    this.#inOrder(() => this.#act(verb, key));
  }

  turn() {
    this.#inOrder(async () => {
      const [key, selected] = [this.turnable, this.selected];
      if (key) await this.#act("turn", key);
      if (this.target(selected)) this.select(selected, this.refusal);
    });
  }

  /** A drag has begun. @param {Key} key */
  lift(key, swaps = false) {
    this.dragging = true;
    this.#inOrder(async () => {
      if (this.isHeld(key)) return;
      if (swaps) await this.#makeWay(key);
      await this.#act("lift", key);
    });
  }

  /** @param {() => Key | null} under Asked once the lift has brought its targets. */
  drop(under) {
    this.dragging = false;
    this.#inOrder(async () => {
      const key = under();
      if (key && this.offers(key, "drop")) await this.#act("drop", key);
      else if (this.panel.held) {
        const whyNot = this.target(key)?.whyNot;
        await this.#act("press", "back");
        this.select(null, whyNot);
      }
    });
    this.#changed();
  }

  /** @param {Key} key */
  async #makeWay(key) {
    if (this.panel.held && !this.target(key)?.tap) await this.#act("press", "back");
  }

  /** A gesture that was made before the table changed is not meant for the new one.
   * @param {() => Promise<void>} gesture */
  #inOrder(gesture) {
    const { revision } = this.panel;
    const run = () => (revision === this.panel.revision ? gesture() : undefined);
    this.#queue = this.#await(this.#queue.then(run));
  }

  /** @param {string} verb @param {Key} key */
  async #act(verb, key) {
    const { refusal } = await this.#connection.act(verb, key, this.panel.revision);
    this.select(null, refusal ?? "");
  }

  /** @param {Sheet} sheet */
  #fill(sheet) {
    if (!sheet.key || sheet.card) return;
    this.#ask(sheet.key, (preview) => {
      sheet.preview = preview ?? sheet.preview;
    });
  }

  /** @param {Key} key @param {(preview: Preview | null) => void} take */
  #ask(key, take) {
    this.#await(this.#connection.preview(key).then(take));
  }

  /** @param {Promise<void>} work */
  async #await(work) {
    this.awaited += 1;
    this.#changed();
    await work.catch(console.error);
    this.awaited -= 1;
    this.#changed();
  }
}
