// The one way of loading. Pages on disk and sandboxed frames cannot fetch, so each gzipped
// binary travels as base64 in a few classic scripts. The offline file has them inline.
import { Fault } from "./text.js";

/**
 * @param {string} part
 * @param {string} base
 * @returns {Promise<void>}
 */
function runScript(part, base) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = new URL(part, base).href;
    script.onload = script.onerror = () => {
      script.remove();
      if (globalThis.annealParts?.[part]) resolve();
      else reject(new Fault({ code: "fault.load", args: { name: part } }));
    };
    document.head.append(script);
  });
}

/** @param {string} base64 */
function decode(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/**
 * Returns the bytes of a WebAssembly program.
 * @param {keyof typeof PARTS} name
 * @param {string} base the address of a file in the site's folder
 * @param {() => void} [onPart] called as each part arrives
 */
export async function loadBinary(name, base, onPart) {
  const parts = await Promise.all(
    PARTS[name].map(async (part) => {
      await (globalThis.annealParts?.[part] ?? runScript(part, base));
      onPart?.();
      return decode(globalThis.annealParts?.[part] ?? "");
    }),
  );
  return new Response(new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
