// One sitting of a mock exam. All of its state is stored, so a reload or another tab agrees.

import { load, save } from "./store.js";

// The only moves: before -start-> during -close-> after -restart-> before.
const ALLOWED_IN = { start: "before", close: "during", restart: "after" };

export class Sitting {
  constructor({ key, minutes }) {
    Object.assign(this, { key, minutes });
  }

  /** A result counts only if it bears this. */
  get id() {
    return load(`${this.key}:sitting`)?.id ?? null;
  }

  get secondsLeft() {
    return Math.max(0, Math.ceil((load(this.key) - Date.now()) / 1000));
  }

  get phase() {
    if (!load(this.key)) return "before";
    const isOpen = this.secondsLeft > 0 && !load(`${this.key}:sitting`)?.closed;
    return isOpen ? "during" : "after";
  }

  /** `erase` clears the copy. A move that the phase does not allow, as from a stale tab, is ignored. */
  move(name, erase) {
    if (this.phase !== ALLOWED_IN[name]) return;
    const now = Date.now();
    if (name === "start") {
      erase();
      this.#store(now + this.minutes * 60_000, { id: now, closed: false });
    } else if (name === "close") {
      this.#store(now, { id: this.id, closed: true });
    } else {
      erase();
      this.#store(null, null);
    }
  }

  /** Once the time is up, setting the device's clock back does not open the copy again. */
  seal() {
    if (this.phase !== "after" || load(`${this.key}:sitting`)?.closed) return;
    this.#store(load(this.key), { id: this.id, closed: true });
  }

  #store(end, sitting) {
    save(`${this.key}:sitting`, sitting);
    save(this.key, end);
  }
}
