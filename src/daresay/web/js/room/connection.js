/**
 * A socket that comes back by itself. A dead one can look alive for minutes, so this does not trust it.
 * Every wait is a timer, because the device's clock may be set back.
 */

import { isPocket, root } from "../lib/requests.js";
import { language } from "../lib/sentences.js";

/** @import { State } from "./types.js" */

const QUIET_BEFORE_PING = 12000;
const PING_PATIENCE = 2500;
const WAKING_PATIENCE = 500;
const RETRY = 400;
const RETRY_WHEN_BLOCKED = 3000;
/** Mostly short, for a Wi-Fi that has just come back; now and then long, for a slow one. */
const CONNECT_PATIENCE = [1200, 1200, 8000];
const SLEEP_CHECK = 250;
/** After these there is nothing to come back to. */
const FINAL = [
  "no_room",
  "no_seat",
  "erased",
  "damaged",
  "not_read",
  "too_many_tabs",
  "locked",
  "locked_by_names",
];

/** The server's clock less the page's own, so that every screen counts down together. */
let clockOffset = Date.now() - performance.now();

/** @type {(code: string) => any} A WebSocket, or something with its shape. */
let openChannel = (code) =>
  new WebSocket(`${location.origin.replace("http", "ws")}${root}/api/rooms/${code}/socket`);

/** @param {typeof openChannel} open */
export function useChannel(open) {
  openChannel = open;
}

export function serverNow() {
  return performance.now() + clockOffset;
}

/**
 * @param {string} code
 * @param {string} token
 * @param {object} on
 * @param {(state: State) => void} on.state
 * @param {(message: string) => void} on.refused
 * @param {(cheer: import("./types.js").Cheer) => void} on.cheer
 * @param {(code: string, message: string) => void} on.ended
 * @param {(status: "live" | "down" | "blocked") => void} on.status Blocked: only HTTP gets through.
 * @returns {{send: (message: Record<string, unknown>) => boolean, end: () => void}} `send` says whether it could.
 */
export function connect(code, token, on) {
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {AbortController | null} */
  let probing = null;
  /** @type {number[]} */
  let timers = [];
  /** @type {State} */
  let state;
  let live = false;
  let ended = false;
  let attempts = 0;
  /** Sockets in a row that heard nothing, although the server had just answered over HTTP. */
  let unanswered = 0;
  /** @type {Record<string, unknown> | null} */
  let unheardTap = null;

  const patience = () => CONNECT_PATIENCE[attempts % CONNECT_PATIENCE.length];
  const isBlocked = () => unanswered >= CONNECT_PATIENCE.length;

  /**
   * Runs unless the server is heard first.
   * @param {number} delay
   * @param {() => void} then
   */
  function after(delay, then) {
    timers.push(setTimeout(then, delay));
  }

  function clearTimers() {
    for (const timer of timers) clearTimeout(timer);
    timers = [];
  }

  function drop() {
    clearTimers();
    probing?.abort();
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    socket = probing = null;
    live = false;
  }

  /** @param {number} delay */
  function retry(delay = 0) {
    drop();
    attempts++;
    on.status(isBlocked() ? "blocked" : "down");
    after(isBlocked() ? RETRY_WHEN_BLOCKED : delay, probe);
  }

  /** Firefox waits longer after each socket that fails, up to a minute, so none is opened in vain. */
  async function probe() {
    drop();
    probing = new AbortController();
    const { signal } = probing;
    /** @param {number} delay */
    const down = (delay) => {
      unanswered = 0;
      retry(delay);
    };
    after(patience(), () => down(0));
    const response = await fetch(`${root}/api/ping`, { signal }).catch(() => null);
    if (signal.aborted) return;
    if (!response?.ok) return down(RETRY);
    unanswered++;
    open();
  }

  function open() {
    clearTimers();
    after(patience(), retry);
    const fresh = openChannel(code);
    fresh.onopen = () => {
      fresh.send('{"type":"ping"}');
      fresh.send(JSON.stringify({ type: "hello", token, language, cheers: true, changes: true }));
    };
    fresh.onmessage = (/** @type {{data: string}} */ event) => hear(JSON.parse(event.data));
    fresh.onclose = () => retry(RETRY);
    socket = fresh;
  }

  /** @param {any} message */
  function hear(message) {
    clearTimers();
    after(QUIET_BEFORE_PING, () => ping(PING_PATIENCE));
    unanswered = 0;
    if (message.type === "pong") {
      clockOffset = message.now - performance.now();
      if (message.version === document.documentElement.dataset.version) return;
      end();
      location.reload();
    } else if (message.type === "state") {
      const isBack = !live;
      live = true;
      attempts = 0;
      on.status("live");
      state = merged(state, message);
      on.state(state);
      // A browser stops an idle worker without a word. The tap that found it gone has woken it.
      const again = isPocket && isBack && unheardTap?.rev === message.rev && unheardTap;
      unheardTap = null;
      if (again) send(again);
    } else if (message.type === "cheer") {
      on.cheer(message);
    } else if (FINAL.includes(message.code) || (!live && message.code === "too_fast")) {
      end();
      on.ended(message.code, message.message);
    } else {
      unheardTap = null;
      on.refused(message.message);
    }
  }

  function end() {
    ended = true;
    drop();
  }

  /** @param {number} patience */
  function ping(patience) {
    socket?.send('{"type":"ping"}');
    after(patience, retry);
  }

  function wake() {
    if (ended || document.hidden) return;
    if (live) ping(WAKING_PATIENCE);
    else if (attempts) {
      attempts = unanswered = 0;
      probe();
    }
  }

  onWaking(wake);
  open();

  /** @param {Record<string, unknown>} message */
  function send(message) {
    if (!live) return false;
    if (message.type === "act") unheardTap = message;
    socket?.send(JSON.stringify(message));
    if (message.type !== "cheer") after(PING_PATIENCE, retry); // a cheer gets no answer
    return true;
  }

  return { send, end };
}

/** @param {() => void} wake */
function onWaking(wake) {
  document.addEventListener("visibilitychange", wake);
  for (const sign of ["online", "offline", "pageshow", "focus"]) addEventListener(sign, wake);
  // A laptop's sleep may fire no event, and only the wall clock is sure to have run meanwhile.
  let lastCheck = Date.now();
  setInterval(() => {
    const jumped = Math.abs(Date.now() - lastCheck) > 8 * SLEEP_CHECK;
    lastCheck = Date.now();
    if (jumped) wake();
  }, SLEEP_CHECK);
}

const HISTORY_LINES = 6;

/**
 * After its first, the server leaves out of a state the large parts that have not changed.
 * @type {(held: State, change: any) => State}
 */
function merged(held, change) {
  const { tools = held.tools, room = held.room, view } = change;
  const news = change.rev === held?.rev ? [] : change.news;
  const { game = held.view.game, history = [...held.view.history, ...news].slice(-HISTORY_LINES) } = view;
  return { ...change, tools, room, view: { ...view, game, history } };
}
