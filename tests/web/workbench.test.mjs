// From a wrong answer to a fix, at the sizes of real windows, with nothing lost on the way.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

import { seriousFaults } from "../e2e/browser.mjs";
import { generate, program, run, writeFile } from "../e2e/support.mjs";
import { checkInPage, finished, goTo, onSite, paste, reload } from "./site.mjs";

const wrong = program("stamp.js", ["ny >= M", "ny > M"]);
const code = (page) => page.innerText("#code .cm-content");

/** Controls that a finger or the Tab key cannot reach, and parts of a replay that overlap. */
const layoutFaults = (page) =>
  page.evaluate(() => {
    const shown = (pattern) =>
      [...document.querySelectorAll(pattern)].filter(
        (each) => each.checkVisibility() && !each.closest("details:not([open]) > div"),
      );
    const faults = shown("button, select, summary, nav a").filter((control) => {
      control.scrollIntoView({ block: "center", inline: "center" });
      const { x, y, width, height } = control.getBoundingClientRect();
      const isCovered = !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      return isCovered || (control.tabIndex < 0 && !control.closest("#commands"));
    });
    const parts = shown(".stage, .net, .story, .cm-editor, #summary");
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    faults.push(
      ...parts.filter((a) =>
        parts.some(
          (b) =>
            !a.contains(b) &&
            !b.contains(a) &&
            overlap(a.getBoundingClientRect(), b.getBoundingClientRect()),
        ),
      ),
    );
    if (document.documentElement.scrollWidth > innerWidth) faults.push(document.documentElement);
    return faults.map((each) => each.outerHTML.slice(0, 120));
  });

/** Does a job at each size, in each language. `look` fails if the layout is broken just then. */
function inEachWindow(job, use) {
  for (const [width, height] of [
    [360, 640],
    [390, 664],
    [1366, 650],
  ]) {
    for (const locale of ["en-US", "ko-KR"]) {
      const withLook = (page, served) => {
        const look = async (name) => {
          if (process.env.SCREENSHOTS) {
            await page.screenshot({
              path: `${process.env.SCREENSHOTS}/${name}-${width}-${locale}.png`,
            });
          }
          assert.deepEqual(await layoutFaults(page), [], name);
        };
        return use(page, look, served);
      };
      const options = { viewport: { width, height }, locale, hasTouch: width < 400 };
      onSite(`${job} at ${width} x ${height} in ${locale}`, withLook, options);
    }
  }
}

inEachWindow("a fix is shown, applied and undone", async (page, look) => {
  await paste(page, "#code", wrong);
  assert.equal((await finished(page)).verdict, "wrong_answer");
  await look("check");
  await page.click("[data-action=show-fix]");
  await page.waitForSelector("#code .cm-deletedChunk");
  await look("fix");
  await page.click("[data-action=apply-fix]");
  assert.equal((await finished(page)).verdict, "accepted");
  await page.keyboard.press("Control+Z");
  await page.waitForSelector("#stale");
  await page.click("#run");
  assert.equal((await finished(page)).verdict, "wrong_answer");

  const input = await page.textContent("#input");
  await page.click(".actions a");
  await page.waitForSelector("#solve-view .stage");
  assert.equal((await page.innerText("#case-text .cm-content")).trim(), input.trim());
  await paste(page, "#case-text", generate("23288", 20, 20, 1000));
  await page.waitForFunction(() => document.querySelectorAll("#cells input").length === 400);
  await look("solve");
  for (const tab of ["roll", "problems", "about"]) {
    await goTo(page, tab);
    await look(tab);
  }
});

inEachWindow("how much to see is remembered, and my own input is run", async (page, look) => {
  await page.selectOption("#reveal", "input");
  await reload(page);
  const shown = await checkInPage(page, "14499.js", wrong);
  assert.deepEqual([shown.verdict, shown.mistakes, shown.lines], ["wrong_answer", "", []]);
  await page.click("#own summary");
  await page.fill("#own-input", "2 2 0 0 1\n0 1\n2 3\n1\n");
  await page.click("#run-own");
  assert.equal((await finished(page)).verdict, "passed_input");
  await look("own");
});

inEachWindow("a miscounted region is drawn beside the real one", async (page, look) => {
  await checkInPage(page, "codetree.js", program("codetree.js", ["  visited[x][y] = true;\n", ""]));
  assert.notEqual(await page.locator("#result .regions figure").count(), 0);
  assert.deepEqual(await seriousFaults(page), []);
  await page.locator("#result .regions").scrollIntoViewIfNeeded();
  await look("region");
});

inEachWindow(
  "nothing typed is lost to an example, a link, a second tab or a reload",
  async (page, look, served) => {
    await page.selectOption("#reveal", "input");
    await paste(page, "#code", "console.log('mine');");
    await page.click("#example");
    await reload(page);
    assert.equal(await code(page), "console.log('mine');");

    const second = await page.context().newPage();
    await second.goto(served.address);
    await paste(second, "#code", "console.log('other');");
    await second.close();
    await reload(page);
    assert.equal(await code(page), "console.log('mine');");
    await look("drafts");

    await goTo(page, "solve");
    await paste(page, "#case-text", "2 2 1\n1 2\n3 4");
    await page.goto(`${served.address}#solve=2+2+7%0A5+5%0A5+5`);
    await page.waitForSelector("#case-text >> text=2 2 7");
    await page.selectOption("#earlier-input", "2 2 1\n1 2\n3 4");
    await page.waitForSelector("#case-text >> text=2 2 1");
    await look("inputs");
  },
);

onSite("a draft of version 1 still opens", async (page) => {
  await page.evaluate(() => {
    sessionStorage.clear();
    localStorage.setItem("dicegrid.draft", "print('kept')");
  });
  await reload(page);
  assert.equal(await code(page), "print('kept')");
});

inEachWindow(
  "a Java learner gets the command from the site, and it checks their program",
  async (page, look) => {
    await checkInPage(page, "Main.java", program("stamp.java"));
    await look("java");
    await page.click("#to-download a");
    await page.waitForSelector("#about-view");
    await look("download");
    for (const name of ["dicegrid.exe", "dicegrid"]) {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.click(`a[href="downloads/${name}"]:visible`),
      ]);
      const bytes = fs.readFileSync(await download.path());
      assert.equal(bytes.toString("latin1", 0, 2), name === "dicegrid" ? "\x7fE" : "MZ");
      if (name !== "dicegrid") continue;
      const cwd = path.dirname(writeFile("Main.java", program("stamp.java")));
      assert.match(
        run(writeFile(name, bytes, cwd, 0o755), ["check", "Main.java"], { cwd }).stdout,
        /Accepted/,
      );
    }
  },
);

onSite("after one visit it works offline", async (page, served) => {
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await checkInPage(page, "14499.js", program("stamp.js"));
  served.refuses = () => true;
  await reload(page);
  assert.equal((await checkInPage(page, "14499.js", wrong)).verdict, "wrong_answer");
});
