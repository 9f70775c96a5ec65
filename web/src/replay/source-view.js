// The learner's source beside the dice: the suspect lines, those that ran, and the variables.
import { element, pick } from "./data.js";
import { WORDS, fill } from "./words.js";
/** @import { Language, Report } from "./data.js" */

export class SourceView {
  /**
   * @param {HTMLElement} root
   * @param {Report} report
   */
  constructor(root, report) {
    this.root = root;
    this.report = report;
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
      this.rows[line - 1]?.append(element("p"));
    });
    root.hidden = false;
  }

  /** @param {Language} language */
  speak(language) {
    for (const { line, text } of this.report.lines) {
      this.rows[line - 1]?.querySelector("p")?.replaceChildren(text[language]);
    }
    const first = this.list.querySelector("li.likeliest");
    if (first instanceof HTMLElement)
      this.list.scrollTop = first.offsetTop - this.list.clientHeight / 3;
  }

  /**
   * @param {number} index
   * @param {Language} language
   */
  draw(index, language) {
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
