// The learner's source beside the dice: the suspect lines, those that ran, and the variables.
import type { Finding, Language, Observed } from "./data.js";
import { element, pick } from "./dom.js";
import { WORDS, fill } from "./words.js";

export type Source = { source: string; lines: Finding[]; observed: Observed };

export class SourceView {
  private readonly list: HTMLElement;
  private readonly rows: HTMLElement[];

  constructor(
    private readonly root: HTMLElement,
    private readonly report: Source,
  ) {
    this.list = pick("ol", root);
    this.rows = report.source
      .trimEnd()
      .split("\n")
      .map((code) => {
        const row = this.list.appendChild(element("li"));
        row.append(element("code", code));
        return row;
      });
    report.lines.forEach(({ line }, rank) => {
      this.rows[line - 1]?.classList.add("suspect", rank === 0 ? "likeliest" : "later");
      if (!this.rows[line - 1]?.querySelector("p")) this.rows[line - 1]?.append(element("p"));
    });
    root.hidden = false;
  }

  speak(language: Language) {
    for (const { line, text } of this.report.lines) {
      this.rows[line - 1]?.querySelector("p")?.replaceChildren(text[language]);
    }
    const first = this.list.querySelector("li.likeliest");
    if (first instanceof HTMLElement)
      this.list.scrollTop = first.offsetTop - this.list.clientHeight / 3;
  }

  draw(index: number, language: Language) {
    const { lines, variables } = this.report.observed[index] ?? { lines: [], variables: [] };
    this.rows.forEach((row, at) => row.classList.toggle("ran", lines.includes(at + 1)));
    const wrongFirst = variables.toSorted((a, b) => Number(!a.shouldBe) - Number(!b.shouldBe));
    pick(".variables", this.root).replaceChildren(
      ...wrongFirst.map(({ name, value, shouldBe }) => {
        const pair = element("div", "", shouldBe ? "wrong" : "");
        const right = shouldBe ? ` (${fill(WORDS[language].shouldBe, shouldBe[language])})` : "";
        pair.append(element("dt", name), element("dd", value + right));
        return pair;
      }),
    );
  }
}
