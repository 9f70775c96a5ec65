// What was typed into one editor. Each browser tab has its own draft, and a text that something else
// takes the place of is shelved, so that nothing is lost.
import { element, pick } from "./replay/dom.js";
import { shared, storage } from "./replay/storage.js";

const MOST_SHELVED = 30;
const LABEL_LENGTH = 40;
const TAB = String(Math.random());

/** What a draft keeps with it, such as its file's name, by the key that each is stored under. */
export type Details = Record<string, string>;
/** One with a `tab` is a copy of that browser tab's work, and gives way to its next. */
type Shelved = { time: number; text: string; details?: Details; tab?: string };

export class Drafts {
  private readonly menu: HTMLSelectElement;
  private saved: string | null;
  details: Details;

  /** `key` is that of version 1 of the drafts, which holds the latest text of any tab. */
  constructor(
    private readonly key: string,
    open: (text: string, details: Details) => void,
    private readonly detailKeys: string[] = [],
  ) {
    this.saved = storage.getItem(key);
    this.details = this.detailsIn(storage);
    if (this.saved !== null) this.store(this.saved, false);
    this.menu = pick(`#earlier-${key}`);
    this.menu.addEventListener("change", () => {
      const text = this.menu.value;
      this.menu.selectedIndex = 0;
      open(text, this.shelved.find((each) => each.text === text)?.details ?? {});
    });
    addEventListener("storage", () => this.list());
    this.list();
  }

  get current(): string | null {
    return this.saved;
  }

  save(text: string, details: Details = {}): void {
    const latest = shared.getItem(this.key);
    // Another browser tab wrote it, and may since have been closed.
    if (latest !== this.saved) {
      this.shelve(
        latest ?? "",
        this.detailsIn(shared),
        shared.getItem(`${this.key}.tab`) ?? undefined,
      );
    }
    this.details = details;
    this.store((this.saved = text), true);
    shared.setItem(`${this.key}.tab`, TAB);
  }

  shelve(text: string, details = this.details, tab?: string): void {
    if (!text.trim()) return;
    const same = this.shelved.find((each) => each.text === text);
    const others = this.shelved.filter((each) => each.text !== text && (!tab || each.tab !== tab));
    const entry = { time: Date.now(), text, details, tab: same ? same.tab && tab : tab };
    shared.setItem(
      `${this.key}.earlier`,
      JSON.stringify([entry, ...others].slice(0, MOST_SHELVED)),
    );
    this.list();
  }

  private detailsIn(place: Pick<Storage, "getItem">): Details {
    return Object.fromEntries(this.detailKeys.map((key) => [key, place.getItem(key) ?? ""]));
  }

  /** All at once, so that no text is ever found under another's name. */
  private store(text: string, isShared: boolean): void {
    for (const [key, value] of Object.entries({ ...this.details, [this.key]: text })) {
      storage.setItem(key, value, { isShared });
    }
  }

  private get shelved(): Shelved[] {
    return JSON.parse(shared.getItem(`${this.key}.earlier`) ?? "[]");
  }

  private list(): void {
    const options = this.shelved.map(({ time, text, details }) => {
      const when = new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "medium" });
      const start = details?.file || text.trim().replace(/\s+/g, " ").slice(0, LABEL_LENGTH);
      return Object.assign(element("option", `${when} · ${new Blob([text]).size} B · ${start}`), {
        value: text,
      });
    });
    this.menu.replaceChildren(this.menu.options[0], ...options);
    this.menu.hidden = options.length === 0;
  }
}
