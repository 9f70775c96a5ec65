// The third tab: a die to roll by hand.
import type { Language, Replay } from "./replay/data.js";
import { element, input, pick } from "./replay/dom.js";
import { Player } from "./replay/player.js";
import type { Solver } from "./engine.js";
import type { View } from "./view.js";
import { PAGE_WORDS } from "./words.js";

const WAYS: Record<string, string | undefined> = {
  ArrowRight: "E",
  ArrowLeft: "W",
  ArrowUp: "N",
  ArrowDown: "S",
};

export class RollView implements View {
  private language: Language = "en";
  private player?: Player;
  /** The rolls, while another tab is shown. */
  private kept = "";

  constructor(private readonly solver: Solver) {
    for (const button of document.querySelectorAll<HTMLElement>("#roll-view button[data-way]")) {
      button.addEventListener("click", () => this.roll(button.dataset.way ?? ""));
    }
    pick("#restart").addEventListener("click", () => this.draw(""));
    pick("#which-die").addEventListener("change", () => {
      this.draw(this.ways);
      pick("#which-die").blur();
    });
    // This hears a key before the replay does, which then leaves it alone.
    const onKey = (event: KeyboardEvent) => {
      const way = WAYS[event.key];
      if (!way || !this.player || event.altKey || event.target === pick("#which-die")) return;
      event.preventDefault();
      this.roll(way);
    };
    addEventListener("keydown", onKey, { capture: true });
  }

  show(language: Language): void {
    this.language = language;
    this.draw(this.ways);
  }

  hide(): void {
    this.kept = this.ways;
    this.player?.remove();
    this.player = undefined;
  }

  /** Up to the step that is shown, so that choosing an earlier one takes the rest back. */
  private get ways(): string {
    const steps = this.player?.steps.slice(1, this.player.index + 1);
    return steps?.map(({ move }) => move).join("") ?? this.kept;
  }

  private roll(way: string): void {
    const { ways } = this;
    const player = this.draw(ways + way, ways.length);
    if (player.last > ways.length) return player.show(player.last);
    pick("#roll-view .story").replaceChildren(element("li", PAGE_WORDS[this.language].tableEnds));
  }

  private draw(ways: string, openAt = ways.length): Player {
    const replay: Replay = JSON.parse(this.solver.roll(input("#which-die").value, ways));
    this.hide();
    this.player = new Player(pick("#roll-view .replay-slot"), { ...replay, openAt }, null);
    this.player.speak(this.language);
    return this.player;
  }
}
