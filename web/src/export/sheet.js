// A PNG for a report: an image with its title, legend, notes and settings.
/** @import { Outline, Values } from "../types" */
/** @import { Figure } from "./figure.js" */
import { saveFile } from "../page/files.js";
import { nextTask } from "../page/tasks.js";
import { text } from "../text.js";
import { font } from "../ui/axes.js";
import { paramsOf } from "../ui/names.js";
import { colour } from "../ui/palette.js";
import { drawFigure, drawLine, drawMarker } from "./figure.js";

/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {string} subject
 * @property {{ name: string, colour: string, marker?: string, dash: number[] }[]} legend
 * @property {HTMLCanvasElement} image as wide as `inner.width`, at `inner.scale`
 * @property {string[]} notes
 * @property {string} settings
 */

/** Printed 16 cm wide, the sheet has 7-point ticks and over 350 dots to the inch. */
export const inner = { width: 720, scale: 3 };
const margin = 20;

/** The font's files load when they are first needed, and a canvas does not wait for them. */
export const loadFonts = () => document.fonts.load(font(12), "aα");

/**
 * Its megabytes are slow to allocate, so that gets a task of its own.
 * @param {number} height
 */
export async function newImage(height, width = inner.width) {
  await nextTask();
  const image = Object.assign(document.createElement("canvas"), {
    width: width * inner.scale,
    height: height * inner.scale,
  });
  const context = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
  context.scale(inner.scale, inner.scale);
  await nextTask();
  return context;
}

/** @param {Figure} figure */
export async function figureImage(figure) {
  const height = 380;
  await loadFonts();
  const size = { width: inner.width, height, scale: inner.scale / devicePixelRatio };
  const [plot, context] = [await drawFigure(figure, document.createElement("div"), size), await newImage(height)];
  context.drawImage(plot.ctx.canvas, 0, 0, inner.width, height);
  plot.destroy();
  return context.canvas;
}

/**
 * Says what the problem is: the link's title, or the scene with what it read.
 * @param {Outline} outline
 */
export function subject({ scene, given, lanes: [{ reading }] }) {
  const read = reading && text(reading.summary.code, reading.summary.args);
  const name = text(`scene.${scene}`);
  return [given.title, read?.startsWith(name) ? "" : name, read].filter(Boolean).join(" · ");
}

/**
 * Lists each setting that is the same in all the lanes that it bears on. One that is folded away
 * on the page is left out while it has its default.
 * @param {string} scene
 * @param {{ method: string, settings: Values }[]} lanes
 */
export function settingsLine(scene, lanes) {
  const listed = paramsOf(scene).flatMap(({ key, methods, control, live, default: usual }) => {
    const readers = lanes.filter(({ method }) => !methods || methods.includes(method));
    const [value, ...others] = new Set(readers.map(({ settings }) => settings[key]));
    const isTelling = (control.group || live) && !(control.folded && String(value) === usual);
    if (value === undefined || others.length > 0 || !isTelling || key === "method" || key === "compare") return [];
    return [`${key}=${String(value).replace(/^(.{80}).+/s, "$1…")}`];
  });
  return listed.join(", ");
}

/**
 * Lays the sheet out from the top, and returns its height.
 * @param {CanvasRenderingContext2D} context
 * @param {Sheet} sheet
 */
function paint(context, { title, subject, legend, image, notes, settings }) {
  let y = margin;
  /** @type {(words: string, size: number, ink: string, weight?: number) => void} */
  const paragraph = (words, size, ink, weight) => {
    Object.assign(context, { font: font(size, weight), fillStyle: colour(ink), textBaseline: "top" });
    /** @type {string[]} */
    const lines = [];
    for (const word of words.split(" ").filter(Boolean)) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && context.measureText(longer).width <= inner.width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    for (const line of lines) {
      context.fillText(line, margin, y, inner.width);
      y += 1.35 * size;
    }
    y += lines.length > 0 ? 4 : 0;
  };
  paragraph(title, 17, "ink", 600);
  paragraph(subject, 12, "quiet");
  let x = Infinity;
  for (const { name, colour: ink, marker, dash } of legend) {
    Object.assign(context, { font: font(12, 500), fillStyle: colour(ink), strokeStyle: colour(ink), lineWidth: 1.5 });
    const width = 38 + context.measureText(name).width;
    if (x + width > inner.width) [x, y] = [0, y + 19];
    const ends = [0, 32].map((along) => [margin + x + along, y - 9]);
    drawLine(context, ends, dash);
    if (marker) drawMarker(context, marker, [margin + x + 16, y - 9]);
    context.fillText(name, margin + x + 38, y - 15);
    x += width + 20;
  }
  y = Math.round(y) + 4;
  context.drawImage(image, margin, y, inner.width, image.height / inner.scale);
  y += image.height / inner.scale + 12;
  for (const note of notes) paragraph(note, 12, "ink");
  paragraph(`${text("app.name")}: ${settings}`, 10.5, "quiet");
  return Math.ceil(y) + margin - 8;
}

/**
 * @param {string} name
 * @param {Sheet} sheet
 */
export async function saveSheet(name, sheet) {
  const [width, height] = [inner.width + 2 * margin, paint(await newImage(1), sheet)];
  const context = await newImage(height, width);
  context.fillStyle = colour("paper");
  context.fillRect(0, 0, width, height);
  paint(context, sheet);
  await nextTask();
  saveFile(name, await new Promise((resolve) => context.canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob)))));
}
