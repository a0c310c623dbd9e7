/** @import { Lesson } from "./types" */
import { loadPack } from "../binaries.js";
import { nextTask } from "../page/tasks.js";
import { Fault, text } from "../text.js";
import { checkWords } from "./prose.js";
import { readLesson } from "./read.js";

const mostBytes = 1 << 20;
/** Such a name cannot lead out of the site's folder. */
const plainName = /^[\p{L}\p{N}_-]+$/u;
/** The first and last lines that make a lesson a script. */
const wrapping = /^\s*annealLesson`|`;?\s*$/g;

/** @param {string} file */
async function fetchBeside(file) {
  if (!location.protocol.startsWith("http") || origin === "null") return undefined;
  const response = await fetch(file, { cache: "no-cache" }).catch(() => undefined);
  // Some hosts answer any unknown address with a page.
  return response?.ok && !response.headers.get("content-type")?.includes("html") ? response.text() : undefined;
}

/**
 * Pages on disk and sandboxed frames cannot fetch, but they can run a script.
 * @param {string} file
 * @returns {Promise<string | undefined>}
 */
const runBeside = (file) =>
  new Promise((resolve) => {
    const script = Object.assign(document.createElement("script"), { src: file, charset: "utf-8" });
    script.onload = script.onerror = () => {
      script.remove();
      resolve(script.dataset.source);
    };
    document.head.append(script);
  });

Object.assign(globalThis, {
  /** @param {TemplateStringsArray} source */
  annealLesson: (source) => document.currentScript?.setAttribute("data-source", source.raw.join("")),
});

/**
 * Reads a teacher's lesson, and finds its faults now rather than in the middle of a class.
 * @param {string} name
 * @param {{ file: string, source: string }} own
 * @param {string} language
 */
function readOwn(name, { file, source }, language) {
  let place = file;
  try {
    const lesson = readLesson(name, source, language);
    for (const step of lesson.steps) {
      place = `${file} › ${step.name}`;
      checkWords(step);
    }
    return lesson;
  } catch (error) {
    throw new Error(text("file.named", { name: place, message: /** @type {Error} */ (error).message }));
  }
}

/** The lessons that come with the page, and the teacher's own. */
export class Shelf {
  /** @type {Map<string, Lesson[]>} by language */
  #included = new Map();
  /** @type {Map<string, { file: string, source: string }>} by name */
  #own = new Map();

  /** @param {string} language */
  async included(language) {
    const spoken = `lessons-${language}` in PARTS ? language : "en";
    if (!this.#included.has(spoken)) {
      /** @type {[string, string][]} */
      const sources = await loadPack(`lessons-${spoken}`);
      const lessons = [];
      for (const [name, source] of sources) {
        lessons.push(readLesson(name, source, spoken));
        await nextTask();
      }
      if (!this.#included.has(spoken)) this.#included.set(spoken, lessons);
    }
    return this.#included.get(spoken) ?? [];
  }

  /** @param {string} language */
  async all(language) {
    const own = [...this.#own].map(([name, file]) => readOwn(name, file, language));
    return [...(await this.included(language)).filter(({ name }) => !this.#own.has(name)), ...own];
  }

  /**
   * @param {string} name a name, or the number of an included lesson
   * @param {string} language
   * @returns {Promise<Lesson>}
   */
  async find(name, language) {
    const own = this.#own.get(name);
    if (own) return readOwn(name, own, language);
    const included = await this.included(language);
    const found = included.find((lesson, index) => [lesson.name, String(index + 1)].includes(name.toLowerCase()));
    if (found) return found;
    if (plainName.test(name)) {
      const [plain, script] = [`${name}.lesson.yaml`, `${name}.lesson.js`];
      const fetched = await fetchBeside(plain);
      const source = fetched ?? (await runBeside(script));
      if (source !== undefined)
        return this.#add(name, { file: fetched === undefined ? script : plain, source }, language);
    }
    throw new Fault({ code: "lessons.unknown", args: { name } });
  }

  /**
   * Takes a file from the visitor's disk. A script is read, and never run.
   * @param {File} file
   * @param {string} language
   */
  async take(file, language) {
    if (file.size > mostBytes)
      throw new Fault({ code: "lessonFile.large", args: { name: file.name, max: mostBytes >> 20 } });
    const content = await new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result);
      reader.onerror = () => reject(new Fault({ code: "file.unreadable", args: { name: file.name } }));
      reader.readAsText(file);
    });
    const name =
      file.name
        .split(".")[0]
        .replace(/[^\p{L}\p{N}_-]+/gu, "-")
        .slice(0, 80) || "own";
    const source = file.name.endsWith(".js") ? content.replace(wrapping, "") : content;
    return this.#add(name, { file: file.name, source }, language);
  }

  /**
   * @param {string} name
   * @param {{ file: string, source: string }} own
   * @param {string} language
   */
  #add(name, own, language) {
    const lesson = readOwn(name, own, language);
    this.#own.set(name, own);
    return lesson;
  }
}
