// The page's line to the table: joining, the token, reconnecting, and each move made once.
// rally_desktop/phone/messages.py is the other end.

/**
 * "elsewhere" means that another tab has taken the seat. A touch on this one takes it back.
 * @typedef {"connecting" | "online" | "offline" | "elsewhere"} Status
 * @typedef {string | readonly unknown[]} Key
 * @typedef {{seat: number, name: string, inventor: string | null, bot: string | null,
 *   free: boolean}} Place
 * @typedef {{seats: Place[], needsCode: boolean, problem: string | null}} Lobby
 * @typedef {{refusal: string | null, preview: any}} Answer
 * @typedef {object} Handlers
 * @property {(status: Status) => void} onStatus
 * @property {(lobby: Lobby) => void} onLobby No seats, once the code is in, means no game yet.
 * @property {(panel: any, show: number) => void} onPanel See `messages.Panel`.
 */

const TOKEN = "rally-token";
const ELSEWHERE = 4000;
// Milliseconds.
const BEAT = 250;
const QUIET = 500;
const SILENT = 1250;
const PROBE_EVERY = 400;
const PROBE_LIFE = 2000;

export class Connection {
  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.handlers = handlers;
    /** @type {Status} */
    this.status = "connecting";
    /** @type {WebSocket | null} */
    this.socket = null;
    /** Whether the table has answered this socket's hello. */
    this.greeted = false;
    this.heard = this.probed = this.pinged = -Infinity;
    this.token = "";
    this.code = location.hash.slice(1, 65);
    /** @type {{seat: number, epoch: string, panel: any, show: number} | null} */
    this.shown = null;
    /**
     * Only the first is ever sent, so the table need only remember the last id that it did.
     * @type {{message: {type: string, id: string}, resolve: (answer: Answer) => void}[]}
     */
    this.requests = [];
    /** @type {object | null} A wish to sit or leave. It does no harm to repeat it. */
    this.wish = null;

    const comeBack = () => {
      if (this.status === "elsewhere" && !document.hidden) this.report("connecting");
      this.beat();
    };
    for (const event of ["online", "pageshow", "pointerdown"]) addEventListener(event, comeBack);
    document.addEventListener("visibilitychange", comeBack);
    addEventListener("hashchange", () => this.enterCode(location.hash.slice(1)));
    setInterval(() => this.beat(), BEAT);
    this.open();
  }

  /** @param {string} code */
  enterCode(code) {
    this.code = code.slice(0, 64);
    if (this.greeted) this.hello();
  }

  /** @param {number} seat @param {string} name */
  sit(seat, name) {
    this.ask({ type: "sit", seat, name: [...name].slice(0, 200).join("") });
  }

  leave() {
    this.ask({ type: "leave" });
  }

  /**
   * It resolves after `onPanel` has been given the result, however long the line is down.
   * @param {string} verb @param {Key} key @param {number} revision
   * @returns {Promise<{refusal: string | null}>}
   */
  async act(verb, key, revision) {
    const epoch = this.shown?.epoch ?? "";
    const { refusal } = await this.request("act", { verb, key, revision, epoch });
    if (refusal && this.shown) this.handlers.onPanel(this.shown.panel, this.shown.show);
    return { refusal };
  }

  /**
   * Null if there is none, or if a later one was asked for before this one could be sent.
   * @param {Key} key
   * @returns {Promise<any>}
   */
  async preview(key) {
    const last = this.requests.length > 1 ? this.requests[this.requests.length - 1] : null;
    if (last?.message.type === "preview") {
      this.requests.pop();
      last.resolve({ refusal: null, preview: null });
    }
    return (await this.request("preview", { key })).preview;
  }

  /** @private @param {string} type @param {object} fields @returns {Promise<Answer>} */
  request(type, fields) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    return new Promise((resolve) => {
      this.requests.push({ message: { type, id, ...fields }, resolve });
      if (this.requests.length === 1) this.sendFirst();
    });
  }

  /** @private */
  sendFirst() {
    const [first] = this.requests;
    if (first && this.greeted) this.send(first.message);
  }

  /** @private @param {object} wish */
  ask(wish) {
    this.wish = wish;
    if (this.greeted) this.send(wish);
  }

  /** @private @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** @private */
  hello() {
    try {
      this.token = localStorage.getItem(TOKEN) ?? this.token;
    } catch {
      // Storage is switched off, so the seat lasts only until a reload.
    }
    this.send({ type: "hello", token: this.token.slice(0, 64), code: this.code });
  }

  /** @private */
  open() {
    this.socket?.close();
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.socket = socket;
    this.greeted = false;
    this.heard = performance.now();
    socket.onopen = () => socket === this.socket && this.hello();
    socket.onmessage = ({ data }) => socket === this.socket && this.receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (socket !== this.socket) return;
      this.socket = null;
      this.greeted = false;
      this.report(code === ELSEWHERE ? "elsewhere" : "offline");
      this.beat();
    };
  }

  /** @private @param {any} message */
  receive(message) {
    this.heard = performance.now();
    if (message.type === "welcome") this.keepToken(message.token);
    if (message.type === "answer" && message.id === this.requests[0]?.message.id) {
      this.requests.shift()?.resolve(message);
      this.sendFirst();
    }
    const isScreen = message.type === "lobby" || message.type === "panel";
    if (isScreen && this.greeted) this.wish = null;
    const isBack = isScreen && !this.greeted;
    if (isBack) {
      this.greeted = true;
      if (this.wish) this.send(this.wish);
      this.sendFirst();
    }
    if (this.greeted) this.report("online");
    if (isScreen) this.show(message);
    if (isBack) fetchMissingPictures();
  }

  /** @private @param {any} message */
  show(message) {
    // A code is tried once: an old one must not count as a wrong guess at every reconnection.
    this.code = "";
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
    this.shown = message.type === "panel" ? message : null;
    if (this.shown) this.handlers.onPanel(message.panel, message.show);
    else this.handlers.onLobby(message);
  }

  /** @private @param {string} token */
  keepToken(token) {
    this.token = token;
    try {
      localStorage.setItem(TOKEN, token);
    } catch {
      // As in `hello`.
    }
  }

  /** @private @param {Status} status */
  report(status) {
    if (status === this.status) return;
    this.status = status;
    this.handlers.onStatus(status);
  }

  /** @private A dead socket looks open for minutes, so only silence tells. */
  beat() {
    if (document.hidden || this.status === "elsewhere") return;
    const now = performance.now();
    if (now - Math.max(this.heard, this.pinged) >= QUIET) {
      this.pinged = now;
      this.send({ type: "ping" });
    }
    if (this.isLost() && now - this.probed >= PROBE_EVERY) {
      this.probed = now;
      this.report("offline");
      this.probe();
    }
  }

  /** @private */
  isLost() {
    return !this.socket || performance.now() - this.heard > SILENT;
  }

  /** @private Browsers delay a WebSocket ever longer after each failure, but not a fetch. */
  async probe() {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), PROBE_LIFE);
    const reply = await fetch(`/alive?${Math.round(this.probed)}`, {
      signal: stop.signal,
      cache: "no-store",
      // This gives it connections of its own: pictures that hang may be holding all the others.
      credentials: "omit",
    }).catch(() => null);
    if (!reply?.ok || !this.isLost() || this.status === "elsewhere") return;
    window.stop(); // Pictures that were on their way would hold up all later ones.
    this.open();
  }
}

function fetchMissingPictures() {
  for (const image of document.images) {
    const address = image.getAttribute("src");
    if (address && !image.naturalWidth) image.setAttribute("src", address);
  }
}
