// Ties the parts together: which step is shown, and the controls that choose it.
import type { Language, Replay, Step } from "./data.js";
import { fromTemplate, input, pick } from "./dom.js";
import { Panel } from "./panel.js";
import { type Source, SourceView } from "./source-view.js";
import { Stage } from "./stage.js";
import { StepList } from "./step-list.js";
import { own } from "./storage.js";
import { Track } from "./track.js";
import { WORDS, fill, translate } from "./words.js";

const STEP_MILLISECONDS = 1200;
const ROLL_SHARE = 0.35;
const PASS_SHARE = 0.45;
// A shorter step has too few frames for a roll, and the die would only seem to lag.
const SHORTEST_ANIMATED = 200;

/** A document holds one at a time. */
export class Player {
  readonly root: HTMLElement;
  onStep: (step: number | string) => void = () => {};
  private readonly views: { root: HTMLElement; track: Track; stage: Stage; panel: Panel }[];
  readonly steps: Step[];
  readonly last: number;
  private readonly list: StepList;
  private readonly source?: SourceView;
  private readonly resizing: ResizeObserver;
  private readonly life = new AbortController();
  index: number;
  private language: Language = "en";
  private timer?: number;

  constructor(
    parent: HTMLElement,
    private readonly replay: Replay,
    report: Source | null,
  ) {
    this.root = parent.appendChild(fromTemplate("player"));
    const tracks = replay.tracks.map((packed) => new Track(replay, packed));
    this.views = tracks.map((track, at) => {
      const root = pick("#tracks").appendChild(fromTemplate("track"));
      const right = at === 0 ? undefined : tracks[0];
      return {
        root,
        track,
        stage: new Stage(pick(".stage", root), track, right),
        panel: new Panel(pick(".panel", root), track, right),
      };
    });
    this.steps = tracks
      .map((track) => track.steps)
      .reduce((longest, steps) => (steps.length > longest.length ? steps : longest));
    this.last = this.steps.length - 1;
    this.index = Math.max(0, Math.min(Math.round(replay.openAt), this.last));
    this.list = new StepList(tracks[0], tracks[1], (index) => this.jump(index), WORDS.en);
    this.source = report?.source ? new SourceView(pick("#source"), report) : undefined;
    this.root.classList.toggle("compared", tracks.length > 1);
    this.root.classList.toggle("of-report", report !== null);
    this.root.classList.toggle("with-source", this.source !== undefined);
    pick(".key.lit").hidden = !replay.regions;
    pick(".key.differs").hidden = tracks.length === 1;
    pick(".key.ran").hidden = !report?.observed.length;
    pick(".legend .blank").hidden = !tracks.some(({ steps, board }) =>
      [...steps[0].die, ...board].includes(replay.unknown),
    );
    input("#slider").max = String(this.last);
    pick("#step").style.width = `${String(replay.moves).length}ch`;
    input("#speed").value = own.getItem("speed") ?? "1";
    input("#still").checked = matchMedia("(prefers-reduced-motion: reduce)").matches;

    this.listenToControls();
    this.listenToKeys();
    this.resizing = new ResizeObserver(() => {
      if (this.views.filter(({ stage }) => stage.layOut()).length > 0) this.draw();
    });
    for (const { stage } of this.views) this.resizing.observe(stage.root);
  }

  remove() {
    clearTimeout(this.timer);
    this.life.abort();
    this.resizing.disconnect();
    for (const animation of this.root.getAnimations({ subtree: true })) animation.cancel();
    this.root.remove();
  }

  get pace(): number {
    return STEP_MILLISECONDS / Number(input("#speed").value);
  }

  listenToControls() {
    pick("#back").addEventListener("click", () => this.jump(this.index - 1));
    pick("#forward").addEventListener("click", () => this.jump(this.index + 1));
    pick("#play").addEventListener("click", () => this.toggle());
    pick("#slider").addEventListener("input", () => this.jump(input("#slider").valueAsNumber));
    const box = input("#step");
    box.addEventListener("focus", () => {
      this.pause();
      box.select();
    });
    // What cannot be read stays in the box, marked, to be put right.
    box.addEventListener("change", () => (box.ariaInvalid = String(!this.goTo(box.value.trim()))));
    pick("#speed").addEventListener("change", () => own.setItem("speed", input("#speed").value));
  }

  listenToKeys() {
    const { signal } = this.life;
    // After a click, the keys belong to the replay and not to the control that was clicked.
    let wasClicked = false;
    document.addEventListener("pointerdown", () => (wasClicked = true), { signal });
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Tab") wasClicked = false;
      const within = (selector: string) =>
        event.target instanceof Element && event.target.closest(selector) !== null;
      const isTyping = within("textarea, input:not([type]), [contenteditable], pre, #source");
      const isOwn = (selector: string) => !wasClicked && within(selector);
      if (
        event.altKey ||
        event.ctrlKey ||
        event.metaKey ||
        event.defaultPrevented ||
        isTyping ||
        isOwn("select")
      )
        return;
      const target = {
        ...(within("#step-scroller") && { ArrowUp: this.index - 1, ArrowDown: this.index + 1 }),
        ArrowLeft: this.index - 1,
        ArrowRight: this.index + 1,
        Home: 0,
        End: this.last,
      }[event.key];
      if (target !== undefined) this.jump(target);
      else if (event.key === " " && !isOwn("button, summary, [type=checkbox]")) this.toggle();
      else return;
      event.preventDefault();
      // Firefox would still act on the release of the key.
      if (wasClicked && within("button, select, [type=checkbox]"))
        (event.target as HTMLElement).blur();
    };
    document.addEventListener("keydown", onKey, { signal });
  }

  speak(language: Language) {
    const { problem, rows, cols, moves } = this.replay;
    this.language = language;
    translate(this.root, WORDS[language]);
    pick("#subtitle").textContent = fill(WORDS[language].subtitle, problem, rows, cols, moves);
    for (const { root, track, stage } of this.views) {
      pick(".track-title", root).textContent = track.packed.title[language];
      pick(".track-title", root).hidden = !track.packed.title[language];
      stage.layOut();
    }
    this.draw();
    this.source?.speak(language);
  }

  /** The step's number may be too large for a number. */
  goTo(step: string | null): boolean {
    const index = this.steps.findIndex((each) => String(each.step) === step);
    if (index < 0) return false;
    this.pause();
    this.show((this.index = index));
    return true;
  }

  draw() {
    const { language, index } = this;
    const words = WORDS[language];
    for (const { track, stage, panel } of this.views) {
      track.seek(index);
      stage.draw();
      panel.draw(language);
      stage.root.ariaLabel = fill(words.stage, `(${track.step.row}, ${track.step.col})`);
    }
    this.list.show(index, words);
    this.source?.draw(index, language);
    const { step } = this.steps[index];
    input("#slider").value = String(index);
    Object.assign(input("#step"), { value: String(step), ariaInvalid: "false" });
    pick("#counter").textContent = this.views[0].track.ended ? `> K` : `/ ${this.replay.moves}`;
    pick("#slider").ariaValueText = `${step} ${pick("#counter").textContent}`;
    pick("#back").ariaDisabled = String(index === 0);
    pick("#forward").ariaDisabled = String(index === this.last);
    this.drawPlayButton();
  }

  drawPlayButton() {
    const playing = this.timer !== undefined;
    pick("#play").textContent = WORDS[this.language][playing ? "pause" : "play"];
    pick(".story").ariaLive = playing ? "off" : "polite";
  }

  show(wanted: number) {
    const from = this.index;
    this.index = Math.max(0, Math.min(this.last, wanted));
    this.draw();
    this.onStep(this.steps[this.index].step);
    if (this.index === from + 1 && !input("#still").checked && this.pace >= SHORTEST_ANIMATED)
      this.animate();
  }

  /** Cause before effect: the die rolls, then the number passes, and only then do values change. */
  animate() {
    const { language, index } = this;
    const rolling = this.pace * ROLL_SHARE;
    for (const { track } of this.views) track.seek(index - 1);
    const boards = this.views.map(({ track, panel }) => {
      panel.draw(language);
      return [...track.board];
    });
    const stages = this.views.map(({ track, stage, panel }, at) => {
      const before = track.step;
      track.seek(index);
      panel.tell(language);
      // A command is known before the roll, where a heading only changes after it.
      if (!track.step.heading) panel.drawCompass(WORDS[language]);
      if (track.ended) return undefined;
      const { die, landed } = track.step;
      const rolled = die.with(1, landed ?? die[1]);
      stage.drawNumbers(boards[at], rolled, false);
      const roll = stage.roll(before, rolling);
      const pass = panel.passNumber(stage.die, {
        delay: rolling,
        duration: this.pace * PASS_SHARE,
      });
      const land = () =>
        panel.drawDie(rolled, before.die, boards[at][track.cellOf(track.step) ?? -1]);
      return Promise.all([roll?.finished.then(land), pass?.finished]);
    });
    // A cancelled animation rejects, and whatever cancelled it has drawn the page afresh.
    Promise.all(stages).then(
      () => this.draw(),
      () => {},
    );
  }

  jump(wanted: number) {
    this.pause();
    this.show(wanted);
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.drawPlayButton();
  }

  toggle() {
    if (this.timer !== undefined) return this.pause();
    const playOne = (index: number) => {
      this.timer = index < this.last ? setTimeout(() => playOne(index + 1), this.pace) : undefined;
      this.show(index);
    };
    playOne(this.index === this.last ? 0 : this.index + 1);
  }
}
