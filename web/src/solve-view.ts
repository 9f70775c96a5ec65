// The second tab: any input, with its answer and its replay.
import first from "../../examples/14499.in";
import second from "../../examples/23288.in";
import third from "../../examples/codetree.in";
import type { Language } from "./replay/data.js";
import { pick } from "./replay/dom.js";
import { Player } from "./replay/player.js";
import { own } from "./replay/storage.js";
import { WORDS, fill } from "./replay/words.js";
import { CaseForm } from "./case-form.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import type { Solved, Solver } from "./engine.js";
import type { View } from "./view.js";
import { PAGE_WORDS } from "./words.js";

const EXAMPLES: Record<string, string> = { 14499: first, 23288: second, codetree: third };

export class SolveView implements View {
  private readonly drafts = new Drafts("input", (text) => this.open(text));
  private readonly editor: Editor;
  private readonly form: CaseForm;
  private language: Language = "en";
  private player?: Player;
  private bareText = "";
  /** Where the replay opens after the next change. Without it, it stays where it is. */
  private openAt?: number = Number(own.getItem("move")) || 0;

  constructor(private readonly solver: Solver) {
    this.editor = new Editor(
      pick("#case-text"),
      this.drafts.current ?? first,
      ({ replaced = "" }) => {
        const isOwn = (text: string) => !Object.values(EXAMPLES).includes(text);
        if (isOwn(replaced)) this.drafts.shelve(replaced);
        this.drafts.save(this.editor.text);
        queueMicrotask(() => this.solve());
      },
    );
    this.form = new CaseForm((text, move) => {
      this.openAt = move;
      // The form writes the bare case, without any labels or answers that were pasted with it.
      if (this.editor.text.trim() !== this.bareText.trim()) this.drafts.shelve(this.editor.text);
      this.editor.edit(text);
    });
    pick("#clear").addEventListener("click", () => {
      this.open("");
      this.editor.focus();
    });
    for (const button of document.querySelectorAll<HTMLElement>("[data-example]")) {
      button.addEventListener("click", () => this.open(EXAMPLES[button.dataset.example ?? ""]));
    }
    pick("#share").addEventListener("click", () => void this.share());
  }

  open(text: string, step = 0): void {
    this.openAt = step;
    if (text !== this.editor.text) this.editor.text = text;
  }

  show(language: Language): void {
    this.language = language;
    this.editor.label(PAGE_WORDS[language].caseText, PAGE_WORDS[language].caseHint);
    this.solve();
  }

  hide(): void {
    this.openAt ??= this.player?.index;
    this.player?.remove();
    this.player = undefined;
  }

  private async share(): Promise<void> {
    const words = PAGE_WORDS[this.language];
    const fields = { solve: this.editor.text, step: String(this.player?.index ?? 0) };
    history.replaceState(null, "", `#${new URLSearchParams(fields)}`);
    try {
      await navigator.clipboard.writeText(location.href);
      pick("#shared").textContent = words.copied;
    } catch {
      pick("#shared").textContent = words.notCopied;
    }
  }

  private solve(): void {
    if (pick("#solve-view").hidden) return;
    const { language } = this;
    const { text } = this.editor;
    // A reload must not bring back the link's input in place of later work.
    const linked = new URLSearchParams(location.hash.slice(1)).get("solve");
    if (linked && linked !== text) history.replaceState(null, "", "#solve");
    const solved: Solved = text.trim()
      ? JSON.parse(this.solver.solve(text.toWellFormed()))
      : { answer: "", notes: [], first: null };
    this.hide();
    const openAt = this.openAt ?? 0;
    this.openAt = undefined;
    pick("#shared").textContent = "";
    pick("#answer").textContent = "answer" in solved ? solved.answer : "";
    pick("#answer").dataset.empty = "answer" in solved ? WORDS[language].nothing : "";
    if ("error" in solved) {
      const { line, column, error } = solved;
      const [marked] = /^\S*/.exec(
        [...(text.split("\n")[line - 1] ?? "")].slice(column - 1).join(""),
      ) ?? [""];
      this.editor.mark([{ line, column, marked, text: error[language], isGuess: false }]);
      pick("#case-notes").textContent = fill(
        PAGE_WORDS[language].place,
        line,
        column,
        error[language],
      );
      return this.form.draw(null, language);
    }
    this.editor.mark([]);
    pick("#case-notes").textContent = solved.notes.map((note) => note[language]).join("\n");
    this.form.draw(solved.first, language);
    if (!solved.first) return;
    this.bareText = solved.first.text;
    this.player = new Player(
      pick("#solve-view .replay-slot"),
      { ...solved.first.replay, openAt },
      null,
    );
    this.player.speak(language);
    const keepMove = () => own.setItem("move", String(this.player?.index));
    this.player.onStep = keepMove;
    keepMove();
  }
}
