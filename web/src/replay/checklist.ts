// The steps of the rules: a row for each that is wrong, and one quiet line for the others.
import type { Language, Report, WrongStep } from "./data.js";
import { element } from "./dom.js";
import { WORDS } from "./words.js";

function rowOf(
  step: WrongStep,
  language: Language,
  isChosen: boolean,
  choose: () => void,
): HTMLElement {
  const row = element("li");
  Object.assign(row.dataset, { step: step.id, status: step.status });
  const button = Object.assign(element("button", "", "choice"), {
    type: "button",
    onclick: choose,
  });
  button.ariaPressed = String(isChosen);
  button.append(element("b", step.title[language]), " ", element("small", step.where?.[language]));
  row.append(button, element("span", "", "step-actions"), element("p", step.text[language]));
  return row;
}

export function checklistOf(
  report: Report,
  language: Language,
  chosen: WrongStep | undefined,
  choose: (step: WrongStep) => void,
): HTMLElement[] {
  const parts: HTMLElement[] = [];
  if (report.aboutSteps) {
    const list = element("ol");
    for (const step of report.steps) {
      if (step.status === "wrong")
        list.append(rowOf(step, language, step === chosen, () => choose(step)));
    }
    parts.push(element("h3", report.aboutSteps[language]), list);
  }
  for (const status of ["right", "unknown"] as const) {
    const names = report.steps
      .filter((step) => step.status === status)
      .map(({ id, title }) => {
        const name = element("span", title[language]);
        Object.assign(name.dataset, { step: id, status });
        return name;
      });
    if (names.length === 0) continue;
    const line = element("p", WORDS[language][`${status}Steps`], "quiet");
    line.append(...names.flatMap((name, at) => [at === 0 ? " " : ", ", name]));
    parts.push(line);
  }
  return parts;
}
