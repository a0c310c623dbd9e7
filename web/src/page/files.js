/** @import { Playground } from "./playground.js" */
import { text } from "../text.js";

const mostBytes = Math.max(...SCENES.flatMap(({ params }) => params.filter((p) => p.key === "data").map((p) => p.max)));

/**
 * @param {Playground} playground
 * @param {File | undefined} file
 */
export function openFile(playground, file) {
  if (!file) return;
  const { name } = file;
  if (file.size > mostBytes) {
    playground.tell(text("file.named", { name, message: text("limit.data", { max: mostBytes >> 20 }) }));
    return;
  }
  const reader = new FileReader();
  reader.onload = () => playground.send({ operation: "load", text: String(reader.result), file: name });
  reader.onerror = () => playground.tell(text("file.unreadable", { name }));
  reader.readAsText(file);
}

/** @param {Playground} playground */
export function acceptDrops(playground) {
  /** @param {boolean} isOver */
  const mark = (isOver) => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget ?? mark(false));
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    mark(false);
    openFile(playground, event.dataTransfer.files[0]);
  });
}

/**
 * @param {string} name
 * @param {string} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
