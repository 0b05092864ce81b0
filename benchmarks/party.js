// A TV and 40 phones playing Truth or Dare.

const { once } = require("node:events");
const WebSocket = require("ws");
const { post } = require("./tables.js");

const PHONES = 40;
const ROUNDS = 30;

/** For each whole-table round, the milliseconds from the last of 40 answers to the last screen's totals. */
async function party(url) {
  const { code, token } = await post(`${url}/api/rooms`, { game: "truth-or-dare", options: { turns: 0 } });
  const screens = [];
  let check = () => {};
  const until = (wanted) =>
    new Promise((resolve) => {
      check = () => screens.every(({ state }) => state && wanted(state)) && resolve();
      check();
    });
  const tap = ({ socket, state }, { id }) => socket.send(JSON.stringify({ type: "act", rev: state.rev, id }));

  for (let seat = 0; seat <= PHONES; seat++) {
    const device = seat
      ? await post(`${url}/api/rooms/${code}/devices`, { players: [`Guest ${seat}`] })
      : { token };
    const screen = { socket: new WebSocket(`${url.replace("http", "ws")}/api/rooms/${code}/socket`) };
    screen.socket.on("message", (data) => {
      const { room, view } = screen.state ?? {};
      const change = JSON.parse(data);
      screen.state = { room, ...change, view: { game: view?.game, ...change.view } };
      check();
    });
    await once(screen.socket, "open");
    screen.socket.send(JSON.stringify({ type: "hello", token: device.token, changes: true }));
    screens.push(screen);
  }
  await until((state) => state.room.seats.filter((seat) => seat.here).length === PHONES);

  const waits = [];
  while (waits.length < ROUNDS) {
    const { rev, view } = screens[0].state;
    const able = screens.filter(({ state }) => state.actions.length);
    if (view.game?.phase === "polling") {
      for (const [nth, phone] of able.entries()) tap(phone, phone.state.actions[nth % 2]);
      const answered = performance.now();
      await until((state) => state.view.game.phase === "showing");
      waits.push(performance.now() - answered);
    } else {
      tap(able[0], able[0].state.actions[0]);
      await until((state) => state.rev > rev);
    }
  }
  return waits;
}

module.exports = party;
