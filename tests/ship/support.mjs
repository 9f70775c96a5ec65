import assert from "node:assert/strict";

import { run } from "../e2e/support.mjs";

/** The output of a command that must succeed. A whole build may be among them. */
export function must(program, args, options) {
  const result = run(program, args, { timeout: 1_800_000, ...options });
  assert.equal(result.status, 0, `${program} ${args.join(" ")}\n${result.stdout}${result.stderr}`);
  return result.stdout;
}
