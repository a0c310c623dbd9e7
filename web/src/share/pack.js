// The Share dialog. ui/share.js loads it on demand.
/** @import { Playground } from "../page/playground.js" */
/** @import { Param } from "../types" */
/** @import { Site } from "./offline.js" */
import "./share.css";
import { html, nothing, render } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { pageAddress } from "../page/address.js";
import { saveFile } from "../page/download.js";
import { nextTask } from "../page/tasks.js";
import { text } from "../text.js";
import { newDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { codeButton } from "./code.js";
import { Look } from "./look.js";
import { offlinePage } from "./offline.js";
import { Preview } from "./preview.js";
import { elementCode, iframeCode } from "./snippets.js";

/** Some course hosts cut links that are longer. */
const safeLength = 2000;
/** A longer text would take long to lay out, so its box shows only the start. */
const mostShown = 150_000;
/** The preview starts again with each change, so it waits for a break in the typing. */
const previewMillis = 250;

const isLocal = location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
/** It may have been saved anywhere, with no embed.js beside it. */
const isOfflinePage = document.getElementById("licences") !== null;

/** Waits until the page has shown what it holds now. */
const painted = () => new Promise(requestAnimationFrame).then(nextTask);

/** @param {(string | Blob)[]} pieces are copied one to a task */
async function blobOf(pieces) {
  const blobs = [];
  for (const piece of pieces) blobs.push(await nextTask().then(() => new Blob([piece])));
  return new Blob(blobs);
}

/**
 * @param {Playground} playground
 * @param {{ fragment: string | Blob, fits: boolean }} shared a fragment that does not fit an address is a Blob
 * @param {{ params: Param[], plots: string[], loadShell: () => Promise<Site["shell"]>, loadSite: () => Promise<Site> }} page
 */
export async function showShare(playground, shared, page) {
  const address = pageAddress();
  const dialog = newDialog(text("share.title"));
  const look = new Look(playground.outline, page, () => {
    sharing = reshare();
  });
  const preview = new Preview();
  /** Ends when the link has caught up with the look. */
  let sharing = Promise.resolve();
  let outcome = "";
  let previewTimer = 0;
  /** @type {Record<string, string>} the whole text of each box */
  const texts = {};

  async function reshare() {
    show("");
    shared = (await playground.ask("shareAs", { pairs: look.pairs })) ?? shared;
    show("");
    clearTimeout(previewTimer);
    previewTimer = window.setTimeout(() => preview.show(shared.fragment, look.size), previewMillis);
  }

  /** @param {string} name */
  async function copy(name) {
    await sharing;
    const box = /** @type {HTMLInputElement} */ (dialog.querySelector(`#share-${name}`));
    box.focus({ preventScroll: true });
    box.setSelectionRange(0, box.value.length, "backward");
    try {
      await navigator.clipboard.writeText(texts[name]);
      show(text("share.copied"));
    } catch {
      show(text(name === "link" ? "share.manual" : "embed.manual"));
    }
  }

  async function saveOffline() {
    show(text("embed.packing"));
    try {
      const [site] = await Promise.all([page.loadSite(), sharing]);
      saveFile(`anneal-${playground.outline.scene}.html`, await blobOf(offlinePage(site, shared.fragment)));
      show(text("embed.saved"));
    } catch (error) {
      show(/** @type {Error} */ (error).message);
    }
  }

  /**
   * @param {string} name
   * @param {string} value
   * @param {string[]} codes of its label, its explanation and its button
   */
  function row(name, value, [label, about, action]) {
    texts[name] = value;
    const isCut = value.length > mostShown;
    /** @param {ClipboardEvent} event */
    const copyWhole = (event) => {
      event.clipboardData?.setData("text/plain", value);
      event.preventDefault();
    };
    return html`<label for="share-${name}">${text(label)}</label>
      <input id="share-${name}" name=${name} type="text" readonly title=${text(about)} .value=${isCut ? `${value.slice(0, safeLength)}…` : value} @copy=${isCut ? copyWhole : nothing} />
      <button type="button" class=${name === "link" ? "primary" : ""} aria-label=${text(action)} @click=${() => copy(name)}>${text("embed.copy")}</button>`;
  }

  /** @param {string} link */
  function products(link) {
    const { height } = look.size;
    const title = look.title.trim();
    return html`<div class="products">
      <div class="rows">
        ${row("link", link, ["share.link", "share.about", "share.copy"])}
        ${row("iframe", iframeCode(link, title || text("app.name"), height), ["embed.iframe", "embed.iframeAbout", "embed.copyIframe"])}
        ${isOfflinePage ? nothing : row("element", elementCode(address, String(shared.fragment), height), ["embed.element", "embed.elementAbout", "embed.copyElement"])}
      </div>
      ${guard([link], () =>
        until(
          painted().then(() => codeButton(link, title)),
          html`<p class="code"></p>`,
        ),
      )}
    </div>`;
  }

  function show(news = outcome) {
    outcome = news;
    const { fragment, fits } = shared;
    const link = `${address}#${fragment}`;
    const isLong = !fits || link.length > safeLength;
    const remarks = fits
      ? [text("share.about"), isLong && text("share.long", { length: link.length }), isLocal && text("embed.local")]
      : [text("share.tooLarge")];
    render(
      html`<form @submit=${(/** @type {Event} */ event) => event.preventDefault()}>
        <h2>${text("share.title")}</h2>
        <div class="design">${look.render()}${preview.element}</div>
        ${fits ? products(link) : nothing}
        <p>${remarks.filter(Boolean).join(" ")}</p>
        <footer>
          <span role="status">${outcome}</span>
          <button type="button" name="saveScenario" ?hidden=${!isLong} @click=${() => sharing.then(() => saveFile("scenario.anneal", new Blob(["#", shared.fragment, "\n"])))}>
            ${icon("save")}${text("share.save")}
          </button>
          <button type="button" name="saveOffline" title=${text("embed.offlineAbout")} @click=${saveOffline}>
            ${icon("save")}${text("embed.offline")}
          </button>
          <button type="button" @click=${() => dialog.close()}>${text("share.close")}</button>
        </footer>
      </form>`,
      dialog,
    );
  }

  dialog.className = "share";
  // The race would compete with the preview for the cores and for WebGL.
  playground.cover(true);
  dialog.addEventListener("close", () => playground.cover(false));
  show();
  await nextTask(); // a modal dialog has the whole page styled anew
  dialog.showModal();
  // Back leads to another scenario than this link is of.
  addEventListener("hashchange", () => dialog.close(), { once: true });
  page.loadShell().then(
    (shell) => preview.start(shell),
    (error) => show(error.message),
  );
  preview.show(shared.fragment, look.size);
  if (shared.fits) copy("link");
}
