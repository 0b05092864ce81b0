// A TV and 40 phones playing All Play.

const { once } = require("node:events");
const WebSocket = require("ws");
const { post } = require("./tables.js");

const PHONES = 40;
const ROUNDS = 30;

/** By phase, the tap that ends a phone's part in it. */
const AT_ONCE = { polling: "guess", writing: "write", guessing: "guess" };

/** For each time that 40 phones choose or type at once, the milliseconds until the last screen has moved on. */
async function party(url) {
  const options = { turns: 0, table_rounds: "only" };
  const { code, token } = await post(`${url}/api/rooms`, { game: "truth-or-dare", options });
  const screens = [];
  let check = () => {};
  const until = (wanted) =>
    new Promise((resolve) => {
      check = () => screens.every(({ state }) => state && wanted(state)) && resolve();
      check();
    });
  const tap = ({ socket, state }, { id }, answers) =>
    socket.send(JSON.stringify({ type: "act", rev: state.rev, id, answers }));
  const offered = ({ state }, verb) => state.actions.filter(({ id }) => id.startsWith(verb));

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
    const { phase, progress } = view.game ?? {};
    if (phase === "polling") {
      for (const [nth, phone] of able.entries()) tap(phone, offered(phone, "answer")[nth % 2]);
      await until((state) => !offered({ state }, "answer").length);
    }
    const phones = screens.filter((screen) => AT_ONCE[phase] && offered(screen, AT_ONCE[phase]).length);
    if (phones.length) {
      for (const [nth, phone] of phones.entries()) {
        const answers = phase === "writing" ? { text: `The answer of guest ${nth}` } : {};
        tap(phone, offered(phone, AT_ONCE[phase])[0], answers);
      }
      const sent = performance.now();
      await until(({ view: { game } }) => game.phase !== phase || game.progress?.[0] !== progress?.[0]);
      waits.push(performance.now() - sent);
    } else {
      tap(able[0], able[0].state.actions[0]);
      await until((state) => state.rev > rev);
    }
  }
  return waits;
}

module.exports = party;
