/** @import { Pair } from "../types" */
/** @import { Playground } from "../page/playground.js" */
import { html, nothing, render } from "lit";
import { openText, pickFile } from "../page/files.js";
import { score, text } from "../text.js";
import { newDialog } from "./dialog.js";
import { choiceName, keyName, paramsOf } from "./names.js";

/** @param {Playground} playground */
export const dataButtons = (playground) =>
  html`<span class="files"><button class="open" title=${text("panel.openAbout")} @click=${pickFile}>${text("panel.open")}</button>
    <button class="paste" title=${text("paste.title")} aria-label=${text("paste.title")} @click=${() => askForText(playground)}>
      <svg viewBox="0 0 14 14" aria-hidden="true"><path d="M4.5 2.5h-2v10h9v-10h-2M4.5 1.5h5v2.5h-5zM5 7h4M5 9.5h4" /></svg>
    </button></span>`;

/**
 * @param {string} title
 * @param {unknown} body
 * @param {(form: FormData) => void} onUse
 */
function ask(title, body, onUse) {
  const dialog = newDialog(title);
  /** @param {SubmitEvent & { target: HTMLFormElement }} event */
  const onSubmit = ({ target }) => onUse(new FormData(target));
  render(
    html`<form method="dialog" @submit=${onSubmit}>
      <h2>${title}</h2>
      ${body}
      <footer>
        <button type="button" @click=${() => dialog.close()}>${text("data.cancel")}</button>
        <button class="primary">${text("data.use")}</button>
      </footer>
    </form>`,
    dialog,
  );
  dialog.showModal();
}

/** What was last typed, so that a refused text can be mended. */
let typed = "";
/** A box takes seconds to lay out a large file, so a longer paste is read at once. */
const mostPasted = 20_000;

/** @param {Playground} playground */
function askForText(playground) {
  /** @param {ClipboardEvent & { target: HTMLTextAreaElement }} event */
  const onPaste = (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= mostPasted) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target;
    typed = value;
    event.target.closest("dialog")?.close();
    openText(playground, { content: value.slice(0, selectionStart) + pasted + value.slice(selectionEnd) });
  };
  const body = html`<p>${text("paste.about")}</p>
    <textarea name="text" rows="10" wrap="off" required spellcheck="false" aria-label=${text("paste.title")} .value=${typed} @paste=${onPaste}></textarea>`;
  ask(text("paste.title"), body, (form) => {
    typed = String(form.get("text"));
    openText(playground, { content: typed });
  });
}

/**
 * Asks for columns, and for the scene's other settings that say how a file is read.
 * @param {Playground} playground
 * @param {{ columns?: string[], chosen?: string[] }} reading
 * @param {(pairs: Pair[]) => void} onUse
 */
function askForColumns({ outline: { scene, used, given } }, { columns = [], chosen = [] }, onUse) {
  const choices = paramsOf(scene).filter(({ control }) => control.group === "reading");
  const ticks = columns.map(
    (name) =>
      html`<label><input type="checkbox" name="columns" value=${name} ?checked=${chosen.includes(name)} />${name}</label>`,
  );
  const selects = choices.map(({ key, choices = [] }) => {
    // A pinned link also gives the values that were chosen automatically.
    const own = chosen.length > 0 && given[key] === used[key] ? given[key] : undefined;
    return html`<label class="setting" title=${text(`help.${key}`)}>${keyName(key)}
      <select name=${key}>
        <option value="">${text("data.automatic")}</option>
        ${choices.map((value) => html`<option value=${value} ?selected=${value === own}>${choiceName(key, value)}</option>`)}
      </select>
    </label>`;
  });
  const body = html`<p>${text("data.columnsAbout")}</p>
    <div class="columns" role="group" aria-label=${text("data.columnsTitle")}>${ticks}</div>
    ${selects}`;
  ask(text("data.columnsTitle"), body, (form) =>
    onUse([...choices.map(({ key }) => key), "columns"].map((key) => ({ key, value: form.getAll(key).join(",") }))),
  );
}

/** @param {Playground} playground */
function otherScene(playground) {
  const { offer } = playground;
  if (!offer?.scene) return nothing;
  const pairs = [{ key: "scene", value: offer.scene }];
  return html`<button @click=${() => openText(playground, offer, pairs)}>${text("data.offer", { scene: text(`scene.${offer.scene}`) })}</button>`;
}

/**
 * What can still be tried with a file that was refused.
 * @param {Playground} playground
 */
export function remedies(playground) {
  const { offer, isRefused } = playground;
  if (!offer || !isRefused) return nothing;
  if ((offer.columns?.length ?? 0) < 3) return otherScene(playground);
  /** @param {Pair[]} pairs */
  const retry = (pairs) =>
    openText(
      playground,
      offer,
      pairs.filter(({ value }) => value),
    );
  return html`<button @click=${() => askForColumns(playground, offer, retry)}>${text("data.columns")}</button>${otherScene(playground)}`;
}

/**
 * Says how the user's data was understood.
 * @param {Playground} playground
 */
export function reading(playground) {
  const [{ reading }] = playground.outline.lanes;
  if (!reading || playground.isHandMade) return nothing;
  const { summary, note, columns = [], reference } = reading;
  /** @param {Pair[]} pairs */
  const change = (pairs) => playground.send({ operation: "change", args: { pairs } });
  const legend = (/** @type {number} */ value) =>
    html`<span class="reference">${text("data.reference", { value: score(value) })}</span>
      <button @click=${() => playground.change("reference", "")}>${text("data.dropReference")}</button>`;
  return html`<div class="reading">
    <span role="status">${text("data.read", { summary: text(summary.code, summary.args) })}${note ? ` ${text(note.code, note.args)}` : nothing}</span>
    ${columns.length > 1 ? html`<button @click=${() => askForColumns(playground, reading, change)}>${text("data.columns")}</button>` : nothing}
    ${playground.offer && !playground.isRefused ? html`<span>${text("data.doubt")}</span>${otherScene(playground)}` : nothing}
    ${reference === undefined ? nothing : legend(reference)}
  </div>`;
}
