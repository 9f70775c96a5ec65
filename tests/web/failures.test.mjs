// Each of the site's files fails in turn. The list is the site's own, so a new file is tested too.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

import { program } from "../e2e/support.mjs";
import { checkInPage, finished, onSite, site } from "./site.mjs";

const OPTIONS = { mayFail: true, serviceWorkers: "block" };
// The browser fetches these itself, as a page or a download, and reports their failure.
const LINKED = /^(index\.html|NOTICES\.txt|downloads\/.*)$/;
const PROGRAMS = {
  "worker.js": "stamp.js",
  checker: "stamp.js",
  python: "stamp.py",
  clang: "stamp.c",
};

const files = fs
  .readdirSync(site, { recursive: true })
  .filter((name) => fs.statSync(path.join(site, name)).isFile() && !LINKED.test(name));
const programThatNeeds = (file) => PROGRAMS[file.split("/")[0]];

for (const name of new Set(Object.values(PROGRAMS))) {
  onSite(
    `if a file that ${name} needs fails, the page says which and tries again`,
    async (page, served) => {
      for (const file of files.filter((each) => programThatNeeds(each) === name)) {
        served.refuses = (asked) => asked === file;
        const { text } = await checkInPage(page, `14499-${name}`, program(name));
        assert.match(text, /download failed/, file);
        assert.ok(text.includes(path.basename(file, ".packed")), `${file}: ${text}`);
        assert.equal(await page.textContent("#run"), "Try again");
      }
      served.refuses = () => false;
      await page.click("#run");
      assert.equal((await finished(page)).verdict, "accepted");
    },
    OPTIONS,
  );
}

onSite(
  "if a file of the page itself fails, it says which and tries again",
  async (page, served) => {
    for (const file of files.filter((each) => !programThatNeeds(each) && each !== "offline.js")) {
      served.refuses = (asked) => asked === file;
      await page.reload();
      await page.waitForSelector(`#failed >> text=${file}`);
      served.refuses = () => false;
      await page.click("#failed [lang=en] a");
      await page.waitForSelector("#code .cm-editor");
    }
  },
  OPTIONS,
);

onSite(
  "if the service worker's file fails, a check still works",
  async (page, served) => {
    assert.equal((await checkInPage(page, "14499.js", program("stamp.js"))).verdict, "accepted");
    assert.ok(served.requests.includes("offline.js"));
    assert.equal(await page.evaluate(() => navigator.serviceWorker.controller), null);
  },
  { refuses: (asked) => asked === "offline.js" },
);
