// Filled in by scripts/build.mjs.
declare const SCENES: import("./types").SceneEntry[];
declare const CATALOGUE: Record<string, string | Record<string, string>>;
/** For lack.js: one text, by language. */
declare const EXCUSES: Record<string, string>;
declare const PARTS: Record<"engine" | "stage", string[]>;
declare const SOURCES: Record<"goRuntime" | "worker" | "frame" | "unpacker", string>;

// Defined by the scripts that carry the binaries.
declare var annealParts: Record<string, string | undefined> | undefined;

// Defined by Go's wasm_exec.js.
declare class Go {
  importObject: WebAssembly.Imports;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

// In workers alone.
declare class FileReaderSync {
  readAsText(blob: Blob): string;
}

// Shared with wasm/engine and wasm/stage.
declare function annealCall(
  operation: string,
  json: string,
  bulk: string | Uint8Array,
): { json: string; refused: boolean; arrays: Record<string, Uint8Array<ArrayBuffer>> };
declare function annealShow(frame: Uint8Array, layout: import("./types").Layout): void;
declare function annealSnap(
  frame: Uint8Array,
  layout: import("./types").Layout,
  deliver: (pixels: Uint8ClampedArray<ArrayBuffer>) => void,
): void;
declare var annealDrawn: (isUnfinished: boolean) => Promise<void>;
declare var annealWeigh: (isHeavy: boolean) => void;

declare module "*.css";
