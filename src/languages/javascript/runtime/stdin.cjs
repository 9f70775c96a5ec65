// The judge ran Linux from its root folder, where any path that ends in dev/stdin is the input.
"use strict";

/** @type {Record<string, (...args: unknown[]) => unknown>} */
const fs = /** @type {never} */ (require("fs"));

/** @type {(path: unknown) => boolean} */
const isInput = (path) => typeof path === "string" && /(^|[\\/])dev[\\/]stdin$/.test(path);

for (const name of ["readFileSync", "readFile"]) {
  const real = fs[name];
  fs[name] = (path, ...rest) => real(isInput(path) ? 0 : path, ...rest);
}
const { openSync, createReadStream } = fs;
fs.openSync = (path, ...rest) => (isInput(path) ? 0 : openSync(path, ...rest));
fs.createReadStream = (path, ...rest) =>
  isInput(path) ? process.stdin : createReadStream(path, ...rest);
