// The replay page, in a real browser.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test, { after } from "node:test";

import { launchBrowser, seriousFaults, withPageIn } from "./browser.mjs";
import { generate, jsonLines, newFolder, output, writeFile } from "./support.mjs";

const browser = await launchBrowser();
after(() => browser.close());
const withPage = withPageIn(browser);

function traced(input, name = "case.in", ...args) {
  const file = writeFile(name, input);
  const replay = path.join(newFolder(), "replay.html");
  output(["trace", file, "-o", replay, ...args]);
  return { replay, steps: jsonLines(output(["trace", file, "--format", "jsonl", ...args])) };
}

/** What the first track shows. The upper face is found by geometry, not by its name. */
const look = (page) =>
  page.evaluate(async () => {
    for (const animation of document.getAnimations()) animation.finish();
    await new Promise((resolve) => setTimeout(resolve));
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
      await after(
        page.fill("#step", "5").then(() => page.keyboard.press("Enter")),
        5,
      );
      await after(page.click("#step-3"), 3);
      await after(page.keyboard.press("ArrowDown"), 4);
      await after(page.keyboard.press("ArrowUp"), 3);
      await page.waitForURL(/#step=3$/);
      await after(page.reload(), 3);

      await page.selectOption("#speed", "20");

      await page.click("#dark");
      await page.keyboard.press("Space");
      await after(page.waitForURL(/#step=20$/), 20);

      await page.click("#language");
      await page.reload();
      const kept = [page.inputValue("#speed"), page.isChecked("#dark"), page.textContent("#play")];
      assert.deepEqual(await Promise.all(kept), ["20", true, "재생"]);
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

// In the second, the fifth roll brings the 7 down again, onto an empty cell.
for (const [what, input, step, cell, before, after] of [
  ["takes", "1 2 0 0 1\n0 7\n1\n", 1, 1, [7, 0], [0, 7]],
  ["stamps", "1 6 0 0 5\n0 7 0 0 0 0\n1 1 1 1 1\n", 5, 5, [0, 7], [7, 7]],
]) {
  test(`the die lands before it ${what} a number`, async () => {
    await withPage(traced(input).replay, async (page) => {
      await page.fill("#slider", String(step - 1));
      const samples = await page.evaluate(async (index) => {
        document.querySelector("#forward").click();
        const [roll, pass] = [".cube", ".chip"].map(
          (name) => document.querySelector(name).getAnimations()[0],
        );
        const sample = async (change) => {
          change();
          await new Promise((resolve) => setTimeout(resolve));
          const shown = [`.cell[data-index='${index}']`, ".face[data-face=bottom]"];
          return shown.map((name) => Number(document.querySelector(name).textContent));
        };
        for (const each of [roll, pass]) each.pause();
        return [
          await sample(() => (roll.currentTime = roll.effect.getTiming().duration / 2)),
          await sample(() => roll.finish()),
          await sample(() => pass.finish()),
        ];
      }, cell);
      assert.deepEqual(samples, [before, before, after]);
    });
  });
}

test("a step is told in the terminal's words, and a window says that output came before", async () => {
  const input = generate("14499", 4, 4, 9, 2);
  const told = output(["trace", "--from", "5", "--to", "5"], { input }).replace(/\s+/g, " ");
  await withPage(traced(input, "case.in", "--from", "5", "--to", "7").replay, async (page) => {
    const sentences = await page.locator(".story li").allTextContents();
    assert.ok(told.endsWith(` - ${sentences.join(" - ")} `), `${sentences}`);
    assert.match(await page.textContent(".result"), /Output since step 5[^]*…/);
  });
});

for (const problem of ["14499", "23288"]) {
  test(`${problem} at the judge's largest is small, and usable by keyboard`, async () => {
    const { replay } = traced(generate(problem, 20, 20, 1000));
    assert.ok(fs.statSync(replay).size < 400 * 1024);
    for (const colorScheme of ["light", "dark"]) {
      const use = async (page) => {
        const stops = [];
        while (stops.at(-1) !== "still") {
          await page.keyboard.press("Tab");
          const [id, outline] = await page.evaluate(() => [
            document.activeElement.id,
            getComputedStyle(document.activeElement).outlineStyle,
          ]);
          assert.notEqual(outline, "none", id);
          assert.ok(stops.push(id) < 15);
        }
        assert.ok(stops.slice(0, 10).includes("play"));
        await page.keyboard.press("End");
        assert.deepEqual(await seriousFaults(page), []);
      };
      await withPage(replay, use, { colorScheme });
    }
  });
}
