import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { shell } from "./support.mjs";

/** The system's Chromium, kept from calling home. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? shell("command -v chromium").stdout.trim(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
    ],
  });
}

/** Gives a function that opens a page, and fails if it logs an error or asks for anything else. */
export const withPageIn =
  (browser) =>
  async (file, use, options = {}) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    const address = pathToFileURL(file).href;
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on(
      "request",
      (request) => request.url().startsWith(address) || complaints.push(request.url()),
    );
    await page.goto(address);
    await use(page);
    await page.close();
    assert.deepEqual(complaints, []);
  };

export async function seriousFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ preload: false })");
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}
