/** @import { Layout } from "../types" */
/** @import { Playground } from "../page/playground.js" */
import { html, nothing } from "lit";
import { level, score, text } from "../text.js";
import { choiceName, typeset, variantName, variantOf } from "./names.js";
import { colourNumber, dashes, markers } from "./palette.js";
import { followPress } from "./pointer.js";

/** The lane whose picture a narrow screen shows; until one is chosen, the first that anneals. */
let chosen = -1;

/**
 * @param {Playground} playground
 * @param {number} lane
 */
function condition({ outline, status, traces }, lane) {
  const { method } = outline.lanes[lane];
  const now = status?.lanes[lane];
  if (!now) return "";
  if (method === "quantum") return text("lane.gamma", { value: level(now.gamma) });
  if (method !== "climb") return text("lane.T", { value: level(now.T) });
  // Stuck: the last few points of the trace would all show the same score.
  const recent = traces[lane].slice(-3).map(({ value }) => score(value));
  return recent.length === 3 && new Set(recent).size === 1 ? text("lane.stuck") : "";
}

/**
 * @param {Playground} playground
 * @param {number} index
 * @param {boolean} isChosen
 */
function lane(playground, index, isChosen) {
  const { outline, status } = playground;
  const { method, aspect, final, gesture } = outline.lanes[index];
  const now = status?.lanes[index];
  const name = choiceName("method", method);
  /** @param {"best" | "final"} field */
  const output = (field) =>
    html`<output name=${field} aria-live="off" data-value=${now?.[field] ?? nothing}>${now ? score(now[field]) : ""}</output>`;
  const choose = () => {
    chosen = index;
    playground.redraw();
  };
  return html`<section class="lane ${isChosen ? "chosen" : ""}" data-method=${method} style="--accent: var(--${method})">
    <header>
      <h2 title=${text(`about.${method}`)}>
        <svg class="swatch" viewBox=${outline.compared ? "-15 -6 30 12" : "-6 -6 12 12"} aria-hidden="true">
          <path class="dash" d=${outline.compared ? "M-15 0h30" : ""} stroke-dasharray=${dashes[variantOf(outline, index)].join(" ")} />
          <path d=${markers[method]} />
        </svg>
        <span>${name}</span>
      </h2>
      <div class="score">${output(final ? "final" : "best")}</div>
      <div class="condition"><b>${typeset(variantName(outline, index))}</b> <span>${condition(playground, index)}</span></div>
      <div class="second">${text(final ? "lane.best" : "lane.now")} ${output(final ? "best" : "final")}</div>
      <button class="choose" aria-pressed=${isChosen} aria-label=${text("lane.show", { name })} @click=${choose}></button>
    </header>
    <div class="view">
      <div
        class="picture ${aspect ? "fitted" : ""} ${gesture ? outline.pointer : ""}"
        style="--aspect: ${aspect}"
        role="img"
        aria-label=${text("lane.picture", { name })}
        @pointerdown=${(/** @type {PointerEvent} */ event) => followPress(playground, index, event)}
      ></div>
    </div>
  </section>`;
}

/** @param {Playground} playground */
export function lanes(playground) {
  const all = playground.outline.lanes;
  const shown = all[chosen]
    ? chosen
    : Math.max(
        0,
        all.findIndex(({ method }) => method === "anneal"),
      );
  const columns = Math.ceil(all.length / Math.ceil(all.length / (all.length > 8 ? 6 : 4)));
  return html`<div class="lanes" style="--columns: ${columns}">${all.map((_, index) => lane(playground, index, index === shown))}</div>`;
}

/**
 * Tells the stage where each lane's picture lies on its canvas.
 * @param {Playground} playground
 * @returns {Layout}
 */
export function measureLanes({ stage, outline }) {
  const canvas = stage.element.getBoundingClientRect();
  return {
    lanes: [...document.querySelectorAll(".picture")].map((picture, index) => {
      const { left, top, right, bottom } = picture.getBoundingClientRect();
      return {
        left: left - canvas.left,
        top: top - canvas.top,
        right: right - canvas.left,
        bottom: bottom - canvas.top,
        colour: colourNumber(outline.lanes[index].method),
      };
    }),
    palette: Object.fromEntries(["paper", "ink", "ground", "best"].map((name) => [name, colourNumber(name)])),
  };
}
