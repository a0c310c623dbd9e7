// Finds Chromium for the tests and the benchmark. Run as a script, it installs one if there is none.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "../web/tools.js";

/** @param {string} name */
const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

const findChromium = () =>
  process.env.CHROME_BIN ||
  [...["chromium", "chromium-browser", "google-chrome"].flatMap(onPath), chromium.executablePath()].find(existsSync);

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
});

if (process.argv[1] === fileURLToPath(import.meta.url) && !findChromium()) {
  const canUseApt = process.getuid?.() === 0 && onPath("apt-get").some(existsSync);
  execSync(canUseApt ? "apt-get update -qq && apt-get install -y -qq chromium" : "npx playwright install chromium", {
    cwd: fileURLToPath(new URL("../web", import.meta.url)),
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}
