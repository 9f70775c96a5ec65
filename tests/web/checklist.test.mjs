// From several faults to Accepted, one step at a time, with nothing out of sight or lost on the way.
import assert from "node:assert/strict";

import { seriousFaults } from "../e2e/browser.mjs";
import { FAULTS } from "../e2e/faults.mjs";
import { program } from "../e2e/support.mjs";
import { finished, goTo, onSite, paste, reload } from "./site.mjs";

const STEPS = ["output", "search", "turn"];
const threeFaults = program("codetree.js", ...STEPS.map((step) => FAULTS["codetree.js"][step]));
const oneFault = program("stamp.js", ["ny >= M", "ny > M"]);
const code = (page) => page.innerText("#code .cm-content");

const wrongSteps = (page) =>
  page.$$eval("[data-status=wrong]", (rows) => rows.map((row) => row.dataset.step).sort());

async function assertInView(page, selector) {
  const { y, height } = await page.locator(selector).first().boundingBox();
  assert.ok(y >= -1 && y + Math.min(height, 30) <= page.viewportSize().height, `${selector}: ${y}`);
}

for (const [width, height] of [
  [360, 640],
  [1366, 650],
]) {
  for (const locale of ["en-US", "ko-KR"]) {
    onSite(
      `three faults are mended in turn at ${width} x ${height} in ${locale}`,
      async (page) => {
        const look = async (name, ...selectors) => {
          if (process.env.SCREENSHOTS)
            await page.screenshot({
              path: `${process.env.SCREENSHOTS}/${name}-${width}-${locale}.png`,
            });
          for (const selector of selectors) await assertInView(page, selector);
        };
        await look("first");
        await page.selectOption("#reveal", "mistake");
        await paste(page, "#code", threeFaults);
        await finished(page);
        assert.deepEqual(await wrongSteps(page), STEPS);
        await look("checklist", "#checklist li");
        await page.click("[data-step=search] .choice");
        await look("step", "#details h3", ".values");
        await page.click("[data-action=more-help]");
        await finished(page);
        assert.deepEqual(await seriousFaults(page), []);
        for (let left = STEPS.length; left > 0; left--) {
          assert.equal((await wrongSteps(page)).length, left);
          await page.click(`[data-action=${left > 1 ? "show-step-fix" : "show-fix"}]`);
          await look("preview", "[data-action=apply-fix]", "#code");
          await page.click("[data-action=apply-fix]");
          await finished(page);
          assert.match(await page.textContent(".news"), /Now right|이제 맞는 단계/);
          await look(`left-${left - 1}`, "[data-action=undo-fix]", ".news");
        }
        assert.equal((await finished(page)).verdict, "accepted");
        await page.click("[data-action=undo-fix]");
        await finished(page);
        assert.match(await page.textContent(".news"), /Newly wrong|새로 틀린/);
        assert.equal((await wrongSteps(page)).length, 1);
      },
      { viewport: { width, height }, locale },
    );
  }
}

onSite("what is typed or pasted into the view of a fix is taken", async (page) => {
  await page.selectOption("#problem", "14499");
  await paste(page, "#code", oneFault);
  await finished(page);
  assert.equal(await page.inputValue("#problem"), "14499");
  await page.click("[data-action=show-fix]");
  await paste(page, "#code .cm-editor:last-child", program("stamp.js"));
  await page.waitForSelector("[data-verdict=accepted]");
  await paste(page, "#code", oneFault);
  await page.click("[data-action=show-fix]");
  // The line that the fix takes out is no part of the view's text. The click is as slow as a hand's.
  await page.click("#code .cm-deletedLine", { force: true, delay: 100 });
  await page.keyboard.type("QQ");
  assert.match(await code(page), /QQ\s*if .*ny > M/);
  await page.keyboard.press("Tab");
  assert.ok(await page.evaluate(() => document.activeElement.matches(".cm-content")));
});

onSite(
  "two tabs that take turns leave one entry each, under their own names",
  async (page, served) => {
    await page.selectOption("#reveal", "input");
    await page.setInputFiles("#file", {
      name: "a.js",
      mimeType: "text/plain",
      buffer: Buffer.from("// a"),
    });
    await finished(page);
    const second = await page.context().newPage();
    await second.goto(served.address);
    await paste(second, "#code", "print(1)");
    for (let turn = 0; turn < 4; turn++) {
      for (const tab of [page, second]) {
        await tab.click("#code .cm-content");
        await tab.keyboard.type(" ");
      }
    }
    await goTo(page, "check");
    // The heading, the text that the paste replaced, and each tab's work.
    assert.equal(await page.locator("#earlier-draft option").count(), 4);
    const third = await page.context().newPage();
    await third.goto(served.address);
    assert.match(await code(third), /print/);
    assert.equal(await third.textContent("#file-name"), "");
  },
);

onSite("earlier drafts and links of version 1 still open", async (page, served) => {
  await page.evaluate(() =>
    localStorage.setItem("dicegrid.draft.earlier", '[{"time":1,"text":"// kept"}]'),
  );
  await reload(page);
  await page.selectOption("#earlier-draft", "// kept");
  assert.equal(await code(page), "// kept");
  for (const [step, shown] of [
    ["-1", "0"],
    ["5", "5"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${served.address}#solve=2+2+7%0A5+5%0A5+5&step=${step}`);
    assert.equal(await page.inputValue("#step"), shown);
  }
});

onSite("with site storage blocked, a wrong program still gets its report", async (page) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new Error("blocked");
        },
      });
    }
  });
  await reload(page);
  await paste(page, "#code", oneFault);
  assert.equal((await finished(page)).verdict, "wrong_answer");
  assert.deepEqual(await wrongSteps(page), ["edge"]);
});
