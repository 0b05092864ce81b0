// boardgame.io on 127.0.0.1: in memory, or on its FlatFile store if a folder is given.

const { FlatFile, Server } = require("boardgame.io/server");

const [dir] = process.argv.slice(2);
const server = Server({
  games: [require("./game.js")],
  origins: false,
  db: dir ? new FlatFile({ dir }) : undefined,
});
// It has no setting for the host, but hands `port` to Node's `listen`, which takes one.
server.run({ port: { port: 0, host: "127.0.0.1" } }).then(({ appServer }) => {
  const { address, port } = appServer.address();
  console.log(`${address}:${port}. Press Ctrl-C to stop.`);
});
