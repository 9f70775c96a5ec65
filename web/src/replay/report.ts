// A verdict, with its counterexample, lines and notes.
import { checklistOf } from "./checklist.js";
import type { Finding, Language, Paragraph, Replay, Report, Text, WrongStep } from "./data.js";
import { element, fromTemplate, pick } from "./dom.js";
import { regionsOf, valuesOf } from "./evidence.js";
import { Player } from "./player.js";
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

function diffOf(diff: string, title: string, id = "diff"): HTMLElement {
  const figure = Object.assign(quoted(`${id}-text`, title, ""), { id, className: "diff" });
  const kinds: Record<string, string | undefined> = { "+": "ins", "-": "del" };
  const lines = diff.split("\n").slice(2, -1);
  pick("pre", figure).append(
    ...lines.map((line) => element(kinds[line[0]] ?? "span", `${line}\n`)),
  );
  return figure;
}

export class ReportView {
  readonly root: HTMLElement;
  /** The wrong step that the details and the replay are about. */
  chosen?: WrongStep;
  player?: Player;
  onChoice = () => {};
  private language: Language = "en";

  /** If there is `goToLine`, each line's number is a button. */
  constructor(
    parent: HTMLElement,
    private readonly report: Report,
    private readonly replay: Replay | null,
    chosen?: string,
    private readonly goToLine?: (line: number) => void,
  ) {
    this.root = parent.appendChild(fromTemplate("report"));
    this.root.dataset.verdict = report.verdict;
    this.root.classList.toggle("may-be-refused", report.mayBeRefused);
    const wrong = report.steps.filter((step) => step.status === "wrong");
    this.choose(wrong.find(({ id }) => id === chosen) ?? wrong[0]);
  }

  /** The lines to mark in the source: the chosen step's, and those that have a reason of their own. */
  get places(): Finding[] {
    const { chosen, report } = this;
    const own = chosen?.fix?.places ?? [];
    const known =
      own.length > 0 && report.fix
        ? own
        : [...own, ...report.lines.filter(({ text }) => !this.isInTheChecklist(text))];
    const rest = (chosen?.lines ?? []).filter((line) => !known.some((each) => each.line === line));
    const text = (at: number) =>
      at === 0 && known.length === 0 && chosen ? chosen.text : { en: "", ko: "" };
    return [
      ...known,
      ...rest.map((line, at): Finding => ({
        line,
        column: 1,
        marked: "",
        certainty: "seen",
        text: text(at),
      })),
    ];
  }

  remove(): void {
    this.player?.remove();
    this.root.remove();
  }

  private choose(step: WrongStep | undefined): void {
    this.chosen = step;
    const replay = step?.replay ?? this.replay;
    const source = { ...this.report, lines: this.places, observed: (step ?? this.report).observed };
    this.player?.remove();
    if (replay) this.player = new Player(pick(".replay-slot", this.root), replay, source);
  }

  private onClick(step: WrongStep): void {
    this.choose(step);
    this.speak(this.language);
    this.onChoice();
    pick(`[data-step=${step.id}] .choice`, this.root).focus({ preventScroll: true });
    pick("#details", this.root).scrollIntoView({ block: "start" });
  }

  private aboutTheChosenStep(): HTMLElement[] {
    const { chosen, language, report } = this;
    if (!chosen) return [];
    const words = WORDS[language];
    return [
      element("h3", chosen.title[language]),
      ...this.sentence(chosen.hint),
      ...(chosen.input === report.run?.input
        ? []
        : [quoted("step-input", words.stepInput, chosen.input)]),
      ...valuesOf(chosen, language),
      ...regionsOf(chosen, language),
      ...(chosen.fix && !report.fix ? [diffOf(chosen.fix.diff, words.fix, "step-diff")] : []),
    ];
  }

  speak(language: Language): void {
    const { headline, opening, ending, mistakes, turningPoint, aboutLines, closing, errors, fix } =
      this.report;
    const words = WORDS[(this.language = language)];
    const put = (selector: string, ...parts: HTMLElement[]) => {
      pick(selector, this.root).replaceChildren(...parts);
      pick(selector, this.root).hidden = parts.length === 0;
    };
    put(".prose", element("h2", headline[language]), ...this.paragraphs(opening));
    put(".news", ...this.report.progress.flatMap((text) => this.sentence(text)));
    put(
      "#checklist",
      ...checklistOf(this.report, language, this.chosen, (step) => this.onClick(step)),
    );
    put(
      ".ending",
      ...this.sentence(ending),
      ...(errors ? [quoted("errors", words.errors, errors)] : []),
    );
    put(
      ".places",
      ...this.findings(),
      ...this.sentence(aboutLines),
      ...(fix ? [diffOf(fix.diff, words.fix)] : []),
    );
    put(
      "#details",
      ...this.aboutTheChosenStep(),
      ...this.paragraphs(mistakes),
      ...this.sentence(turningPoint),
      ...this.paragraphs(closing),
    );
    this.showRun();
    this.player?.speak(language);
    // On a phone the table is wider than the screen.
    const first = this.root.querySelector(".values .first");
    const table = first?.closest(".values");
    if (first && table)
      table.scrollLeft += Math.max(
        0,
        first.getBoundingClientRect().right - table.getBoundingClientRect().right,
      );
    // A traceback ends with its cause, and a compiler's messages start with theirs.
    if (errors.startsWith("Traceback")) pick("#errors", this.root).scrollTop = 1e6;
  }

  private sentence(text: Text | null): HTMLElement[] {
    return text ? [element("p", text[this.language])] : [];
  }

  private paragraphs(paragraphs: Paragraph[]): HTMLElement[] {
    return paragraphs.map(({ label, text }) => {
      const node = element("p", text[this.language]);
      if (label[this.language]) node.prepend(element("b", label[this.language]), " ");
      return node;
    });
  }

  private showRun(): void {
    const { run } = this.report;
    const box = pick(".run", this.root);
    box.hidden = !run;
    if (!run) return;
    const words = WORDS[this.language];
    const [ours, theirs] = [tokensOf(run.expected), tokensOf(run.actual)];
    const longer = ours.length > theirs.length ? ours : theirs;
    const first = longer.findIndex((_, at) => ours[at]?.[0] !== theirs[at]?.[0]);
    box.replaceChildren(
      quoted("input", words.input, run.input),
      quoted("expected", words.expected, run.expected, ours[first]),
      quoted("actual", words.actual, run.actual, theirs[first]),
    );
    // Both scroll alike, so that their lines stay side by side, and only if the mark is out of sight.
    const marked = box.querySelector("mark");
    const bottom = (marked?.offsetTop ?? 0) + 2 * (marked?.offsetHeight ?? 0);
    for (const block of [pick("#expected", box), pick("#actual", box)]) {
      block.dataset.empty = words.nothing;
      block.scrollTop = bottom - block.clientHeight;
    }
  }

  private findings(): HTMLElement[] {
    const { lines, aboutGuesses } = this.report;
    const listOf = (findings: Finding[]) => {
      const list = element("ul", "", "findings");
      list.append(...findings.map((finding) => this.finding(finding)));
      return findings.length > 0 ? [list] : [];
    };
    const guesses = listOf(lines.filter(({ certainty }) => certainty === "guess"));
    const sure = listOf(lines.filter(({ certainty }) => certainty !== "guess"));
    return [...sure, ...this.sentence(guesses.length > 0 ? aboutGuesses : null), ...guesses];
  }

  private isInTheChecklist(said: Text): boolean {
    return this.report.steps.some(
      (step) => step.status === "wrong" && step.text.en.includes(said.en),
    );
  }

  private finding({ line, certainty, text }: Finding): HTMLElement {
    const item = element("li");
    Object.assign(item.dataset, { line, certainty });
    item.hidden = this.isInTheChecklist(text);
    const number = element(this.goToLine ? "button" : "b", fill(WORDS[this.language].line, line));
    number.onclick = () => this.goToLine?.(line);
    const code = this.report.source.split("\n")[line - 1]?.trim().slice(0, 200);
    item.append(number, element("code", code), element("span", text[this.language]));
    return item;
  }
}
