// Makes the page follow the keys lang and theme, and the system's preferences where they are absent.
/** @import { Playground } from "../page/playground.js" */
/** @import { Values } from "../types" */
import { importPack } from "../binaries.js";
import { chooseLanguage, fetchLanguage } from "../language.js";
import { nextTask } from "../page/tasks.js";
import { language, speak, text } from "../text.js";
import { announceProgress } from "./announce.js";
import { showExplanations } from "./tip.js";

const root = document.documentElement;
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** @param {Values} given */
export const startsPaused = ({ paused }) => (paused ?? matchMedia("(prefers-reduced-motion: reduce)").matches) === true;

/** @type {Promise<unknown> | undefined} */
let cyrillic;
let wanted = "en";

/**
 * Has the browser find a language's fonts, which would otherwise add to the laying out of the whole page.
 * @param {import("../text.js").Tongue} tongue
 */
async function findFonts({ language: lang, texts }) {
  for (const fontWeight of ["400", "500", "600"]) {
    const probe = Object.assign(document.createElement("span"), { lang, textContent: texts["app.loading"] });
    Object.assign(probe.style, { position: "fixed", fontWeight });
    document.body.appendChild(probe).getBoundingClientRect();
    probe.remove();
    await nextTask();
  }
}

/**
 * Switches to a scenario's language. If its texts cannot be had, the page stays in the one that it has.
 * @param {Values} given
 * @returns {Promise<Error | undefined>} why it could not
 */
export async function useLanguage({ lang }) {
  const chosen = chooseLanguage(lang);
  wanted = chosen;
  try {
    const tongue = await fetchLanguage(chosen, document.baseURI);
    if (/\p{Script=Cyrillic}/u.test(String(tongue.texts["app.loading"]))) {
      cyrillic ??= importPack("cyrillic").then(() => document.fonts.load('1em "Inter Variable"', "я"));
      await cyrillic.catch(() => undefined);
    }
    if (chosen !== language) await findFonts(tongue);
    if (chosen === wanted) speak(tongue);
  } catch (error) {
    return /** @type {Error} */ (error);
  }
}

let isFollowing = false;

/**
 * Is called before the settings are drawn.
 * @param {Playground} playground
 * @param {() => void} showAll
 */
export function followView(playground, showAll) {
  const refresh = () => {
    showAll();
    playground.redraw();
  };
  const { given } = playground.outline;
  if (!isFollowing) {
    darkSystem.addEventListener("change", () => refresh());
    showExplanations();
  }
  isFollowing = true;
  if (chooseLanguage(given.lang) !== wanted) useLanguage(given).then(() => refresh());
  const isDark = given.theme === "dark" || (given.theme !== "light" && darkSystem.matches);
  root.dataset.theme = isDark ? "dark" : "light";
  root.lang = language;
  document.title = [given.title ?? text(`scene.${playground.outline.scene}`), text("app.name")].join(" · ");
}

let wasRunning = false;

/**
 * Is called on every frame.
 * @param {Playground} playground
 */
export function followProgress(playground) {
  const isRunning = playground.state === "running";
  // A running picture fades from state to state, so one that has stopped needs drawing as it is.
  if (wasRunning && !isRunning) queueMicrotask(() => playground.redraw());
  wasRunning = isRunning;
  announceProgress(playground);
}
