// Ties the parts together: which step is shown, and the controls that choose it.
/* global replay, Track, Stage, Panel, StepList, WORDS, pick, element, fill */
"use strict";

const STEP_MILLISECONDS = 1200;
const ROLL_SHARE = 0.35;
const PASS_SHARE = 0.55;

/**
 * @param {string} selector
 * @returns {HTMLInputElement}
 */
function input(selector) {
  return /** @type {HTMLInputElement} */ (pick(selector));
}

class Player {
  constructor() {
    this.language = replay.language;
    this.index = 0;
    /** @type {number | undefined} */
    this.timer = undefined;
    /** @type {number | undefined} */
    this.addressTimer = undefined;
    this.views = replay.tracks.map((packed) => {
      const template = /** @type {HTMLTemplateElement} */ (pick("#track-template"));
      const root = pick("#tracks").appendChild(
        pick(".track", document.importNode(template.content, true)),
      );
      const track = new Track(packed);
      return {
        root,
        track,
        stage: new Stage(pick(".stage", root), track),
        panel: new Panel(pick(".panel", root), track),
      };
    });
    const tracks = this.views.map((view) => view.track.steps);
    this.steps = tracks.reduce((longest, steps) =>
      steps.length > longest.length ? steps : longest,
    );
    this.last = this.steps.length - 1;
    const astray = (/** @type {number} */ index) => tracks.length > 1 && index >= replay.openAt;
    this.list = new StepList(this.steps, astray, (index) => this.jump(index), this.words);
    pick("#tracks").classList.toggle("compared", tracks.length > 1);
    input("#slider").max = String(this.last);

    this.listenToControls();
    this.listenToKeys();
    this.followPreferences();
    this.translate();
    this.index = this.indexInAddress() ?? Math.min(replay.openAt, this.last);
    this.layOut();
    const resizing = new ResizeObserver(() => this.layOut());
    for (const { stage } of this.views) resizing.observe(stage.root);
  }

  /** @returns {Words} */
  get words() {
    return WORDS[this.language];
  }

  /** @returns {number} */
  get pace() {
    return STEP_MILLISECONDS / Number(input("#speed").value);
  }

  listenToControls() {
    pick("#back").addEventListener("click", () => this.jump(this.index - 1));
    pick("#forward").addEventListener("click", () => this.jump(this.index + 1));
    pick("#play").addEventListener("click", () => this.toggle());
    pick("#slider").addEventListener("input", () => this.jump(input("#slider").valueAsNumber));
    pick("#language").addEventListener("click", () => {
      this.language = this.language === "ko" ? "en" : "ko";
      this.translate();
      this.draw();
    });
    window.addEventListener("hashchange", () => this.jump(this.indexInAddress() ?? this.index));
  }

  listenToKeys() {
    // A control that was clicked gives up the focus, so that Space plays instead of repeating it.
    document.addEventListener("click", ({ detail, target }) => {
      if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
    });
    document.addEventListener("keydown", (event) => {
      const within = (/** @type {string} */ selector) =>
        event.target instanceof Element && event.target.matches(selector);
      if (event.altKey || event.ctrlKey || event.metaKey || within("select")) return;
      const target = {
        ArrowLeft: this.index - 1,
        ArrowRight: this.index + 1,
        Home: 0,
        End: this.last,
      }[event.key];
      if (target !== undefined) this.jump(target);
      else if (event.key === " " && !within("button, [type=checkbox]")) this.toggle();
      else return;
      event.preventDefault();
    });
  }

  followPreferences() {
    const paint = () => document.documentElement.classList.toggle("dark", input("#dark").checked);
    for (const [selector, query] of [
      ["#dark", "(prefers-color-scheme: dark)"],
      ["#still", "(prefers-reduced-motion: reduce)"],
    ]) {
      const preference = matchMedia(query);
      const adopt = () => {
        input(selector).checked = preference.matches;
        paint();
      };
      preference.addEventListener("change", adopt);
      adopt();
    }
    pick("#dark").addEventListener("change", paint);
  }

  translate() {
    const { labels, sentences } = this.words;
    const label = (/** @type {string | null} */ key) =>
      labels[/** @type {keyof typeof labels} */ (key)];
    document.documentElement.lang = this.language;
    document.title = pick("#title").textContent = replay.title || "dicegrid";
    pick("#subtitle").textContent = fill(
      sentences.subtitle,
      replay.problem,
      replay.rows,
      replay.cols,
      replay.moves,
    );
    for (const node of document.querySelectorAll("[data-word]"))
      node.textContent = label(node.getAttribute("data-word"));
    for (const node of document.querySelectorAll("[data-label]"))
      node.ariaLabel = label(node.getAttribute("data-label"));
    pick("#summary").hidden = replay.summary.length === 0;
    pick("#summary").replaceChildren(
      ...replay.summary.map((line) => element("p", line[this.language])),
    );
    this.views.forEach(({ root }, at) => {
      pick(".track-title", root).textContent = at === 0 ? labels.rules : labels.program;
      pick(".track-title", root).hidden = this.views.length === 1;
    });
  }

  /** @returns {number | undefined} */
  indexInAddress() {
    const wanted = new URLSearchParams(location.hash.slice(1)).get("step");
    const index = this.steps.findIndex(({ step }) => String(step) === wanted);
    return index < 0 ? undefined : index;
  }

  /** Browsers refuse to rewrite the address many times a second, so fast changes share one. */
  rememberStep() {
    const write = () => history.replaceState(null, "", `#step=${this.steps[this.index].step}`);
    if (this.addressTimer !== undefined) return;
    const written = this.index;
    write();
    this.addressTimer = setTimeout(() => {
      this.addressTimer = undefined;
      if (this.index !== written) this.rememberStep();
    }, 120);
  }

  layOut() {
    const changed = this.views.filter(({ stage }) => stage.layOut());
    if (changed.length > 0) this.draw();
  }

  draw() {
    const { words, index } = this;
    const right = this.views[0].track;
    for (const { track, stage, panel } of this.views) {
      track.seek(index);
      stage.draw(track === right ? undefined : right);
      panel.draw(words, track === right ? undefined : right);
      stage.root.ariaLabel = fill(words.sentences.board, `(${track.step.row}, ${track.step.col})`);
    }
    this.list.show(index, words);
    input("#slider").value = String(index);
    pick("#counter").textContent = `${this.steps[index].step} / ${replay.moves}`;
    pick("#slider").ariaValueText = pick("#counter").textContent;
    pick("#back").ariaDisabled = String(index === 0);
    pick("#forward").ariaDisabled = String(index === this.last);
    this.drawPlayButton();
  }

  drawPlayButton() {
    const playing = this.timer !== undefined;
    pick("#play").textContent = playing ? this.words.labels.pause : this.words.labels.play;
    pick(".story").ariaLive = playing ? "off" : "polite";
  }

  /** @param {number} wanted */
  show(wanted) {
    const from = this.index;
    const before = this.views.map(({ track }) => track.step);
    this.index = Math.max(0, Math.min(this.last, wanted));
    this.draw();
    this.rememberStep();
    if (input("#still").checked || Math.abs(this.index - from) !== 1) return;
    this.views.forEach(({ track, stage, panel }, at) => {
      stage.roll(before[at], this.pace * ROLL_SHARE);
      if (this.index < from || track.ended) return;
      panel.passNumber(stage.die, this.pace * ROLL_SHARE, this.pace * PASS_SHARE);
    });
  }

  /** @param {number} wanted */
  jump(wanted) {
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
    const playOne = (/** @type {number} */ index) => {
      this.timer = index < this.last ? setTimeout(() => playOne(index + 1), this.pace) : undefined;
      this.show(index);
    };
    playOne(this.index === this.last ? 0 : this.index + 1);
  }
}

new Player();
