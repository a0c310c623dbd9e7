/** @import { JobReport, Summary, Value } from "../types" */
/** @import { Engine } from "./engine.js" */
/** @import { Pool } from "./pool.js" */
import { Fault } from "../text.js";

/**
 * @typedef {Record<string, Value | Value[] | null | undefined>} Scenario
 * @typedef {object} Options
 * @property {number} [workers] the most workers to use; by default, one for each core
 * @property {AbortSignal} [signal]
 * @property {(share: number) => void} [onProgress] receives the share of the runs that is done, from 0 to 1
 * @typedef {{ operation: "solve" | "repeat", lane: number, first: number, count: number }} Job
 */

const sliceMillis = 25;

/**
 * @param {string} key
 * @param {unknown} value
 * @param {number} max
 */
export function checkCount(key, value, max) {
  if (typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= max) return value;
  throw new Fault({ code: "value.whole", args: { key, value: String(value), min: 1, max } });
}

/** One call of solve or repeat: a scenario, and its jobs shared out among workers. */
export class Call {
  /** @type {string | undefined} */
  data;
  #pool;
  #options;
  #workers;
  /** @type {{ key: string, value: string }[]} */
  #pairs = [];
  /** @type {WeakMap<Engine, Call>} the call whose plan each worker holds */
  static #planned = new WeakMap();

  /**
   * @param {Pool} pool
   * @param {Scenario} scenario
   * @param {Options} options
   */
  constructor(pool, scenario, options) {
    this.#pool = pool;
    this.#options = options;
    this.#workers = checkCount("workers", options.workers ?? navigator.hardwareConcurrency, 1024);
    for (const [key, value] of Object.entries(scenario)) {
      if (value === undefined || value === null) continue;
      if (typeof value === "object" && !Array.isArray(value)) throw new Fault({ code: "value.type", args: { key } });
      if (key.toLowerCase() === "data") this.data = String(value);
      else this.#pairs.push({ key, value: String(value) });
    }
  }

  /**
   * @template T
   * @param {(engine: Engine) => Promise<T>} task
   */
  #borrow(task) {
    return this.#pool.use(Math.max(this.#workers, navigator.hardwareConcurrency), task);
  }

  /**
   * @param {Engine} engine
   * @returns {Promise<Summary>}
   */
  async #planOn(engine) {
    this.#options.signal?.throwIfAborted();
    const summary = await engine.call("plan", { pairs: this.#pairs, hasText: this.data !== undefined }, this.data);
    Call.#planned.set(engine, this);
    return summary;
  }

  /**
   * Settles the scenario, and runs the jobs that `divide` makes of it.
   * @param {(summary: Summary, workers: number) => Job[]} divide
   */
  async run(divide) {
    const { signal, onProgress } = this.#options;
    const summary = await this.#borrow((engine) => this.#planOn(engine));
    const workers = Math.min(this.#workers, summary.mostWorkers);
    const jobs = divide(summary, workers);
    const total = jobs.reduce((sum, job) => sum + job.count, 0);
    /** @type {JobReport[]} */
    const reports = [];
    let [next, hasFailed] = [0, false];

    /** @param {Engine} engine */
    const work = async (engine) => {
      if (next < jobs.length && Call.#planned.get(engine) !== this) await this.#planOn(engine);
      while (next < jobs.length) {
        const index = next++;
        const { operation, ...args } = jobs[index];
        while (!reports[index]?.runs && !hasFailed) {
          signal?.throwIfAborted();
          reports[index] = await engine.call(reports[index] ? "work" : operation, { ...args, millis: sliceMillis });
          onProgress?.(reports.reduce((sum, { progress }) => sum + progress, 0) / total);
        }
      }
    };
    try {
      await Promise.all(jobs.slice(0, workers).map(() => this.#borrow(work)));
    } catch (error) {
      hasFailed = true;
      throw error;
    }
    signal?.throwIfAborted();
    return summary.lanes.map(({ settings, sense }, lane) => ({
      sense,
      method: String(settings.method),
      scenario: this.data === undefined ? settings : { ...settings, data: this.data },
      reports: reports.filter((_, index) => jobs[index].lane === lane),
    }));
  }
}
