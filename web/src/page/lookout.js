/** @import { Engine } from "../engine/engine.js" */
/** @import { Layout, Outline, Status } from "../types" */
/** @import { Playground } from "./playground.js" */
import { isFramed } from "./address.js";
import { Pace } from "./pace.js";

/** How long the engine works before it answers a look: briefly, unless only the end matters. */
const lookMillis = { paced: 6, max: 40 };
/** An answer that takes longer shows a single move to be that dear, as with 20 qubits. */
const slowMillis = 60;

/** @param {Outline} outline */
const partsOf = ({ lanes, sweeps }) =>
  (lanes.length * Math.min(...lanes.map(({ work }) => work))) / Math.max(sweeps, 1);

/** @param {Outline} outline keeps a core busy if it has many times the cities, spins or points of its scene's default */
const isLarge = (outline) =>
  SCENES.some((scene) => scene.name === outline.scene && partsOf(outline) > 30 * partsOf(scene.outline));

/** Moves the race on, and fetches its status for the page and its picture for the stage. */
export class Lookout {
  pace = new Pace();
  /** The way that the last step went. */
  direction = 1;
  isSeen = true;
  /** Whether the stage is owed a picture when it next reports back. */
  needsPicture = false;

  /**
   * @param {Playground} playground
   * @param {Engine} engine
   * @param {() => Layout} measure
   */
  async look(playground, engine, measure) {
    const { outline, stage, seekGoal, focus } = playground;
    if (this.isSeen) stage.wake();
    if (seekGoal !== undefined) await engine.call("rewind", { goal: seekGoal });
    const { status: last, speed, isPaused } = playground;
    const isPaced = last && playground.state === "running" && seekGoal === undefined;
    const layout = this.isSeen && stage.state === "ready" ? measure() : undefined;
    const sides = layout?.lanes.flatMap((lane) => [lane.right - lane.left, lane.bottom - lane.top]) ?? [];
    this.needsPicture = !layout;
    const start = performance.now();
    /** @type {Status} */
    const status = await engine.call("look", {
      goal: isPaced ? this.pace.goal(last, outline, speed) : seekGoal,
      millis: isPaced && speed !== "max" ? lookMillis.paced : lookMillis.max,
      pixels: Math.ceil(Math.max(0, ...sides) * devicePixelRatio),
      focus,
      // Work for spare time would take a core from a stage that is starting.
      mayPonder: stage.hasShown || stage.state === "failed" || !this.isSeen,
      explain: isPaused || playground.isExplaining,
      direction: isPaused ? this.direction : 1,
      plot: outline.given.plot,
    });
    const isKept = isFramed && (status.done || !isPaced);
    const isCrowded = isLarge(outline) || performance.now() - start > slowMillis;
    if (status.frame && layout) stage.show(status.frame, layout, { isKept, isCrowded });
    for (const [lane, { from, points }] of status.lanes.entries())
      playground.traces[lane].splice(from, Infinity, ...points);
    playground.status = status;
    if (seekGoal !== undefined && seekGoal === playground.seekGoal && status.arrived) {
      playground.seekGoal = undefined;
      this.pace.reset(status.clock);
    }
  }
}
