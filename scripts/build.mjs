// Writes the static site to web/dist from the programs that make has put in web/build.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { offlinePage, partScript } from "../web/src/share/offline.js";
import { esbuild } from "../web/tools.js";
import { readCatalogue } from "./catalogue.mjs";
import { lessonLanguages, readLessons } from "./lessons.mjs";
import { licences } from "./licences.mjs";

const partBytes = 600_000;
const target = ["chrome120", "firefox121", "safari17.2"];

/** @type {Map<string, string>} */
const site = new Map();

/** @param {Buffer | string} content */
const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/**
 * Names a file after its content, so that a redeployed site never mixes old files with new.
 * @param {string} stem
 * @param {string} extension
 * @param {string} content
 */
const hashed = (stem, extension, content) => `${stem}-${digest(content)}.${extension}`;

/** @type {Record<string, string[]>} the scripts that carry each program and pack */
const parts = {};
/** @type {Record<string, string>} what each of those scripts carries */
const carried = {};

/**
 * @param {string} name
 * @param {Buffer | string} content
 * @param {string} [identity] names the parts, where their content cannot
 */
function addParts(name, content, identity) {
  const packed = gzipSync(content, { level: 9, memLevel: 7 });
  parts[name] = Array.from({ length: Math.ceil(packed.length / partBytes) }, (_, index) => {
    const base64 = packed.subarray(index * partBytes, (index + 1) * partBytes).toString("base64");
    const file = hashed(`${name}${index}`, "js", identity ?? base64);
    carried[file] = base64;
    site.set(file, partScript(file, base64));
    return file;
  });
}

/**
 * Adds data for loadPack.
 * @param {string} name
 * @param {unknown} data
 */
const addPack = (name, data) => addParts(name, JSON.stringify(data));

/**
 * @param {string} entry
 * @param {import("../web/tools.js").esbuild.BuildOptions} [options]
 */
function bundle(entry, options) {
  const { outputFiles = [] } = esbuild.buildSync({
    entryPoints: [entry],
    outdir: "web/dist",
    bundle: true,
    minify: true,
    write: false,
    legalComments: "none",
    loader: { ".woff2": "dataurl" },
    target,
    ...options,
  });
  return outputFiles.map((file) => file.text);
}

const goRoot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();
const goRuntime = esbuild.transformSync(readFileSync(`${goRoot}/lib/wasm/wasm_exec.js`), { minify: true }).code;
const [[worker], [frame], [unpacker]] = ["engine/worker", "stage/frame", "unpacker"].map((name) =>
  bundle(`web/src/${name}.js`),
);
for (const program of ["engine", "stage"]) addParts(program, readFileSync(`web/build/${program}.wasm`));
const languages = readdirSync("web/text");
for (const language of languages) if (language !== "en") addPack(`text-${language}`, readCatalogue(language));
for (const language of lessonLanguages) addPack(`lessons-${language}`, readLessons(language));
const define = {
  BUILD: JSON.stringify(digest(readFileSync("web/build/engine.wasm"))),
  LANGUAGES: JSON.stringify(languages),
  SCENES: readFileSync("web/build/scenes.json", "utf8"),
  CATALOGUE: JSON.stringify(readCatalogue("en")),
  PARTS: JSON.stringify(parts),
  SOURCES: JSON.stringify({ goRuntime, worker, frame, unpacker }),
};
// A folder of web/src with a pack.js is code for importPack. It shares the page's text.js, and has a copy of all else.
for (const name of readdirSync("web/src").filter((folder) => existsSync(`web/src/${folder}/pack.js`))) {
  const [script, styles = ""] = bundle(`web/src/${name}/pack.js`, { define, format: "cjs", external: ["*/text.js"] });
  addPack(name, { script, styles });
}
const notices = licences(goRoot);
const template = readFileSync("web/src/index.html", "utf8");

/**
 * @param {string} head
 * @param {string} body
 */
const page = (head, body) => template.replace("<!-- styles -->", () => head).replace("<!-- scripts -->", () => body);

// Share writes offline pages from a pack of the page itself. The page has to name that pack, so the name comes from a draft.
const identity = [
  ...bundle("web/src/main.js", { define: { ...define, PARTS: JSON.stringify(parts) } }),
  template,
  notices,
].join();
addParts("offline", "", identity);
define.PARTS = JSON.stringify(parts);
const [script, styles] = bundle("web/src/main.js", { define });
const shell = page(
  `<style>${styles}</style>`,
  `<script type="text/plain" id="licences">${notices}</script><!-- parts --><script>${script}</script>`,
).split("<!-- parts -->");
addParts("offline", JSON.stringify(shell), identity);
if (define.PARTS !== JSON.stringify(parts)) throw new Error("the page has outgrown one part");

const [scriptName, stylesName] = [hashed("page", "js", script), hashed("page", "css", styles)];
site.set(scriptName, script);
site.set(stylesName, styles);
const excuses = Object.fromEntries(languages.map((language) => [language, readCatalogue(language)["recovery.site"]]));
const [lack] = bundle("web/src/lack.js", { define: { EXCUSES: JSON.stringify(excuses) }, charset: "utf8" });
site.set(
  "index.html",
  page(
    `<script>${lack}</script><link rel="stylesheet" href="${stylesName}" data-essential />`,
    `<script src="${scriptName}" data-essential></script>`,
  ),
);
site.set("anneal-offline.html", offlinePage({ shell, parts: carried }).join(""));
site.set("embed.js", bundle("web/src/embed/element.js")[0]);
site.set("course.html", readFileSync("web/src/embed/course.html", "utf8"));
site.set("anneal.js", bundle("web/src/anneal.js", { define, format: "esm" })[0]);
site.set("licences.txt", notices);

rmSync("web/dist", { recursive: true, force: true });
mkdirSync("web/dist");
for (const [name, content] of site) writeFileSync(`web/dist/${name}`, content);
