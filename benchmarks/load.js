// The load generator. It prints a line of JSON at each mark, and waits for a line back while
// servers.py reads the server's CPU time and memory.

const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const party = require("./party.js");
const tables = require("./tables.js");

const WARMING_SECONDS = 5;
const plan = JSON.parse(process.argv[2]);
const replies = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const yes = () => Math.random() < 0.6;

async function mark(figures = {}) {
  console.log(JSON.stringify(figures));
  await replies.next();
}

/** Does `work` for each item, `width` at a time. */
function inLanes(items, width, work) {
  const queue = [...items];
  const lane = async () => {
    while (queue.length) await work(queue.pop());
  };
  return Promise.all(Array.from({ length: width }, lane));
}

async function seat(count) {
  const rooms = Array.from({ length: count }, () => new tables[plan.server]());
  await inLanes(rooms, 10, (room) => room.sit(plan.url, plan));
  return rooms;
}

async function playOut(rooms) {
  let moves = 0;
  await inLanes(rooms, 50, async (room) => {
    for (; !room.over; moves++) await room.move(yes());
  });
  return moves;
}

const total = (rooms, figure) => rooms.reduce((sum, room) => sum + room[figure], 0);

const scenarios = {
  /** Whole games, with a move in flight in each of 50 rooms. */
  async games() {
    const rooms = await seat(plan.games);
    await mark();
    const moves = await playOut(rooms);
    await mark({ moves, frame_bytes: total(rooms, "bytes") / total(rooms, "frames") });
    for (const room of rooms) room.close();
  },

  /** Many sockets: first idle, then each room moves once a second, and the last device's wait is timed. */
  async crowd() {
    await mark();
    const rooms = await seat(plan.rooms);
    await sleep(1000);
    await mark();
    const waits = [];
    let moves = 0;
    const begun = performance.now();
    await Promise.all(
      rooms.map(async (room) => {
        const offset = Math.random() * 1000;
        for (let second = 0; second < plan.seconds && !room.over; second++) {
          await sleep(Math.max(0, begun + offset + second * 1000 - performance.now()));
          const tapped = performance.now();
          await room.move(yes());
          moves += 1;
          if (second >= WARMING_SECONDS) waits.push(performance.now() - tapped);
        }
      }),
    );
    waits.sort((one, other) => one - other);
    const seconds = (performance.now() - begun) / 1000;
    await mark({ moves, seconds, p99_ms: waits[Math.floor(waits.length * 0.99)] });
  },

  async party() {
    const waits = (await party(plan.url)).sort((one, other) => one - other);
    await mark({ ms: waits[Math.floor(waits.length * 0.95)], median_ms: waits[waits.length >> 1] });
  },

  /** Tables at the pace of people, where keeping the sockets alive can cost more than the moves. */
  async evening() {
    const rooms = await seat(plan.rooms);
    const begun = performance.now();
    let moves = 0;
    rooms.forEach(async (room) => {
      for (let due = Math.random() * plan.pace; !room.over; due += plan.pace) {
        await sleep(Math.max(0, begun + due * 1000 - performance.now()));
        await room.move(yes());
        moves += 1;
      }
    });
    // First, time for every table to fall into its rhythm.
    for (const seconds of [2 * plan.pace, plan.seconds]) {
      await sleep(seconds * 1000);
      await mark({ moves, pings: total(rooms, "pings") });
    }
  },
};

// A move that is dropped without a word would otherwise be waited for for ever.
setTimeout(() => process.exit(1), 300_000);
scenarios[plan.scenario]().then(() => process.exit());
