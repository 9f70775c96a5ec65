// The page: its tabs, and the address that chooses among them.
import "./app.css";

import type { Language } from "./replay/data.js";
import { pick } from "./replay/dom.js";
import { offerSettings } from "./replay/settings.js";
import { WORDS, translate } from "./replay/words.js";
import startSolver from "solver";
import { CheckView } from "./check-view.js";
import { RollView } from "./roll-view.js";
import { SolveView } from "./solve-view.js";
import { storage } from "./replay/storage.js";
import type { View } from "./view.js";
import { PAGE_WORDS } from "./words.js";

/** index.html shows this panel by itself if this script never runs. */
function failToStart(file: string, cause?: unknown): never {
  for (const name of document.querySelectorAll("#failed code")) name.textContent = file;
  pick("#failed").style.animationDelay = "0s";
  throw new Error(`${file} did not load`, { cause });
}

// A slow download is no failure, so the panel waits longer now.
pick("#failed").style.animationDelay = "30s";
for (const name of document.querySelectorAll("#failed code")) name.textContent = "solver.wasm";
if (!getComputedStyle(document.body).getPropertyValue("--page")) failToStart("main.css");
const solver = await startSolver().catch((cause) => failToStart("solver.wasm", cause));
pick("#failed").remove();
const solveView = new SolveView(solver);
const views = new Map<string, View | undefined>([
  ["check", new CheckView(solver)],
  ["solve", solveView],
  ["roll", new RollView(solver)],
  ["problems", undefined],
  ["about", undefined],
]);
let language: Language = "ko";
let current = "check";

function show(name: string): void {
  if (name !== current) views.get(current)?.hide();
  current = name;
  for (const each of views.keys()) {
    pick(`#${each}-view`).hidden = each !== name;
    pick(`nav [href="#${each}"]`).ariaCurrent = each === name ? "page" : null;
  }
  views.get(name)?.show(language);
}

/** A link can hold an input to solve, and never code to run. */
function tabInAddress(): string {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [[name, value] = ["check", ""]] = fields;
  if (name === "solve" && value) solveView.open(value, Number(fields.get("step")) || 0);
  return views.has(name) ? name : "check";
}

current = tabInAddress();
addEventListener("hashchange", () => show(tabInAddress()));
offerSettings(storage, navigator.language.startsWith("ko") ? "ko" : "en", (chosen) => {
  language = chosen;
  translate(document, { ...WORDS[language], ...PAGE_WORDS[language] });
  show(current);
});
