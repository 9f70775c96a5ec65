#include "report/story.hpp"

#include <algorithm>

#include "core/names.hpp"
#include "core/say.hpp"
#include "render/drawing.hpp"
#include "render/narration.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t half_width = 37;

Text rules_title() { return say({"The rules", "규칙대로라면"}); }
Text program_title() { return say({"Your program, as modelled", "내 프로그램 (추정)"}); }

/// What the board and net do not show.
std::vector<Text> facts(const Step& step, std::uint64_t move, int origin) {
  if (step.number != move) {
    return {say({"does not make move {0}", "{0}번째 이동을 하지 않음"}, move)};
  }
  Text place = say({"at {0}", "위치 {0}"}, position_text(step.position, origin));
  if (step.exchange) {
    if (step.number == 0) return {place};
    const Text printed = step.exchange->output
                             ? say({"prints {0}", "출력 {0}"}, number_text(*step.exchange->output))
                             : say({"prints nothing", "출력 없음"});
    if (!step.exchange->ignored) return {place + to_text(", ") + printed};
    return {place + to_text(", ") + printed, say({"the command is ignored", "명령을 무시함"})};
  }
  const Score& score = step.score.value();
  place = place + say({", next heading {0}", ", 다음 방향 {0}"}, words_for(score.heading));
  if (step.number == 0) return {place};
  return {place, say({"region {0}, points {1}, total {2}", "영역 {0}칸, 점수 {1}, 합계 {2}"},
                     score.region, score.points, to_string(score.total))};
}

Lines draw_scene(const Scene& scene, const Scene& other, int origin, const Style& style) {
  const auto differs = [&](Position at) { return scene.board[at] != other.board[at]; };
  Lines net{""};
  append(net, draw_net(scene.step.die, other.step.die, 1, style));
  const BoardView view{origin, 1, half_width - width_of(net) - 1, 5};
  return side_by_side(draw_board(scene.board, scene.step.position, differs, view, style), net, 2);
}

/// The die may stand on the cell that differs, and hide its mark.
std::string changed_cell(const Scene& scene, const Scene& other, int origin, const Style& style) {
  const auto cells = scene.board.cells();
  const auto index =
      static_cast<int>(std::ranges::mismatch(cells, other.board.cells()).in1 - cells.begin());
  const Position at{index / scene.board.cols(), index % scene.board.cols()};
  return style.paint(Tone::changed,
                     style(say({"cell {0} now holds {1}*", "칸 {0}의 수: {1}*"},
                               position_text(at, origin), number_text(scene.board[at]))));
}

Lines titled(const Text& title, const Lines& body, const Style& style) {
  Lines lines{style.paint(Tone::strong, style(title))};
  append(lines, body);
  return lines;
}

}  // namespace

std::optional<Text> when_it_goes_wrong(const FailureReport& failure) {
  const std::optional<std::uint64_t> shows = failure.first_wrong_move;
  if (!failure.divergence) {
    if (!shows || *shows == 1) return std::nullopt;
    return say({"It is right with {0} of this input, and first goes wrong at move {1}.",
                "이 입력에서 이동 {0}까지는 맞고, {1}번째 이동에서 처음 틀립니다."},
               counted(*shows - 1, "move", "번"), *shows);
  }
  const std::uint64_t move = failure.divergence->move;
  const Text parts =
      move == 0
          ? say({"It parts from the rules at the start.", "시작할 때부터 규칙과 달라집니다."})
          : say({"It parts from the rules at move {0}.", "{0}번째 이동에서 규칙과 달라집니다."},
                move);
  if (!shows || *shows <= move) return parts;
  return parts + say({" The output first shows it at move {0}.",
                      " 출력에는 {0}번째 이동에서 처음 드러납니다."},
                     *shows);
}

Lines draw_divergence(const Divergence& divergence, int origin, const Style& style) {
  Lines by_rules =
      titled(rules_title(), draw_scene(divergence.right, divergence.program, origin, style), style);
  Lines program = titled(program_title(),
                         draw_scene(divergence.program, divergence.right, origin, style), style);
  for (const Text& fact : facts(divergence.right.step, divergence.move, origin)) {
    by_rules.push_back(style(fact));
  }
  std::vector<Text> theirs = facts(divergence.program.step, divergence.move, origin);
  if (divergence.undefined == Undefined::off_board) {
    theirs = {say({"at {0}; uses a cell off the board", "위치 {0}, 지도 밖의 칸에 접근함"},
                  position_text(divergence.program.step.position, origin))};
  } else if (divergence.undefined != Undefined::none) {
    theirs = {say({"from here anything can happen", "여기서부터는 예측할 수 없음"})};
  }
  for (const Text& fact : theirs) program.push_back(style(fact));
  if (divergence.undefined == Undefined::none &&
      divergence.right.board != divergence.program.board) {
    by_rules.push_back(changed_cell(divergence.right, divergence.program, origin, style));
    program.push_back(changed_cell(divergence.program, divergence.right, origin, style));
  }
  by_rules[0] = left_aligned(by_rules[0], half_width - 3);
  return indented(side_by_side(by_rules, program, 3));
}

std::vector<Text> hints_of(const FailureReport& failure) {
  std::vector<Text> hints;
  for (const Mistake& mistake : failure.diagnosis.mistakes) {
    if (hints.empty() || hints.back() != mistake.hint) hints.push_back(mistake.hint);
  }
  if (hints.empty() && failure.passed_small_tests) {
    hints.push_back(say(
        {"It passes the small tests, so suspect a limit: an array's size, a number's range, or the last turn of a loop.",
         "작은 테스트는 모두 통과했습니다. 배열의 크기, 자료형의 범위, 반복문의 마지막 차례를 의심해 보세요."}));
  }
  return hints;
}

Lines draw_wrong_roll(const Rules& model, Direction direction, const Style& style) {
  const Die before{{1, 6, 2, 5, 3, 4}};
  const Die right = before.rolled(direction);
  const Die wrong = model.rolled(before, direction);
  const Lines start =
      titled(say({"Any die", "굴리기 전"}), draw_net(before, before, 1, style), style);
  const Lines after = side_by_side(
      titled(say({"Rolled {0}", "{0}으로 굴린 뒤"}, words_for(direction)),
             draw_net(right, wrong, 1, style), style),
      titled(say({"Your roll", "내 코드의 결과"}), draw_net(wrong, right, 1, style), style), 6);
  return indented(side_by_side(start, after, 6));
}

}  // namespace dicegrid
