// The report beside the editor: its marks in the code, and the buttons that show and apply its fix.
import type { Editor } from "./editor.js";
import type { Checked } from "./engine.js";
import type { Language } from "./replay/data.js";
import { element, input, pick } from "./replay/dom.js";
import { Player } from "./replay/player.js";
import { ReportView } from "./replay/report.js";
import { PAGE_WORDS } from "./words.js";

function button(action: string, text: string, act: () => void): HTMLElement {
  const made = Object.assign(element("button", text), { type: "button", onclick: act });
  made.dataset.action = action;
  return made;
}

export class ResultView {
  /** The last report, and the text that it is about. */
  private last?: { checked: Checked; text: string };
  private language: Language = "en";
  private showsFix = false;
  private report?: ReportView;
  private player?: Player;

  constructor(
    private readonly editor: Editor,
    private readonly checkAgain: () => void,
  ) {}

  /** Nothing once the code has changed. */
  get checked(): Checked | undefined {
    return this.last?.text === this.editor.text ? this.last.checked : undefined;
  }

  /** The verdict comes first, and then the whole report. */
  set(checked: Checked, text: string, isWhole: boolean): void {
    const isFirst = !this.last;
    this.hide();
    this.last = { checked, text };
    this.showsFix = input("#reveal").value === "fix";
    this.show(this.language);
    this.report?.root.toggleAttribute("data-partial", !isWhole);
    const [first] = checked.report?.lines ?? [];
    if (first && this.checked) this.editor.reveal(first.line);
    // On a phone the report is below the editor. A learner who has typed on stays where they are.
    if (isFirst && this.checked) this.report?.root.scrollIntoView({ block: "nearest" });
  }

  forget(): void {
    this.last = undefined;
    this.hide();
    this.follow();
  }

  show(language: Language): void {
    this.language = language;
    const { report, replay, mistakes } = this.last?.checked ?? {};
    if (!report || pick("#check-view").hidden) return;
    this.report ??= new ReportView(pick("#result"), report, (line) => {
      this.editor.reveal(line);
      this.editor.focus();
    });
    if (replay) this.player ??= new Player(this.report.slot, replay, report);
    this.report.root.dataset.mistakes = mistakes;
    this.report.speak(language);
    this.player?.speak(language);
    this.follow();
  }

  hide(): void {
    this.player?.remove();
    this.report?.root.remove();
    this.player = this.report = undefined;
  }

  /** Brings the marks and the buttons up to date with the editor's text. */
  follow(): void {
    const report = this.last?.checked.report;
    const isStale = this.last !== undefined && !this.checked;
    const marks = (report?.lines ?? []).map(({ text, certainty, ...place }) => ({
      ...place,
      text: text[this.language],
      isGuess: certainty === "guess",
    }));
    this.editor.mark(marks, this.last?.text);
    this.editor.showDiff(this.showsFix && !isStale ? report?.fix?.text : undefined);
    pick("#stale").hidden = !isStale;
    pick("#result").classList.toggle("stale", isStale);
    if (!report || !this.report) return;

    const words = PAGE_WORDS[this.language];
    const { fix, run, lines } = report;
    const toggle = () => {
      this.showsFix = !this.showsFix;
      this.follow();
      this.editor.reveal(lines[0].line);
      pick("#code").scrollIntoView({ block: "nearest" });
      pick("[data-action=show-fix]").focus({ preventScroll: true });
    };
    const apply = () => {
      this.editor.edit(fix?.text ?? "");
      this.checkAgain();
      this.editor.focus();
    };
    const actions = [
      fix && !isStale && button("show-fix", this.showsFix ? words.hideFix : words.showFix, toggle),
      fix && !isStale && this.showsFix && button("apply-fix", words.applyFix, apply),
      run &&
        Object.assign(element("a", words.openInSolve), {
          href: `#${new URLSearchParams({ solve: run.input })}`,
        }),
    ];
    pick(".actions", this.report.root).replaceChildren(
      ...actions.filter((each) => each instanceof HTMLElement),
    );
  }
}
