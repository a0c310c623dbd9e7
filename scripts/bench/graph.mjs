/** @import { Bench } from "../bench.mjs" */
import { median, millionsPerSecond, timeBaseline, timeEngine } from "./timing.mjs";

export const needsShared = true;

/** Good temperatures for the baseline, which both sides use. */
const ranges = { G1: [5, 0.67], G11: [1.43, 0.25], G22: [3.3, 0.4], hubs: [3.3, 0.4] };

/** Each of 2,000 nodes joins six earlier ones, and mostly the first few, of which some gain hundreds of neighbours. */
function withHubs() {
  const edges = Array.from({ length: 1994 }, (_, i) => i + 7).flatMap((node) => {
    const ends = [1, 2, 3, 4, 5, 6].map(
      (k) => 1 + Math.floor((node - 1) * ((Math.abs(Math.sin(7 * node + k)) * 1e4) % 1) ** 2),
    );
    return [...new Set(ends)].map((end) => `${end} ${node} 1`);
  });
  return [`2000 ${edges.length}`, ...edges].join("\n");
}

/** @param {{ bests: number[] }} timing */
const meanCut = ({ bests }) => bests.reduce((sum, cut) => sum + cut) / bests.length;

/**
 * @param {Bench} bench
 * @param {string} name
 */
const read = async (bench, name) => (await fetch(`${bench.address}shared/data/${name}`)).text();

/** @param {Bench} bench */
async function speed(bench) {
  bench.table(
    "Max-Cut",
    "graph",
    "work",
    "million moves a second",
    "baseline",
    "ratio",
    "mean cut, and the baseline's",
  );
  for (const [name, [T0, Tend]] of Object.entries(ranges)) {
    const data = name === "hubs" ? withHubs() : await read(bench, `maxcut/${name}.txt`);
    const [[nodes], ...rows] = data
      .trim()
      .split("\n")
      .map((line) => line.trim().split(" ").map(Number));
    const input = { nodes, edges: rows.map(([i, j, w]) => [i - 1, j - 1, w]), T0, Tend };
    const sweeps = Math.round(16e6 / nodes);
    const one = await median(() => timeBaseline(bench, "maxCut", { ...input, sweeps, runs: 1 }));
    const many = await timeBaseline(bench, "maxCut", { ...input, sweeps: 1000, runs: 128 });
    /** @type {[work: string, call: "solve" | "repeat", keys: object, options?: object][]} */
    const cases = [
      ["one run", "solve", { method: "anneal", sweeps }],
      // The baseline's T is in units of the Ising energy, which changes twice as much as the cut.
      ["one run, as cold as the baseline", "solve", { method: "anneal", sweeps, T0: T0 / 2, Tend: Tend / 2 }],
      ["`tempering`, all replicas", "solve", { method: "tempering", sweeps: 2 * sweeps }],
      ["`quantum`, all slices", "solve", { method: "quantum", sweeps: 2 * sweeps }],
      ["`repeat` ×128 of 1,000 sweeps", "repeat", { method: "anneal", sweeps: 1000 }, { runs: 128 }],
    ];
    for (const [work, call, keys, options] of cases) {
      const timing = await median(() => timeEngine(bench, call, { scene: "graph", data, T0, Tend, ...keys }, options));
      const [ours, theirs] = [timing, options ? many : one].map(millionsPerSecond);
      const cuts = options ? [timing, many].map((runs) => meanCut(runs).toFixed(1)).join(", ") : "";
      bench.row(name, work, ours, theirs, `${(ours / theirs).toFixed(1)}×`, cuts);
    }
  }
}

/** @param {Bench} bench */
async function presets(bench) {
  bench.table("Other graphs, one run through solve", "preset", "nodes", "million moves a second");
  for (const [preset, size] of [
    ["random", 24],
    ["random", 100_000],
    ["chimera", 2048],
    ["sk", 20],
    ["sk", 200],
  ]) {
    const scenario = { scene: "graph", method: "anneal", preset, size, sweeps: Math.round(4e6 / Number(size)) };
    bench.row(preset, String(size), millionsPerSecond(await median(() => timeEngine(bench, "solve", scenario))));
  }
}

/** @param {Bench} bench */
async function quality(bench) {
  bench.table(
    "Graphs, with automatic temperatures and 10,000 sweeps",
    "file",
    "best known",
    "median of five",
    "short by",
  );
  for (const line of (await read(bench, "optima.tsv")).split("\n").filter((row) => /^(maxcut|qubo)\//.test(row))) {
    const [file, known, goal] = line.split("\t");
    const scenario = { scene: "graph", method: "anneal", data: await read(bench, file), goal, sweeps: 10_000 };
    const values = [];
    for (const seed of [1, 2, 3, 4, 5]) values.push((await timeEngine(bench, "solve", { ...scenario, seed })).best);
    const middle = values.sort((a, b) => a - b)[2];
    bench.row(file, known, String(middle), `${Math.abs(100 * (middle / Number(known) - 1)).toFixed(2)}%`);
  }
}

/** @param {Bench} bench */
async function reading(bench) {
  bench.table("Reading an edge list, up to the first move", "nodes", "edges", "seconds", "microseconds an edge");
  for (const nodes of [10_000, 100_000]) {
    const edges = 20 * nodes;
    const seconds = await bench.tab.evaluate(
      async ({ url, nodes, edges }) => {
        const { solve } = await import(url);
        const row = (/** @type {number} */ k) =>
          `${1 + (k % nodes)} ${1 + ((k + 1 + Math.floor(k / nodes) ** 2 * 11) % nodes)} ${k % 3 ? 1 : -1}`;
        const data = `${nodes} ${edges}\n${Array.from({ length: edges }, (_, k) => row(k)).join("\n")}`;
        const start = performance.now();
        await solve({ scene: "graph", method: "anneal", data, sweeps: 0 }, { workers: 1 });
        return (performance.now() - start) / 1000;
      },
      { url: `${bench.address}anneal.js`, nodes, edges },
    );
    bench.row(nodes, edges, seconds, (1e6 * seconds) / edges);
  }
}

/** @param {Bench} bench */
export async function graph(bench) {
  await speed(bench);
  await presets(bench);
  await quality(bench);
  await reading(bench);
}
