// What `rally_desktop/phone/panels` sends. Every picture is an address.

/**
 * @typedef {string | (string | number | boolean)[]} Key
 *
 * @typedef {object} Target
 * @property {Key} key
 * @property {string} [label]
 * @property {string[]} [verbs]
 * @property {string} [tap] The verb of a second tap.
 * @property {boolean} [atOnce] The first tap is enough.
 * @property {boolean} [shown] So it is while nothing is selected: the table shows its outcome.
 * @property {string} [whyNot]
 * @property {string} [mark]
 * @property {string} [style]
 * @property {string} [note]
 * @property {string} [icon]
 *
 * @typedef {object} Piece Something on the table, which is a target at times.
 * @property {Key | null} [key]
 * @property {string} [label]
 * @property {string} [picture]
 * @property {string} [count]
 * @property {boolean} [swaps] It can be picked up in place of what is held.
 * @property {boolean} [missing]
 *
 * @typedef {object} Part
 * @property {Key} key
 * @property {string} label
 * @property {[number, number]} cell
 * @property {string} picture
 * @property {string | null} dice
 * @property {string[]} joints
 * @property {boolean} loose
 * @property {string} [count]
 *
 * @typedef {object} Card
 * @property {string} name
 * @property {string} kind
 * @property {string[]} rules
 * @property {string[]} glossary
 * @property {string} picture
 * @property {string} large
 *
 * @typedef {object} Space Empty beside the longer branch of a fork.
 * @property {number} [at]
 * @property {string} [picture]
 * @property {string[]} [pawns]
 * @property {boolean} [finish]
 * @property {string} [title]
 * @property {string[]} [lines]
 *
 * @typedef {object} Preview
 * @property {string} title
 * @property {string[]} lines
 * @property {string} tone
 * @property {Key | null} [button] The target that goes with a notice.
 * @property {Card} [card]
 * @property {string} [ghost] The held card as it would lie.
 * @property {number[]} [path]
 * @property {Key[]} [doomed]
 * @property {Key[]} [blamed]
 * @property {Key[]} [lit]
 * @property {Part[]} [machine]
 * @property {Piece} [gauge]
 * @property {Piece[]} [pool]
 * @property {Piece[]} [queue]
 * @property {Space[][]} [road]
 *
 * @typedef {object} Shared
 * @property {number} revision
 * @property {boolean} acting
 * @property {string} round
 * @property {string} phase
 * @property {string} prompt
 * @property {Preview | null} notice
 * @property {Target[]} targets
 * @property {Key[]} hinted
 * @property {{from: Key[], pictures: string[], card?: Card, about?: Preview} | null} held
 * @property {{note: string} | null} result
 *
 * @typedef {Piece & {key: Key, place: string, way: string, facts: string}} Racer
 *
 * @typedef {object} Race
 * @property {"race"} game
 * @property {Key} me
 * @property {string} ending
 * @property {Part[]} machine
 * @property {Key[]} doomed
 * @property {Piece[]} cards
 * @property {Piece[]} pool
 * @property {{label: string, dice: Piece[]}[]} slotted
 * @property {Piece} gauge
 * @property {Piece} cogs
 * @property {Piece} bulb
 * @property {Piece} stash
 * @property {string} joint
 * @property {Space[][]} road
 * @property {Racer[]} racers
 * @property {{key: Key, label: string}[]} lasting
 *
 * @typedef {object} Side
 * @property {string} name
 * @property {boolean} playing
 * @property {string} craft
 * @property {Piece[]} rig
 * @property {Piece[]} dice
 * @property {Piece} score
 * @property {Piece[]} aside
 * @property {Piece[]} queue
 * @property {Key} [queueKey]
 *
 * @typedef {object} Rig
 * @property {"rig"} game
 * @property {Side[]} sides The rival's first.
 * @property {string[]} turns When each group leaves a queue.
 * @property {number} perTurn
 * @property {Piece[]} stage
 * @property {{count: number, faces: Piece[]}[]} pile
 *
 * @typedef {Shared & Race} RacePanel
 * @typedef {Shared & Rig} RigPanel
 * @typedef {RacePanel | RigPanel} Panel
 */

/** A key as text, to compare by. @param {Key | null | undefined} key */
export const idOf = (key) => (key ? JSON.stringify(key) : "");

/** The word that a key begins with. @param {Key} key */
export const kindOf = (key) => (typeof key === "string" ? key : String(key[0]));

/** @param {Key[] | undefined} keys @param {Key | null | undefined} key */
export const among = (keys, key) => (keys ?? []).some((one) => idOf(one) === idOf(key));
