/** A line to the worker, with as much of a WebSocket's shape as a room needs. */

export class WorkerChannel {
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;
  #id = crypto.randomUUID();
  #listening = new AbortController();

  /** @param {string} code */
  constructor(code) {
    const { signal } = this.#listening;
    navigator.serviceWorker.addEventListener(
      "message",
      ({ data }) => data.channel === this.#id && this.#hear(data),
      { signal },
    );
    navigator.serviceWorker.startMessages();
    addEventListener("pagehide", () => this.close(), { signal });
    this.#post({ open: code });
  }

  /** @param {string} text */
  send(text) {
    this.#post({ text });
  }

  close() {
    this.#listening.abort();
    this.#post({ close: true });
  }

  /** @param {{opened?: boolean, text?: string}} message */
  #hear({ opened, text }) {
    if (opened) this.onopen?.();
    else if (text) this.onmessage?.({ data: text });
    else this.onclose?.();
  }

  /** @param {object} message */
  #post(message) {
    navigator.serviceWorker.controller?.postMessage({ channel: this.#id, ...message });
  }
}
