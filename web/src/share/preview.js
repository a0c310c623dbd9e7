/** @import { Site } from "./offline.js" */
import { nextTask } from "../page/tasks.js";
import { text } from "../text.js";
import { offlinePage } from "./offline.js";

/** Takes the parts that this page has, and then becomes the offline page. */
const receiver = `<script>onmessage = ({ source, data }) => {
  if (source !== parent) return;
  if (data.parts) Object.assign((self.annealParts ??= {}), data.parts);
  else document.write(data.page), document.close();
}<${"/"}script>`;

/**
 * The page as a course page would show it, scaled to fit. It is only to be looked at: what is set in it would not be shared.
 * Its sandbox lets the browser run it in another process. It is handed the programs, as a sandbox shares
 * neither the cache nor a login.
 */
export class Preview {
  element = Object.assign(document.createElement("div"), {
    className: "preview",
    role: "img",
    ariaLabel: text("embed.preview"),
  });
  #frame = Object.assign(document.createElement("iframe"), {
    inert: true,
    title: text("embed.preview"),
    allowFullscreen: true,
    sandbox: "allow-scripts",
    // So that it shows the buttons that a course page's frame has.
    name: "allow-downloads allow-popups",
    srcdoc: receiver,
  });
  #size = { width: 1, height: 1 };
  /** @type {string | Blob} */
  #fragment = "";
  #hasStarted = false;

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /** @param {Site["shell"]} shell */
  async start(shell) {
    await new Promise((resolve) => {
      this.#frame.onload = resolve;
      this.element.append(this.#frame);
    });
    for (const [name, base64] of Object.entries(globalThis.annealParts ?? {})) {
      this.#post({ parts: { [name]: base64 } });
      await nextTask();
    }
    this.#post({ page: offlinePage({ shell, parts: {} }, "controls=none&paused=1").join("") });
    this.#hasStarted = true;
    this.#open();
  }

  /**
   * @param {string | Blob} fragment
   * @param {{ width: number, height: number }} size
   */
  show(fragment, size) {
    this.#size = size;
    this.#fit();
    if (fragment === this.#fragment) return;
    this.#fragment = fragment;
    this.#open();
  }

  #open() {
    if (this.#hasStarted) this.#post({ anneal: "open", fragment: this.#fragment });
  }

  /** @param {object} message */
  #post(message) {
    this.#frame.contentWindow?.postMessage(message, "*");
  }

  #fit() {
    const { width, height } = this.#size;
    const scale = Math.min(this.element.clientWidth / width, this.element.clientHeight / height);
    Object.assign(this.#frame.style, { width: `${width}px`, height: `${height}px`, scale });
  }
}
