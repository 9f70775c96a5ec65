// The replay page, in a real browser.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test, { after } from "node:test";
import { pathToFileURL } from "node:url";

import { launchBrowser } from "./browser.mjs";
import {
  dicegrid,
  example,
  generate,
  jsonLines,
  newFolder,
  output,
  writeFile,
} from "./support.mjs";

const browser = await launchBrowser();
after(() => browser.close());

/** Opens a page, and fails if it logs an error or asks for anything but itself. */
async function withPage(file, use, options = {}) {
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
}

function traced(input, name = "case.in", ...args) {
  const file = writeFile(name, input);
  const replay = path.join(newFolder(), "replay.html");
  output(["trace", file, "-o", replay, ...args]);
  return { replay, steps: jsonLines(output(["trace", file, "--format", "jsonl", ...args])) };
}

/** What the first track shows. The upper face is found by geometry, not by its name. */
const look = (page) =>
  page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
    const all = (selector) => [...document.querySelector(".track").querySelectorAll(selector)];
    const matrixOf = (node) => new DOMMatrix(getComputedStyle(node).transform);
    const [cube] = all(".cube");
    const [die] = all(".die");
    const numberFacing = (x, y, z) => {
      const found = all(".face").filter((face) => {
        const normal = matrixOf(cube).multiply(matrixOf(face)).transformPoint({ z: 1, w: 0 });
        return normal.x * x + normal.y * y + normal.z * z > 0.99;
      });
      return found.map((face) => Number(face.textContent));
    };
    const net = all(".net > div").map((box) => [
      box.dataset.face,
      Number(box.lastChild.textContent),
    ]);
    const under = all(".cell").find(
      (cell) =>
        Math.hypot(cell.offsetTop - die.offsetTop, cell.offsetLeft - die.offsetLeft) <
        cell.offsetWidth / 2,
    );
    return {
      net: Object.fromEntries(net),
      solid: [numberFacing(0, 0, 1), numberFacing(1, 0, 0), numberFacing(0, 1, 0)].flat(),
      cells: all(".cell").map((cell) => Number(cell.textContent)),
      under: Number(under?.dataset.index),
      lit: all(".cell.lit").length,
      result: all(".result-value")[0].textContent.trim(),
    };
  });

async function assertShows(page, steps, index) {
  const origin = steps[0].problem === "14499" ? 0 : 1;
  const cellOf = ({ row, col }) => (row - origin) * steps[0].board[0].length + col - origin;
  const cells = steps[0].board.flat();
  const soFar = steps.slice(0, index + 1);
  for (const step of soFar) cells[cellOf(step)] = step.cell;
  const step = steps[index];
  const outputs = soFar.map((each) => each.output).filter((number) => number !== null);
  assert.deepEqual(await look(page), {
    net: step.die,
    solid: [step.die.top, step.die.east, step.die.south],
    cells,
    under: cellOf(step),
    lit: index === 0 ? 0 : (step.region ?? 0),
    result: `${step.score ?? outputs.join(" ")}`,
  });
}

for (const [problem, rows, cols] of [
  ["14499", 3, 4],
  ["23288", 4, 3],
  ["codetree", 20, 20],
]) {
  test(`${problem}: every control shows the step that the JSON has`, async () => {
    const { replay, steps } = traced(generate(problem, rows, cols, 20, 3));
    await withPage(replay, async (page) => {
      const after = async (action, index) => {
        await action;
        await assertShows(page, steps, index);
      };
      await assertShows(page, steps, 0);
      for (let index = 1; index <= 20; index++)
        await after(page.keyboard.press("ArrowRight"), index);
      await after(page.click("#forward", { force: true }), 20);
      await after(page.click("#back"), 19);
      await after(page.keyboard.press("ArrowLeft"), 18);
      await after(page.fill("#slider", "7"), 7);
      await after(page.click("#forward"), 8);
      await after(page.locator("#step-list button").nth(3).click(), 3);
      await page.waitForURL(/#step=3$/);
      await after(page.reload(), 3);

      await page.selectOption("#speed", "20");

      await page.locator("h1").click();
      await page.keyboard.press("Space");
      await after(page.waitForURL(/#step=20$/), 20);
    });
  });
}

test("the die tips over its edge and the number passes, unless motion is reduced", async () => {
  const { replay } = traced("1 2 0 0 1\n0 7\n1\n");
  const moving = (page) =>
    page.evaluate(() => {
      document.querySelector("#forward").click();
      const frames = (selector) =>
        document.querySelector(selector).getAnimations()[0]?.effect.getKeyframes();
      return [frames(".cube")?.[0].transform.includes("rotateY(-90deg)"), frames(".chip") && true];
    });
  await withPage(replay, async (page) => assert.deepEqual(await moving(page), [true, true]));
  await withPage(
    replay,
    async (page) => assert.deepEqual(await moving(page), [undefined, undefined]),
    {
      reducedMotion: "reduce",
    },
  );
});

test("a phone in the dark, in both languages, with every control labelled", async () => {
  const { replay } = traced(generate("23288", 20, 20, 1000), "case.in", "--lang", "ko");
  const use = async (page) => {
    for (const [language, play] of [
      ["ko", "재생"],
      ["en", "Play"],
    ]) {
      const seen = await page.evaluate(() => ({
        language: document.documentElement.lang,
        play: document.querySelector("#play").textContent,
        dark: parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 60,
        overflows: document.documentElement.scrollWidth > innerWidth,
        unlabelled: [...document.querySelectorAll("button, input, select")].filter(
          (node) => !node.ariaLabel && !(node.labels[0] ?? node).textContent.trim(),
        ).length,
      }));
      assert.deepEqual(seen, { language, play, dark: true, overflows: false, unlabelled: 0 });
      await page.click("#language");
    }
  };
  await withPage(replay, use, { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
});

test("a file name that looks like markup appears as text", async () => {
  // A name cannot hold a slash, so the folder supplies the one in "</script>".
  for (const name of ["</script><img src=x onerror=alert(1)>", "<!--<script>$&$'.in"]) {
    await withPage(traced("2 1\n1 2\n3 4\n", name).replay, async (page) => {
      assert.equal(await page.textContent("h1"), path.basename(name));
      assert.equal(await page.locator("img").count(), 0);
    });
  }
});

test("a window past 2^53 keeps its step numbers", async () => {
  const from = 10n ** 17n + 1n;
  const input = `2 ${10n ** 18n}\n1 2\n3 4\n`;
  const { replay, steps } = traced(input, "far.in", "--from", `${from}`, "--to", `${from + 2n}`);
  await withPage(replay, async (page) => {
    await page.click("#forward");
    await page.waitForURL(new RegExp(`#step=${from + 1n}$`));
    assert.equal((await look(page)).result, steps[1].score);
  });
});

test("a saved counterexample opens where the two dice part", async () => {
  const folder = newFolder();
  const result = dicegrid(["check", example("wrong_14499.cpp"), "--json", "--save", folder]);
  const { parting_move: move } = JSON.parse(result.stdout).counterexample;
  const steps = jsonLines(
    output(["trace", "--format", "jsonl"], { input: fs.readFileSync(`${folder}/14499-1.in`) }),
  );
  await withPage(`${folder}/14499-1.html`, async (page) => {
    await assertShows(page, steps, move);
    assert.equal(await page.locator(".track").count(), 2);
    assert.notEqual(await page.locator(".track .differs").count(), 0);
    await page.click("#back");
    assert.equal(await page.locator(".track .differs").count(), 0);
  });
});
