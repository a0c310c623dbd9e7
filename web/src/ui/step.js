/** @import { Explanation, Message } from "../types" */
/** @import { Playground } from "../page/playground.js" */
import { html, nothing } from "lit";
import { figure, lines, text } from "../text.js";

/** @param {Message} message */
function worded({ code, args = {} }) {
  const figures = Object.entries(args).map(([name, value]) => [
    name,
    typeof value === "number" ? figure(value) : value,
  ]);
  const delta = Number(args.delta);
  return text(code, {
    ...Object.fromEntries(figures),
    delta: `${delta > 0 ? "+" : ""}${figure(delta)}`,
    size: figure(Math.abs(delta)),
  });
}

/**
 * @param {Explanation} step
 * @param {string} scene
 */
function sentence({ line, move, reason, replica }, scene) {
  if (line === "start" || line === "done") return html`<span class="quiet">${text(`step.${line}`)}</span>`;
  const who = replica ? text("step.replica", { value: replica }) : "";
  return html`${who}${move ? `${worded(move)}: ` : ""}${reason ? worded(reason) : text(`forbidden.${scene}`)} →
    <b class=${line}>${text(`verdict.${line}`)}</b>
    ${line === "lucky" ? html`<span class="quiet">${text("verdict.although")}</span>` : nothing}`;
}

/**
 * The line that explains the latest decision of the lane in focus, and that lane's pseudocode.
 * @param {Playground} playground
 */
export function thisStep({ outline, status, focus, isExplaining }) {
  const { method } = outline.lanes[focus];
  const step = isExplaining ? status?.step : undefined;
  const atWork = step?.line === "forbidden" ? "refused" : step?.line;
  return html`<div class="bar" style="--accent: var(--${method})">
    <p><b>${text("step.title")}</b> ${step ? sentence(step, outline.scene) : html`<span class="quiet">${text(status?.done ? "step.done" : "step.hint")}</span>`}</p>
    <details>
      <summary>${text("step.code")}</summary>
      <ol>
        ${lines(`code.${method}`).map(([name, code]) => html`<li aria-current=${name === atWork}>${code}</li>`)}
      </ol>
    </details>
  </div>`;
}
