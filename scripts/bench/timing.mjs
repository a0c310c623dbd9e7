/** @import { Bench } from "../bench.mjs" */

/**
 * Times one call of an exported function in the browser, from the call to its result.
 * @param {Bench} bench
 * @param {string} module a path on the bench's server
 * @param {string} name
 * @param {unknown[]} args
 * @returns {Promise<{ seconds: number, work: number, best: number, order: number[], bests: number[] }>}
 */
const time = ({ tab, address }, module, name, args) =>
  tab.evaluate(
    async ({ url, name, args }) => {
      const call = (await import(url))[name];
      const start = performance.now();
      const [{ work, best, order, runs, cuts }] = [await call(...args)].flat();
      const bests = cuts ?? runs?.map((/** @type {{ best: number }} */ run) => run.best);
      return { seconds: (performance.now() - start) / 1000, work, best, order, bests };
    },
    { url: `${address}${module}`, name, args },
  );

/**
 * @param {Bench} bench
 * @param {"solve" | "repeat"} name
 * @param {object} scenario
 */
export const timeEngine = (bench, name, scenario, options = {}) =>
  time(bench, "anneal.js", name, [scenario, { workers: 1, ...options }]);

/**
 * @param {Bench} bench
 * @param {string} name
 * @param {object} input
 */
export const timeBaseline = (bench, name, input) => time(bench, "shared/baselines.js", name, [input]);

/**
 * Returns the median of three timings, after one that lets the browser compile.
 * @template {{ seconds: number }} T
 * @param {() => Promise<T>} timed
 */
export async function median(timed) {
  await timed();
  return [await timed(), await timed(), await timed()].sort((a, b) => a.seconds - b.seconds)[1];
}

/** @param {{ seconds: number, work: number }} timing */
export const millionsPerSecond = ({ work, seconds }) => work / seconds / 1e6;
