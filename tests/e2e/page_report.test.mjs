// The saved page of a wrong program says what the JSON says, and nothing that did not happen.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test, { after } from "node:test";

import { launchBrowser, seriousFaults, withPageIn } from "./browser.mjs";
import { FAULTS } from "./faults.mjs";
import { dicegrid, newFolder, program, writeFile } from "./support.mjs";

const browser = await launchBrowser();
after(() => browser.close());
const withPage = withPageIn(browser);

function save(args) {
  const folder = newFolder();
  const result = dicegrid(["check", ...args, "--problem", "14499", "--json", "--save", folder]);
  const page = fs.readdirSync(folder).find((name) => name.endsWith(".html"));
  return { report: JSON.parse(result.stdout), file: path.join(folder, page) };
}

// Several tests look at the same report.
const reports = {};
const saved = (...args) => (reports[args] ??= save(args));

const edited = (name, ...edits) => writeFile(name, program(name, ...edits));
const markup = "</script><img src=x onerror=alert(1)>";
const wrongColumn = edited("stamp.c", ["y = ny;", "y = nx;"]);
const throwsAtTheEdge = edited("stamp.java", ["nr >= n", "nr > n"]);

for (const [what, verdict, ...args] of [
  ["a named mistake", "wrong_answer", wrongColumn],
  ["no name", "wrong_answer", edited("stamp.c", ["dice[6] = map[x][y];", "dice[6] += map[x][y];"])],
  ["an exception", "runtime_error", throwsAtTheEdge],
  [
    "a hang",
    "time_limit",
    edited("stamp.py", ["    roll(d)\n", "    while d:\n        pass\n"]),
    "--time-limit",
    "0.5",
  ],
  [
    "a hoard",
    "memory_limit",
    edited("stamp.py", ["    roll(d)\n", "    while d:\n        board.append([0] * 999999)\n"]),
    "--memory-limit",
    "64",
  ],
  ["a flood", "output_limit", edited("stamp.c", ["roll(d);", 'for (;;) puts("flood");'])],
  [
    "markup",
    "runtime_error",
    edited("stamp.py", ["    print(top)", `    print("${markup}")\n    sys.exit("${markup}")`]),
  ],
  ["no source", "wrong_answer", "--run", "echo 77; echo odd >&2"],
]) {
  test(`the page and the JSON agree for ${what}`, async () => {
    const { report, file } = saved(...args);
    const { input, expected, actual, stderr } = report.counterexample;
    await withPage(file, async (page) => {
      const seen = await page.evaluate(() => {
        const text = (name) => document.querySelector(name)?.textContent ?? "";
        const all = (name) => [...document.querySelectorAll(name)];
        return {
          verdict: document.querySelector("[data-verdict]").dataset.verdict,
          texts: ["#input", "#expected", "#actual", "#errors"].map(text),
          lines: all("[data-line]").map((item) => ({
            line: Number(item.dataset.line),
            text: item.lastChild.textContent,
          })),
          isMarked: all("#source .suspect").length > 0,
          images: all("img").length,
        };
      });
      const lines = report.lines.map(({ line, text }) => ({ line, text }));
      assert.deepEqual(seen, {
        verdict,
        texts: [input, expected, actual, stderr],
        lines,
        isMarked: lines.length > 0,
        images: 0,
      });
      for (const { text } of report.steps.filter(({ status }) => status === "wrong"))
        assert.ok((await page.textContent("[data-verdict]")).includes(text));
      assert.equal(await page.locator(".track-title").first().textContent(), "The rules");
    });
  });
}

test("it opens on the difference, in sight on a laptop and a phone, and passes axe-core", async () => {
  const { report, file } = saved(wrongColumn);
  for (const [width, height, colorScheme] of [
    [1366, 650, "light"],
    [390, 844, "dark"],
  ]) {
    const use = async (page) => {
      assert.equal(await page.inputValue("#step"), String(report.observed.move));
      assert.match(await page.locator(".track-title").last().textContent(), /as it ran/);
      assert.match(await page.textContent(".variables .wrong"), /^y\d \(should be \d\)/);
      assert.ok(await page.locator("#source .likeliest.ran").count());
      await page.click("#checklist .choice");
      const box = await page.locator(".stage.differs").boundingBox();
      assert.ok(box.y + box.height <= height);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      assert.deepEqual(await seriousFaults(page), []);
      await page.click("#back");
      assert.equal(await page.locator(".track .differs, .variables .wrong").count(), 0);
    };
    await withPage(file, use, { viewport: { width, height }, colorScheme });
  }
});

test("an observed die stops where its program crashed, and a model does not claim to know", async () => {
  const python = edited("stamp.py", ["0 <= nx < n", "0 <= nx <= n"]);
  for (const [title, ending, ...args] of [
    [/as it ran/, "it stops in this move", throwsAtTheEdge],
    [/as modelled/, "It was not followed further.", "--run", `python3 ${python}`],
  ]) {
    await withPage(saved(...args).file, async (page) => {
      await page.keyboard.press("End");
      const track = page.locator(".track").last();
      assert.match(await track.locator(".track-title").textContent(), title);
      assert.equal(await track.locator(".story li").last().textContent(), ending);
    });
  }
});

test("each wrong step has its own input and replay", async () => {
  const { roll, exchange } = FAULTS["stamp.py"];
  const { report, file } = saved(edited("stamp.py", roll, exchange), "--reveal", "mistake");
  await withPage(file, async (page) => {
    assert.equal(await page.locator("[data-status=wrong]").count(), 2);
    for (const { id, move, input } of report.steps.filter(({ status }) => status === "wrong")) {
      await page.click(`[data-step=${id}] .choice`);
      assert.equal(await page.inputValue("#step"), String(move));
      assert.equal(await page.locator("#input, #step-input").last().textContent(), input);
      assert.equal(
        await page.locator(".values tbody tr").count(),
        1 + Number(input.split(/\s/)[4]),
      );
    }
  });
});
