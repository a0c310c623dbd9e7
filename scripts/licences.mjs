import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** @param {string} folder */
function licenceIn(folder) {
  const names = readdirSync(folder).filter((name) => /^(licen[cs]e|notice|patents)(\.|$)/i.test(name));
  if (names.length === 0) throw new Error(`${folder} has no licence file`);
  return names.map((name) => readFileSync(`${folder}/${name}`, "utf8").trim()).join("\n\n");
}

/**
 * Gathers the notices of all that ships: Go, the modules in the two programs, and the page's packages.
 * @param {string} goRoot
 */
export function licences(goRoot) {
  const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}";
  const modules = execFileSync("go", ["list", "-deps", "-f", format, "./wasm/..."], {
    encoding: "utf8",
    env: { ...process.env, GOOS: "js", GOARCH: "wasm" },
  });
  /** @type {Record<string, { dev?: boolean, version: string }>} */
  const packages = JSON.parse(readFileSync("web/package-lock.json", "utf8")).packages;
  const shipped = [
    ["Go", goRoot],
    ...[...new Set(modules.split("\n"))].filter(Boolean).map((line) => line.split("\t")),
    ...Object.entries(packages)
      .filter(([path, { dev }]) => /^node_modules\/(?!@types|@lit-labs)/.test(path) && !dev)
      .map(([path, { version }]) => [`${path.replace("node_modules/", "")} ${version}`, `web/${path}`]),
  ];
  const sections = shipped.map(([name, folder]) => `${"=".repeat(72)}\n${name}\n\n${licenceIn(folder)}\n`);
  return ["Anneal Playground includes the following third-party work.\n", ...sections].join("\n");
}
