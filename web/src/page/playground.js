/** @import { Layout, Outline, Pair, PlotPoint, Status } from "../types" */
import { compileEngine, Engine } from "../engine/engine.js";
import { Stage } from "../stage/stage.js";
import { text } from "../text.js";
import { Address } from "./address.js";
import { Pace } from "./pace.js";

/**
 * @typedef {object} Command
 * @property {string} operation
 * @property {object} [args]
 * @property {string} [text]
 * @property {string} [drag] names a gesture in progress: a later command of it replaces one still waiting
 * @property {boolean} [continues] adds to the last gesture's entry in the history
 * @property {string} [file] the name of the file that text came from
 * @property {(reply: any) => void} [onReply]
 *
 * @typedef {object} Screen
 * @property {() => void} showAll
 * @property {() => void} showProgress
 * @property {() => Layout} measure
 */

/** How long the engine works before it answers a look: briefly, unless only the end matters. */
const lookMillis = { paced: 6, max: 40 };

/** The page's state, and the one loop that talks to the engine. */
export class Playground {
  /** @type {Outline} */
  outline;
  /** @type {Status | undefined} */
  status;
  /** @type {PlotPoint[][]} */
  traces = [];
  /** @type {Outline["curves"]} */
  curves = [];
  /** @type {Record<string, string>} values that are on their way to the engine */
  drafts = {};
  message = "";
  /** The share of the programs that has arrived. */
  loaded = 0;
  isPaused = false;
  stage;

  #screen;
  #address = new Address((fragment) => this.open(fragment));
  #pace = new Pace();
  /** @type {WebAssembly.Module | undefined} */
  #module;
  /** @type {Engine | undefined} */
  #engine;
  /** @type {Command[]} */
  #queue = [];
  #hasRun = false;
  #hasFailed = false;
  #hasStage = false;
  #isBusy = false;
  #needsLook = false;
  #needsPicture = false;

  /**
   * @param {Outline} outline what to show until the engine has read the link
   * @param {Screen} screen
   */
  constructor(outline, screen) {
    this.outline = outline;
    this.#screen = screen;
    this.stage = new Stage(this.#countPart, (isBlank) => {
      this.#hasStage = true;
      if (isBlank || this.stage.state === "failed") this.#screen.showAll();
      if (isBlank || this.#needsPicture) this.redraw();
    });
  }

  #countPart = () => {
    this.loaded += 1 / (PARTS.engine.length + PARTS.stage.length);
    this.#screen.showProgress();
  };

  async start() {
    this.open(location.hash);
    try {
      this.#module = await compileEngine(document.baseURI, this.#countPart);
      this.#engine = new Engine(this.#module);
      this.#wake();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @returns {"loading" | "running" | "paused" | "done" | "error"} */
  get state() {
    if (this.#hasFailed) return "error";
    if (!this.#hasRun || !this.#hasStage || !this.status) return "loading";
    if (this.status.done && !this.#queue.some(mayRestart)) return "done";
    return this.isPaused ? "paused" : "running";
  }

  get speed() {
    return this.outline.given.speed ?? 1;
  }

  /** @param {string} fragment */
  open(fragment) {
    this.send({ operation: "open", text: fragment });
  }

  /**
   * @param {string} key
   * @param {string} value empty for the key's default
   * @param {Partial<Command>} [more]
   */
  change(key, value, more) {
    this.drafts[key] = value;
    this.send({ operation: "change", args: { pairs: [{ key, value }] }, ...more });
  }

  toggle() {
    if (this.state === "done") this.restart();
    else this.isPaused = !this.isPaused;
    this.#pace.reset(this.status?.clock ?? 0);
    this.#screen.showProgress();
    this.redraw();
  }

  step() {
    if (this.state === "done") return;
    this.isPaused = true;
    this.send({ operation: "step" });
  }

  restart() {
    if (this.state === "done") this.isPaused = false;
    this.send({ operation: "restart" });
  }

  /** @param {string} message */
  tell(message) {
    this.message = message;
    this.#screen.showAll();
  }

  /** @param {Command} command */
  send(command) {
    // The first in the queue is under way.
    const last = this.#queue.length > 1 ? this.#queue.at(-1) : undefined;
    if (command.drag && command.drag === last?.drag) Object.assign(last, command, { continues: last.continues });
    else this.#queue.push(command);
    this.#screen.showProgress();
    this.#wake();
  }

  redraw() {
    this.#needsLook = this.#needsPicture = true;
    this.#wake();
  }

  async #wake() {
    if (this.#isBusy || !this.#engine) return;
    this.#isBusy = true;
    try {
      while (this.#queue.length > 0 || (this.#hasRun && (this.#needsLook || this.state === "running"))) {
        if (this.#queue.length > 0) await this.#obey(this.#engine, this.#queue[0]);
        if (this.#hasRun) await this.#look(this.#engine);
        if (this.#queue.length === 0 && this.state === "running") await new Promise(requestAnimationFrame);
      }
    } catch (error) {
      // A fresh worker lets the visitor go on from the address.
      this.#engine.stop();
      this.#engine = this.#module && new Engine(this.#module);
      this.#queue = [];
      this.#hasRun = false;
      this.#fail(error);
    }
    this.#isBusy = false;
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#hasFailed = !this.#hasRun;
    this.tell(error instanceof Error ? error.message : String(error));
  }

  /**
   * @param {Engine} engine
   * @param {Command} command
   */
  async #obey(engine, command) {
    const needsRun = !["open", "change", "load"].includes(command.operation);
    try {
      if (needsRun && !this.#hasRun) return;
      const reply = await engine.call(command.operation, command.args, command.text);
      if (command.onReply) command.onReply(reply);
      else if (reply.scene) this.#adopt(reply, command);
    } catch (error) {
      if (engine.failure || !(error instanceof Error)) throw error;
      this.#fail(command.file ? text("file.named", { name: command.file, message: error.message }) : error);
    } finally {
      this.#queue.shift();
      if (this.#queue.length === 0) this.drafts = {};
      this.#screen.showAll();
    }
  }

  /**
   * @param {Outline} outline
   * @param {Command} command
   */
  #adopt(outline, command) {
    const notices = [...(outline.notices ?? []), ...(outline.omitted ? [{ code: "link.omitting" }] : [])];
    this.message = notices.map(({ code, args }) => text(code, args)).join(" ");
    this.outline = outline;
    this.#hasRun = true;
    this.#hasFailed = false;
    if (command.operation === "open") this.isPaused = outline.given.paused === true;
    else this.#address.write(outline.address, !command.continues);
    if (!outline.restarted) return;
    this.status &&= { clock: 0, done: false, lanes: [] };
    this.traces = outline.lanes.map(() => []);
    this.curves = outline.curves;
    this.#pace.reset(0);
  }

  /** @param {Engine} engine */
  async #look(engine) {
    const { outline, stage } = this;
    const goal = this.state === "running" ? this.#pace.goal(this.status?.clock ?? 0, outline.sweeps, this.speed) : 0;
    const layout = stage.state === "ready" ? this.#screen.measure() : undefined;
    const sides = layout?.lanes.flatMap((lane) => [lane.right - lane.left, lane.bottom - lane.top]) ?? [];
    const pixels = Math.ceil(Math.max(0, ...sides) * devicePixelRatio);
    this.#needsLook = false;
    // A stage that is still drawing gets its picture when it reports back.
    this.#needsPicture = !layout;
    /** @type {Status} */
    const status = await engine.call("look", {
      goal,
      pixels,
      millis: lookMillis[this.speed === "max" ? "max" : "paced"],
    });
    if (status.frame && layout) stage.show(status.frame, layout);
    for (const [lane, { points }] of status.lanes.entries()) this.traces[lane].push(...points);
    this.status = status;
    this.#needsLook ||= this.#needsPicture && stage.state === "ready" && !layout;
    this.#screen.showProgress();
  }
}

/** @param {Command} command */
const mayRestart = ({ operation, args }) =>
  operation !== "share" && /** @type {{ pairs?: Pair[] }} */ (args)?.pairs?.[0].key !== "speed";
