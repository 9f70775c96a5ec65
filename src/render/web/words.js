// Everything that the page says. The type of WORDS makes a missing translation a type error.
/* global replay */
/* exported WORDS, shown, fill, narrate */
"use strict";

const ENGLISH = {
  labels: {
    still: "Less motion",
    dark: "Dark",
    otherLanguage: "한국어",
    steps: "Steps",
    back: "Previous step",
    forward: "Next step",
    play: "Play",
    pause: "Pause",
    slider: "Step",
    speed: "Speed",
    cell: "cell",
    start: "start",
    ignored: "ignored",
    output: "Output",
    total: "Total",
    rules: "The rules",
    program: "Your program, as modelled",
    ended: "It has stopped, or from here anything can happen.",
  },
  faces: {
    top: "top",
    bottom: "bottom",
    north: "north",
    south: "south",
    east: "east",
    west: "west",
  },
  ways: { E: "east", W: "west", N: "north", S: "south" },
  compass: { E: "E", W: "W", N: "N", S: "S" },
  turns: {
    none: "no turn",
    clockwise: "turn clockwise",
    counterClockwise: "turn counter-clockwise",
  },
  sentences: {
    subtitle: "Problem {0} · {1} × {2} board · K = {3}",
    board: "The board, with the die at {0}",
    startsAt: "The die starts at {0}.",
    ignored: "The command to go {0} is ignored: it would leave the board.",
    bounced: "The edge is ahead, so it bounces.",
    rolled: "It rolls {0} to {1}.",
    stamped: "The cell holds 0, so the die stamps {0} on it.",
    taken: "The die takes {0} from the cell, which becomes 0.",
    stampedByModel: "The die stamps {0} on the cell.",
    takenByModel: "The die takes {0} from the cell.",
    printed: "It prints {0}.",
    points: "Points: cell {0} × size {1} = {2}.",
    pointsByModel: "Points: {2}, for cell {0} and size {1}.",
    compared: "Bottom {0} {1} cell {2}: {3}.",
    heading: "Next heading: {0}.",
  },
};

/** @typedef {typeof ENGLISH} Words */
/** @type {Record<Language, Words>} */
const WORDS = {
  en: ENGLISH,
  ko: {
    labels: {
      still: "움직임 줄이기",
      dark: "어둡게",
      otherLanguage: "English",
      steps: "이동 목록",
      back: "이전 이동",
      forward: "다음 이동",
      play: "재생",
      pause: "멈춤",
      slider: "이동 번호",
      speed: "속도",
      cell: "칸",
      start: "시작",
      ignored: "무시",
      output: "출력",
      total: "합계",
      rules: "규칙대로라면",
      program: "내 프로그램 (추정)",
      ended: "멈추었거나, 여기서부터는 예측할 수 없습니다.",
    },
    faces: { top: "위", bottom: "바닥", north: "북", south: "남", east: "동", west: "서" },
    ways: { E: "동쪽", W: "서쪽", N: "북쪽", S: "남쪽" },
    compass: { E: "동", W: "서", N: "북", S: "남" },
    turns: {
      none: "방향 그대로",
      clockwise: "시계 방향 회전",
      counterClockwise: "반시계 방향 회전",
    },
    sentences: {
      subtitle: "{0} 문제 · {1} × {2} 지도 · K = {3}",
      board: "지도, 주사위의 위치는 {0}",
      startsAt: "주사위는 {0}에서 시작합니다.",
      ignored: "{0}은 지도 밖이므로 명령을 무시합니다.",
      bounced: "앞이 가장자리라서 튕겨 나옵니다.",
      rolled: "{0}으로 굴러 {1}에 놓입니다.",
      stamped: "칸이 0이므로 바닥면의 수({0})를 칸에 복사합니다.",
      taken: "칸의 수({0})를 바닥면에 복사하고, 칸은 0이 됩니다.",
      stampedByModel: "주사위의 수({0})를 칸에 복사합니다.",
      takenByModel: "칸의 수({0})를 주사위에 복사합니다.",
      printed: "출력: {0}",
      points: "칸 {0} × 영역 {1}칸 = {2}점",
      pointsByModel: "칸 {0}, 영역 {1}칸: {2}점",
      compared: "바닥면 {0} {1} 칸 {2}: {3}",
      heading: "다음 방향: {0}",
    },
  },
};

/**
 * @param {number} number A face or a cell.
 * @returns {string}
 */
function shown(number) {
  return number === replay.unknown ? "?" : String(number);
}

/**
 * @param {string} pattern
 * @param {unknown[]} values
 * @returns {string}
 */
function fill(pattern, ...values) {
  return pattern.replace(/\{(\d)\}/g, (_, at) => String(values[at]));
}

/**
 * @param {Step} step
 * @param {Words} words
 * @param {boolean} isModel A wrong program's steps are told without giving reasons for them.
 * @returns {string[]}
 */
function narrate(step, words, isModel) {
  const say = words.sentences;
  const place = `(${step.row}, ${step.col})`;
  const lines = [];
  if (step.bounced) lines.push(say.bounced);
  if (step.step === 0) lines.push(fill(say.startsAt, place));
  if (step.move)
    lines.push(fill(step.ignored ? say.ignored : say.rolled, words.ways[step.move], place));
  if (step.transfer && step.transfer !== "none") {
    lines.push(
      fill(
        say[isModel ? /** @type {const} */ (`${step.transfer}ByModel`) : step.transfer],
        shown(step.passed ?? 0),
      ),
    );
  }
  if (typeof step.output === "number") lines.push(fill(say.printed, shown(step.output)));
  if (step.turn && step.move) {
    const bottom = step.die[1];
    const sign = ["<", "=", ">"][Math.sign(bottom - step.cell) + 1];
    lines.push(fill(isModel ? say.pointsByModel : say.points, step.cell, step.region, step.points));
    lines.push(fill(say.compared, bottom, sign, step.cell, words.turns[step.turn]));
  }
  if (step.heading) lines.push(fill(say.heading, words.ways[step.heading]));
  return lines;
}
