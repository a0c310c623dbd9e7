// The page as a guest in a frame: when it works, and what its host may ask of it.
/** @import { Desk } from "../experiment/desk.js" */
/** @import { Playground } from "../page/playground.js" */
/** @import { Pair } from "../types" */
import { Presence } from "./presence.js";
import { reportResults } from "./results.js";
import { fitSandbox } from "./sandbox.js";

/**
 * @param {Playground} playground
 * @param {Desk} desk
 */
export function beGuest(playground, desk) {
  fitSandbox();
  const presence = new Presence(playground, desk);
  /** @type {string | undefined} where reports go, once the host has asked for them */
  let hostOrigin;
  let isHeldBySlides = false;

  /** @type {(anneal: "done" | "error", detail: unknown) => void} */
  const post = (anneal, detail) => parent.postMessage({ anneal, detail }, hostOrigin ?? "/");
  /** @param {string} message may quote the file in hand */
  const onRefusal = (message) => hostOrigin && post("error", playground.ownFiles.isInUse ? {} : { message });
  const isGoing = () => (desk.isOpen ? desk.state === "running" : !playground.isPaused && playground.state !== "done");

  function play() {
    isHeldBySlides = false;
    if (isGoing()) return;
    if (desk.isOpen) desk.run();
    else playground.toggle();
  }

  function pause() {
    isHeldBySlides = false;
    if (desk.isOpen) presence.stopExperiment();
    else if (isGoing()) playground.toggle();
  }

  /** @type {Record<string, (message: { pairs: Pair[], fragment: string | Blob }, origin: string) => void>} */
  const commands = {
    listen(_, origin) {
      if (hostOrigin) return;
      // A host on disk, or in a sandbox, has no origin to address.
      hostOrigin = origin.startsWith("http") ? origin : "*";
      if (playground.state === "error") onRefusal(playground.message);
      reportResults(playground, desk, (results) => post("done", results));
    },
    play,
    pause,
    step: () => desk.isOpen || playground.step(1),
    restart: () => (desk.isOpen ? desk.run() : playground.restart()),
    async set({ pairs }) {
      const isPaused = () => playground.outline.given.paused === true;
      const checked = pairs.map(({ key, value }) => ({ key: String(key), value: String(value) }));
      playground.send({ operation: "change", args: { pairs: checked }, onRefusal });
      await playground.settled();
      if (!playground.isRefused && desk.isOpen && desk.isStale) desk.run();
      if (playground.isRefused || !checked.some(({ key }) => key.toLowerCase() === "paused")) return;
      if (isPaused()) pause();
      else if (playground.isPaused) play();
    },
    open({ fragment }) {
      playground.send({ operation: "open", text: fragment instanceof Blob ? fragment : String(fragment), onRefusal });
      playground.send({ operation: "restart" });
    },
    "slide:stop"() {
      const wasGoing = isHeldBySlides || isGoing();
      pause();
      isHeldBySlides = wasGoing;
    },
    "slide:start": () => isHeldBySlides && play(),
  };

  // Each command waits for the last to take effect, so that a host need not.
  let turn = Promise.resolve();
  addEventListener("message", ({ source, origin, data }) => {
    const name = typeof data === "string" && data.startsWith("slide:") ? data : data?.anneal;
    if (source !== parent || !Object.hasOwn(commands, name)) return;
    if (["play", "step", "restart"].includes(name)) presence.summon();
    turn = turn
      .then(() => playground.settled())
      .then(() => commands[name](data, origin))
      .catch(reportError);
  });
}
