/** @import { Layout, Message } from "../types" */
import { loadBinary } from "../binaries.js";
import { Fault } from "../text.js";

/** How long a stage that nobody sees keeps its WebGL context and its memory. */
const dozeMillis = 2000;
/** The wait after a lost context, which doubles each time: a browser has room for about sixteen. */
const retryMillis = { first: 300, most: 8000 };

/**
 * The frame in which Ebiten draws. It starts when it is first needed, and afresh after a lost context.
 * While it is asleep, a copy of its last picture may stand in.
 */
export class Stage {
  element = document.createElement("iframe");
  /** @type {"asleep" | "starting" | "ready" | "drawing" | "failed"} */
  state = "asleep";
  /** @type {Message | undefined} why there is no picture */
  excuse;
  /** Whether it has drawn a picture. */
  hasShown = false;
  #onChange;
  /** @type {(() => void) | undefined} */
  #onPart;
  /** @type {Promise<ArrayBuffer | undefined> | undefined} */
  #program;
  #still = Object.assign(document.createElement("canvas"), { ariaHidden: "true" });
  /** The numbers of the last picture, and of the one that the copy shows. */
  #serial = { shown: 0, kept: -1 };
  #dozeTimer = 0;
  #retry = { millis: retryMillis.first, isDue: true };

  /**
   * @param {() => void} onPart called as each part of the program arrives
   * @param {(isBlank: boolean) => void} onChange called when the stage has drawn, started or failed
   */
  constructor(onPart, onChange) {
    this.#onPart = onPart;
    this.#onChange = onChange;
    Object.assign(this.element, { inert: true, tabIndex: -1, ariaHidden: "true" });
    addEventListener("message", (event) => {
      if (event.source && event.source === this.element.contentWindow) this.#hear(event.data);
    });
  }

  wake() {
    clearTimeout(this.#dozeTimer);
    if (this.state !== "asleep" || !this.#retry.isDue) return;
    this.state = "starting";
    this.#program = loadBinary("stage", document.baseURI, this.#onPart).catch(
      (error) => void this.#fail(error instanceof Fault ? error : { code: "fault.picture" }),
    );
    this.#onPart = undefined;
    // The end tag is split, or it would end the offline file's own script.
    this.#load(`<!doctype html><body><script>${SOURCES.goRuntime}${SOURCES.frame}<${"/"}script>`);
  }

  /** Starts afresh after a failure. */
  retry() {
    this.state = "asleep";
    this.wake();
  }

  /** Goes to sleep, unless it is woken soon. */
  doze() {
    clearTimeout(this.#dozeTimer);
    this.#dozeTimer = window.setTimeout(() => this.#sleep(), dozeMillis);
  }

  #sleep() {
    if (this.state === "asleep" || this.state === "failed") return;
    this.state = "asleep";
    this.#program = undefined;
    this.#load("");
    if (this.#serial.kept === this.#serial.shown) this.element.after(this.#still);
  }

  /** @param {string} source */
  #load(source) {
    // A frame that is put in anew adds nothing to the history.
    const { parentNode, nextSibling } = this.element;
    this.element.remove();
    this.element.srcdoc = source;
    parentNode?.insertBefore(this.element, nextSibling);
  }

  /** @param {any} message */
  async #hear(message) {
    if (this.state === "failed") return;
    if (message === "drawn" && this.state === "drawing") {
      this.#still.remove();
      this.hasShown = true;
    }
    if (message === "drawn") this.#become("ready");
    if (message === "unable") this.#fail({ code: "fault.stage" });
    if (message === "crashed") this.#fail({ code: "fault.picture" });
    if (message === "lost") this.#recover();
    if (message.still) this.#keep(message);
    if (message !== "empty") return;
    const [loading, frame] = [this.#program, this.element.contentWindow];
    this.#program = undefined;
    const program = await loading;
    if (program) frame?.postMessage({ program }, "*", [program]);
  }

  /** @param {{ still: ImageBitmap, serial: number }} copy */
  #keep({ still, serial }) {
    this.#serial.kept = serial;
    Object.assign(this.#still, { width: still.width, height: still.height });
    this.#still.getContext("bitmaprenderer")?.transferFromImageBitmap(still);
  }

  #recover() {
    const wasStarting = this.state === "starting";
    this.#sleep();
    // A picture at rest needs no context, and so leaves one to a frame that does.
    if (this.#serial.kept === this.#serial.shown && !wasStarting) return;
    const retry = this.#retry;
    retry.isDue = false;
    this.excuse = { code: "recovery.context" };
    this.#onChange(false);
    setTimeout(
      () => {
        retry.isDue = true;
        this.#onChange(true);
      },
      retry.millis * (0.5 + Math.random()),
    );
    retry.millis = Math.min(2 * retry.millis, retryMillis.most);
  }

  /** @param {Message} excuse */
  #fail(excuse) {
    // A picture that no longer follows the run would mislead.
    this.#load("");
    this.#still.remove();
    this.#become("failed", excuse);
  }

  /**
   * @param {Stage["state"]} state
   * @param {Message} [excuse]
   */
  #become(state, excuse) {
    const isBlank = this.state === "starting";
    [this.state, this.excuse] = [state, excuse];
    this.#onChange(isBlank);
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} frame
   * @param {Layout} layout
   * @param {{ isKept: boolean, isCrowded: boolean }} manner whether the picture is likely to stay, and so is worth a copy,
   * and whether the engine will compete with its drawing
   */
  show(frame, layout, manner) {
    if (this.state !== "ready") return;
    this.state = "drawing";
    const serial = ++this.#serial.shown;
    this.element.contentWindow?.postMessage({ frame, layout, ...manner, serial }, "*", [frame.buffer]);
  }

  /**
   * Paints a frame off the screen. The pixels come by message, as the canvas may be out of reach.
   * @param {Uint8Array<ArrayBuffer>} frame
   * @param {Layout & { width: number, height: number }} layout
   * @returns {Promise<ImageData>}
   */
  async snap(frame, layout) {
    while (this.state === "asleep" || this.state === "starting") {
      this.wake();
      await new Promise(requestAnimationFrame);
    }
    if (this.state === "failed") throw new Fault(/** @type {Message} */ (this.excuse));
    const { port1, port2 } = new MessageChannel();
    this.element.contentWindow?.postMessage({ frame, layout }, "*", [frame.buffer, port2]);
    return new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(new ImageData(data, layout.width * layout.scale));
    });
  }
}
