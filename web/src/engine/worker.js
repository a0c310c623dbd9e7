// Runs in a worker, after Go's runtime. The first message is the engine, compiled or in parts; each later
// one is an operation of wasm/engine, answered in order.
import { unpacking } from "../unpack.js";

const idleSliceMillis = 4;

/** @type {WebAssembly.Memory} */
let memory;
/** The reading of the race's clock to work towards between messages. */
let goal = 0;
/** Whether there may be work for spare time: a bound to prove, or checkpoints to lay. */
let isPondering = false;
let isWorking = false;
// Unlike a timer, a channel comes back at once, yet lets other messages in.
const nudge = new MessageChannel();

/**
 * @param {string} operation
 * @param {object} args
 * @param {string | Uint8Array} bulk
 */
const call = (operation, args, bulk = "") => annealCall(operation, JSON.stringify(args), bulk);

function keepWorking() {
  if (!isWorking) nudge.port2.postMessage(null);
  isWorking = true;
}

nudge.port1.onmessage = () => {
  isWorking = false;
  const slice = { goal, millis: idleSliceMillis };
  if (goal > 0 && call("advance", slice).json === "true") goal = 0;
  else if (goal === 0 && isPondering) {
    const when = JSON.parse(call("ponder", slice).json);
    isPondering = when !== "never";
    // The page looks again for as long as there is any.
    if (when === "later") return;
  }
  if (goal > 0 || isPondering) keepWorking();
};

/**
 * A file is read here, as decoding a large one would hold the page up.
 * @param {string} operation
 * @param {object} args
 * @param {Blob} file
 */
function callWithFile(operation, args, file) {
  let text;
  try {
    text = new FileReaderSync().readAsText(file);
  } catch {
    return { json: JSON.stringify({ code: "recovery.unreadable" }), refused: true, arrays: {} };
  }
  return call(operation, args, text);
}

/**
 * What the page only keeps or passes on goes as a Blob, which costs it no copy: data that no address holds, a file
 * to be saved, and a link that is too long to be one.
 * @param {ReturnType<typeof annealCall>} reply
 */
function withBlobs(reply) {
  /** @type {Record<string, BlobPart>} */
  const arrays = { ...reply.arrays };
  for (const name of ["leftOut", "bytes", "fragment"]) if (name in arrays) arrays[name] = new Blob([arrays[name]]);
  return { ...reply, arrays };
}

/** @param {{ operation: string, args: { goal?: number, mayPonder?: boolean }, bulk: string | Uint8Array | Blob }} request */
function answer({ operation, args, bulk }) {
  goal = 0;
  if (operation === "look") {
    if (args.goal && call("advance", args).json === "false") goal = args.goal;
    if (goal > 0 || args.mayPonder) keepWorking();
  } else {
    isPondering = true;
  }
  const reply = bulk instanceof Blob ? callWithFile(operation, args, bulk) : call(operation, args, bulk);
  const transfer = Object.values(reply.arrays).map((array) => array.buffer);
  postMessage({ ...withBlobs(reply), isPondering, bytes: memory.buffer.byteLength }, { transfer });
}

/** @param {string[]} parts */
async function compile(parts) {
  const { add, finish } = unpacking();
  for (const part of parts) add(part);
  const module = await WebAssembly.compile(await finish());
  postMessage({ module });
  return module;
}

/** @param {WebAssembly.Module | string[]} program */
async function start(program) {
  const module = Array.isArray(program) ? await compile(program) : program;
  const go = new Go();
  // Go prints nothing but why it gives up, and then its stack.
  const { log } = console;
  let cause = "";
  console.log = (line) => {
    cause ||= line;
    log(line);
  };
  go.exit = () => postMessage({ cause });
  const instance = await WebAssembly.instantiate(module, go.importObject);
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  go.run(instance);
}

self.onmessage = ({ data: program }) => {
  const started = start(program);
  self.onmessage = ({ data }) => started.then(() => answer(data)).catch(reportError);
};
