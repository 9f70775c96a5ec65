// Writes the table that src/source/source_text.cpp decodes CP949 with, since a static C library has
// no converters: node cp949.mjs NODE_MODULES OUTPUT
import fs from "node:fs";
import { createRequire } from "node:module";

const [modules, output] = process.argv.slice(2);
const iconv = createRequire(import.meta.url)(`${modules}/iconv-lite`);

let table = "";
for (let lead = 0x81; lead < 0xff; lead++) {
  for (let trail = 0x41; trail < 0xff; trail++) {
    table += iconv.decode(Buffer.from([lead, trail]), "cp949")[0];
  }
}
fs.writeFileSync(output, table);
