// The first tab: a learner's code, and the report on it.
import example from "../../examples/wrong_14499.py";
import type { Language } from "./replay/data.js";
import { input, pick } from "./replay/dom.js";
import { Player } from "./replay/player.js";
import { ReportView } from "./replay/report.js";
import { fill } from "./replay/words.js";
import { Editor, STAND_INS } from "./editor.js";
import type { Checked, Solver } from "./engine.js";
import { SYNTAXES, languagesOf } from "./languages.js";
import { storage } from "./storage.js";
import type { View } from "./view.js";
import { type News, Watchdog } from "./watchdog.js";
import { PAGE_WORDS, type PageWords } from "./words.js";

// No solution is nearly this long.
const MOST_BYTES = 1 << 20;

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

export class CheckView implements View {
  private readonly watchdog = new Watchdog();
  private readonly editor: Editor;
  private language: Language = "en";
  private fileName = storage.getItem("file") ?? "";
  private action: "check" | "cancel" | "retry" = "check";
  private status: (words: PageWords) => string = () => "";
  /** The last report, and the text that it is about. */
  private last?: { checked: Checked; text: string };
  private report?: ReportView;
  private player?: Player;

  constructor(private readonly solver: Solver) {
    const draft = storage.getItem("draft") ?? "";
    this.editor = new Editor(
      pick("#code"),
      draft,
      (isPasted) => this.onEdit(isPasted),
      () => this.check(),
    );
    pick("#run").addEventListener("click", () =>
      this.action === "cancel" ? this.stop(({ cancelled }) => cancelled) : this.check(),
    );
    pick("#example").addEventListener("click", () => this.open("wrong_14499.py", example));
    pick("#file").addEventListener("change", async () => {
      await this.read(input("#file").files?.[0]);
      // So that choosing it again, once it has been mended, checks it again.
      input("#file").value = "";
    });
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      location.hash = "check";
      void this.read(event.dataTransfer.files[0]);
    });
    for (const id of ["source-language", "problem"]) {
      input(`#${id}`).value = storage.getItem(id) ?? "";
      pick(`#${id}`).addEventListener("change", () =>
        this.editor.text.trim() ? this.check() : this.describe(),
      );
    }
  }

  show(language: Language): void {
    this.language = language;
    this.editor.label(PAGE_WORDS[language].code, PAGE_WORDS[language].codeHint);
    this.describe();
    this.drawReport();
  }

  hide(): void {
    this.player?.remove();
    this.report?.root.remove();
    this.player = this.report = undefined;
  }

  private get languages(): string[] {
    const chosen = input("#source-language").value;
    return chosen ? [chosen] : languagesOf(this.fileName, this.editor.text);
  }

  private async read(file: File | undefined): Promise<void> {
    if (!file) return;
    const bytes =
      file.size > MOST_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
    const text = bytes && this.solver.sourceText(bytes);
    if (text !== undefined && !text.includes("\0")) return this.open(file.name, text);
    this.forgetReport();
    this.stop(({ notText }) => fill(notText, file.name));
  }

  private open(fileName: string, text: string): void {
    this.fileName = fileName;
    input("#source-language").value = input("#problem").value = "";
    this.editor.text = text;
    this.check();
  }

  private onEdit(isPasted: boolean): void {
    const { text } = this.editor;
    storage.setItem("draft", text);
    if (isPasted || !text) this.fileName = "";
    if (this.last && this.action !== "cancel")
      this.status = ({ edited }) => (text === this.last?.text ? "" : edited);
    // The editor takes no change while it is reporting one.
    queueMicrotask(() => (isPasted ? this.check() : this.describe()));
  }

  private forgetReport(): void {
    this.last = undefined;
    this.hide();
    this.editor.mark([]);
    pick("#to-download").hidden = true;
  }

  private check(): void {
    const { text } = this.editor;
    const { languages, fileName } = this;
    this.forgetReport();
    pick("#to-download").hidden = languages[0] !== "java";
    if (!text.trim()) return this.stop(({ empty }) => empty);
    if (languages.length === 0) return this.stop(({ unknownFile }) => fill(unknownFile, fileName));
    if (languages[0] === "java") return this.stop(({ java }) => java);

    const stem = fileName.replace(/\.[^.]*$/, "") || "main";
    const names = languages.map((each) =>
      each === "js" && fileName.endsWith(".mjs") ? fileName : `${stem}.${each}`,
    );
    const request = { names, source: text.toWellFormed(), problem: input("#problem").value };
    this.action = "cancel";
    this.status = ({ starting }) => starting;
    this.describe();
    this.watchdog.check(request, (news) => this.hear(news, text));
  }

  private stop(status: typeof this.status, action: typeof this.action = "check"): void {
    this.watchdog.cancel();
    this.action = action;
    this.status = status;
    this.describe();
  }

  private hear(news: News, text: string): void {
    const progress = pick("#progress") as HTMLProgressElement;
    progress.removeAttribute("value");
    if (news.kind === "failed") {
      pick("#to-download").hidden = news.isDownload;
      this.stop(
        (words) => fill(news.isDownload ? words.downloadFailed : words.pageFailed, news.cause),
        "retry",
      );
    } else if (news.kind === "done") {
      this.last = { checked: news.checked, text };
      this.stop(({ edited }) => (text === this.editor.text ? "" : edited));
      this.drawReport();
      this.report?.root.querySelector("#summary")?.scrollIntoView({ block: "nearest" });
    } else if (news.kind === "downloading" && news.done < news.total) {
      progress.value = news.done / news.total;
      this.status = (words) =>
        fill(
          words.downloading,
          words[news.name as keyof PageWords],
          megabytes(news.done),
          megabytes(news.total),
        );
    } else {
      this.status = ({ starting }) =>
        news.kind === "stage" ? `${news.text[this.language]}…` : starting;
    }
    this.drawStatus();
  }

  private drawStatus(): void {
    const words = PAGE_WORDS[this.language];
    pick("#run").textContent = words[this.action];
    pick("#progress").hidden = this.action !== "cancel";
    // A screen reader need not hear every count.
    pick("#status").ariaBusy = String(this.action === "cancel");
    pick("#status").textContent = this.status(words);
  }

  /** Shows and stores what is known of the code without running it. */
  private describe(): void {
    const words = PAGE_WORDS[this.language];
    const { text } = this.editor;
    const [guess] = text ? languagesOf(this.last?.checked.title ?? this.fileName, text) : [];
    const name = guess && pick(`#source-language [value=${guess}]`).textContent;
    pick("#source-language option").textContent = fill(
      words.workedOut,
      name || words.sourceLanguage,
    );
    pick("#problem option").textContent = fill(
      words.workedOut,
      (!input("#problem").value && this.last?.checked.problem) || words.problem,
    );
    pick("#file-name").textContent = this.fileName;
    pick("#legacy").hidden = !STAND_INS.test(text);
    this.editor.highlight(SYNTAXES[this.languages[0]] ?? []);
    storage.setItem("file", this.fileName);
    for (const id of ["source-language", "problem"]) storage.setItem(id, input(`#${id}`).value);
    this.drawStatus();
  }

  private drawReport(): void {
    const { language } = this;
    const { report, replay, mistakes } = this.last?.checked ?? {};
    if (!report || pick("#check-view").hidden) return;
    this.report ??= new ReportView(pick("#result"), report);
    if (replay) this.player ??= new Player(this.report.slot, replay, report);
    this.report.root.dataset.mistakes = mistakes;
    this.report.speak(language);
    this.player?.speak(language);
    pick("#to-download").hidden = report.verdict !== "not_judged";
    if (this.last?.text !== this.editor.text) return;
    this.editor.mark(report.lines.map(({ line, text }) => ({ line, text: text[language] })));
    if (report.lines.length > 0) this.editor.reveal(report.lines[0].line);
  }
}
