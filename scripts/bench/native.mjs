/** @import { Bench } from "../bench.mjs" */
import { execFileSync } from "node:child_process";
import { median, millionsPerSecond, timeEngine } from "./timing.mjs";

const program = "web/build/native";
const walkers = ["climb", "restarts", "anneal", "tempering", "quantum"];

/** Every scene at its default size, with enough sweeps to outweigh the call. */
const scenes = [
  "landscape&sweeps=3e6",
  "landscape&preset=rastrigin&size=10&sweeps=3e5",
  "landscape&formula=x^2/4-2sin(3x)&sweeps=2e6",
  "tour&sweeps=2e4",
  "lattice&sweeps=4e4",
  "graph&sweeps=6e5",
  "clusters&sweeps=4e4",
  "grains&sweeps=1000",
  "boltzmann&sweeps=4e5",
];

const others = [
  "landscape&method=tunnel&sweeps=3e6",
  "landscape&method=wave",
  "landscape&method=anneal&preset=thin",
  "chain&method=climb&sweeps=1e6",
  "chain&method=anneal&sweeps=1e6",
  "adiabatic&method=wave&time=500",
  "adiabatic&method=anneal&time=500",
  "adiabatic&method=quantum",
];

/** Problems and moves that are not the defaults, the slowest among them. */
const choices = [
  "landscape&method=quantum&preset=doublewell&sweeps=3e6",
  ...["cauchy", "slope", "binary"].map((move) => `landscape&method=anneal&move=${move}&sweeps=1e6`),
  "landscape&method=climb&pick=steepest&sweeps=1e6",
  ...["swap", "2opt", "oropt"].map((move) => `tour&method=anneal&move=${move}&sweeps=8000`),
  "tour&method=climb&pick=steepest&sweeps=5000",
  "lattice&method=anneal&move=wolff&sweeps=200",
  "graph&method=anneal&preset=sk&sweeps=2e5",
  "graph&method=anneal&preset=sk&size=200&sweeps=4e4",
  "graph&method=anneal&preset=weakstrong&sweeps=6e5",
  "graph&method=climb&pick=steepest&sweeps=1e5",
];

/**
 * Returns the browser's million moves a second, and their share of the native program's.
 * @param {Bench} bench
 * @param {string} keys
 */
async function compare(bench, keys) {
  const scenario = Object.fromEntries(new URLSearchParams(`scene=${keys}`));
  const ours = millionsPerSecond(await median(() => timeEngine(bench, "solve", scenario)));
  const theirs = Number(execFileSync(program, [`scene=${keys}`], { encoding: "utf8" })) / 1e6;
  return `${ours.toLocaleString("en", { maximumSignificantDigits: 3 })} (${(ours / theirs).toFixed(2)})`;
}

/** @param {Bench} bench */
export async function native(bench) {
  execFileSync("go", ["build", "-o", program, "./scripts/native"]);
  bench.table("Against the same Go, run natively", "scenario", ...walkers.map((method) => `\`${method}\``));
  for (const keys of scenes) {
    const cells = [];
    for (const method of walkers) cells.push(await compare(bench, `${keys}&method=${method}`));
    bench.row(`\`scene=${keys}\``, ...cells);
  }
  for (const [title, list] of Object.entries({ methods: others, "problems and moves": choices })) {
    bench.table(`Other ${title}, against native Go`, "scenario", "million moves a second (share)");
    for (const keys of list) bench.row(`\`scene=${keys}\``, await compare(bench, keys));
  }
}
