// Joins the table, and draws whatever it sends.

/** @import { Lobby, Status } from "./connection.js" */
/** @import { Panel } from "./types.js" */
import { settleScrollers } from "./bench.js";
import { Connection } from "./connection.js";
import { h, patch } from "./dom.js";
import { listen, parse } from "./gestures.js";
import { lobbyView, submit } from "./lobby.js";
import { command, Pieces } from "./pieces.js";
import { raceTable } from "./race.js";
import { rigTable } from "./rig.js";
import { Seat } from "./seat.js";
import { sheetView } from "./sheets.js";
import { cardShown, dragged } from "./table.js";

const TROUBLES = {
  connecting: "Finding the table…",
  offline: "The table is out of reach. Your seat is kept, and this page keeps trying.",
  elsewhere: "Your seat is open in another tab. Tap to play here.",
};

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {Status} */ let status = "connecting";
/** @type {Lobby | null} */ let lobby = null;
/** @type {number | null} */ let chosen = null;
/** @type {Seat | null} */ let seat = null;
/** It would spoil the big screen's show. @type {{panel: Panel, show: number} | null} */
let heldBack = null;
let skipped = 0;

const connection = new Connection({
  onStatus(now) {
    status = now;
    draw();
  },
  onLobby(now) {
    [lobby, seat, heldBack] = [now, null, null];
    draw();
  },
  onPanel(panel, show) {
    lobby = null;
    if (!show) skipped = 0;
    heldBack = show > skipped ? { panel, show } : null;
    if (heldBack) draw();
    else play(panel);
  },
});

/** @param {Panel} panel */
function play(panel) {
  seat ??= new Seat(connection, panel, draw);
  seat.show(panel);
}

function skipShow() {
  if (!heldBack) return;
  const { panel, show } = heldBack;
  [skipped, heldBack] = [show, null];
  play(panel);
}

const watchView = () =>
  h(
    "section.watch",
    { role: "status" },
    h("h1", {}, "Watch the big screen"),
    h("p", {}, "Your table comes back when the show is over."),
    command("Skip it on this phone", "skip"),
  );

/** @param {Seat} seat */
function tableViews(seat) {
  const { panel } = seat;
  const pieces = new Pieces(seat);
  const sheet = seat.sheets.at(-1);
  const table = panel.game === "race" ? raceTable(pieces, panel) : rigTable(pieces, panel);
  Object.assign(table.attributes, {
    inert: Boolean(sheet || heldBack),
    "data-revision": panel.revision,
  });
  return [table, dragged(seat), sheet && sheetView(seat, sheet)];
}

function draw() {
  const views = seat ? tableViews(seat) : [lobby && lobbyView(lobby, chosen)];
  const trouble =
    status !== "online" && h(".offline", { role: "status" }, h("p", {}, TROUBLES[status]));
  // In mid-move the tray keeps its height, so that nothing moves from under the finger.
  const tray = (seat?.panel.held || seat?.selected || seat?.awaited) && page.querySelector(".tray");
  page.style.setProperty("--held-tray", tray ? `${tray.getBoundingClientRect().height}px` : "0px");
  patch(page, h("div", {}, views, heldBack && watchView(), trouble).children);
  page.setAttribute("aria-busy", String(Boolean(seat?.awaited)));
  settleScrollers(page);
}

/** The page's own buttons. @param {DOMStringMap} data */
function obey(data) {
  const about = parse(data.about) ?? undefined;
  if (data.do === "choose") chosen = Number(data.seat);
  if (data.do === "leave") connection.leave();
  if (data.do === "skip") skipShow();
  if (data.do === "turn") seat?.turn();
  if (data.do === "close") seat?.close();
  if (data.do === "open") seat?.open({ kind: String(data.kind), key: about });
  if (data.do === "use" && about) seat?.use(String(data.verb), about);
  if (data.do === "enlarge" && seat) seat.enlarged = !seat.enlarged;
  if (data.do === "card")
    seat?.open({ kind: "card", key: seat.selected ?? undefined, card: cardShown(seat) });
  draw();
}

listen(page, () => seat, obey);
addEventListener("resize", draw);
page.addEventListener("submit", (event) => {
  event.preventDefault();
  if (lobby && event.target instanceof HTMLFormElement)
    submit(connection, lobby, chosen, new FormData(event.target));
});
draw();
