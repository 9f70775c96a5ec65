// The page's own labels. Every sentence about a step or a verdict comes from dicegrid.
import type { Language } from "./data.js";

const ENGLISH = {
  still: "Less motion",
  dark: "Dark",
  otherLanguage: "한국어",
  controls: "Replay controls",
  steps: "Steps by the rules",
  back: "Previous step",
  forward: "Next step",
  play: "Play",
  pause: "Pause",
  slider: "Step",
  stepNumber: "Go to step",
  speed: "Speed",
  cell: "cell",
  start: "start",
  ignored: "ignored",
  output: "Output ({0})",
  outputSince: "Output since step {0} ({1})",
  total: "Total",
  source: "Your source",
  input: "Input",
  expected: "Expected",
  actual: "Your output",
  errors: "Error messages",
  nothing: "(nothing)",
  fix: "The fix",
  rightSteps: "Right:",
  unknownSteps: "Could not be checked:",
  stepInput: "An input that shows this step",
  values: "Your values after each move",
  move: "move",
  line: "Line {0}",
  shouldBe: "should be {0}",
  yours: "yours: {0}",
  die: "die",
  board: "board",
  keyChanged: "changed face",
  keyRegion: "scoring region",
  keyDiffers: "differs from the rules",
  keyRan: "ran in this step",
  keyPath: "path",
  keyBlank:
    "A blank face or cell was not found among your variables, or lies past the 7 × 7 cells that are recorded.",
  keys: "Keys: ← → step, Space plays, Home, End",
  subtitle: "Problem {0} · {1} × {2} · K = {3}",
  stage: "The board, with the die at {0}",
  top: "top",
  bottom: "bottom",
  north: "north",
  south: "south",
  east: "east",
  west: "west",
  E: "east",
  W: "west",
  N: "north",
  S: "south",
};

export type Words = typeof ENGLISH;

/** The type makes a missing translation an error. */
export const WORDS: Record<Language, Words> = {
  en: ENGLISH,
  ko: {
    still: "움직임 줄이기",
    dark: "어둡게",
    otherLanguage: "English",
    controls: "재생 조작",
    steps: "올바른 이동 과정",
    back: "이전 이동",
    forward: "다음 이동",
    play: "재생",
    pause: "멈춤",
    slider: "이동",
    stepNumber: "이동 번호로 가기",
    speed: "속도",
    cell: "칸",
    start: "시작",
    ignored: "무시",
    output: "출력 ({0}개)",
    outputSince: "{0}번째 이동부터의 출력 ({1}개)",
    total: "합계",
    source: "내 코드",
    input: "입력",
    expected: "정답",
    actual: "내 출력",
    errors: "오류 메시지",
    nothing: "(없음)",
    fix: "고치는 법",
    rightSteps: "맞는 단계:",
    unknownSteps: "확인하지 못한 단계:",
    stepInput: "이 단계가 드러나는 입력",
    values: "이동할 때마다의 내 값",
    move: "이동",
    line: "{0}번 줄",
    shouldBe: "올바른 값 {0}",
    yours: "내 코드: {0}",
    die: "주사위",
    board: "지도",
    keyChanged: "바뀐 면",
    keyRegion: "점수를 얻는 영역",
    keyDiffers: "규칙과 다른 값",
    keyRan: "이번 이동에서 실행된 줄",
    keyPath: "지나온 길",
    keyBlank: "비어 있는 면과 칸은 내 변수에서 찾지 못했거나, 기록하는 7 × 7칸 밖에 있는 값입니다.",
    keys: "단축키: ← → 한 칸씩, Space 재생, Home, End",
    subtitle: "{0} 문제 · {1} × {2} · K = {3}",
    stage: "지도, 주사위의 위치는 {0}",
    top: "위",
    bottom: "바닥",
    north: "북",
    south: "남",
    east: "동",
    west: "서",
    E: "동쪽",
    W: "서쪽",
    N: "북쪽",
    S: "남쪽",
  },
};

export function fill(pattern: string, ...values: unknown[]): string {
  return pattern.replace(/\{(\d)\}/g, (_, at) => String(values[at]));
}

/** Fills in each element that names one of these words. */
export function translate(root: ParentNode, words: Record<string, string>) {
  for (const node of root.querySelectorAll("[data-word]")) {
    node.textContent = words[node.getAttribute("data-word") ?? ""] ?? node.textContent;
  }
  for (const node of root.querySelectorAll("[data-label]")) {
    node.ariaLabel = words[node.getAttribute("data-label") ?? ""] ?? node.ariaLabel;
  }
}
