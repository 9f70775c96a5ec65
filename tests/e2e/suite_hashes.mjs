// A seed must give the same bytes on every platform. These pin the suites of seed 1.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

export const suiteHashes = {
  14499: "a2471fd8fcfd3240",
  23288: "ec6b74554ab43f52",
  codetree: "0c6b682dce99962d",
};

export function hashOfFolder(folder) {
  const hash = createHash("sha256");
  for (const name of fs.readdirSync(folder).sort()) {
    hash.update(name).update(fs.readFileSync(path.join(folder, name)));
  }
  return hash.digest("hex").slice(0, 16);
}
