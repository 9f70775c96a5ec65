// Debian's Firefox, through WebDriver BiDi, which Playwright cannot use.
import assert from "node:assert/strict";
import test, { after } from "node:test";

import puppeteer from "puppeteer-core";

import { program, shell, writeFile } from "../e2e/support.mjs";
import { serveSite } from "./site.mjs";

const { address } = await serveSite();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: shell("command -v firefox-esr").stdout.trim(),
  // Beside those that Puppeteer sets, these keep it from calling home.
  extraPrefsFirefox: {
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "dom.push.connection.enabled": false,
    "network.proxy.type": 0,
  },
  protocolTimeout: 600_000,
});
after(() => browser.close());

for (const [name, edit, mistake] of [
  ["stamp.py", ["continue", "break"], "ignored-stops"],
  ["stamp.cpp", [" g[r][c] = 0;", ""], "cell-not-cleared"],
  ["stamp.js", ["ny >= M", "ny > M"], "edge-off-by-one"],
]) {
  test(`Firefox finds ${mistake} in ${name}`, async () => {
    const page = await browser.newPage();
    await page.goto(address);
    await page.waitForSelector("#code .cm-editor");
    await (await page.$("#file")).uploadFile(writeFile(name, program(name, edit)));
    const report = await page.waitForSelector("[data-verdict]:not([data-partial])", {
      timeout: 300_000,
    });
    const found = await report.evaluate((node) => [
      node.dataset.mistakes,
      node.querySelectorAll("[data-line]").length > 0,
    ]);
    assert.deepEqual(found, [mistake, true]);
    await page.close();
  });
}

test("Firefox pastes, cancels, applies and undoes", async () => {
  const page = await browser.newPage();
  const wait = (selector) => page.waitForSelector(selector, { timeout: 300_000 });
  const paste = async (text) => {
    await page.click("#code .cm-content");
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    // A headless Firefox has no clipboard, and leaves a made-up event's data empty.
    await page.$eval(
      "#code .cm-content",
      (editor, pasted) => {
        const event = new Event("paste", { bubbles: true, cancelable: true });
        editor.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => pasted } }));
      },
      text,
    );
  };
  await page.goto(address);
  await wait("#code .cm-editor");
  await paste("console.log(1); for (;;);");
  await wait("#status[aria-busy=true]");
  await page.click("#run");
  await wait("#status[aria-busy=false]");
  await paste(program("stamp.js", ["ny >= M", "ny > M"]));
  for (const action of ["show-fix", "apply-fix"])
    await (await wait(`[data-action=${action}]`)).click();
  await wait("[data-verdict=accepted]");
  await page.click("[data-action=undo-fix]");
  await wait("[data-step=edge][data-status=wrong]");
  await page.close();
});
