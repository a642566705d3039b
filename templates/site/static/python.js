// Python, seen from the page: one request at a time, and a new worker when one is lost.

import { settings } from "./page.js";

const PATIENCE = 15; // seconds without a sign of life

const absolute = (url) => new URL(url, location.href).href;

/** Its message is a word of the page: `no_python`, `crashed` or `stopped`. */
export class Lost extends Error {}

export class Python {
  #worker = null;
  #queue = Promise.resolve();
  #abort = null;

  /** `announce(state, values)` is told when Python or a library is loading. */
  constructor(announce) {
    this.announce = announce;
  }

  /** `listen(kind, text)` hears what Python says before its reply. */
  ask(request, view, listen = () => {}) {
    const place = view && { archive: absolute(view.archive), libraries: view.libraries };
    const reply = this.#queue.then(async () => {
      if (!this.#worker) await this.#start();
      return this.#send({ ...request, ...place }, listen);
    });
    this.#queue = reply.catch(() => {});
    return reply;
  }

  /** A question that freezes or crashes Python is set aside, so that the others get a verdict. */
  async check(view, source) {
    const { questions, level } = view;
    const request = { action: "check", source, questions, level, frozen: [] };
    for (;;) {
      let current = null;
      try {
        return await this.ask(request, view, (kind, text) => {
          if (kind === "question") current = text;
        });
      } catch (error) {
        if (error.message !== "crashed" || !current) throw error;
        request.frozen.push(current);
      }
    }
  }

  stop() {
    this.#abort?.("stopped");
  }

  #start() {
    this.announce("loading");
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const { pyodide, kit, language, hidden } = settings;
    return this.#send({ runtime: absolute(pyodide), kit: absolute(kit), language, hidden });
  }

  #send(request, listen = () => {}) {
    const worker = this.#worker;
    let working = false; // as opposed to downloading, which takes the time that it takes
    let silence = 0;
    const watchdog = setInterval(() => {
      if (working && request.action === "check" && ++silence > PATIENCE) this.#abort("crashed");
    }, 1000);
    return new Promise((resolve, reject) => {
      this.#abort = (cause) => {
        worker.terminate();
        this.#worker = null;
        reject(new Lost(cause));
      };
      worker.onerror = () => this.#abort?.(working ? "crashed" : "no_python");
      worker.onmessage = ({ data: { kind, text, reply } }) => {
        silence = 0;
        if (kind === "working" || kind === "fetching") {
          working = kind === "working";
          this.announce(kind, { name: text });
        }
        if (kind === "reply") resolve(reply);
        else if (kind === "failure") worker.onerror();
        else listen(kind, text);
      };
      worker.postMessage(request);
    }).finally(() => {
      clearInterval(watchdog);
      this.#abort = null;
    });
  }
}
