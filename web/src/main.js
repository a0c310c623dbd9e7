import "./ui/locale.js";
import "./style/index.css";
import "./style/embed.css";
import { beGuest } from "./embed/guest.js";
import { currentFragment, isFramed } from "./page/address.js";
import { acceptFiles, isTextBox } from "./page/files.js";
import { Playground } from "./page/playground.js";
import { text } from "./text.js";
import { showNames } from "./ui/hover.js";
import { measureLanes } from "./ui/lanes.js";
import { Screen } from "./ui/screen.js";

// Only a glance, to lay the page out before the engine has arrived and read the link.
const glance = new URLSearchParams(currentFragment().slice(1, 8000).toLowerCase());
const { outline } = SCENES.find(({ name }) => name === glance.get("scene")) ?? SCENES[0];
const view = ["controls", "plots", "lang", "theme"].map((key) => [key, glance.get(key) ?? undefined]);
const firstOutline = { ...outline, given: { ...outline.given, ...Object.fromEntries(view) } };

const screen = new Screen();
/** @type {Playground} */
const playground = new Playground(firstOutline, {
  showAll: () => screen.showAll(playground),
  showProgress: () => screen.showProgress(playground),
  measure: () => measureLanes(playground),
});
const stagePlace = /** @type {HTMLElement} */ (document.querySelector("[data-stage]"));
stagePlace.append(playground.stage.element);
new ResizeObserver(() => playground.redraw()).observe(stagePlace);
(function followPixelRatio() {
  const onChange = () => {
    followPixelRatio();
    playground.redraw();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
})();
acceptFiles(playground);
showNames(playground, /** @type {HTMLElement} */ (document.getElementById("lanes")));
addEventListener("keydown", (event) => {
  // A text box has an undo of its own.
  const isTyping = isTextBox(event.target);
  const operation = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
  if (!operation || isTyping || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  playground.send({ operation });
});
document.addEventListener("fullscreenchange", () => screen.showProgress(playground));
// The programs are fetched and unpacked while the page is first drawn.
if (!isFramed) playground.load();
screen.showAll(playground);
playground.open(currentFragment());
if (!location.hash && /[?&]scene=/i.test(location.search)) {
  const take = () => location.replace(location.href.replace("?", "#"));
  playground.settled().then(() => playground.tell(text("link.query"), { code: "recovery.use", take }));
}
if (isFramed) beGuest(playground, screen.desk);
