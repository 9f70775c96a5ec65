// The report beside the editor: its marks in the code, and the buttons that give more help.
import type { Editor, Mark } from "./editor.js";
import type { Checked } from "./engine.js";
import type { Fix, Language } from "./replay/data.js";
import { element, input, pick } from "./replay/dom.js";
import { ReportView } from "./replay/report.js";
import { PAGE_WORDS } from "./words.js";

const NEXT_LEVELS: Record<string, "mistake" | "line" | undefined> = {
  input: "mistake",
  mistake: "line",
};

function button(action: string, text: string, act: () => void): HTMLElement {
  const made = Object.assign(element("button", text), { type: "button", onclick: act });
  made.dataset.action = action;
  return made;
}

/** A report is of a text, and perhaps of the learner's own input. */
export type Subject = { text: string; input: string };

export class ResultView {
  private last?: { checked: Checked; subject: Subject; isWhole: boolean };
  private language: Language = "en";
  /** The fix that the editor is showing. */
  private fix?: Fix;
  /** The texts before and after each fix that was applied. */
  private readonly applied: [string, string][] = [];
  private report?: ReportView;

  constructor(
    private readonly editor: Editor,
    private readonly checkAgain: () => void,
  ) {
    editor.onLeaveDiff = () => this.preview(undefined);
    pick("#undo-fix").addEventListener("click", () =>
      this.rewrite(this.applied.pop()?.[0] ?? editor.text),
    );
  }

  /** Nothing once the code or the learner's own input has changed. */
  get checked(): Checked | undefined {
    const { text, input: own } = this.last?.subject ?? {};
    const isCurrent = text === this.editor.text && (!own || own === input("#own-input").value);
    return isCurrent ? this.last?.checked : undefined;
  }

  /** The verdict comes first, then the checklist, and then the whole report. */
  set(checked: Checked, subject: Subject, isWhole: boolean): void {
    const hadSteps = this.last?.checked.report?.aboutSteps;
    const isNews = !this.last || (!hadSteps && checked.report?.aboutSteps);
    const chosen = this.report?.chosen?.id;
    this.hide();
    this.last = { checked, subject, isWhole };
    this.fix = (input("#reveal").value === "fix" && checked.report?.fix) || undefined;
    this.show(this.language, chosen);
    // A learner who has typed on stays where they are.
    if (!this.checked) return;
    const [first] = this.marks;
    if (first) this.editor.scrollTo(first.line);
    if (!isNews) return;
    // On a phone the report is below the editor.
    this.report?.root.scrollIntoView({ block: "nearest" });
    document.querySelector("#checklist li")?.scrollIntoView({ block: "nearest" });
  }

  forget(): void {
    this.last = this.fix = undefined;
    this.hide();
    this.follow();
  }

  show(language: Language, chosen?: string): void {
    this.language = language;
    const { report, replay = null, mistakes } = this.last?.checked ?? {};
    if (!report || pick("#check-view").hidden) return;
    this.report ??= new ReportView(pick("#result"), report, replay, chosen, (line) => {
      this.editor.goTo(line);
      pick("#code").scrollIntoView({ block: "nearest" });
    });
    this.report.onChoice = () => {
      this.preview(undefined);
      const [first] = this.marks;
      if (first) this.editor.scrollTo(first.line);
    };
    this.report.root.dataset.mistakes = mistakes;
    this.report.root.toggleAttribute("data-partial", !this.last?.isWhole);
    this.report.speak(language);
    this.follow();
  }

  hide(): void {
    this.report?.remove();
    this.report = undefined;
  }

  /** Brings the marks and the buttons up to date with the editor's text. */
  follow(): void {
    const isStale = this.last !== undefined && !this.checked;
    if (isStale) this.fix = undefined;
    this.editor.mark(this.marks, this.last?.subject.text);
    this.editor.showDiff(this.fix?.text);
    pick("#stale").hidden = !isStale;
    pick("#result").classList.toggle("stale", isStale);
    pick("#undo-fix").hidden = this.applied.at(-1)?.[1] !== this.editor.text;
    this.drawFixBar();
    this.drawActions(isStale);
  }

  private get marks(): Mark[] {
    return (this.report?.places ?? []).map(({ text, certainty, ...place }) => ({
      ...place,
      text: text[this.language],
      isGuess: certainty === "guess",
    }));
  }

  private preview(fix: Fix | undefined): void {
    this.fix = fix;
    this.follow();
    if (!fix) return;
    this.editor.scrollTo(fix.places[0]?.line ?? 1);
    pick("[data-action=apply-fix]").focus({ preventScroll: true });
    for (const part of ["#fix-bar", "#code"]) pick(part).scrollIntoView({ block: "nearest" });
  }

  private rewrite(text: string): void {
    this.editor.edit(text);
    this.checkAgain();
    this.editor.focus();
  }

  private drawFixBar(): void {
    const { fix } = this;
    const words = PAGE_WORDS[this.language];
    const bar = pick("#fix-bar");
    bar.hidden = !fix;
    if (!fix) return bar.replaceChildren();
    const reasons = new Set(fix.places.map(({ text }) => text[this.language]));
    bar.replaceChildren(
      Object.assign(element("p", [...reasons].join(" ")), { tabIndex: 0 }),
      button("apply-fix", words.applyFix, () => {
        this.applied.push([this.editor.text, fix.text]);
        this.rewrite(fix.text);
      }),
      button("hide-fix", words.hideFix, () => this.preview(undefined)),
    );
  }

  private drawActions(isStale: boolean): void {
    const report = this.last?.checked.report;
    if (!report || !this.report) return;
    const words = PAGE_WORDS[this.language];
    const { fix, run, steps, verdict } = report;
    const offer = (action: string, text: string, each: Fix | null) =>
      each && !isStale ? [button(action, text, () => this.preview(each))] : [];
    for (const step of steps) {
      if (step.status !== "wrong") continue;
      const own = step.fix?.text === fix?.text ? null : step.fix;
      pick(`[data-step=${step.id}] .step-actions`).replaceChildren(
        ...offer("show-step-fix", words.showStepFix, own),
      );
    }
    const actions = offer("show-fix", words.showFix, fix);
    const next = NEXT_LEVELS[input("#reveal").value];
    if (next && run && verdict !== "passed_input") {
      actions.push(
        button("more-help", next === "line" ? words.showLines : words.showSteps, () => {
          input("#reveal").value = next;
          pick("#reveal").dispatchEvent(new Event("input"));
        }),
      );
    }
    const href = run && `#${new URLSearchParams({ solve: run.input })}`;
    if (href) actions.push(Object.assign(element("a", words.openInSolve), { href }));
    pick(".actions", this.report.root).replaceChildren(...actions);
  }
}
