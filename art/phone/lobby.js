// Before a seat: the code, a free seat and a name.

/** @import { Connection, Lobby, Place } from "./connection.js" */
import { h } from "./dom.js";

/** @param {Lobby} lobby @param {number | null} chosen */
export function lobbyView(lobby, chosen) {
  const problem = lobby.problem && h("p.problem", { role: "alert" }, lobby.problem);
  const fields = lobby.needsCode ? codeFields() : seatFields(lobby.seats, chosen);
  return h("main.lobby", {}, h("form", {}, h("h1", {}, "Rally Desktop"), problem, fields));
}

/** Unless the player has chosen, a person's seat goes before a bot's.
 * @param {Place[]} seats @param {number | null} chosen */
function choice(seats, chosen) {
  const free = seats.filter((place) => place.free);
  return free.find(({ seat }) => seat === chosen) ?? free.find(({ bot }) => !bot) ?? free[0];
}

/** @param {string} name @param {string} label @param {Record<string, string | number>} more */
const field = (name, label, more) =>
  h(
    `label.${name}`,
    {},
    label,
    h("input", { name, autocomplete: "off", spellcheck: "false", enterkeyhint: "go", ...more }),
  );

const codeFields = () => [
  field("code", "The code on the big screen", { autocapitalize: "characters", required: "" }),
  h("button.button.primary", {}, "Join"),
];

/** @param {Place[]} seats @param {number | null} chosen */
function seatFields(seats, chosen) {
  if (!seats.length) return [h("p", {}, "You are in. The host is setting the game up.")];
  const mine = choice(seats, chosen);
  const buttons = seats.map(({ seat, name, inventor, bot, free }) =>
    h(
      "button.button",
      {
        type: "button",
        "data-do": "choose",
        "data-seat": seat,
        "aria-pressed": String(seat === mine?.seat),
        disabled: !free,
      },
      h("span", {}, name),
      h("small", {}, free ? (bot ? "Take over this bot" : (inventor ?? "Free")) : "Taken"),
    ),
  );
  return [
    h("p", {}, mine ? "Choose a seat" : "Every seat is taken."),
    h(".seats", {}, buttons),
    mine && field("name", "Your name", { placeholder: mine.name, maxlength: 40 }),
    mine && h("button.button.primary", {}, "Sit down"),
  ];
}

/** @param {Connection} connection @param {Lobby} lobby @param {number | null} chosen
 * @param {FormData} form */
export function submit(connection, lobby, chosen, form) {
  const mine = choice(lobby.seats, chosen);
  if (lobby.needsCode) connection.enterCode(String(form.get("code")));
  else if (mine) connection.sit(mine.seat, String(form.get("name")));
}
