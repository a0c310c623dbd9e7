import { compileEngine, Engine } from "./engine.js";

/** A worker that has grown past this is replaced, to give its memory back. */
const mostIdleBytes = 256 << 20;

/** Lends out workers, and keeps them warm between loans. */
export class Pool {
  #base;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  /** @type {Engine[]} */
  #idle = [];
  #lent = 0;
  /** @type {(() => void)[]} */
  #queue = [];

  /** @param {string} base the address of a file in the site's folder */
  constructor(base) {
    this.#base = base;
  }

  /**
   * Runs a task on a worker, once fewer than `most` are on loan.
   * @template T
   * @param {number} most
   * @param {(engine: Engine) => Promise<T>} task
   */
  async use(most, task) {
    this.#module ??= compileEngine(this.#base).catch((error) => {
      this.#module = undefined;
      throw error;
    });
    const module = await this.#module;
    while (this.#lent >= most) await new Promise((resolve) => this.#queue.push(() => resolve(undefined)));
    const engine = this.#idle.pop() ?? new Engine(module);
    this.#lent++;
    try {
      return await task(engine);
    } finally {
      this.#lent--;
      if (engine.failure || engine.bytes > mostIdleBytes) engine.stop();
      else this.#idle.push(engine);
      for (const wake of this.#queue.splice(0)) wake();
    }
  }
}
