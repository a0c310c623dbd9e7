// The data that crosses from Go. The Go type of the same name documents each field.

export type Value = string | number | boolean;
export type Values = Record<string, Value | undefined>;
export type Pair = { key: string; value: string };
export type Message = { code: string; args?: Record<string, Value> };

export interface Slider {
  scale: "linear" | "log" | "nines";
  from: number;
  to: number;
  relative?: boolean;
}

export interface Param {
  key: string;
  kind: "number" | "whole" | "choice" | "list" | "flag" | "text";
  role?: "problem" | "view";
  min: number;
  max: number;
  open?: boolean;
  even?: boolean;
  choices?: string[];
  default?: string;
  bound?: boolean;
  live?: boolean;
  methods?: string[];
  contrast?: string[];
  control: { group?: string; folded?: boolean; always?: boolean; slider?: Slider };
}

export interface SceneEntry {
  name: string;
  params: Param[];
  outline: Outline;
}

export interface LaneOutline {
  method: string;
  value: Value | null;
  task: Message;
  gesture?: Message;
  reading?: import("./data").Reading;
  plots?: string[];
  exact: boolean;
  time: number;
  objective: string;
  aspect: number;
  final?: boolean;
  optimum?: number;
  work: number;
  replicas: number;
  stages: number;
  steers: "" | "T" | "gamma";
  schedule: [number, number][];
  strays: boolean;
  ladder?: number[];
}

export interface Outline {
  scene: string;
  restarted: boolean;
  address: string;
  sameProblem: boolean;
  equalWork: boolean;
  resume: number;
  canUndo: boolean;
  canRedo: boolean;
  omitted: boolean;
  /** The part of the link that the address lacks, where that is new. */
  leftOut?: Blob;
  hasData: boolean;
  given: Values;
  used: Values;
  automatic: Values;
  compared: string;
  sweeps: number;
  logarithmic: boolean;
  pointer: "" | "edit" | "paint";
  lanes: LaneOutline[];
  curves: { name: string; exact: [number, number][]; infinite: boolean; timed: boolean }[];
  notices?: Message[];
}

export interface Outcome {
  best: number;
  final: number;
  success?: number;
}

export interface TracePoint {
  work: number;
  T: number;
  gamma: number;
  value: number;
  best: number;
  accepted: number;
}

export interface PlotPoint extends TracePoint {
  sweep: number;
  observed: Record<string, number | undefined>;
}

export interface Label {
  at: { X: number; Y: number };
  text: Message;
  anchor?: "start" | "end" | "above" | "below";
  colour?: string;
}

export interface Matrix {
  name: string;
  rows: number[][];
}

export interface Series {
  colour?: string;
  lane: number;
  points: number[][] | null;
  head?: boolean;
  dots?: boolean;
  dashed?: boolean;
  faint?: boolean;
  sizes?: number[];
}

export interface ScenePlot {
  name: string;
  hint?: Message;
  xName: string;
  xRange: [number, number];
  logX?: boolean;
  fromZero?: boolean;
  percent?: boolean;
  top?: number;
  series: Series[] | null;
}

export interface LaneStatus extends Outcome {
  condition?: Message;
  standing?: Message;
  labels?: Label[];
  T: number;
  gamma: number;
  work: number;
  stage: number;
  stopped: boolean;
  from: number;
  points: PlotPoint[];
  runs: number;
  inBasin: number;
  bound?: number;
  bits?: string[];
  ladder?: { origins: number[]; swapped: number };
  histogram?: { measured: number[][]; expected: number[][]; entropy?: [number, number] };
}

export interface Explanation {
  line: string;
  move?: Message;
  reason?: Message;
  replica: number;
}

export interface Status {
  clock: number;
  grain: number;
  arrived: boolean;
  done: boolean;
  step?: Explanation;
  plots?: ScenePlot[];
  sheet?: { matrices: Matrix[]; facts: Message[] };
  lanes: LaneStatus[];
  frame?: Uint8Array<ArrayBuffer>;
}

export interface Summary {
  lanes: { settings: Values; sense: number; batch: number }[];
  mostWorkers: number;
}

export interface JobReport {
  progress: number;
  work: number;
  runs?: Outcome[];
  exact?: object;
  distribution?: Float64Array;
  trace?: Float64Array;
  solution?: Int8Array | Int32Array | Float64Array;
}

export type Point = { x: number; y: number };
export type Gesture = { from: Point; to: Point; reachX: number; reachY: number };

export interface Layout {
  lanes: { left: number; top: number; right: number; bottom: number; colour: number }[];
  palette: Record<string, number>;
  /** The pixels in one CSS pixel. */
  scale: number;
}
