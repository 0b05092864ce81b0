// A table of four sockets on either server. Both use the same bare WebSocket client, so neither is
// charged for a heavy one.

const { once } = require("node:events");
const WebSocket = require("ws");

const SEATS = [0, 1, 2, 3];

async function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return response.json();
}

class Table {
  sockets = [];
  states = [];
  frames = 0;
  bytes = 0;
  /** Keep-alive exchanges, whichever side began them. */
  pings = 0;
  surname = Math.random().toString(36).slice(2, 8);

  /** No two tables share a name, or a server could reuse one table's labels for the next. */
  name(seat) {
    return `${seat} ${this.surname}`;
  }

  /** Resolves once every seat has been sent the state after `step`. */
  allPast(step) {
    return new Promise((resolve) => {
      this.check = () => SEATS.every((seat) => this.states[seat]?.step > step) && resolve();
      this.check();
    });
  }

  heard(seat, state, size) {
    this.states[seat] = state;
    this.frames += 1;
    this.bytes += size;
    this.check?.();
  }

  async open(seat, url, onMessage) {
    const socket = new WebSocket(url.replace("http", "ws"), { perMessageDeflate: false });
    this.sockets[seat] = socket;
    socket.on("message", (data) => onMessage(data.toString(), socket));
    // The client answers these by itself, as a browser does.
    socket.on("ping", () => this.pings++);
    socket.on("close", () => {
      if (!this.closed) throw new Error("The server closed a socket.");
    });
    await once(socket, "open");
    return socket;
  }

  get over() {
    return this.states[0].over;
  }

  close() {
    this.closed = true;
    for (const socket of this.sockets) socket.close();
  }
}

class Daresay extends Table {
  async sit(url, { decks, stall = 0, quietBeforePing }) {
    this.stall = stall;
    const { code, token } = await post(`${url}/api/rooms`, { game: "dare", players: [this.name(0)], decks });
    for (const seat of SEATS) {
      const device = seat
        ? await post(`${url}/api/rooms/${code}/devices`, { players: [this.name(seat)] })
        : { token };
      const socket = await this.open(seat, `${url}/api/rooms/${code}/socket`, (text) => {
        const message = JSON.parse(text);
        if (message.type === "pong") return;
        if (message.type !== "state") throw new Error(text);
        this.heard(seat, { step: message.rev, over: message.over, actions: message.actions }, text.length);
      });
      socket.send(JSON.stringify({ type: "hello", token: device.token, changes: true }));
      if (quietBeforePing) this.pingWhenQuiet(socket, quietBeforePing);
    }
    await this.allPast(SEATS.length - 1);
    await this.move(true);
  }

  /** As connection.js does. Only a message counts as a sign of life: a page cannot see WebSocket pings. */
  pingWhenQuiet(socket, milliseconds) {
    const timer = setTimeout(() => {
      this.pings += 1;
      socket.send('{"type":"ping"}');
    }, milliseconds);
    socket.on("message", () => timer.refresh());
  }

  move(yes) {
    const seat = SEATS.find((each) => this.states[each].actions.length);
    const { step, actions } = this.states[seat];
    // Never turning in is how a game is made to run long.
    const stays = actions[0].id === "turn-in" && step < this.stall;
    const { id } = yes && !stays ? actions[0] : actions.at(-1);
    this.sockets[seat].send(JSON.stringify({ type: "act", rev: step, id }));
    return this.allPast(step);
  }
}

class Peer extends Table {
  async sit(url) {
    this.id = (await post(`${url}/games/dare/create`, { numPlayers: SEATS.length })).matchID;
    this.credentials = [];
    for (const seat of SEATS) {
      const player = { playerID: String(seat), playerName: this.name(seat) };
      this.credentials[seat] = (await post(`${url}/games/dare/${this.id}/join`, player)).playerCredentials;
    }
    // Only now, because FlatFile loses a join that crosses with a connection.
    for (const seat of SEATS) {
      await this.open(seat, `${url}/socket.io/?EIO=4&transport=websocket`, (text, socket) => {
        if (text === "2") this.pong(socket);
        else if (text[0] === "0") socket.send("40/dare,");
        else if (text.startsWith("40"))
          this.emit(seat, "sync", this.id, String(seat), this.credentials[seat]);
        else this.event(seat, text);
      });
    }
    await this.allPast(-1);
  }

  /** All that socket.io's client does to keep alive. boardgame.io's server pings it every 10 s. */
  pong(socket) {
    this.pings += 1;
    socket.send("3");
  }

  emit(seat, ...message) {
    this.sockets[seat].send(`42/dare,${JSON.stringify(message)}`);
  }

  event(seat, text) {
    const [name, , body] = JSON.parse(text.slice("42/dare,".length));
    const state = name === "sync" ? body.state : name === "update" && body;
    if (state) this.heard(seat, { step: state._stateID, over: state.ctx.gameover, G: state.G }, text.length);
  }

  move(yes) {
    const { step, G } = this.states[0];
    const [seat] = G.awaited;
    const payload = { type: "act", args: [yes], playerID: String(seat), credentials: this.credentials[seat] };
    this.emit(seat, "update", { type: "MAKE_MOVE", payload }, step, this.id, String(seat));
    return this.allPast(step);
  }
}

module.exports = { daresay: Daresay, peer: Peer, post };
