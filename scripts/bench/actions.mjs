/** @import { Bench } from "../bench.mjs" */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { open } from "./page.mjs";

/** @type {(rows: number, row: (i: number) => (string | number)[]) => string} */
const table = (rows, row) => Array.from({ length: rows }, (_, i) => row(i).join(" ")).join("\n");
const noise = (/** @type {number} */ i) => ((Math.sin(i) * 1e4) % 1).toFixed(3);

/** @type {[name: string, scene: string, file?: () => string][]} */
const problems = [
  ["the default tour", "tour"],
  ["4096² spins", "lattice&size=4096"],
  ["100,000 cities", "tour", () => table(1e5, (i) => [`c${i}`, Math.sin(i * i), Math.sin(i)])],
  ["2,000,000 edges", "graph", () => table(2e6, (i) => [i % 1e5, (i + 1 + 37 * Math.floor(i / 1e5)) % 1e5, 1])],
  ["100,000 × 40 points", "clusters", () => table(1e5, (i) => Array.from({ length: 40 }, (_, k) => noise(40 * i + k)))],
];

/** @typedef {Bench["tab"]} Tab */

/** @type {(tab: Tab, name: string) => Promise<void>} */
const press = (tab, name) => tab.dispatchEvent(`[name=${name}]`, "click");
/** @type {(tab: Tab, name: string) => Promise<unknown>} */
const download = (tab, name) => Promise.all([tab.waitForEvent("download"), press(tab, name)]);

/** @type {Record<string, (tab: Tab) => Promise<unknown>>} each starts where the last one ended */
const deeds = {
  async Share(tab) {
    await press(tab, "share");
    await tab.frameLocator(".preview iframe").locator("html[data-state=running]").waitFor({ state: "attached" });
  },
  async "offline page"(tab) {
    await download(tab, "saveOffline");
    await tab.keyboard.press("Escape");
  },
  async "picture, plot and solution"(tab) {
    await press(tab, "save");
    for (const name of ["savePicture", "savePlot", "saveSolution"]) await download(tab, name);
    await tab.keyboard.press("Escape");
  },
  async zoom(tab) {
    const session = await tab.context().newCDPSession(tab);
    for (const zoom of [1.25, 1]) {
      const size = { width: 1280 / zoom, height: 760 / zoom };
      await session.send("Emulation.setDeviceMetricsOverride", { ...size, deviceScaleFactor: zoom, mobile: false });
      await tab.waitForTimeout(400);
    }
  },
  Korean: (tab) => tab.selectOption("[name=lang]", "ko"),
};

/**
 * Returns the longest task of the page during a deed, and just after it.
 * @param {Tab} tab
 * @param {() => Promise<unknown>} deed
 */
async function longestTask(tab, deed) {
  const durations = await tab.evaluateHandle(() => {
    const seen = [0];
    new PerformanceObserver((tasks) => seen.push(...tasks.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
    return seen;
  });
  await deed();
  await tab.waitForTimeout(600);
  return Math.max(...(await durations.jsonValue())) || "under 50";
}

/** @param {Bench} bench */
export async function actions(bench) {
  const { tab } = bench;
  const folder = mkdtempSync(join(tmpdir(), "bench-"));
  const path = join(folder, "data");
  const title = "The longest task of what a visitor does, in milliseconds";
  bench.table(title, "problem", "its file", "opening it", ...Object.keys(deeds));
  for (const [name, scene, file] of problems) {
    const content = file?.();
    await open(bench, `scene=${scene}`);
    await tab.waitForTimeout(500);
    /** @type {(string | number)[]} */
    const cells = ["", ""];
    if (content) {
      writeFileSync(path, content);
      cells[1] = await longestTask(tab, async () => {
        const start = performance.now();
        await tab.setInputFiles("[type=file]", path);
        await tab.waitForSelector(".reading");
        cells[0] = `${(content.length / 1e6).toFixed(1)} MB, running in ${((performance.now() - start) / 1000).toFixed(1)} s`;
        await tab.waitForTimeout(600);
      });
    }
    for (const deed of Object.values(deeds)) cells.push(await longestTask(tab, () => deed(tab)));
    bench.row(name, ...cells);
  }
  rmSync(folder, { recursive: true });
}
