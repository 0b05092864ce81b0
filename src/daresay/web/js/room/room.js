/** The live room: gets this device in, loads the game's screen, and hands each state to its parts. */

import "../pages/every-page.js";
import { byId, patch } from "../lib/dom.js";
import { followRemote } from "../lib/tv-remote.js";
import { drawLobby } from "../lobby/lobby.js";
import { setMusic } from "../stage/music.js";
import { direct } from "../stage/playback.js";
import { act, device, settleTap, toast } from "./act.js";
import { drawCheers, showCheer } from "./cheers.js";
import { connect } from "./connection.js";
import { drawDock } from "./dock.js";
import { knock, showOutside, showPart } from "./door.js";
import { loadGame, wear } from "./game-loader.js";
import { setBlank, showLock, watchSight } from "./lock.js";
import { drawNotices } from "./notices.js";
import { closeSheets, drawSheets } from "./sheet.js";
import { code, setState, state } from "./state.js";
import { setStopping, unsentStop } from "./stop.js";
import { drawGuarded } from "./tap-guard.js";
import { keepToken, passOn, takeToken } from "./token.js";
import { drawBar, startSound } from "./top-bar.js";

const inside = byId("inside");
/** @type {ReturnType<typeof direct> | undefined} */
let playing;
/** Whoever picks up a shared phone may not be the one who uncovered what is on it. */
let mustCover = true;
let isWatched = false;

/** @type {ReturnType<typeof connect>} */
let connection;
findToken().then((found) => {
  device.token = found;
  connection = open();
  device.send = connection.send;
});
// Until the room says that it does not lock, the token is in this page alone.
addEventListener("pagehide", () => isWatched || (device.token && passOn(code, device.token, "reload")));
addEventListener("keydown", (event) => state?.room?.discreet || followRemote(event));

function open() {
  return connect(code, device.token, {
    state: show,
    refused(message) {
      settleTap(false);
      toast(message);
    },
    cheer: (cheer) => state?.room && showCheer(cheer),
    ended(why, message) {
      empty();
      if (why !== "too_many_tabs") keepToken(code, null);
      if (why === "erased" || why === "no_room") setStopping(false);
      if (why.startsWith("locked")) showLock(why === "locked" ? "pin" : "names");
      else showOutside(message, why === "no_seat");
    },
    status(status) {
      byId("reconnecting").hidden = status !== "down";
      byId("blocked").hidden = status !== "blocked";
    },
  });
}

async function findToken() {
  const before = takeToken(code) ?? inside.dataset.known;
  const found = location.search === "?join" || before === undefined ? await knock(code) : before;
  // Out of the address bar, where it could be copied along with the link.
  history.replaceState(null, "", location.pathname);
  return found;
}

/** @param {import("./types.js").State} next */
async function show(next) {
  setState(next);
  if (state.own) settleTap(true);
  if (state.lock) return showLock(state.lock, device.token);
  if (!state.room) return showOutside(state.view.prompt, true);
  if (!state.room.locks) keepToken(code, device.token || null);
  else if (!isWatched) watch();
  const stop = unsentStop();
  if (stop) return connection.send({ type: "act", rev: state.rev, id: stop.id });
  if (mustCover && state.room.discreet && state.tools.some((tool) => tool.id === "cover")) {
    return connection.send({ type: "act", rev: state.rev, id: "cover" });
  }
  mustCover = false;
  // It fails if the Wi-Fi drops while the game's scripts are loading, and a failed import cannot be retried.
  const game = await loadGame(state.room.game).catch(() => location.reload());
  if (!game || game.name !== state.room?.game || (isWatched && !device.token)) return;
  drawGuarded(state, () => draw(game));
  setBlank(isWatched && document.hidden);
}

function watch() {
  isWatched = true;
  watchSight({
    hidden() {
      mustCover = true;
      if (device.token) show(state);
    },
    back: () => device.token && show(state),
    leaving: () => device.token && passOn(code, device.token, "reload"),
    lock() {
      if (!device.token) return;
      connection.end();
      empty();
      showLock(state.room.has_pin ? "pin" : "names");
    },
  });
}

/** Leaves nothing of the game in the page. */
function empty() {
  device.token = "";
  setBlank(false);
  playing?.stop();
  inside.replaceChildren();
  patch(byId("notices"));
  byId("reconnecting").hidden = byId("blocked").hidden = byId("stopped").hidden = true;
  delete document.documentElement.dataset.theme;
}

/** @param {import("./game-loader.js").Game} game */
function draw({ name, module, backdrop }) {
  const { room, view } = state;
  const [stage, side] = [byId("stage"), byId("side")];
  if (!inside.dataset.rev) {
    startSound();
    if (!room.discreet) keepAwake();
  }
  showPart("inside");
  if (playing && (!view.game || name !== document.documentElement.dataset.theme)) {
    playing.stop();
    playing = undefined;
    for (const place of [stage, side]) patch(place);
  }
  wear(name);
  Object.assign(inside.dataset, {
    scene: state.over ? "over" : view.game ? "game" : "lobby",
    role: room.is_tv ? "tv" : room.tv && room.you ? "controller" : "stage",
    rev: state.rev,
    hidesCode: Boolean(room.code_hidden),
  });
  if (view.game && !playing) {
    if (room.is_tv) closeSheets(); // nobody may be holding the remote
    playing = direct(module.mount({ stage, side, backdrop, act }));
  }
  if (playing) playing.perform(state);
  else if (state.over) patch(stage, module.endOfTheNight?.(state, true));
  else drawLobby(module.variantTitles?.[state.room.variant ?? ""] ?? module.title);
  setMusic("lobby", !view.game && !state.over && !room.discreet);
  drawSheets();
  drawNotices();
  drawBar();
  drawCheers();
  drawDock(playing?.screen);
}

/** Keeps the screen lit. Browsers allow that only over HTTPS, or on this computer. */
function keepAwake() {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  async function ask() {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
  }
  // It is let go whenever the page is hidden. Safari grants the first one only just after a tap.
  for (const sign of ["visibilitychange", "click"]) document.addEventListener(sign, ask, true);
  ask();
}

addEventListener("pointerdown", () => inside.toggleAttribute("data-keyboard", false));
addEventListener("keydown", () => inside.toggleAttribute("data-keyboard", true));
// A new token in the address bar means another device.
addEventListener("hashchange", () => location.reload());
