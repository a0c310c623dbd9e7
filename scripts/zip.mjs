import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { zipSync } from "../web/tools.js";

const files = readdirSync("web/dist").map((name) => [name, readFileSync(`web/dist/${name}`)]);
writeFileSync("web/anneal-playground.zip", zipSync(Object.fromEntries(files)));
