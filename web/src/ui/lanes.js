/** @import { LaneStatus, Layout } from "../types" */
/** @import { Playground } from "../page/playground.js" */
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { text } from "../text.js";
import { describePicture } from "./describe.js";
import { heading } from "./heading.js";
import { followKeys } from "./keyboard.js";
import { areRestless, label } from "./labels.js";
import { colourNumber, screenColour } from "./palette.js";
import { followPress, touchEdits } from "./pointer.js";

/** @param {LaneStatus | undefined} now */
function overlay(now) {
  const origins = now?.ladder?.origins ?? [];
  const rungs = origins.map((_, origin) => html`<i style="--at: ${origins.indexOf(origin)}; --from: ${origin}"></i>`);
  const codes = now?.bits?.map(
    (code) => html`<span>${[...code].map((bit) => html`<i class="bit${bit}">${bit}</i>`)}</span>`,
  );
  return html`${rungs.length > 0 ? html`<div class="ladder" style="--rungs: ${rungs.length}" data-from=${text("lane.cold")} data-to=${text("lane.hot")} title=${text("lane.ladder")}>${rungs}</div>` : nothing}
    ${codes ? html`<div class="bits" title=${text("lane.bits")}>${codes}</div>` : nothing}`;
}

/**
 * @param {Playground} playground
 * @param {number} index
 */
function lane(playground, index) {
  const { outline, status } = playground;
  const { method, aspect, gesture } = outline.lanes[index];
  const now = status?.lanes[index];
  const isRestless = areRestless(index, now?.labels) && playground.state === "running";
  // A description that changed on every frame would never be read to its end.
  const moment = playground.state === "running" && now ? Math.floor(performance.now() / 2000) : status;
  // What came from a file may have names, even where it cannot be edited.
  const takesKeys = gesture || outline.hasData;
  /** @param {KeyboardEvent} event */
  const onKeys = (event) => followKeys(playground, index, event);
  return html`<section class="lane ${index === playground.focus ? "chosen" : ""}" data-method=${method} style="--accent: var(--${method})">
    ${heading(playground, index)}
    <div class="view">
      <div
        class="picture ${aspect ? "fitted" : ""} ${gesture ? outline.pointer : ""} ${isRestless ? "restless" : ""}"
        style="--aspect: ${aspect}"
        role=${takesKeys ? "application" : "img"}
        tabindex=${takesKeys ? 0 : nothing}
        aria-roledescription=${text("access.picture")}
        aria-label=${guard([outline, moment, document.documentElement.lang], () => describePicture(playground, index))}
        aria-describedby=${takesKeys ? "keys" : nothing}
        @focus=${onKeys}
        @keydown=${onKeys}
        @keyup=${onKeys}
        @pointerdown=${(/** @type {PointerEvent} */ event) => followPress(playground, index, event)}
      >${now?.labels?.map(label)}</div>
      <div class="overlay">${overlay(now)}</div>
    </div>
  </section>`;
}

/** @param {Playground} playground */
export function lanes(playground) {
  const all = playground.outline.lanes;
  const columns = Math.ceil(all.length / Math.ceil(all.length / (all.length > 8 ? 6 : 4)));
  const toggleEditing = () => {
    document.body.classList.toggle("editing");
    playground.redraw();
  };
  return html`<div class="lanes ${playground.isExplaining ? "explaining" : ""} ${playground.outline.compared ? "compared" : ""}" data-count=${all.length} style="--columns: ${columns}">${all.map((_, index) => lane(playground, index))}</div>
    <p id="keys">${all[0].gesture ? `${text(all[0].gesture.code)} ${text("access.keys")}` : text("access.arrows")}</p>
    <button name="edit" title=${text("access.editAbout")} aria-pressed=${touchEdits()} ?hidden=${!all.some(({ gesture }) => gesture)} @click=${toggleEditing}>
      ${text("access.edit")}
    </button>`;
}

/**
 * Tells the stage where each lane's picture lies on its canvas.
 * @param {Playground} playground
 * @returns {Layout}
 */
export function measureLanes({ stage, outline, state }, read = screenColour) {
  const canvas = stage.element.getBoundingClientRect();
  return {
    lanes: [...document.querySelectorAll(".picture")].map((picture, index) => {
      const { left, top, right, bottom } = picture.getBoundingClientRect();
      return {
        left: left - canvas.left,
        top: top - canvas.top,
        right: right - canvas.left,
        bottom: bottom - canvas.top,
        colour: colourNumber(outline.lanes[index].method, read),
        isRunning: state === "running",
      };
    }),
    scale: devicePixelRatio,
    palette: Object.fromEntries(
      ["paper", "ink", "ground", "relief", "best", "highlight"].map((name) => [name, colourNumber(name, read)]),
    ),
  };
}
