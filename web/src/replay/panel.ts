// Beside a board: the net, the compass, the output or total, and the step in words.
import { FACES, type Language, type Way } from "./data.js";
import { element, pick } from "./dom.js";
import type { Track } from "./track.js";
import { WORDS, type Words, fill } from "./words.js";

const OUTPUTS_SHOWN = 24;
const NEEDLE_DEGREES = { N: 0, E: 90, S: 180, W: 270 };
const BOTTOM = FACES.indexOf("bottom");

/** @returns A transform that puts a chip at its centre. */
function centredOn(box: Element): string {
  const { left, top, width, height } = box.getBoundingClientRect();
  return `translate(${left + width / 2}px, ${top + height / 2}px)`;
}

export class Panel {
  private readonly faces: HTMLElement[];
  private readonly chip: HTMLElement;

  /** `right` is the right die's track, if this one is a program's. */
  constructor(
    private readonly root: HTMLElement,
    private readonly track: Track,
    private readonly right?: Track,
  ) {
    this.faces = FACES.map((face) => {
      const box = pick(".net", root).appendChild(element("div"));
      box.style.gridArea = box.dataset.face = face;
      const name = box.appendChild(element("small"));
      name.dataset.word = face;
      box.append(element("b"));
      return box;
    });
    this.chip = root.appendChild(element("div", "", "chip"));
    this.chip.ariaHidden = "true";
  }

  draw(language: Language) {
    const { track, right } = this;
    const { step, board } = track;
    const cell = track.cellOf(step) ?? -1;
    this.drawDie(step.die, track.steps[track.index - 1]?.die ?? step.die, board[cell]);
    const isCompared = right !== undefined && !track.ended;
    this.faces.forEach((box, at) => {
      box.classList.toggle(
        "differs",
        isCompared && track.differs(step.die[at], right.step.die[at]),
      );
    });
    pick(".under", this.root).classList.toggle(
      "differs",
      isCompared && track.differs(board[cell], right.board[cell]),
    );
    this.drawCompass(WORDS[language]);
    this.drawResult(WORDS[language]);
    this.tell(language);
    for (const animation of this.chip.getAnimations()) animation.cancel();
  }

  drawDie(die: number[], before: number[], cell: number | undefined) {
    this.faces.forEach((box, at) => {
      pick("b", box).textContent = this.track.shown(die[at]);
      box.classList.toggle("changed", !this.right && die[at] !== before[at]);
    });
    pick(".under b", this.root).textContent = this.track.shown(cell);
  }

  tell(language: Language) {
    const { step, ended, packed, replay } = this.track;
    const lines = ended
      ? [packed.ending[language]]
      : step.story.map((at) => replay.sentences[at][language === "ko" ? 1 : 0]);
    const story = pick(".story", this.root);
    story.replaceChildren(...lines.map((line) => element("li", line)));
    story.classList.toggle("differs", ended && this.right !== undefined);
  }

  drawCompass(words: Words) {
    const compass = pick(".compass", this.root);
    const { heading, move } = this.track.step;
    const way = heading ?? move;
    for (const point of compass.querySelectorAll("span")) {
      point.style.gridArea = point.dataset.way ?? "";
      point.textContent = words[point.dataset.way as Way][0].toUpperCase();
    }
    compass.style.visibility = way ? "visible" : "hidden";
    pick("svg", compass).style.transform = `rotate(${NEEDLE_DEGREES[way ?? "N"]}deg)`;
    compass.ariaLabel = way ? words[way] : words.start;
    compass.classList.toggle(
      "differs",
      this.right !== undefined && this.track.differs(heading, this.right.step.heading),
    );
  }

  drawResult(words: Words) {
    const { track, right } = this;
    const { step, steps, outputs } = track;
    const box = pick(".result", this.root);
    const value = pick(".result-value", box);
    const title = pick(".result-title", box);
    // What an observed program printed is in the report, and not known step by step.
    box.hidden = step.score === undefined && step.output === undefined;
    if (step.score !== undefined) {
      title.textContent = words.total;
      value.replaceChildren(element("b", step.score));
    } else {
      const isWindow = steps[0].step !== 0;
      const recent = outputs.slice(-OUTPUTS_SHOWN).map((number) => track.shown(number));
      const newest = typeof step.output === "number" && !track.ended ? recent.pop() : "";
      const lead = isWindow || outputs.length > OUTPUTS_SHOWN ? "… " : "";
      title.textContent = isWindow
        ? fill(words.outputSince, steps[0].step, outputs.length)
        : fill(words.output, outputs.length);
      value.replaceChildren(`${lead}${recent.join(" ")} `, element("b", newest));
    }
    const differs =
      right && (step.score !== right.step.score || outputs.join() !== right.outputs.join());
    box.classList.toggle("differs", Boolean(differs));
  }

  /** Carries the exchanged number between the die's cell and the net's bottom face. */
  passNumber(cell: Element, timing: KeyframeAnimationOptions): Animation | undefined {
    const { transfer, die } = this.track.step;
    if (!transfer || transfer === "none") return undefined;
    this.chip.textContent = this.track.shown(die[BOTTOM]);
    const ends = [centredOn(cell), centredOn(this.faces[BOTTOM])];
    if (transfer === "stamped") ends.reverse();
    return this.chip.animate(
      { transform: ends, opacity: [1, 1, 1, 1, 0.3] },
      { ...timing, easing: "ease-in-out" },
    );
  }
}
