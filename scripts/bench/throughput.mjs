/** @import { Bench } from "../bench.mjs" */
import { median, millionsPerSecond, timeEngine } from "./timing.mjs";

/** @param {Bench} bench */
export async function throughput(bench) {
  bench.table("Million moves a second, through solve", "scenario", "`climb`", "`anneal`", "`quantum`");
  for (const keys of [
    "scene=landscape&sweeps=1e6",
    "scene=landscape&preset=rastrigin&sweeps=5e5",
    "scene=tour&size=100&sweeps=5e4",
    "scene=tour&size=1000&sweeps=5000",
    "scene=tour&size=10000&sweeps=500",
    "scene=tour&size=100000&sweeps=96",
    "scene=lattice",
  ]) {
    const rates = [];
    for (const method of ["climb", "anneal", "quantum"]) {
      const scenario = { ...Object.fromEntries(new URLSearchParams(keys)), method };
      rates.push(millionsPerSecond(await median(() => timeEngine(bench, "solve", scenario))));
    }
    bench.row(`\`${keys}\``, ...rates);
  }

  bench.table("Start-up and repeats", "work", "milliseconds");
  let instance = 0;
  for (const size of [1000, 10_000, 100_000]) {
    const fresh = () => ({ scene: "tour", method: "anneal", size, sweeps: 0, instance: ++instance });
    bench.row(
      `setting up ${size.toLocaleString("en")} cities`,
      1000 * (await median(() => timeEngine(bench, "solve", fresh()))).seconds,
    );
  }
  for (const workers of [1, 2]) {
    const { seconds } = await median(() =>
      timeEngine(bench, "repeat", { scene: "tour", size: 50, method: "anneal" }, { runs: 40, workers }),
    );
    bench.row(`\`repeat\`: 40 default runs of 50 cities, \`workers: ${workers}\``, 1000 * seconds);
  }
}
