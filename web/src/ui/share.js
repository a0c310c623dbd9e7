/** @import { Playground } from "../page/playground.js" */
import { importPack, loadPack, loadParts } from "../binaries.js";
import { applicable } from "./panel.js";
import { plotNames } from "./plots.js";

/** @type {Promise<typeof import("../share/pack.js")> | undefined} */
let pack;

/** The offline page without its parts. */
const loadShell = () => loadPack("offline");

/** Loads all that the offline page is made of. */
async function loadSite() {
  await Promise.all(Object.keys(PARTS).flatMap((name) => loadParts(name, document.baseURI)));
  const parts = Object.values(PARTS).flatMap((names) => names.map((name) => [name, globalThis.annealParts?.[name]]));
  return { shell: await loadShell(), parts: Object.fromEntries(parts) };
}

/**
 * Opens the Share dialog, which loads when it is first wanted.
 * @param {Playground} playground
 */
export async function share(playground) {
  try {
    pack ??= importPack("share");
    const { showShare } = await pack;
    playground.send({
      operation: "share",
      onReply: (shared) => {
        if (document.querySelector("dialog.share")) return;
        showShare(playground, shared, {
          params: applicable(playground.outline),
          plots: plotNames(playground),
          loadShell,
          loadSite,
        });
      },
    });
  } catch (error) {
    pack = undefined;
    playground.tell(/** @type {Error} */ (error).message);
  }
}
