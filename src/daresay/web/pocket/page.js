/** On every page of the pocket edition: the worker takes the server's place. */

import { useChannel } from "../js/room/connection.js";
import { WorkerChannel } from "./channel.js";

/** A browser stops a worker that has been idle for half a minute, and Python takes seconds to start. */
const KEEP_WARM = 10_000;

useChannel((code) => new WorkerChannel(code));
setInterval(() => document.hidden || navigator.serviceWorker?.controller?.postMessage({}), KEEP_WARM);
