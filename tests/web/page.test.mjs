// The page as a learner uses it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";

import { seriousFaults } from "../e2e/browser.mjs";
import { example, output, program } from "../e2e/support.mjs";
import { checkInPage, finished, goTo, onSite, paste, reload, serveSite, site } from "./site.mjs";

const phone = { viewport: { width: 360, height: 740 }, locale: "ko-KR" };

onSite(
  "from paste to a fixed program, in Korean on a phone",
  async (page, served) => {
    await paste(page, "#code", fs.readFileSync(example("wrong_14499.py"), "utf8"));
    const report = await finished(page);
    assert.deepEqual([report.mistakes, report.lines[0]], ["column-from-row", 15]);
    assert.match(report.text, /올바른 위치는 \(\d/);
    assert.equal(await page.textContent("#code .cm-lintRange-error"), "y = nx");
    assert.equal(await page.textContent("#problem option"), "14499 (자동)");

    const downloads = served.requests.length;
    await page.click("#code .cm-lintRange-error");
    for (const key of ["End", "Backspace", "y", "Control+Enter"]) await page.keyboard.press(key);
    assert.equal((await finished(page)).verdict, "accepted");
    assert.equal(await page.locator("[data-line]").count(), 0);
    assert.equal(served.requests.length, downloads);
    assert.ok(!served.requests.some((name) => name.startsWith("clang")));

    await reload(page);
    assert.match(await page.innerText("#code"), /y = ny|board/);
    await page.click("#run");
    assert.equal((await finished(page)).verdict, "accepted");
  },
  phone,
);

for (const colorScheme of ["light", "dark"]) {
  onSite(
    `every tab fits a phone, with no serious fault, in ${colorScheme}`,
    async (page) => {
      await checkInPage(
        page,
        "<img src=x onerror=alert(1)>.js",
        program("stamp.js", ["ring[0]);", "'</script><img src=x>');"]),
      );
      for (const tab of ["check", "solve", "roll", "problems", "about"]) {
        await goTo(page, tab);
        assert.deepEqual(await seriousFaults(page), [], tab);
        assert.ok(
          await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
          tab,
        );
        assert.equal(await page.locator("img[src=x]").count(), 0);
      }
    },
    { ...phone, colorScheme },
  );
}

onSite(
  "it solves after little downloading, and a change changes the walk",
  async (page, served) => {
    await goTo(page, "solve");
    const solvesAs = async (input) => {
      await page.waitForFunction(
        (answer) => document.querySelector("#answer").textContent === answer,
        output(["solve"], { input }),
      );
    };
    await paste(page, "#case-text", "1 4 0 0 3\n0 1 2 3\n1 1 1\n");
    await solvesAs("1 4 0 0 3\n0 1 2 3\n1 1 1\n");
    const gzipped = served.requests.map(
      (name) => zlib.gzipSync(fs.readFileSync(path.join(site, name))).length,
    );
    assert.ok(gzipped.reduce((sum, size) => sum + size) < 1.5e6, served.requests.join());

    await page.locator("#cells input").nth(1).press("7");
    await solvesAs("1 4 0 0 3\n0 7 2 3\n1 1 1\n");
    await page.locator("#commands button").nth(2).click();
    await solvesAs("1 4 0 0 3\n0 7 2 3\n1 1 4\n");
    assert.match(await page.textContent(".story"), /ignored/);

    await page.click("#share");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await paste(page, "#case-text", "2 2 1\n1 2\n3 x\n");
    assert.equal(await page.textContent("#case-text .cm-lintRange"), "x");
    assert.match(await page.textContent("#case-notes"), /^Line 3, column 3: /);
    await page.goto("about:blank");
    await page.goto(link);
    await solvesAs("1 4 0 0 3\n0 7 2 3\n1 1 4\n");
  },
);

onSite("nothing from a link is run", async (page, served) => {
  for (const tab of ["check", "solve"]) {
    await page.goto("about:blank");
    await page.goto(`${served.address}#${tab}=console.log(1)<img src=x>`);
    await page.waitForSelector(`#${tab}-view .cm-editor`);
  }
  assert.match(await page.textContent("#case-text"), /console\.log\(1\)<img src=x>/);
  assert.ok(!served.requests.includes("worker.js") && !served.requests.includes("x"));
});

onSite("the arrow keys roll the die", async (page) => {
  await goTo(page, "roll");
  const shows = (faces) =>
    page.waitForFunction(
      (wanted) =>
        [...document.querySelectorAll(".net b")].map((each) => each.textContent).join("") ===
        wanted,
      faces,
    );
  await shows("162534");
  await page.keyboard.press("ArrowRight");
  await shows("432516");
  await page.keyboard.press("ArrowDown");
  await shows("253416");
  await page.selectOption("#which-die", "codetree");
  await page.click("#restart");
  await shows("165234");
});

onSite("an endless loop can be cancelled", async (page) => {
  await paste(page, "#code", "console.log(1); for (;;);");
  await page.waitForSelector("#status >> text=finding which problem");
  await page.click("#run >> text=Cancel");
  assert.equal((await finished(page)).text, "Cancelled.");
  assert.equal((await checkInPage(page, "a.js", program("stamp.js"))).verdict, "accepted");
});

onSite(
  "a program cannot reach another site",
  async (page) => {
    const other = await serveSite();
    const reach = `try { const request = new XMLHttpRequest(); request.open("GET", "${other.address}", false); request.send(); console.log("reached"); } catch { console.log("refused"); }`;
    await checkInPage(page, "14499.js", reach);
    assert.equal(await page.textContent("#actual"), "refused\n");
    assert.deepEqual(other.requests, []);
  },
  { mayFail: true },
);

onSite("what cannot be checked is told plainly", async (page) => {
  for (const [name, source, words] of [
    ["Main.java", program("stamp.java"), /The download checks it/],
    ["pasted.txt", program("stamp.java"), /The download checks it/],
    ["a.kt", "fun main() {}", /a\.kt is not a Python/],
    ["a.exe", "MZ\0\0", /not a source file/],
    ["a.py", " \n", /Paste your code first/],
  ]) {
    assert.match((await checkInPage(page, name, source)).text, words);
  }
  const dataTransfer = await page.evaluateHandle((text) => {
    const carried = new DataTransfer();
    carried.items.add(new File([text], "dropped.js"));
    return carried;
  }, program("stamp.js"));
  await page.dispatchEvent("#code .cm-content", "drop", { dataTransfer });
  await page.waitForSelector("[data-verdict=accepted]");
});
