// A verdict, with its counterexample, lines and notes.
import type { Language, Paragraph, Report } from "./data.js";
import { element, fromTemplate, pick } from "./dom.js";
import { WORDS, fill } from "./words.js";

function tokensOf(text: string): RegExpExecArray[] {
  return [...text.matchAll(/\S+/g)];
}

function quoted(id: string, title: string, text: string, marked?: RegExpExecArray): HTMLElement {
  const block = Object.assign(element("pre", text), { id, tabIndex: 0 });
  if (marked) {
    const end = marked.index + marked[0].length;
    block.replaceChildren(text.slice(0, marked.index), element("mark", marked[0]), text.slice(end));
  }
  const figure = element("figure");
  figure.append(element("figcaption", title), block);
  return figure;
}

export class ReportView {
  readonly root: HTMLElement;
  /** Where the replay goes. */
  readonly slot: HTMLElement;

  constructor(
    parent: HTMLElement,
    private readonly report: Report,
  ) {
    this.root = parent.appendChild(fromTemplate("report"));
    this.root.dataset.verdict = report.verdict;
    this.slot = pick(".replay-slot", this.root);
  }

  speak(language: Language) {
    const { headline, opening, ending, turningPoint, aboutLines, closing, errors } = this.report;
    const paragraph = ({ label, text }: Paragraph) => {
      const node = element("p", text[language]);
      if (label[language]) node.prepend(element("b", label[language]), " ");
      return node;
    };
    const plain = [ending, turningPoint].flatMap((text) =>
      text ? [element("p", text[language])] : [],
    );
    pick(".prose", this.root).replaceChildren(
      element("h2", headline[language]),
      ...opening.map(paragraph),
      ...plain,
    );
    this.showRun(language);

    const details = pick("#details", this.root);
    details.replaceChildren(
      ...(errors ? [quoted("errors", WORDS[language].errors, errors)] : []),
      ...(aboutLines ? [element("p", aboutLines[language])] : []),
      ...this.listLines(language),
      ...closing.map(paragraph),
    );
    details.hidden = details.childElementCount === 0;
  }

  showRun(language: Language) {
    const { run } = this.report;
    const box = pick(".run", this.root);
    box.hidden = !run;
    if (!run) return;
    const words = WORDS[language];
    const [ours, theirs] = [tokensOf(run.expected), tokensOf(run.actual)];
    const longer = ours.length > theirs.length ? ours : theirs;
    const first = longer.findIndex((_, at) => ours[at]?.[0] !== theirs[at]?.[0]);
    box.replaceChildren(
      quoted("input", words.input, run.input),
      quoted("expected", words.expected, run.expected, ours[first]),
      quoted("actual", words.actual, run.actual, theirs[first]),
    );
    // Both scroll alike, so that their lines stay side by side.
    const marked = box.querySelector("mark");
    for (const block of [pick("#expected", box), pick("#actual", box)]) {
      block.dataset.empty = words.nothing;
      block.scrollTop = (marked?.offsetTop ?? 0) - block.clientHeight / 2;
    }
  }

  listLines(language: Language): HTMLElement[] {
    const { lines, source } = this.report;
    if (lines.length === 0) return [];
    const code = source.split("\n");
    const list = element("ol", "", "findings");
    for (const { line, text } of lines) {
      const item = list.appendChild(element("li"));
      item.dataset.line = String(line);
      item.append(
        element("b", fill(WORDS[language].line, line)),
        element("code", code[line - 1]?.trim().slice(0, 200)),
        element("span", text[language]),
      );
    }
    return [element("h2", WORDS[language].lines), list];
  }
}
