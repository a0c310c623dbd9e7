// Runs in the stage's frame. Where WebGL runs in software, the browser shows a canvas by waiting, on the page's own
// thread, for all that was drawn on it. So a heavy picture, or one of a new size, is drawn on a sheet that Ebiten
// takes for the screen, and is copied to the canvas when it is finished.

/** @param {WebGL2RenderingContext} gl */
export function isSoftware(gl) {
  const name = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return /SwiftShader|Basic Render/.test(gl.getParameter(name));
}

const sides = /** @type {const} */ (["width", "height"]);

export class Sheet {
  isInUse = false;
  /** Whether a picture is on its way to the canvas. */
  isBusy = false;
  #gl;
  #bind;
  #framebuffer;
  #pixels;
  /** The size that Ebiten has given the canvas, and the one that the sheet has. */
  #wanted;
  #size = { width: 0, height: 0 };
  /** @type {WebGLFramebuffer | null} what Ebiten has asked to draw on, where null is the screen */
  #asked = null;
  /** @type {WebGLSync | null} follows the last drawing */
  #fence = null;

  /** @param {WebGL2RenderingContext} gl one that Ebiten has yet to take its functions from */
  constructor(gl) {
    this.#gl = gl;
    this.#bind = gl.bindFramebuffer.bind(gl);
    this.#framebuffer = gl.createFramebuffer();
    this.#pixels = gl.createRenderbuffer();
    gl.bindFramebuffer = (_, framebuffer) => {
      this.#asked = framebuffer;
      this.#rebind();
    };
    // A new size would blank the canvas and have it shown, so that waits for the copy too.
    this.#wanted = { width: gl.canvas.width, height: gl.canvas.height };
    for (const side of sides) {
      Object.defineProperty(gl.canvas, side, {
        get: () => this.#wanted[side],
        set: (length) => {
          this.#wanted[side] = length;
        },
      });
    }
  }

  /** @param {boolean} isHeavy the picture that Ebiten is about to send */
  use(isHeavy) {
    this.isBusy ||= isHeavy || this.#isResized;
    this.isInUse = this.isBusy;
    this.#rebind();
  }

  get #isResized() {
    return sides.some((side) => this.#size[side] !== this.#wanted[side]);
  }

  #sizeCanvas() {
    const canvas = /** @type {HTMLCanvasElement} */ (this.#gl.canvas);
    for (const side of sides) {
      const length = String(this.#wanted[side]);
      if (canvas.getAttribute(side) !== length) canvas.setAttribute(side, length);
    }
  }

  #rebind() {
    const gl = this.#gl;
    if (this.isInUse && this.#isResized) {
      this.#size = { ...this.#wanted };
      gl.bindRenderbuffer(gl.RENDERBUFFER, this.#pixels);
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, this.#size.width, this.#size.height);
      this.#bind(gl.FRAMEBUFFER, this.#framebuffer);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, this.#pixels);
    }
    this.#bind(gl.FRAMEBUFFER, this.#asked ?? (this.isInUse ? this.#framebuffer : null));
  }

  #copy() {
    const [gl, { width, height }] = [this.#gl, this.#size];
    this.#sizeCanvas();
    this.#bind(gl.READ_FRAMEBUFFER, this.#framebuffer);
    this.#bind(gl.DRAW_FRAMEBUFFER, null);
    gl.disable(gl.SCISSOR_TEST);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.enable(gl.SCISSOR_TEST);
    this.#rebind();
  }

  /**
   * Waits for what has been drawn, and copies it to the canvas in an animation frame.
   * @param {typeof requestAnimationFrame} requestFrame
   */
  async show(requestFrame) {
    const gl = this.#gl;
    gl.deleteSync(this.#fence);
    this.#fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    do await new Promise(requestFrame);
    while (this.#fence && gl.getSyncParameter(this.#fence, gl.SYNC_STATUS) === gl.UNSIGNALED);
    this.isBusy = false;
    if (this.isInUse) this.#copy();
  }
}
