// A case's cells and commands as controls. It changes their numbers in the text, and knows no rule.
import type { Language } from "./replay/data.js";
import { element, pick } from "./replay/dom.js";
import { WORDS, fill } from "./replay/words.js";
import type { FirstCase } from "./engine.js";
import { PAGE_WORDS } from "./words.js";

// A judge's largest case. Past that, the text is easier to change.
const MOST_CONTROLS = 1400;
const COMMANDS = {
  "1": { way: "E", arrow: "→", next: "4" },
  "4": { way: "S", arrow: "↓", next: "2" },
  "2": { way: "W", arrow: "←", next: "3" },
  "3": { way: "N", arrow: "↑", next: "1" },
} as const;
type Command = keyof typeof COMMANDS;

export class CaseForm {
  private lines: string[][] = [];

  /** `move` is the one whose command was changed. */
  constructor(private readonly onChange: (text: string, move?: number) => void) {
    // Each group is one stop for Tab, and the arrow keys move within it.
    for (const group of [pick("#cells"), pick("#commands")]) {
      group.addEventListener("keydown", (event) => {
        const controls = [...group.children] as HTMLElement[];
        const cols = Number(group.style.getPropertyValue("--cols")) || 10;
        const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -cols, ArrowDown: cols }[event.key];
        if (step === undefined) return;
        event.preventDefault();
        controls[controls.indexOf(event.target as HTMLElement) + step]?.focus();
      });
    }
  }

  draw(first: FirstCase | null, language: Language): void {
    const lines = first?.isAlone
      ? first.text
          .trimEnd()
          .split("\n")
          .map((line) => line.split(" "))
      : [];
    const isShown = lines.length > 0 && lines.slice(1).flat().length <= MOST_CONTROLS;
    pick("#case-form").hidden = !isShown;
    if (!first || !isShown) return;
    const { rows, cols, origin } = first.replay;
    const words = PAGE_WORDS[language];
    this.lines = lines;

    pick("#cells").style.setProperty("--cols", String(cols));
    this.controls("#cells", rows * cols, () => element("input")).forEach((control, at) => {
      const [row, col] = [Math.floor(at / cols), at % cols];
      const cell = Object.assign(control as HTMLInputElement, {
        inputMode: "numeric",
        value: lines[row + 1][col],
      });
      cell.ariaLabel = fill(words.cellAt, row + origin, col + origin);
      cell.onfocus = () => cell.select();
      // The digit just typed takes the cell's place, wherever the caret was.
      cell.oninput = (event) => {
        const typed = (event as InputEvent).data ?? "";
        this.change(row + 1, col, /^\d$/.test(typed) ? typed : lines[row + 1][col]);
      };
    });
    const commands = (lines[rows + 1] ?? []) as Command[];
    this.controls("#commands", commands.length, () => element("button")).forEach((button, at) => {
      const { way, arrow, next } = COMMANDS[commands[at]];
      button.textContent = arrow;
      button.ariaLabel = fill(words.commandAt, at + 1, WORDS[language][way]);
      button.onclick = () => this.change(rows + 1, at, next, at + 1);
    });
  }

  /** Those that exist are kept, and so is the focus. */
  private controls(selector: string, count: number, make: () => HTMLElement): HTMLElement[] {
    const parent = pick(selector);
    if (parent.childElementCount !== count)
      parent.replaceChildren(
        ...Array.from({ length: count }, (_, at) =>
          Object.assign(make(), { tabIndex: at === 0 ? 0 : -1 }),
        ),
      );
    return [...parent.children] as HTMLElement[];
  }

  private change(line: number, at: number, number: string, move?: number): void {
    this.lines[line][at] = number;
    this.onChange(this.lines.map((each) => `${each.join(" ")}\n`).join(""), move);
  }
}
