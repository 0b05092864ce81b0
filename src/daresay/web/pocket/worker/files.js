/**
 * Python's files are in memory, and each is kept in an IndexedDB database of its own, block by block. A move
 * then writes only the blocks that it changed, in one transaction, and erasing a game deletes its database.
 */

const BLOCK = 4096;
const STORE = "blocks";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} name */
async function open(name, onNew = () => {}) {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(STORE);
    onNew();
  };
  const database = await answerTo(request);
  database.onversionchange = () => database.close();
  return database;
}

/** @param {string} name */
async function blocksOf(name) {
  const database = await open(name);
  try {
    return await answerTo(database.transaction(STORE).objectStore(STORE).getAll());
  } catch (error) {
    // Other errors may pass. This one is for good, so the file counts as damaged.
    if (nameOf(error) === "NotReadableError") return [new Uint8Array(BLOCK)];
    throw error;
  } finally {
    database.close();
  }
}

/** @param {any} error */
function nameOf(error) {
  return String(error?.name ?? "AbortError");
}

/**
 * @param {string} prefix Of the databases' names, which go on with their files' paths.
 * @returns {Promise<Map<string, Uint8Array>>}
 */
export async function storedFiles(prefix) {
  const files = new Map();
  for (const { name } of await indexedDB.databases()) {
    if (!name?.startsWith(prefix)) continue;
    const blocks = await blocksOf(name);
    if (blocks.length)
      files.set(name.slice(prefix.length), new Uint8Array(await new Blob(blocks).arrayBuffer()));
    else await answerTo(indexedDB.deleteDatabase(name)); // its first save was cut short
  }
  return files;
}

/**
 * @param {string} prefix
 * @param {any} memory Pyodide's file system.
 * @param {Map<string, Uint8Array>} stored As the browser has them.
 * @returns {(path: string) => Promise<string>} Stores a file as it now is, or puts it back and names the error.
 */
export function keeper(prefix, memory, stored) {
  /** @type {Map<string, IDBDatabase>} */
  const opened = new Map();
  /** @type {Set<string>} */
  const emptied = new Set();

  /** @param {string} path */
  async function store(path) {
    if (!memory.analyzePath(path).exists) {
      opened.delete(path);
      await answerTo(indexedDB.deleteDatabase(prefix + path));
      stored.delete(path);
      return;
    }
    const now = memory.readFile(path);
    // One that is new, or was deleted under us, needs every block.
    const database = opened.get(path) ?? (await open(prefix + path, () => emptied.add(path)));
    opened.set(path, database);
    try {
      await write(database, (!emptied.has(path) && stored.get(path)) || new Uint8Array(), now);
    } catch (error) {
      database.close();
      opened.delete(path);
      throw error;
    }
    emptied.delete(path);
    stored.set(path, now);
  }

  return (path) =>
    store(path)
      // A browser may close a connection at any time, and then a new one works.
      .catch((error) => (nameOf(error) === "QuotaExceededError" ? Promise.reject(error) : store(path)))
      .then(
        () => "",
        (error) => {
          if (stored.has(path)) memory.writeFile(path, stored.get(path));
          else if (memory.analyzePath(path).exists) memory.unlink(path);
          return nameOf(error);
        },
      );
}

/**
 * @param {IDBDatabase} database
 * @param {Uint8Array} was
 * @param {Uint8Array} now Both are SQLite files, and so whole blocks.
 */
function write(database, was, now) {
  const [before, after] = [was, now].map(
    (bytes) => new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4),
  );
  const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
  const blocks = transaction.objectStore(STORE);
  for (let start = 0; start < now.length; start += BLOCK) {
    const end = (start + BLOCK) / 4;
    let at = start / 4;
    while (at < end && before[at] === after[at]) at++;
    if (at < end) blocks.put(now.slice(start, start + BLOCK), start);
  }
  if (now.length < was.length) blocks.delete(IDBKeyRange.lowerBound(now.length));
  transaction.commit(); // or the browser would first report each write back to this thread
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
