/** @import { JobReport, Summary, Value } from "../types" */
/** @import { Engine } from "./engine.js" */
import { nextTask } from "../page/tasks.js";
import { Fault } from "../text.js";

/** @typedef {Record<string, Value | Value[] | null | undefined>} Scenario */

const sliceMillis = 40;

/** @type {WeakMap<Engine, Task>} the task whose plan each worker holds */
const planned = new WeakMap();

/** A scenario that workers settle and run. */
export class Task {
  /** @type {string | undefined} */
  data;
  /** How long a worker last took to settle it. */
  planMillis = 0;
  /** @type {{ key: string, value: string }[]} */
  #pairs = [];

  /** @param {Scenario} scenario */
  constructor(scenario) {
    for (const [key, value] of Object.entries(scenario)) {
      if (value === undefined || value === null) continue;
      if (typeof value === "object" && !Array.isArray(value)) throw new Fault({ code: "value.type", args: { key } });
      if (key.toLowerCase() === "data") this.data = String(value);
      else this.#pairs.push({ key, value: String(value) });
    }
  }

  /** @param {Engine} engine */
  isOn(engine) {
    return planned.get(engine) === this;
  }

  /**
   * Settles the scenario on a worker.
   * @param {Engine} engine
   * @returns {Promise<Summary>}
   */
  async plan(engine) {
    // Each worker is sent a copy, which may be of 32 MB.
    if (this.data) await nextTask();
    const start = performance.now();
    const summary = await engine.call("plan", { pairs: this.#pairs, hasText: this.data !== undefined }, this.data);
    this.planMillis = performance.now() - start;
    planned.set(engine, this);
    return summary;
  }

  /**
   * Works a job to its end, in slices between which it can be stopped.
   * @param {Engine} engine one that holds the plan
   * @param {{ operation: "solve" | "repeat" | "result", lane: number, first?: number, count?: number }} job
   * @param {AbortSignal} signal
   * @param {(progress: number) => void} onSlice receives the number of runs that are done, with a fraction
   */
  async work(engine, { operation, ...args }, signal, onSlice) {
    for (let next = /** @type {string} */ (operation); ; next = "work") {
      signal.throwIfAborted();
      /** @type {JobReport} */
      const report = await engine.call(next, { ...args, millis: sliceMillis });
      onSlice(report.progress);
      if (report.runs) return { ...report, runs: report.runs };
    }
  }

  /**
   * Adds the data, which the engine leaves out of a lane's settings.
   * @param {import("../types").Values} settings
   */
  scenario(settings) {
    return this.data === undefined ? settings : { ...settings, data: this.data };
  }
}
