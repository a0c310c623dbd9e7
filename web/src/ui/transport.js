/** @import { Playground } from "../page/playground.js" */
/** @import { InputChange } from "./controls.js" */
import { html } from "lit";
import { percent, text } from "../text.js";
import { options } from "./controls.js";
import { icon } from "./icons.js";

const speeds = [0.01, 0.1, 0.25, 0.5, 1, 2, 4, 10];

/** @param {Playground} playground */
export function transport(playground) {
  const { state, status, outline } = playground;
  const speed = playground.drafts.speed ?? String(playground.speed);
  const isIdle = state === "loading" || state === "error";
  const share = status?.done ? 1 : (status?.clock ?? 0) / Math.max(outline.sweeps, 1);
  const action = state === "running" ? "pause" : "play";
  const offered = [...new Set([...speeds, Number(speed) || 1])].sort((a, b) => a - b);
  /** @type {[string, string][]} */
  const entries = offered.map((value) => [String(value), text("transport.speed", { value })]);
  return html`<button class="primary" name="play" ?disabled=${isIdle} @click=${() => playground.toggle()}>
      ${icon(action)}<span>${text(`transport.${action}`)}</span>
    </button>
    <button name="step" ?disabled=${isIdle} @click=${() => playground.step()}>
      ${icon("step")}<span>${text("transport.step")}</span>
    </button>
    <button name="restart" ?disabled=${isIdle} @click=${() => playground.restart()}>
      ${icon("restart")}<span>${text("transport.restart")}</span>
    </button>
    <button ?hidden=${!outline.given.edits} @click=${() => playground.change("edits", "")}>${text("transport.clear")}</button>
    <progress aria-label=${text("transport.progress")} value=${share}></progress>
    <span class="share-done">${percent(Math.floor(share * 100) / 100)}</span>
    <select
      name="speed"
      aria-label=${text("key.speed")}
      @change=${(/** @type {InputChange} */ { target }) => playground.change("speed", target.value)}
    >
      ${options(speed, [...entries, ["max", text("transport.max")]])}
    </select>`;
}
