// A small game with the turns of Dare! and frames of about the same size, for boardgame.io to serve.
// It is written as its manual would have it, with every setting left at its default.

const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const CHIPS_TO_WIN = 24;
const text = (kind, number) =>
  `${kind} number ${number}, in about as many words as a real card takes to say what it has to say to the table.`;
const button = (id, label, stake) => ({ id, label: `${label}: ${stake}`, stake, tone: "main" });

function tell({ G, mover }, line) {
  G.history = [...G.history.slice(-5), `${G.players[mover].name} ${line}`];
}

function endTurn({ G, mover, next, events }, chips) {
  G.players[mover].chips += chips;
  Object.assign(G, { phase: "rolling", card: null, answer: null, awaited: [next] });
  events.endTurn();
}

const steps = {
  rolling(move) {
    const { G, mover, next, random } = move;
    G.roll = random.D6();
    G.players[mover].square = (G.players[mover].square + G.roll) % 40;
    const card = { kind: "question", text: text("Question", random.Die(500)), number: G.roll };
    Object.assign(G, { phase: "asking", card, answer: "The answer", awaited: [next] });
    tell(move, `rolled a ${G.roll}.`);
  },
  asking(move, right) {
    const { G, mover, random } = move;
    tell(move, `got it ${right ? "right" : "wrong"}. The answer: ${G.answer}`);
    if (right) return endTurn(move, 1);
    const card = { kind: "dare", text: text("Dare", random.Die(150)), number: null };
    Object.assign(G, { phase: "daring", card, answer: null, awaited: [mover] });
  },
  daring(move, attempts) {
    if (!attempts) return endTurn(move, 0);
    const awaited = [0, 1, 2, 3].filter((seat) => seat !== move.mover);
    Object.assign(move.G, { phase: "judging", done: 0, awaited });
  },
  judging(move, done) {
    const { G, seat } = move;
    G.done += done;
    G.awaited = G.awaited.filter((other) => other !== seat);
    if (G.done < 2 && G.awaited.length) return;
    tell(move, G.done < 2 ? "did not manage it." : "did it.");
    endTurn(move, G.done < 2 ? 0 : 1);
  },
};

module.exports = {
  name: "dare",
  setup: ({ ctx }) => ({
    players: Array.from({ length: ctx.numPlayers }, (_, seat) => ({
      name: `Player ${seat}`,
      colour: "violet",
      pawn: "rocket",
      wins: 0,
      here: true,
      left: false,
      host: seat === 0,
      chips: 2,
      passes: 2,
      square: 0,
      activity: seat % 2 ? null : "Shake hands with the nearest player after every turn.",
    })),
    phase: "rolling",
    awaited: [0],
    history: [],
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    act: {
      client: false,
      move({ G, ctx, playerID, random, events }, yes) {
        const [seat, mover] = [Number(playerID), Number(ctx.currentPlayer)];
        if (!G.awaited.includes(seat)) return INVALID_MOVE;
        steps[G.phase]({ G, seat, mover, next: (mover + 1) % ctx.numPlayers, random, events }, yes);
      },
    },
  },
  endIf: ({ G }) => G.players.some((player) => player.chips >= CHIPS_TO_WIN) || undefined,
  playerView({ G, playerID }) {
    const acts = G.awaited.includes(Number(playerID));
    return {
      ...G,
      answer: acts ? G.answer : null,
      prompt: `The table is waiting for ${G.players[G.awaited[0]].name}.`,
      tools: [button("restyle", "Change your pawn", "free"), button("leave", "Leave the game", "for good")],
      summary: ["24 chips to win", "Family cards", "Home-made final dares"],
      actions: acts ? [button("yes", "Yes", "win 1 chip"), button("no", "No", "no chips")] : [],
    };
  },
};
