/** @import { Bench } from "../bench.mjs" */
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { siteFolder } from "../serve.mjs";
import { median, timeEngine } from "./timing.mjs";

/**
 * @param {Bench} bench
 * @param {string} state
 */
const reach = ({ tab }, state) => tab.waitForSelector(`html[data-state=${state}]`, { timeout: 120_000 });

/**
 * @param {Bench} bench
 * @param {string} keys
 */
export async function open(bench, keys, state = "running") {
  await bench.tab.goto("about:blank");
  await bench.tab.goto(`${bench.address}#${keys}`);
  await reach(bench, state);
}

/** Runs in the page before its scripts: notes when the picture first moves, and the longest task from then on. */
function watchFromStart() {
  let frames = 0;
  addEventListener("message", ({ data }) => {
    // The stage draws a blank, then the start, and then the first move.
    if (data !== "drawn" || ++frames !== 3) return;
    const { dataset } = document.documentElement;
    Object.assign(dataset, { moved: performance.now(), longest: 0 });
    new PerformanceObserver((tasks) => {
      dataset.longest = String(
        Math.max(Number(dataset.longest), ...tasks.getEntries().map(({ duration }) => duration)),
      );
    }).observe({ type: "longtask" });
  });
}

/**
 * @param {Bench} bench
 * @param {"moved" | "longest"} name
 */
const noted = async ({ tab }, name) => Number(await tab.locator("html[data-moved]").getAttribute(`data-${name}`));

/** Runs in the page: counts the stage's frames in a second. */
async function countFrames() {
  const seconds = 4;
  let frames = 0;
  addEventListener("message", ({ data }) => data === "drawn" && frames++);
  await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  return frames / seconds;
}

/** Runs in the page: starts again, and waits for the end. */
async function rerun() {
  const start = performance.now();
  /** @type {HTMLElement} */ (document.querySelector("[name=restart]")).click();
  await new Promise((resolve) => {
    const { documentElement } = document;
    new MutationObserver(() => documentElement.dataset.state === "done" && resolve(0)).observe(documentElement, {
      attributes: true,
    });
  });
  return { seconds: (performance.now() - start) / 1000 };
}

/**
 * Runs in the page: drags the timeline to a share of the run, and waits until the clock is there.
 * @param {number} share
 */
async function seek(share) {
  const timeline = /** @type {HTMLInputElement} */ (document.querySelector("[name=timeline]"));
  const start = performance.now();
  timeline.valueAsNumber = share * Number(timeline.max);
  timeline.dispatchEvent(new Event("input"));
  await new Promise((resolve) => {
    const isThere = () => Math.abs(Number(timeline.style.getPropertyValue("--filled")) - share) < 0.001;
    new MutationObserver(() => isThere() && resolve(0)).observe(timeline, { attributes: true });
  });
  return performance.now() - start;
}

/**
 * Prints a table of how smoothly the page shows some scenarios.
 * @param {Bench} bench
 * @param {string} title
 * @param {string[]} scenarios each a scene's name, and further keys
 */
export async function smoothness(bench, title, scenarios) {
  const { tab } = bench;
  await tab.addInitScript(watchFromStart);
  bench.table(title, "scenario", "ms to the first moving frame", "frames a second", "longest task from then on, ms");
  for (const keys of scenarios) {
    const { seconds } = await median(async () => {
      await open(bench, `scene=${keys}`);
      return { seconds: (await noted(bench, "moved")) / 1000 };
    });
    await tab.waitForTimeout(1000);
    const rate = await tab.evaluate(countFrames);
    bench.row(`\`scene=${keys}\``, 1000 * seconds, rate, (await noted(bench, "longest")) || "under 50");
  }
}

function withAllMethods() {
  /** @type {import("../../web/src/types").SceneEntry[]} */
  const scenes = JSON.parse(readFileSync(`${siteFolder}/../build/scenes.json`, "utf8"));
  return scenes.map(({ name, params }) => `${name}&method=${params.find(({ key }) => key === "method")?.choices}`);
}

/** @param {Bench} bench */
export async function page(bench) {
  const { tab } = bench;
  await smoothness(bench, "The page at 1280 × 760, three lanes, software WebGL", [
    "landscape",
    "landscape&preset=mountains",
    "tour",
    "tour&size=1000",
    "tour&size=10000",
    "tour&size=100000",
    "lattice",
    "lattice&size=4096",
    "graph",
    "graph&size=100000",
    "clusters",
    "grains",
    "boltzmann",
  ]);
  await smoothness(bench, "The page with every method of each scene", withAllMethods());

  bench.table(
    "Seeking in a default run, in milliseconds",
    "scene",
    "to 90%, two seconds after opening",
    "back to 35%",
    "on to 80%",
  );
  for (const scene of ["landscape", "tour", "lattice"]) {
    await open(bench, `scene=${scene}&paused=1`, "paused");
    await tab.waitForTimeout(2000);
    bench.row(scene, await tab.evaluate(seek, 0.9), await tab.evaluate(seek, 0.35), await tab.evaluate(seek, 0.8));
  }

  bench.table("The page at speed=max", "scenario", "seconds", "solve's seconds", "share of solve's speed");
  for (const keys of [
    "scene=landscape&method=anneal&sweeps=2e7",
    "scene=landscape&method=quantum&sweeps=2e7",
    "scene=tour&size=1000&method=anneal&sweeps=30000",
    "scene=lattice&size=1024&method=anneal&sweeps=6000",
    "scene=graph&method=anneal&sweeps=3e6",
    "scene=clusters&method=anneal&sweeps=1.5e5",
    "scene=boltzmann&method=anneal&sweeps=2e6",
  ]) {
    await open(bench, `${keys}&speed=max`, "done");
    const shown = await median(() => tab.evaluate(rerun));
    const solved = await median(() => timeEngine(bench, "solve", Object.fromEntries(new URLSearchParams(keys))));
    bench.row(`\`${keys}\``, shown.seconds, solved.seconds, solved.seconds / shown.seconds);
  }

  bench.table("Size", "what", "MB");
  const visited = readdirSync(siteFolder).filter((name) => /^(index|page|engine|stage)/.test(name));
  const bytes = visited.reduce((sum, name) => sum + gzipSync(readFileSync(`${siteFolder}/${name}`)).length, 0);
  bench.row("a first visit, from a host that compresses", bytes / 1e6);
}
