// The built page, served from a subfolder with no special headers, as a static host serves it.
import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import test from "node:test";

import { launchBrowser } from "../e2e/browser.mjs";
import { root } from "../e2e/support.mjs";

export const site = path.join(root, "build/web/site");
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
};

/** `requests` lists the files asked for. A request fails if `refuses` says so. */
export async function serveSite(refuses = () => false) {
  const served = { requests: [], refuses };
  const server = http.createServer((request, response) => {
    const name = request.url.replace(/^\/some\/folder\//, "") || "index.html";
    const file = path.join(site, name);
    served.requests.push(name);
    if (served.refuses(name)) return response.writeHead(500).end();
    if (name.startsWith("/") || !fs.existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": TYPES[path.extname(name)] ?? "application/octet-stream",
    });
    fs.createReadStream(file).pipe(response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return Object.assign(served, {
    address: `http://127.0.0.1:${server.address().port}/some/folder/`,
  });
}

/** In Chromium. Closing it fails if the page had an error or asked another origin for anything. */
export async function openSite({ mayFail = false, refuses, ...options } = {}) {
  const [served, browser] = await Promise.all([serveSite(refuses), launchBrowser()]);
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ locale: "en-US", permissions, ...options });
  const page = await context.newPage();
  const complaints = [];
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 300_000));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.context().on("request", (request) => {
    if (
      !request
        .url()
        .replace(/^blob:/, "")
        .startsWith(new URL(served.address).origin)
    )
      complaints.push(request.url());
  });
  await page.goto(served.address);
  await page.waitForSelector("#code .cm-editor");
  const close = async () => {
    await browser.close();
    if (!mayFail) assert.deepEqual(complaints, []);
  };
  return { page, served, close };
}

/** The page starts only once its solver has come, which may be after the browser's load event. */
export async function reload(page) {
  await page.reload();
  await page.waitForSelector("#code .cm-editor", { state: "attached" });
}

/** Waits for a check to end, and gives what the page then shows. */
export async function finished(page) {
  await page.waitForFunction(
    () =>
      document.querySelector("#status").ariaBusy === "false" &&
      (document.querySelector("[data-verdict]") || document.querySelector("#status").textContent),
    null,
    { polling: 10 },
  );
  return page.evaluate(() => {
    const report = document.querySelector("[data-verdict]");
    return {
      ...report?.dataset,
      lines: [...(report?.querySelectorAll("[data-line]") ?? [])].map((each) =>
        Number(each.dataset.line),
      ),
      text: report?.innerText ?? document.querySelector("#status").textContent,
    };
  });
}

export async function checkInPage(page, name, source) {
  await page.evaluate(() => {
    document.querySelector("[data-verdict]")?.removeAttribute("data-verdict");
    document.querySelector("#status").textContent = "";
  });

  await page.setInputFiles("#file", {
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(source),
  });
  return finished(page);
}

export const onSite = (name, use, options) =>
  test(name, async () => {
    const opened = await openSite(options);
    try {
      await use(opened.page, opened.served);
    } finally {
      await opened.close();
    }
  });

export async function paste(page, editor, text) {
  await page.click(`${editor} .cm-content`);
  await page.keyboard.press("Control+A");
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+V");
}

export async function goTo(page, tab) {
  await page.click(`nav [href="#${tab}"]`);
  await page.waitForSelector(`#${tab}-view`);
}
