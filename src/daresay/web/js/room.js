/** The live room: gets this device in, loads the game's screen, and hands each state to its parts. */

import { Refused } from "./api.js";
import { keepAwake } from "./awake.js";
import { mountBar } from "./bar.js";
import { mountCheers, showCheer } from "./cheers.js";
import { connect } from "./connection.js";
import { direct } from "./director.js";
import { drawDock } from "./dock.js";
import { byId, h } from "./dom.js";
import { knock, showOutside, showPart } from "./door.js";
import { settleDraft } from "./drafts.js";
import { loadGame, wear } from "./games.js";
import { mountLobby } from "./lobby.js";
import { setBlank, showLock, watchSight } from "./lock.js";
import { setMusic } from "./music.js";
import { drawGuarded, noteSent } from "./readiness.js";
import { listenToTheRemote } from "./remote.js";
import { say } from "./say.js";
import { closeSheets, settleSheets } from "./sheet.js";
import { setStopping, stopIn, unsentStop } from "./stop.js";
import { keepToken, passOn, takeToken } from "./token.js";

/** @import { Game } from "./games.js" */
/** @import { Act, Offer, Room, Screen, State } from "./types.js" */

const { code = "", known } = byId("inside").dataset;

/** @type {State} */
let state;
/** @type {((game: Game) => void) | undefined} */
let draw;
let toastTimer = 0;
/** Whoever picks up a shared phone may not be the one who uncovered what is on it. */
let mustCover = true;
let isWatched = false;

/** Empty if the browser's cookie must do. */
let token = "";
/** @type {ReturnType<typeof connect>} */
let connection;
findToken().then((found) => {
  token = found;
  connection = open();
});
// Until the room says that it does not lock, the token is in this page alone.
addEventListener("pagehide", () => isWatched || (token && passOn(code, token, "reload")));
const remote = listenToTheRemote();

function open() {
  return connect(code, token, {
    state: show,
    refused(message) {
      settleTap(false);
      toast(message);
    },
    cheer: (cheer) => state?.room && showCheer(cheer, state.room),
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
  const before = takeToken(code) ?? known;
  const found = location.search === "?join" || before === undefined ? await knock(code) : before;
  // Out of the address bar, where it could be copied along with the link.
  history.replaceState(null, "", location.pathname);
  return found;
}

/** @param {State} next */
async function show(next) {
  state = next;
  if (state.own) settleTap(true);
  if (state.lock) return showLock(state.lock, token);
  if (!state.room) return showOutside(state.view.prompt, true);
  if (!state.room.locks) keepToken(code, token || null);
  else if (!isWatched) watch();
  const stop = unsentStop(state);
  if (stop) return connection.send({ type: "act", rev: state.rev, id: stop.id });
  if (mustCover && state.room.discreet && state.tools.some((tool) => tool.id === "cover")) {
    return connection.send({ type: "act", rev: state.rev, id: "cover" });
  }
  mustCover = false;
  // It fails if the Wi-Fi drops while the game's scripts are loading, and a failed import cannot be retried.
  const game = await loadGame(state.room.game).catch(() => location.reload());
  if (!game || game.name !== state.room?.game || (isWatched && !token)) return;
  draw ??= enter(state.room);
  draw(game);
  setBlank(isWatched && document.hidden);
}

/** @param {boolean} counted */
function settleTap(counted) {
  settleDraft(counted);
  settleSheets(counted);
}

function watch() {
  isWatched = true;
  watchSight({
    hidden() {
      mustCover = true;
      if (token) show(state);
    },
    back: () => token && show(state),
    leaving: () => token && passOn(code, token, "reload"),
    lock() {
      if (!token) return;
      connection.end();
      empty();
      showLock(state.room.has_pin ? "pin" : "names");
    },
  });
}

/** Leaves nothing of the game in the page. */
function empty() {
  token = "";
  setBlank(false);
  byId("inside").replaceChildren();
  byId("reconnecting").hidden = byId("blocked").hidden = byId("stopped").hidden = true;
  delete document.documentElement.dataset.theme;
}

/** @type {Act} */
function act(id, answers) {
  const options = !answers && id === "set-options" && state.room.tools.find((tool) => tool.id === id);
  if (options) return void changeOptions(options);
  const isStop = id === stopIn(state)?.id;
  if (isStop) setStopping(true);
  if (connection.send({ type: "act", rev: state.rev, id, answers })) noteSent(id);
  else if (!isStop) toast(say("Still reconnecting. Try again in a moment."));
}

/** @param {Offer} offer */
async function changeOptions(offer) {
  try {
    await (await import("./options.js")).openOptions(offer, state.room, token, act);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    toast(error.message);
  }
}

/** @param {Room} room */
function enter(room) {
  const stage = byId("stage");
  const drawBar = mountBar(room, act, () =>
    import("../pocket/saving.js").then(({ saveToFile }) => saveToFile(`rooms/${code}/saved`, { token })),
  );
  const drawCheers = mountCheers((kind) => connection.send({ type: "cheer", kind }));
  /** @type {ReturnType<typeof mountLobby> | undefined} */
  let drawLobby;
  /** @type {{screen: Screen, director: ReturnType<typeof direct>} | undefined} */
  let playing;
  if (room.discreet) remote.abort();
  else keepAwake();

  /** @param {Game} game */
  function drawAll({ name, module, backdrop }) {
    showPart("inside");
    if (name !== document.documentElement.dataset.theme) {
      wear(name);
      playing?.director.stop();
      playing = undefined;
    }
    const { is_tv: isTv, tv, you } = state.room;
    Object.assign(byId("inside").dataset, {
      scene: state.view.game ? (state.over ? "over" : "game") : "lobby",
      role: isTv ? "tv" : tv && you ? "controller" : "stage",
      rev: state.rev,
      hidesCode: Boolean(state.room.code_hidden),
    });
    if (state.view.game) {
      if (!playing) {
        // Not one that somebody is typing in.
        if (!document.querySelector("dialog[open] form")) closeSheets();
        const screen = module.mount({ stage, side: byId("side"), backdrop, act });
        playing = { screen, director: direct(screen) };
        drawLobby = undefined;
      }
      playing.director.perform(state);
    } else {
      playing?.director.stop();
      playing = undefined;
      drawLobby ??= mountLobby(stage, act, changeOptions);
      drawLobby(state.room, module.title);
    }
    setMusic("lobby", !state.view.game && !room.discreet);
    drawBar(state);
    drawCheers(state);
    drawDock(state, act, playing?.screen ?? null);
  }

  return (/** @type {Game} */ game) => drawGuarded(state, () => drawAll(game));
}

/** @param {string} message */
function toast(message) {
  // An open sheet covers everything outside itself.
  const place = document.querySelector("dialog[open]:last-of-type") ?? document.body;
  document.querySelector(".toast")?.remove();
  const note = h("p", { class: "toast", role: "alert" }, message);
  place.append(note);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => note.remove(), 5000);
}

addEventListener("pointerdown", () => byId("inside").classList.remove("keyboard"));
addEventListener("keydown", () => byId("inside").classList.add("keyboard"));
// A new token in the address bar means another device.
addEventListener("hashchange", () => location.reload());
