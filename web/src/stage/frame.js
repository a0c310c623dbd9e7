// Runs in the stage's frame, after Go's runtime. The page sends the program, then frames.
// The frame is inert, so Ebiten never sees a key, a wheel or a touch that it could swallow.
import { isSoftware, Sheet } from "./sheet.js";

/** @type {WebGL2RenderingContext | null | undefined} null where the browser has refused it */
let gl;
/** @type {Sheet | undefined} */
let sheet;
const { getContext } = HTMLCanvasElement.prototype;
/** @type {(this: HTMLCanvasElement, kind: any, options?: object) => any} */
function noteContext(kind, options) {
  const context = getContext.call(this, kind, options);
  if (kind !== "webgl2" || gl !== undefined) return context;
  gl = /** @type {WebGL2RenderingContext | null} */ (context);
  // Ebiten asks before it deletes either, and the true answer would wait for all that is being drawn.
  if (gl) gl.isBuffer = gl.isTexture = () => !isLost();
  if (gl && isSoftware(gl)) sheet = new Sheet(gl);
  return gl;
}
HTMLCanvasElement.prototype.getContext = noteContext;

// Ebiten panics where a host's policy forbids gamepads.
navigator.getGamepads = () => [];

// Ebiten reads the pixel ratio only once, and starting it afresh at each zoom would hold the page up.
// So it is told 1, and the frame's size in the screen's pixels.
let ratio = devicePixelRatio;
Object.defineProperty(window, "devicePixelRatio", { value: 1 });
for (const side of ["clientWidth", "clientHeight"]) {
  const inCss = () => Reflect.get(Element.prototype, side, document.body);
  Object.defineProperty(document.body, side, { get: () => Math.floor(inCss() * ratio) });
}

// Ebiten asks for every animation frame. Holding its request back lets an idle page rest.
const requestFrame = requestAnimationFrame;
let isWanted = true;
/** @type {FrameRequestCallback | undefined} */
let held;
window.requestAnimationFrame = (callback) => {
  if (isWanted) return requestFrame(callback);
  held = callback;
  return 0;
};

/** Lets Ebiten draw. After a picture that is still being drawn aside, it would wait for that at its first question to WebGL. */
function release() {
  const draw = held;
  if (!draw || !isWanted || sheet?.isBusy) return;
  held = undefined;
  if (sheet?.isInUse) draw(performance.now());
  else requestFrame(draw);
}

/** Whether the problem keeps the engine on a core, which makes even a light picture slow. */
let isCrowded = false;
globalThis.annealWeigh = (isHeavy) => sheet?.use(isHeavy || isCrowded);

globalThis.annealDrawn = async (isUnfinished) => {
  const [wasWanted, wasKept] = [isWanted, isKept];
  isWanted = isKept = false;
  // Ebiten sends its commands after this call. The canvas can be read from then until the animation frame ends.
  await undefined;
  if (sheet?.isInUse) await sheet.show(requestFrame);
  if (isUnfinished) [isWanted, isKept] = [true, isKept || wasKept];
  else if (wasWanted) {
    if (wasKept) keep().catch(() => {});
    parent.postMessage("drawn", "*");
  }
  // Not before the browser has shown the canvas.
  if (isWanted) setTimeout(release);
};

/** Whether the page wants a copy of the next picture, and its number for it. */
let isKept = false;
let serial = 0;

const isLost = () => gl?.isContextLost() === true;

async function keep() {
  const of = serial;
  const still = await createImageBitmap(/** @type {WebGL2RenderingContext} */ (gl).canvas);
  if (!isLost()) parent.postMessage({ still, serial: of }, "*", [still]);
}

// Ebiten would reload at once. Among many frames that takes another's context, and so on without end.
addEventListener(
  "webglcontextlost",
  (event) => {
    event.stopPropagation();
    parent.postMessage("lost", "*");
  },
  { capture: true },
);

function reportEnd() {
  parent.postMessage(isLost() ? "lost" : gl === null ? "unable" : "crashed", "*");
}

// A trap does not end Go's run, and the program's listeners outlive it: they would throw at every resize.
addEventListener("error", (event) => {
  event.preventDefault();
  reportEnd();
});

/** @param {ArrayBuffer} program */
async function start(program) {
  const go = new Go();
  await go.run((await WebAssembly.instantiate(program, go.importObject)).instance);
}

addEventListener("message", ({ source, data, ports }) => {
  if (source !== parent) return;
  if (data.program) {
    start(data.program).then(reportEnd, reportEnd);
    return;
  }
  /** @param {Uint8ClampedArray<ArrayBuffer>} pixels */
  const deliver = (pixels) => ports[0].postMessage(pixels, [pixels.buffer]);
  if (ports.length > 0) annealSnap(data.frame, data.layout, deliver);
  else annealShow(data.frame, data.layout);
  if (ports.length === 0 && data.layout.scale !== ratio) {
    ratio = data.layout.scale;
    dispatchEvent(new Event("resize"));
  }
  ({ isKept = false, isCrowded = true, serial = 0 } = data);
  isWanted = true;
  release();
});

parent.postMessage("empty", "*");
