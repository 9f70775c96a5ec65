// The first tab: a learner's code, and the report on it.
import example from "../../examples/wrong_14499.py";
import { type Details, Drafts } from "./drafts.js";
import { type Change, Editor } from "./editor.js";
import type { Checked, Solver } from "./engine.js";
import { SYNTAXES, languagesOf } from "./languages.js";
import type { Language } from "./replay/data.js";
import { input, pick } from "./replay/dom.js";
import { fill } from "./replay/words.js";
import { ResultView, type Subject } from "./result-view.js";
import { storage } from "./replay/storage.js";
import type { View } from "./view.js";
import { type News, Watchdog } from "./watchdog.js";
import { PAGE_WORDS, type PageWords } from "./words.js";

// No solution is nearly this long.
const MOST_BYTES = 1 << 20;
// A draft keeps the first two with it.
const CHOICES = ["source-language", "problem"];
const SETTINGS = ["reveal", "own-input"];

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

export class CheckView implements View {
  private readonly watchdog = new Watchdog();
  private readonly drafts = new Drafts("draft", (text, details) => this.open(text, details), [
    "file",
    ...CHOICES,
  ]);
  private readonly editor: Editor;
  private readonly result: ResultView;
  private language: Language = "en";
  private fileName = this.drafts.details.file;
  private action: "check" | "cancel" | "retry" = "check";
  private status: (words: PageWords) => string = () => "";
  /** Whether the last check was of the learner's own input alone. */
  private usesOwnInput = false;
  /** The steps of the last two versions of this program that had a checklist, the later last. */
  private versions: { text: string; steps: Record<string, string> }[] = [];

  constructor(private readonly solver: Solver) {
    this.editor = new Editor(
      pick("#code"),
      this.drafts.current ?? "",
      (change) => this.onEdit(change),
      () => this.check(),
    );
    this.result = new ResultView(this.editor, () => this.check(this.usesOwnInput));
    pick("#run").addEventListener("click", ({ detail }) => {
      // The second half of a double click would cancel what the first began.
      if (this.action !== "cancel") this.check();
      else if (detail < 2) this.stop(({ cancelled }) => cancelled);
    });
    pick("#run-own").addEventListener("click", () => this.check(true));
    pick("#example").addEventListener("click", () =>
      this.open(example, { file: "wrong_14499.py" }),
    );
    this.listenForFiles();
    for (const id of [...CHOICES, ...SETTINGS]) {
      input(`#${id}`).value =
        this.drafts.details[id] ?? storage.getItem(id) ?? input(`#${id}`).value;
      pick(`#${id}`).addEventListener("input", () => {
        if (CHOICES.includes(id)) this.save();
        else storage.setItem(id, input(`#${id}`).value);
        this.describe();
        if (id === "own-input") this.result.follow();
        else if (this.editor.text.trim()) this.check(this.usesOwnInput);
      });
    }
  }

  show(language: Language): void {
    this.language = language;
    this.editor.label(PAGE_WORDS[language].code, PAGE_WORDS[language].codeHint);
    this.describe();
    this.result.show(language);
  }

  hide(): void {
    this.result.hide();
  }

  private get languages(): string[] {
    const chosen = input("#source-language").value;
    return chosen ? [chosen] : languagesOf(this.fileName, this.editor.text);
  }

  private listenForFiles(): void {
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
  }

  private async read(file: File | undefined): Promise<void> {
    if (!file) return;
    const bytes =
      file.size > MOST_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
    const text = bytes && this.solver.sourceText(bytes);
    if (text !== undefined && !text.includes("\0"))
      return this.open(text, { file: file.name, problem: input("#problem").value });
    this.result.forget();
    this.stop(({ notText }) => fill(notText, file.name));
  }

  private open(text: string, details: Details): void {
    if (details.file !== this.fileName) this.versions = [];
    this.editor.text = text;
    this.fileName = details.file ?? "";
    for (const id of CHOICES) input(`#${id}`).value = details[id] ?? "";
    this.save();
    this.check();
  }

  private save(): void {
    const choices = Object.fromEntries(CHOICES.map((id) => [id, input(`#${id}`).value]));
    // The example is no work of the learner's, so a reload brings their own code back.
    if (this.editor.text !== example)
      this.drafts.save(this.editor.text, { ...choices, file: this.fileName });
  }

  private onEdit({ replaced, isPasted }: Change): void {
    if (replaced !== undefined) {
      if (replaced !== example) this.drafts.shelve(replaced);
      this.fileName = "";
    }
    this.save();
    if (this.action !== "cancel") this.status = () => "";
    // The editor takes no change while it is reporting one.
    queueMicrotask(() => {
      if (isPasted) return this.check();
      this.result.follow();
      this.describe();
    });
  }

  private check(usesOwnInput = false): void {
    const { text } = this.editor;
    const { languages, fileName } = this;
    const ownInput = usesOwnInput ? input("#own-input").value.toWellFormed() : "";
    this.usesOwnInput = usesOwnInput;
    this.result.forget();
    pick("#to-download").hidden = languages[0] !== "java";
    if (!text.trim()) return this.stop(({ empty }) => empty);
    if (/^[\d\s]+$/.test(text)) return this.stop(({ isAnInput }) => isAnInput);
    if (languages.length === 0)
      return this.stop((words) => fill(words.unknownFile, fileName || words.thisText));
    if (languages[0] === "java") return this.stop(({ java }) => java);
    if (usesOwnInput && !ownInput.trim()) return this.stop(({ noInput }) => noInput);

    const stem = fileName.replace(/\.[^.]*$/, "") || "main";
    const names = languages.map((each) =>
      each === "js" && fileName.endsWith(".mjs") ? fileName : `${stem}.${each}`,
    );
    const [problem, reveal] = [input("#problem").value, input("#reveal").value];
    this.action = "cancel";
    this.status = ({ starting }) => starting;
    this.describe();
    const earlier = this.versions.findLast((each) => each.text !== text)?.steps ?? {};
    this.watchdog.check(
      { names, source: text.toWellFormed(), problem, reveal, input: ownInput, earlier },
      (news) => this.hear(news, { text, input: ownInput }),
    );
  }

  private stop(status: typeof this.status, action: typeof this.action = "check"): void {
    this.watchdog.cancel();
    this.action = action;
    this.status = status;
    this.describe();
    if (!this.result.checked) pick("#status").scrollIntoView({ block: "nearest" });
  }

  private remember({ report }: Checked, text: string): void {
    const steps = Object.fromEntries(
      report?.verdict === "accepted"
        ? Object.keys(this.versions.at(-1)?.steps ?? {}).map((id) => [id, "right"])
        : (report?.steps ?? []).map(({ id, status }) => [id, status]),
    );
    if (Object.keys(steps).length === 0) return;
    this.versions = [
      ...this.versions.filter((each) => each.text !== text).slice(-1),
      { text, steps },
    ];
  }

  private hear(news: News, subject: Subject): void {
    const progress = pick<HTMLProgressElement>("#progress");
    progress.removeAttribute("value");
    if (news.kind === "failed") {
      pick("#to-download").hidden = news.isDownload;
      this.stop(
        (words) => fill(news.isDownload ? words.downloadFailed : words.pageFailed, news.cause),
        "retry",
      );
    } else if (news.kind === "verdict" || news.kind === "done") {
      this.result.set(news.checked, subject, news.kind === "done");
      this.remember(news.checked, subject.text);
      // The download would refuse a mistyped input too.
      pick("#to-download").hidden =
        news.checked.report?.verdict !== "not_judged" || this.usesOwnInput;
      if (news.kind === "done") this.stop(() => "");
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

  /** Shows and stores what is known of the code without running it, and starts its runtime. */
  private describe(): void {
    const words = PAGE_WORDS[this.language];
    const { text } = this.editor;
    const { checked } = this.result;
    const [guess] = text ? languagesOf(checked?.title ?? this.fileName, text) : [];
    const name = guess && pick(`#source-language [value=${guess}]`).textContent;
    pick("#source-language option").textContent = fill(
      words.workedOut,
      name || words.sourceLanguage,
    );
    pick("#problem option").textContent = fill(
      words.workedOut,
      (!input("#problem").value && checked?.problem) || words.problem,
    );
    pick("#file-name").textContent = this.fileName;
    this.editor.highlight(SYNTAXES[this.languages[0]] ?? []);
    // The download's command is for the learner's own file.
    for (const name of document.querySelectorAll(".own-file")) {
      name.textContent = /^[\p{L}\d_.]+\.java$/u.test(this.fileName) ? this.fileName : "Main.java";
    }
    if (!pick("#check-view").hidden) this.watchdog.prepare(this.languages[0], text);
    this.drawStatus();
  }
}
