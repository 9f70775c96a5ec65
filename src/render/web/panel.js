// Beside a board: the net, the compass, the output or total, and the step in words.
/* global FACES, pick, element, shown, narrate */
/* exported Panel */
"use strict";

const OUTPUTS_SHOWN = 24;
const NEEDLE_DEGREES = { N: 0, E: 90, S: 180, W: 270 };

/**
 * @param {Element} box
 * @returns {string} A transform that puts a chip at its centre.
 */
function centredOn(box) {
  const { left, top, width, height } = box.getBoundingClientRect();
  return `translate(${left + width / 2}px, ${top + height / 2}px)`;
}

class Panel {
  /**
   * @param {HTMLElement} root
   * @param {Track} track
   */
  constructor(root, track) {
    this.root = root;
    this.track = track;
    this.faces = FACES.map((face) => {
      const box = pick(".net", root).appendChild(element("div"));
      box.style.gridArea = box.dataset.face = face;
      box.append(element("small"), element("b"));
      return box;
    });
    this.chip = root.appendChild(element("div", "", "chip"));
    this.chip.ariaHidden = "true";
  }

  /**
   * @param {Words} words
   * @param {Track | undefined} right The right die's track, if this one is a program's.
   */
  draw(words, right) {
    const { step, steps, index, ended } = this.track;
    const before = steps[index - 1] ?? step;
    this.faces.forEach((box, at) => {
      pick("small", box).textContent = words.faces[FACES[at]];
      pick("b", box).textContent = shown(step.die[at]);
      box.classList.toggle("changed", !right && step.die[at] !== before.die[at]);
      box.classList.toggle("differs", right !== undefined && step.die[at] !== right.step.die[at]);
    });
    pick(".under b", this.root).textContent = shown(step.cell);
    pick(".under", this.root).classList.toggle(
      "differs",
      right !== undefined && step.cell !== right.step.cell,
    );
    this.drawCompass(words, right);
    this.drawResult(words, right);
    const lines = ended ? [words.labels.ended] : narrate(step, words, right !== undefined);
    pick(".story", this.root).replaceChildren(...lines.map((line) => element("li", line)));
    for (const animation of this.chip.getAnimations()) animation.cancel();
  }

  /**
   * @param {Words} words
   * @param {Track | undefined} right
   */
  drawCompass(words, right) {
    const compass = pick(".compass", this.root);
    const { heading, move } = this.track.step;
    const way = heading ?? move;
    for (const point of compass.querySelectorAll("span")) {
      point.style.gridArea = point.dataset.way ?? "";
      point.textContent = words.compass[/** @type {Way} */ (point.dataset.way)];
    }
    const needle = pick("svg", compass);
    needle.style.visibility = way ? "visible" : "hidden";
    needle.style.transform = `rotate(${NEEDLE_DEGREES[way ?? "N"]}deg)`;
    compass.ariaLabel = way ? words.ways[way] : words.labels.start;
    compass.classList.toggle("differs", right !== undefined && heading !== right.step.heading);
  }

  /**
   * @param {Words} words
   * @param {Track | undefined} right
   */
  drawResult(words, right) {
    const { step, outputs } = this.track;
    const value = pick(".result-value", this.root);
    const scoring = step.score !== undefined;
    pick(".result-title", this.root).textContent = scoring
      ? words.labels.total
      : `${words.labels.output} (${outputs.length})`;
    if (scoring) {
      value.replaceChildren(element("b", step.score));
    } else {
      const recent = outputs.slice(-OUTPUTS_SHOWN).map(shown);
      const newest = typeof step.output === "number" ? recent.pop() : "";
      const lead = outputs.length > OUTPUTS_SHOWN ? "… " : "";
      value.replaceChildren(`${lead}${recent.join(" ")} `, element("b", newest));
    }
    const differs =
      right && (step.score !== right.step.score || outputs.join() !== right.outputs.join());
    pick(".result", this.root).classList.toggle("differs", Boolean(differs));
  }

  /**
   * Carries the exchanged number between the die's cell and the net's bottom face.
   * @param {Element} cell
   * @param {number} delay
   * @param {number} duration
   */
  passNumber(cell, delay, duration) {
    const { transfer, passed } = this.track.step;
    if (!transfer || transfer === "none") return;
    this.chip.textContent = shown(passed ?? 0);
    const ends = [centredOn(cell), centredOn(this.faces[FACES.indexOf("bottom")])];
    if (transfer === "stamped") ends.reverse();
    this.chip.animate(
      { transform: ends, opacity: [1, 1, 1, 1, 0.3] },
      { delay, duration, easing: "ease-in-out" },
    );
  }
}
