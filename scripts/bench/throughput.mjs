/** @import { Bench } from "../bench.mjs" */
import { median, millionsPerSecond, timeEngine } from "./timing.mjs";

/** @param {Bench} bench */
export async function throughput(bench) {
  bench.table("Million moves a second, through solve", "scenario", "`climb`", "`anneal`", "`quantum`");
  for (const keys of [
    "scene=landscape&sweeps=1e6",
    "scene=landscape&preset=rastrigin&sweeps=5e5",
    "scene=tour&size=100&sweeps=5e4",
    "scene=tour&size=1000&sweeps=5000",
    "scene=tour&size=10000&sweeps=500",
    "scene=tour&size=100000&sweeps=96",
    "scene=lattice",
  ]) {
    const rates = [];
    for (const method of ["climb", "anneal", "quantum"]) {
      const scenario = { ...Object.fromEntries(new URLSearchParams(keys)), method };
      rates.push(millionsPerSecond(await median(() => timeEngine(bench, "solve", scenario))));
    }
    bench.row(`\`${keys}\``, ...rates);
  }

  bench.table("Million moves a second, for every method and move", "choice", "landscape", "tour", "lattice");
  const scenes = { landscape: "sweeps=4e5", tour: "sweeps=8000", lattice: "sweeps=1600" };
  /** @type {Record<string, string[]>} the choices that only one scene has */
  const own = {
    landscape: [
      "method=tunnel",
      ...["cauchy", "shrinking", "slope", "binary", "gray"].map((move) => `move=${move}`),
      "formula=x^2/4-2sin(3x)",
      "preset=rastrigin&size=100&sweeps=4000",
    ],
    tour: ["move=swap", "move=2opt", "move=oropt", "partners=uniform"],
    lattice: ["move=wolff&sweeps=400"],
  };
  const common = [
    ...["anneal", "climb", "climb&pick=steepest", "restarts", "tempering", "quantum"].map(
      (method) => `method=${method}`,
    ),
    ...["barker", "threshold", "tsallis"].map((law) => `acceptance=${law}`),
    ...["schedule=adaptive", "dwell=growing"],
  ];
  for (const choice of [...common, ...Object.values(own).flat()]) {
    const rates = [];
    for (const [scene, length] of Object.entries(scenes)) {
      const scenario = Object.fromEntries(
        new URLSearchParams(`scene=${scene}&method=anneal&steps=100&${length}&${choice}`),
      );
      const applies = common.includes(choice) || own[scene].includes(choice);
      rates.push(applies ? millionsPerSecond(await median(() => timeEngine(bench, "solve", scenario))) : "");
    }
    bench.row(`\`${choice}\``, ...rates);
  }

  bench.table("Start-up and repeats", "work", "milliseconds");
  let instance = 0;
  for (const size of [1000, 10_000, 100_000]) {
    const fresh = () => ({ scene: "tour", method: "anneal", size, sweeps: 0, instance: ++instance });
    bench.row(
      `setting up ${size.toLocaleString("en")} cities`,
      1000 * (await median(() => timeEngine(bench, "solve", fresh()))).seconds,
    );
  }
  for (const size of [300, 3000]) {
    const place = (/** @type {number} */ city) => [(city * 7919) % 997, (city * 104_729) % 701];
    const rows = Array.from({ length: size }, (_, a) =>
      Array.from({ length: a }, (_, b) =>
        Math.round(Math.hypot(place(a)[0] - place(b)[0], place(a)[1] - place(b)[1])),
      ).join(" "),
    );
    const text = `DIMENSION: ${size}\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: LOWER_ROW\nEDGE_WEIGHT_SECTION\n${rows.join("\n")}`;
    const fresh = () => ({ scene: "tour", method: "anneal", sweeps: 0, data: `COMMENT: ${++instance}\n${text}` });
    const { seconds } = await median(() => timeEngine(bench, "solve", fresh()));
    bench.row(`reading and setting up a matrix of ${size.toLocaleString("en")} cities`, 1000 * seconds);
  }
  for (const workers of [1, 2]) {
    const { seconds } = await median(() =>
      timeEngine(bench, "repeat", { scene: "tour", size: 50, method: "anneal" }, { runs: 40, workers }),
    );
    bench.row(`\`repeat\`: 40 default runs of 50 cities, \`workers: ${workers}\``, 1000 * seconds);
  }
}
