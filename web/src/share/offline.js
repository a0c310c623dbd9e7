// The offline page, as the build and Share both write it.

/**
 * @param {string} name
 * @param {string} base64
 */
export const partScript = (name, base64) => `(self.annealParts??={})["${name}"]="${base64}";\n`;

/** @typedef {{ shell: string[], parts: Record<string, string> }} Site the page before and after its parts, and those by name */

/**
 * Returns the page in pieces.
 * @param {Site} site
 * @param {string | Blob} [fragment] the scenario that it opens on. It is percent-encoded, so it holds no tag
 */
export function offlinePage({ shell: [before, after], parts }, fragment) {
  const scenario = fragment ? ['<script type="text/plain" id="scenario">#', fragment, "</script>"] : [];
  const scripts = Object.entries(parts).map(([name, base64]) => `<script>${partScript(name, base64)}</script>`);
  return [before, ...scenario, ...scripts, after];
}
