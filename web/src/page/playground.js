/** @import { Offer } from "../data" */
/** @import { Layout, Outline, Pair, PlotPoint, Status } from "../types" */
/** @import { Command } from "./loop.js" */
import { Stage } from "../stage/stage.js";
import { text } from "../text.js";
import { paramsOf } from "../ui/names.js";
import { startsPaused, useLanguage } from "../ui/view.js";
import { Address } from "./address.js";
import { Lookout } from "./lookout.js";
import { Loop } from "./loop.js";
import { OwnFiles } from "./own.js";
import { Recovery } from "./recovery.js";

/**
 * @typedef {object} Screen
 * @property {() => void} showAll
 * @property {() => void} showProgress
 * @property {() => Layout} measure
 */

/** The page's state, and what the visitor can do to it. */
export class Playground {
  /** @type {Outline} */
  outline;
  /** @type {Status | undefined} */
  status;
  /** @type {PlotPoint[][]} */
  traces = [];
  /** @type {{ outline: Outline, traces: PlotPoint[][] } | undefined} the last run on the same problem */
  ghost;
  /** @type {Outline["curves"]} */
  curves = [];
  /** @type {Record<string, string>} values that are on their way to the engine */
  drafts = {};
  /** @type {number | undefined} the reading of the clock that the timeline is on its way to */
  seekGoal;
  message = "";
  /** Whether the message says why something was not done. */
  isRefused = false;
  /** @type {{ code: string, take: () => void } | undefined} a button that goes with the message, by its text's code */
  wayOn;
  /** @type {Offer | undefined} */
  offer;
  /** Whether the data is a preset that was edited by pointer. No file was read, and the picture must not shift to say so. */
  isHandMade = false;
  /** The share of the programs that has arrived. */
  loaded = 0;
  isPaused = false;
  stage;
  ownFiles = new OwnFiles();

  #screen;
  #address = new Address((fragment) => this.open(fragment));
  #recovery = new Recovery();
  #lookout = new Lookout();
  #loop = new Loop({
    isRunning: () => this.state === "running",
    isDrawing: () => this.stage.state === "drawing",
    look: async (engine) => {
      await this.#lookout.look(this, engine, this.#screen.measure);
      if (this.seekGoal !== undefined) this.#loop.lookAgain();
      this.#screen.showProgress();
    },
    adopt: async (outline, command) => {
      const failure = await useLanguage(outline.given);
      this.#adopt(outline, command);
      if (failure) this.message = failure.message;
    },
    fail: (message) => this.#fail(message),
    lack: (message) => this.#fail(message, { code: "recovery.reload", take: () => location.reload() }),
    wait: (isSilent) =>
      isSilent
        ? this.tell(text("recovery.silent"), { code: "recovery.stop", take: () => this.engine?.stop() })
        : this.tell(""),
    recover: (message, culprit) => {
      const next = this.#recovery.afterStop(message, culprit, this.status?.clock ?? 0);
      if (next.resumes) this.tell(message);
      else this.#fail(message, { code: "recovery.retry", take: () => this.send(this.#recovery.retry()) });
      return next;
    },
    obeyed: () => {
      if (this.#loop.queue.length === 0) this.drafts = {};
      this.#screen.showAll();
    },
  });
  #chosenLane = -1;
  #hasFailed = false;
  #hasStage = false;
  #isResting = false;
  #isCovered = false;

  /**
   * @param {Outline} outline what to show until the engine has read the link
   * @param {Screen} screen
   */
  constructor(outline, screen) {
    this.outline = outline;
    this.#screen = screen;
    this.stage = new Stage(this.#countPart, (isBlank) => {
      this.#hasStage = true;
      if (isBlank || this.stage.excuse) this.#screen.showAll();
      if (isBlank || this.#lookout.needsPicture) this.redraw();
      this.#loop.resume();
    });
  }

  #countPart = () => {
    this.loaded += 1 / (PARTS.engine.length + PARTS.stage.length);
    this.#screen.showProgress();
  };

  /** Fetches the programs, unless that has begun. */
  load() {
    if (this.#lookout.isSeen) this.stage.wake();
    this.#loop.start(this.#countPart, () => useLanguage(this.outline.given));
  }

  /**
   * A page that is not seen gives up its stage, and one that rests holds its run where it is.
   * @param {{ isSeen: boolean, isResting: boolean }} presence
   */
  attend({ isSeen, isResting }) {
    [this.#lookout.isSeen, this.#isResting] = [isSeen, isResting];
    if (!isResting) this.load();
    if (!isSeen) this.stage.doze();
    this.#loop.resume();
    this.redraw();
  }

  /** @param {boolean} isCovered by a dialog, under which the run is held where it is */
  cover(isCovered) {
    this.#isCovered = isCovered;
    this.redraw();
  }

  /** @returns {"loading" | "running" | "paused" | "done" | "error"} */
  get state() {
    if (this.#hasFailed) return "error";
    if (!this.#loop.hasRun || !this.status || (this.#lookout.isSeen && !this.#hasStage)) return "loading";
    const isChanging = this.#loop.queue.some(this.#mayRestart);
    if (this.status.done && this.seekGoal === undefined && !isChanging) return "done";
    return this.isPaused || this.#isResting || this.#isCovered ? "paused" : "running";
  }

  /** @param {Command} command */
  #mayRestart = ({ operation, args, onReply }) => {
    const pairs = /** @type {{ pairs?: Pair[] }} */ (args)?.pairs;
    const params = paramsOf(this.outline.scene);
    const isView = (/** @type {Pair} */ { key }) => params.some((param) => param.key === key && param.role === "view");
    return !onReply && (operation !== "change" || !pairs?.every(isView));
  };

  /** The compiled engine, once it has arrived. */
  get module() {
    return this.#loop.module;
  }

  /** The worker that holds the race. */
  get engine() {
    return this.#loop.engine;
  }

  /** Resolves once every command so far has been obeyed and looked at. */
  settled() {
    return this.#loop.settled();
  }

  get speed() {
    return this.outline.given.speed ?? 1;
  }

  /** The lane that is explained, and that a narrow screen shows: until one is chosen, a wave, or else annealing. */
  get focus() {
    const { lanes } = this.outline;
    if (lanes[this.#chosenLane]) return this.#chosenLane;
    const firsts = ["wave", "anneal"].map((name) => lanes.findIndex(({ method }) => method === name));
    return firsts.find((lane) => lane >= 0) ?? 0;
  }

  get isExplaining() {
    const { state, speed } = this;
    return (
      (state === "paused" && this.isPaused) || (state === "running" && (speed === "moves" || Number(speed) <= 0.01))
    );
  }

  /** @param {number} lane */
  focusOn(lane) {
    this.#chosenLane = lane;
    this.#screen.showProgress();
    this.redraw();
  }

  /** @param {string} fragment */
  open(fragment) {
    this.send({ ...this.#recovery.opening(fragment), isVisit: true });
  }

  /**
   * @param {string} key
   * @param {string} value empty for the key's default
   * @param {Partial<Command>} [more]
   */
  change(key, value, more) {
    // The controls of a scene that is being left no longer count.
    if (this.drafts.scene && this.drafts.scene !== this.outline.scene && key !== "scene") return;
    this.drafts[key] = value;
    this.send({ operation: "change", args: { pairs: [{ key, value }] }, ...more });
  }

  toggle() {
    if (this.state === "done") this.restart();
    else this.isPaused = !this.isPaused;
    if (!this.isPaused && this.outline.given.paused) this.change("paused", "", { continues: true });
    this.#lookout.pace.reset(this.status?.clock ?? 0);
    this.#screen.showProgress();
    this.redraw();
  }

  /** @param {1 | -1} direction */
  step(direction) {
    if (!this.status || (this.state === "done" && direction > 0)) return;
    this.isPaused = true;
    this.seek((this.seekGoal ?? this.status.clock) + direction * this.status.grain, direction);
  }

  /** @param {number} clock */
  seek(clock, direction = 1) {
    this.isPaused ||= this.state === "done";
    this.seekGoal = Math.max(0, clock);
    this.#lookout.direction = direction;
    this.#screen.showProgress();
    this.redraw();
  }

  restart() {
    if (this.state === "done") this.isPaused = false;
    this.send({ operation: "restart" });
  }

  /**
   * @param {string} message
   * @param {Playground["wayOn"]} [wayOn]
   */
  tell(message, wayOn) {
    this.message = message;
    this.wayOn = wayOn;
    this.isRefused = message !== "";
    this.offer = undefined;
    this.#screen.showAll();
  }

  /**
   * Asks the engine something that changes nothing, ahead of the queue. There is no answer before the first run.
   * @param {string} operation
   * @param {object} args
   */
  async ask(operation, args) {
    return this.#loop.hasRun ? this.engine?.call(operation, args).catch(() => undefined) : undefined;
  }

  /** @param {Command} command */
  send(command) {
    if (this.#mayRestart(command)) this.seekGoal = undefined;
    this.#recovery.notice(command);
    this.#loop.send(command);
    this.#screen.showProgress();
  }

  redraw() {
    this.#lookout.needsPicture = true;
    this.#loop.lookAgain();
  }

  /** @type {Playground["tell"]} */
  #fail(message, wayOn) {
    this.#hasFailed = !this.#loop.hasRun;
    this.tell(message, wayOn);
  }

  /**
   * @param {Outline} outline
   * @param {Command} command
   */
  #adopt(outline, command) {
    const { operation, continues, notice, resumesAt } = command;
    const notices = [...(outline.notices ?? []), ...(outline.omitted ? [{ code: "link.omitting" }] : [])];
    const last = { outline: this.outline, traces: this.traces };
    this.message = notice ?? notices.map(({ code, args }) => text(code, args)).join(" ");
    this.isRefused = notice !== undefined;
    this.offer = this.wayOn = undefined;
    const isOpened = operation === "open" && resumesAt === undefined;
    if (operation === "edit") this.isHandMade ||= !this.outline.hasData;
    else if (isOpened || operation.startsWith("load") || outline.scene !== this.outline.scene) this.isHandMade = false;
    this.outline = outline;
    this.ownFiles.follow(outline, command);
    this.#hasFailed = false;
    const fragment = this.ownFiles.marked(this.#recovery.follow(outline, command, this.ownFiles.isInUse));
    for (const recall of this.#recovery.otherScenes()) this.#loop.send(recall);
    if (isOpened || !this.status) this.isPaused = startsPaused(outline.given);
    if (command.isVisit) this.#address.arrive(fragment);
    // The address of a visit that is still to be obeyed must stay.
    else if (!isOpened && !this.#loop.queue.some(({ isVisit }) => isVisit)) this.#address.write(fragment, !continues);
    if (!outline.restarted) return;
    // The runs that a drag starts and drops on its way leave no ghost.
    if (!outline.sameProblem) this.ghost = undefined;
    else if (operation !== "restart" && !continues && last.traces[0]?.length > 2) this.ghost = last;
    this.status &&= { ...this.status, clock: 0, done: false, lanes: [], step: undefined };
    this.traces = outline.lanes.map(() => []);
    this.curves = outline.curves;
    this.seekGoal ??= resumesAt || outline.resume || undefined;
    this.#lookout.pace.reset(0);
  }
}
