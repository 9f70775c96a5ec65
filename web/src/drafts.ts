// What was typed into one editor. Each browser tab has its own draft, and a text that something else
// takes the place of is shelved, so that nothing is lost.
import { element, pick } from "./replay/dom.js";
import { shared, storage } from "./replay/storage.js";

const MOST_SHELVED = 30;
const LABEL_LENGTH = 40;

type Shelved = { time: number; text: string };

export class Drafts {
  private readonly menu: HTMLSelectElement;
  private saved: string | null;

  /** `key` is that of version 1 of the drafts, which holds the latest text of any tab. */
  constructor(
    private readonly key: string,
    open: (text: string) => void,
  ) {
    this.saved = storage.getItem(key);
    if (this.saved !== null) storage.setItem(key, this.saved, { isShared: false });
    this.menu = pick(`#earlier-${key}`);
    this.menu.addEventListener("change", () => {
      const text = this.menu.value;
      this.menu.selectedIndex = 0;
      open(text);
    });
    addEventListener("storage", () => this.list());
    this.list();
  }

  get current(): string | null {
    return this.saved;
  }

  save(text: string): void {
    const latest = shared.getItem(this.key);
    // Another browser tab wrote it, and may since have been closed.
    if (latest !== this.saved) this.shelve(latest ?? "");
    storage.setItem(this.key, (this.saved = text));
  }

  shelve(text: string): void {
    if (!text.trim()) return;
    const others = this.shelved.filter((each) => each.text !== text);
    const kept = [{ time: Date.now(), text }, ...others].slice(0, MOST_SHELVED);
    shared.setItem(`${this.key}.earlier`, JSON.stringify(kept));
    this.list();
  }

  private get shelved(): Shelved[] {
    return JSON.parse(shared.getItem(`${this.key}.earlier`) ?? "[]");
  }

  private list(): void {
    const options = this.shelved.map(({ time, text }) => {
      const when = new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
      const start = text.trim().replace(/\s+/g, " ").slice(0, LABEL_LENGTH);
      return Object.assign(element("option", `${when} · ${start}`), { value: text });
    });
    this.menu.replaceChildren(this.menu.options[0], ...options);
    this.menu.hidden = options.length === 0;
  }
}
