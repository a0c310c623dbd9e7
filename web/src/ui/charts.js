// What each plot shows. plot.js draws them.
/** @import { PlotPoint } from "../types" */
/** @import { Playground } from "../page/playground.js" */
/** @import { Chart, Line } from "./plot.js" */
import { percent, text, tick } from "../text.js";
import { variantOf } from "./names.js";
import { dashes } from "./palette.js";

/**
 * @param {Playground} playground
 * @param {number} lane
 * @param {number[][]} points
 * @returns {Line}
 */
function laneLine({ outline }, lane, points) {
  const { method } = outline.lanes[lane];
  return { colour: method, marker: method, dash: dashes[variantOf(outline, lane)], points, head: points.at(-1) };
}

/**
 * @param {Playground} playground
 * @param {(point: PlotPoint) => number} pick
 */
const traceLines = (playground, pick, from = 0) =>
  playground.outline.lanes.map((_, lane) => {
    const points = (playground.traces[lane] ?? []).slice(from).map((point) => [point.sweep, pick(point)]);
    return laneLine(playground, lane, points);
  });

/** @param {Playground} playground */
const overTime = ({ outline }) => ({ xName: text("plot.sweeps"), xEnd: Math.max(outline.sweeps, 1) });

/**
 * @param {Playground} playground
 * @returns {Chart}
 */
function objective(playground) {
  const { outline, status } = playground;
  const lines = traceLines(playground, ({ value }) => value);
  const optima = new Set(outline.lanes.map(({ optimum }) => optimum));
  const [optimum] = optima.size === 1 ? optima : [];
  if (optimum !== undefined) {
    lines.unshift({ colour: "best", dash: [], points: [0, overTime(playground).xEnd].map((x) => [x, optimum]) });
  }
  return {
    ...overTime(playground),
    title: text(`${outline.scene}.objective`),
    hint: optimum === undefined ? "" : text("plot.optimum"),
    lines,
    // A random start is so bad that it would flatten all the rest.
    fitFrom: Math.min(0.05 * outline.sweeps, (status?.clock ?? 0) / 4),
    format: tick,
  };
}

/**
 * @param {Playground} playground
 * @returns {Chart}
 */
function schedule(playground) {
  const { outline, status } = playground;
  const has = (/** @type {string} */ name) => outline.lanes.some(({ method }) => method === name);
  const lines = outline.lanes.flatMap(({ method, schedule }, lane) => {
    if (method === "climb" && (has("anneal") || has("quantum"))) return [];
    const isField = method === "quantum";
    const points = schedule.map(([sweep, t, gamma]) => [sweep, isField ? gamma : t]);
    const now = status?.lanes[lane];
    const head = now && [Math.min(status.clock, points.at(-1)?.[0] ?? 0), isField ? now.gamma : now.T];
    return [{ ...laneLine(playground, lane, points), head, onRight: isField && has("anneal") }];
  });
  const hint = has("quantum") ? (has("anneal") ? "plot.scheduleBoth" : "plot.scheduleGamma") : "plot.scheduleT";
  return {
    ...overTime(playground),
    title: text("plot.schedule"),
    hint: text(hint),
    lines,
    fromZero: true,
    format: tick,
  };
}

/**
 * @param {Playground} playground
 * @returns {Chart}
 */
function acceptance(playground) {
  const lines = traceLines(playground, ({ accepted }) => accepted, 1);
  return { ...overTime(playground), title: text("plot.accepted"), hint: "", lines, fromZero: true, format: percent };
}

/**
 * The path integral is left out: it has a transverse field, which the exact curves lack.
 * @param {Playground} playground
 * @returns {Chart[]}
 */
function againstTemperature(playground) {
  const { outline, traces, curves } = playground;
  const classical = [...outline.lanes.keys()].filter((lane) => outline.lanes[lane].method !== "quantum");
  if (classical.length === 0) return [];
  const hottest = Math.max(...classical.flatMap((lane) => outline.lanes[lane].schedule.map(([, t]) => t)), 0);
  return curves.map(({ name, exact, infinite }, index) => {
    const lines = classical.map((lane) => {
      const points = (traces[lane] ?? []).slice(1).map(({ T, observed = [] }) => [T, observed[index]]);
      return laneLine(playground, lane, points);
    });
    return {
      title: text(`plot.${name}`),
      hint: exact.length > 0 ? text(infinite ? "plot.exactInfinite" : "plot.exact") : "",
      xName: text("plot.T"),
      xEnd: Math.max(hottest, exact.at(-1)?.[0] ?? 0) || 1,
      lines: [{ colour: "best", dash: [], points: exact }, ...lines],
      format: tick,
    };
  });
}

/** @param {Playground} playground */
export const charts = (playground) => [
  objective(playground),
  schedule(playground),
  acceptance(playground),
  ...againstTemperature(playground),
];
