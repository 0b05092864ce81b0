/** A socket that comes back by itself. A dead one can look alive for minutes, so this does not trust it. */

import { root } from "./api.js";

const TICK = 250;
const QUIET_BEFORE_PING = 4000;
const PING_PATIENCE = 2500;
const WAKING_PATIENCE = 500;
const RETRY = 400;
/** Mostly short, for a Wi-Fi that has just come back; now and then long, for a slow one. */
const CONNECT_PATIENCE = [1200, 1200, 8000];
/** After these there is nothing to come back to. */
const FINAL = ["no_room", "no_seat", "erased", "damaged", "too_many_tabs"];

/** The server's clock less ours, so that every screen counts down together. */
let clockOffset = 0;

export function serverNow() {
  return Date.now() + clockOffset;
}

/**
 * @param {string} code
 * @param {string} token
 * @param {object} on
 * @param {(state: import("./types.js").State) => void} on.state
 * @param {(message: string) => void} on.refused
 * @param {(code: string, message: string) => void} on.ended
 * @param {(live: boolean) => void} on.live
 * @returns {(message: object) => boolean} Sends a message, and says whether it could.
 */
export function connect(code, token, on) {
  /** @type {WebSocket | null} */
  let socket = null;
  let live = false;
  let ended = false;
  let attempts = 0;
  let lastTick = Date.now();
  let lastHeard = 0;
  /** When to give up on this socket, or to try another. */
  let deadline = Infinity;

  function drop() {
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    socket = null;
    live = false;
  }

  function open() {
    drop();
    if (attempts) on.live(false);
    deadline = Date.now() + CONNECT_PATIENCE[attempts++ % CONNECT_PATIENCE.length];
    const fresh = new WebSocket(`${location.origin.replace("http", "ws")}${root}/api/rooms/${code}/socket`);
    fresh.onopen = () => {
      fresh.send('{"type":"ping"}');
      fresh.send(JSON.stringify({ type: "hello", token }));
    };
    fresh.onmessage = (event) => hear(JSON.parse(event.data));
    fresh.onclose = () => {
      drop();
      on.live(false);
      deadline = Date.now() + RETRY;
    };
    socket = fresh;
  }

  /** @param {any} message */
  function hear(message) {
    lastHeard = Date.now();
    deadline = Infinity;
    if (message.type === "pong") {
      clockOffset = message.now - Date.now();
      if (message.version === document.documentElement.dataset.version) return;
      end();
      location.reload();
    } else if (message.type === "state") {
      live = true;
      attempts = CONNECT_PATIENCE.length;
      on.live(true);
      on.state(message);
    } else if (FINAL.includes(message.code) || (!live && message.code === "too_fast")) {
      end();
      on.ended(message.code, message.message);
    } else {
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
    deadline = Math.min(deadline, Date.now() + patience);
  }

  function wake() {
    if (ended || document.hidden) return;
    if (live) ping(WAKING_PATIENCE);
    else if (attempts > 1) {
      attempts = CONNECT_PATIENCE.length;
      open();
    }
  }

  setInterval(() => {
    const now = Date.now();
    const slept = now - lastTick > 8 * TICK;
    lastTick = now;
    if (ended) return;
    if (slept && !document.hidden) wake();
    else if (now > deadline) open();
    else if (live && deadline === Infinity && now - lastHeard > QUIET_BEFORE_PING) ping(PING_PATIENCE);
  }, TICK);
  document.addEventListener("visibilitychange", wake);
  for (const sign of ["online", "offline", "pageshow", "focus"]) addEventListener(sign, wake);
  open();

  return (message) => {
    if (!live) return false;
    socket?.send(JSON.stringify(message));
    deadline = Math.min(deadline, Date.now() + PING_PATIENCE);
    return true;
  };
}
