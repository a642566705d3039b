// Python, seen from the page: one request at a time, and a new worker when one is lost.

import { settings } from "./page.js";

const PATIENCE = 15; // seconds without a sign of life
const WATCHED = ["check", "step"]; // a run is the student's to stop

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

  /** `listen(kind, text)` hears what Python says before its reply. `signal` stops the request. */
  ask(request, { view, signal, listen = () => {} } = {}) {
    const place = view && { archive: absolute(view.archive), libraries: view.libraries };
    let isSent = false;
    const reply = this.#queue.then(async () => {
      if (!this.#worker && !signal?.aborted) await this.#start();
      if (signal?.aborted) throw new Lost("stopped");
      isSent = true;
      return this.#send({ ...request, ...place }, listen).finally(() => {
        isSent = false;
      });
    });
    this.#queue = reply.catch(() => {});
    // One that is still waiting for its turn is given up, and Python goes on loading.
    const stopped = new Promise((_, reject) => {
      signal?.addEventListener("abort", () => {
        if (isSent) this.#abort?.("stopped");
        reject(new Lost("stopped"));
      });
    });
    return Promise.race([reply, stopped]);
  }

  /** A question that freezes or crashes Python is set aside, so that the others get a verdict. */
  async check({ source, questions }, view, signal) {
    const request = { action: "check", source, questions, level: view.level, frozen: [] };
    for (;;) {
      let current = null;
      const listen = (kind, text) => {
        if (kind === "question") current = text;
      };
      try {
        return await this.ask(request, { view, signal, listen });
      } catch (error) {
        if (error.message !== "crashed" || !current) throw error;
        request.frozen.push(current);
      }
    }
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
      if (working && WATCHED.includes(request.action) && ++silence > PATIENCE)
        this.#abort("crashed");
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
