// Help, languages, and wrong command lines.
import assert from "node:assert/strict";
import test from "node:test";

import { example, onTerminal, output, refused, widthOf } from "./support.mjs";

const hangul = /[가-힣]/;

for (const command of [[], ["solve"], ["trace"], ["check"], ["gen"]]) {
  test(`dicegrid ${command} --help has the same flags in both languages, in 80 columns`, () => {
    const [english, korean] = ["en", "ko"].map((language) =>
      output([...command, "--help", "--lang", language]),
    );
    assert.doesNotMatch(english, hangul);
    assert.match(korean, hangul);
    const flags = (help) => help.match(/^ {2}-[\w, -]+?(?= [A-Z ]|$)/gm);
    assert.deepEqual(flags(korean), flags(english));
    assert.ok(`${english}${korean}`.split("\n").every((line) => widthOf(line) <= 80));
  });
}

test("the language follows --lang, then the locale", () => {
  const isKorean = (env, ...args) => hangul.test(output(["--help", ...args], { env }));
  assert.ok(isKorean({ LC_ALL: "", LANG: "ko_KR.UTF-8" }));
  assert.ok(!isKorean({ LC_ALL: "C", LANG: "ko_KR.UTF-8" }));
  assert.ok(!isKorean({ LC_ALL: "kok_IN" }));
  refused(["solve", "--lang", "fr"], /expected ko or en/);
  assert.ok(!isKorean({ LC_ALL: "ko_KR" }, "--lang", "en"));
});

test("--version", () => assert.match(output(["--version"]), /^dicegrid \d+\.\d+\.\d+\n$/));

for (const [line, message] of [
  ["roll", /unknown command "roll"/],
  ["solve --fast", /unknown option --fast/],
  ["solve a b", /unexpected argument "b"/],
  ["solve --problem", /--problem needs a value/],
  ["solve --problem 1000", /expected 14499, 23288 or codetree, found "1000"/],

  ["trace --from -1", /--from/],
  ["trace --from 5 --to 4", /--to 4 comes before --from 5/],
  ["trace --format pdf", /expected text, table, jsonl or html/],
  ["check", /either solution files or --run/],
  ["check a.py --time-limit nan", /--time-limit: expected seconds/],
  ["check a.py --seed 18446744073709551616", /--seed: expected a whole number/],
  ["gen", /needs --problem/],
  ["gen --problem 23288 --rows 1", /--rows: expected a whole number from 2/],
  ["gen --problem codetree --rows 2 --cols 3", /square/],
]) {
  test(`refuses: ${line}`, () => {
    refused(line.split(" "), message);
    refused(["--lang", "ko", ...line.split(" ")], hangul);
  });
}

test("colour appears on a terminal, and adds nothing that the characters do not say", () => {
  const trace = (prefix) => onTerminal(`${prefix} "$0" trace "$1"`, [example("23288.in")]);
  const plain = output(["trace", example("23288.in")]);
  const escape = "\x1b";
  assert.ok(trace("").includes(escape) && !plain.includes(escape));
  const uncoloured = trace("").replaceAll(new RegExp(`${escape}\\[\\d+m`, "g"), "");
  assert.equal(uncoloured.replaceAll(/ +$/gm, ""), plain);
  assert.equal(trace("NO_COLOR=1"), plain);
});
