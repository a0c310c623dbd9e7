// What can be saved of the race: its picture, its plots, its traces and its solutions.
/** @import { Playground } from "../page/playground.js" */
/** @import { Chart } from "../ui/plot.js" */
/** @import { Figure } from "./figure.js" */
/** @import { File } from "./save.js" */
import { saveFile } from "../page/files.js";
import { odds, percent, score, text, tick, worded } from "../text.js";
import { font, uprightRange } from "../ui/axes.js";
import { shareDone } from "../ui/clock.js";
import { measureLanes } from "../ui/lanes.js";
import { laneName } from "../ui/names.js";
import { colour, lookOf } from "../ui/palette.js";
import { charts } from "../ui/plots.js";
import { drawMarker } from "./figure.js";
import { figureImage, inner, loadFonts, newImage, saveSheet, settingsLine, subject } from "./sheet.js";

/**
 * @param {Playground} playground
 * @param {string} operation
 * @param {object} [args]
 * @returns {Promise<any>}
 */
const ask = (playground, operation, args) => new Promise((onReply) => playground.send({ operation, args, onReply }));

/** @param {Playground} playground */
function captions({ outline, status }) {
  const settings = { ...outline.used, [outline.compared]: undefined };
  const share = shareDone({ outline, status });
  return {
    subject: `${subject(outline)} · ${share < 1 ? text("save.midway", { share: percent(share) }) : text("save.atEnd")}`,
    settings: settingsLine(
      outline.scene,
      outline.lanes.map(({ method }) => ({ method, settings })),
    ),
  };
}

/**
 * Paints every lane afresh, at the size of the sheet, under its name and score.
 * @param {Playground} playground
 */
async function pictureImage(playground) {
  const { outline, stage } = playground;
  const [gap, heading, count] = [16, 24, outline.lanes.length];
  const columns = Math.ceil(count / Math.ceil(count / (count === 4 ? 2 : count > 12 ? 6 : 3)));
  const side = (inner.width + gap) / columns - gap;
  const tall = Math.round(
    Math.min(440, side / Math.min(...outline.lanes.map(({ aspect }) => aspect || (count > 2 ? 0.9 : 1.4)))),
  );
  const layout = {
    ...measureLanes(playground, colour),
    ...inner,
    height: Math.ceil(count / columns) * (heading + tall + gap) - gap,
  };
  layout.lanes = layout.lanes.map(({ colour }, i) => {
    const { aspect } = outline.lanes[i];
    const [width, height] = aspect ? [Math.min(side, tall * aspect), Math.min(tall, side / aspect)] : [side, tall];
    const left = (i % columns) * (side + gap) + (side - width) / 2;
    const top = Math.floor(i / columns) * (heading + tall + gap) + heading;
    return { left, top, right: left + width, bottom: top + height, colour };
  });
  await loadFonts();
  const { frame } = await ask(playground, "picture", { pixels: Math.ceil(Math.max(side, tall) * inner.scale) });
  const [{ status }, context] = [playground, await newImage(layout.height)];
  context.putImageData(await stage.snap(frame, layout), 0, 0);
  context.textBaseline = "middle";
  for (const [i, { left, top, right, bottom }] of layout.lanes.entries()) {
    const [now, { method, final }] = [status?.lanes[i], outline.lanes[i]];
    // Until the end, a picture shows the present state.
    const isPresent = final || !status?.done;
    const value = now ? `${text(isPresent ? "lane.now" : "lane.best")} ${score(isPresent ? now.final : now.best)}` : "";
    const result = now?.success === undefined ? value : `${text("lane.success")} ${odds(now.success)}`;
    Object.assign(context, { font: font(12), fillStyle: colour("ink"), textAlign: "right" });
    context.fillText(result, right, top - heading / 2);
    const room = right - left - 22 - context.measureText(result).width;
    Object.assign(context, { font: font(12, 600), fillStyle: colour(method), textAlign: "left" });
    drawMarker(context, method, [left + 5, top - heading / 2]);
    context.fillText(laneName(outline, i), left + 14, top - heading / 2, room);
    for (const { at, text: words, anchor = "center", colour: ink = "quiet" } of now?.labels ?? []) {
      Object.assign(context, {
        font: font(10),
        fillStyle: colour(ink === "accent" ? method : ink),
        textAlign: anchor === "above" || anchor === "below" ? "center" : anchor,
      });
      context.fillText(
        worded(words),
        left + at.X * (right - left),
        top + at.Y * (bottom - top) + (anchor === "below" ? 11 : anchor === "above" ? -11 : 0),
      );
    }
  }
  return context.canvas;
}

/**
 * @param {Chart} chart
 * @param {string} title
 * @returns {Figure}
 */
function figureOf(chart, title) {
  const { lines, xName, xRange, logX, xFormat, yNames, format } = chart;
  /** @param {boolean} onRight */
  const upright = (onRight) => {
    const symbol = yNames?.[Number(onRight)];
    return {
      name: symbol ? text(symbol === "T" ? "save.axisT" : "save.axisGamma") : title,
      range: uprightRange(chart, onRight),
      ...(format !== tick && { format }),
    };
  };
  const fifths = [0, 1, 2, 3, 4, 5].map((i) => xRange[0] + (i * (xRange[1] - xRange[0])) / 5);
  return {
    x: { name: xName, range: xRange, log: logX, ticks: xFormat && fifths.map((x) => [x, xFormat(x)]) },
    y: upright(false),
    right: lines.some(({ onRight }) => onRight) ? upright(true) : undefined,
    lines: lines.map((line) => ({ ...line, points: line.points.filter(([x]) => !logX || x > 0) })),
  };
}

/**
 * @param {Playground} playground
 * @returns {File[]}
 */
export function raceFiles(playground) {
  const { outline, stage } = playground;
  const lanes = outline.lanes.map((_, lane) => ({ ...lookOf(outline, lane), name: laneName(outline, lane) }));
  /** @param {string} name */
  const fileName = (name) =>
    `${outline.scene}-${name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}.]+/gu, "-")
      .replace(/-$/, "")}`;
  /** @type {(operation: string, name: string, lane?: number) => () => Promise<void>} */
  const written = (operation, name, lane) => async () => {
    const { bytes, extension } = await ask(playground, operation, { lane });
    saveFile(`${fileName(name)}.${extension}`, bytes);
  };
  async function savePicture() {
    const [{ task, reading }, image] = [outline.lanes[0], await pictureImage(playground)];
    const reference = reading?.reference;
    const legend =
      reference === undefined
        ? []
        : [{ name: text("data.reference", { value: score(reference) }), colour: "ink", dash: [4, 3] }];
    const sheet = { ...captions(playground), title: text("save.pictureTitle"), legend, image };
    await saveSheet(`${outline.scene}.png`, { ...sheet, notes: [text(task.code, task.args)] });
  }
  const plots = charts(playground).flatMap((first, index) => {
    if (first.content) return [];
    // A title that is no text is the menu of the key plot.
    const title = typeof first.title === "string" ? first.title : text(`plot.${first.name}`);
    async function save() {
      const chart = charts(playground)[index];
      const legend = lanes.filter(({ colour }) =>
        chart.lines.some((line) => line.colour === colour && line.points.length > 0),
      );
      const image = await figureImage(figureOf(chart, title));
      // The hint of a plot that can be dragged is about that.
      const notes = [chart.handles || typeof chart.hint !== "string" ? "" : chart.hint];
      await saveSheet(`${fileName(title)}.png`, { ...captions(playground), title, legend, image, notes });
    }
    return [{ name: "savePlot", group: "images", label: title, save }];
  });
  return [
    ...(stage.state === "failed"
      ? []
      : [{ name: "savePicture", group: "images", label: text("save.picture"), save: savePicture }]),
    ...plots,
    { name: "saveTraces", group: "tables", label: text("save.traces"), save: written("traces", "traces") },
    ...lanes.map(({ name }, lane) => ({
      name: "saveSolution",
      group: "solutions",
      label: name,
      save: written("solution", name, lane),
    })),
  ];
}
