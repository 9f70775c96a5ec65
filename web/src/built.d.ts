// What ../build.mjs supplies.

/** The text of worker/start.ts. */
declare const WORKER_START: string;
/** For each folder of a runtime, the packed size of each of its large files. */
declare const PACKED: Record<string, Record<string, number>>;
/** It changes whenever any file of the site does. */
declare const SITE_VERSION: string;

declare module "*.py" {
  export default "" as string;
}
declare module "*.hpp" {
  export default "" as string;
}
declare module "*.in" {
  export default "" as string;
}
declare module "solver" {
  export default function start(): Promise<import("./engine.js").Solver>;
}
