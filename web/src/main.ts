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
import { storage } from "./storage.js";
import type { View } from "./view.js";
import { PAGE_WORDS } from "./words.js";

const solver = await startSolver();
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
  const [[name, value] = ["check", ""]] = new URLSearchParams(location.hash.slice(1));
  if (name === "solve" && value) solveView.open(value);
  return views.has(name) ? name : "check";
}

current = tabInAddress();
addEventListener("hashchange", () => show(tabInAddress()));
offerSettings(storage, navigator.language.startsWith("ko") ? "ko" : "en", (chosen) => {
  language = chosen;
  translate(document, { ...WORDS[language], ...PAGE_WORDS[language] });
  show(current);
});
