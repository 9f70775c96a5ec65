#include "report/comparison.hpp"

#include <algorithm>

#include "core/names.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"
#include "problems/problem.hpp"
#include "render/drawing.hpp"
#include "render/narration.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t half_width = 37;

bool differ(int first, int second) {
  return first != second && first != unknown && second != unknown;
}

Lines titled(const Text& title, const Lines& body, const Style& style) {
  Lines lines{style.paint(Tone::strong, style(title))};
  append(lines, body);
  return lines;
}

Lines draw_scene(const Text& title, const Scene& scene, const Scene& other, int origin,
                 const Style& style) {
  const auto differs = [&](Position at) { return differ(scene.board[at], other.board[at]); };
  const Lines net = draw_net(scene.step.die, other.step.die, 1, style);
  const BoardView view{origin, 1, half_width - width_of(net) - 1, 5};
  Lines lines = titled(
      title,
      side_by_side(draw_board(scene.board, scene.step.position, differs, view, style), net, 2),
      style);
  // The die hides the mark of its own cell.
  const Position at = scene.step.position;
  if (scene.board.contains(at) && differs(at)) {
    lines.push_back(style.paint(
        Tone::changed, style(say({"cell {0} now holds {1}*", "칸 {0}의 수: {1}*"},
                                 position_text(at, origin), number_text(scene.board[at])))));
  }
  return lines;
}

void add_facts(Lines& lines, const Step& step, std::uint64_t move, int origin, const Style& style) {
  if (step.number != move) {
    return lines.push_back(style(say({"does not make {0}", "{0}을 하지 않음"}, move_text(move))));
  }
  for (const Text& fact : facts_of(step, origin)) lines.push_back(style(fact));
}

Lines draw_model(const Divergence& divergence, int origin, const Style& style) {
  Lines lines =
      draw_scene(program_title(false), divergence.program, divergence.right, origin, style);
  if (divergence.undefined == Undefined::none) {
    add_facts(lines, divergence.program.step, divergence.move, origin, style);
  } else if (divergence.undefined == Undefined::off_board) {
    lines.push_back(
        style(say({"at {0}; uses a cell off the board", "위치 {0}, 지도 밖의 칸에 접근함"},
                  position_text(divergence.program.step.position, origin))));
  } else {
    lines.push_back(
        style(say({"the model cannot follow it further", "여기서부터는 추정할 수 없음"})));
  }
  return lines;
}

Lines draw_observed(const ObservedStep& step, const Scene& right, int origin, const Style& style) {
  Lines lines = draw_scene(program_title(true), *step.scene, right, origin, style);
  lines.push_back(
      style(say({"at {0}", "위치 {0}"}, position_text(step.scene->step.position, origin))));
  return lines;
}

}  // namespace

Text rules_title() { return say({"The rules", "규칙대로라면"}); }

Text program_title(bool was_observed) {
  return was_observed ? say({"Your program, as it ran", "내 프로그램 (실제 값)"})
                      : say({"Your program, as modelled", "내 프로그램 (추정)"});
}

Lines draw_comparison(const Report& report, std::uint64_t move, const Style& style) {
  const FailureReport& failure = *report.failure;
  const Problem& problem = problem_for(failure.counterexample.input.problem);
  const int origin = problem.format.origin;
  const std::unique_ptr<Walk> walk = problem.rules.walk(failure.counterexample.input);
  walk->skip_to(move);
  const Scene right{walk->step(), walk->board()};

  const Observation& observed = report.observed;
  const bool has_fault = !observed.part.empty() && observed.part != "output";
  const ObservedStep* seen =
      has_fault && observed.steps.at(move).scene ? &observed.steps[move] : nullptr;
  if (seen == nullptr && (!observed.part.empty() || !failure.divergence)) {
    if (move == 0 || passed_a_limit(failure.counterexample.outcome)) return {};
    Lines lines{style(say({"By the rules, at {0}:", "규칙대로라면 {0}에서:"}, move_text(move)))};
    for (const Text& sentence : narrate(right.step, origin)) {
      append(lines, wrapped(style(sentence), "  - "));
    }
    return lines;
  }
  Lines by_rules =
      draw_scene(rules_title(), right, seen != nullptr ? *seen->scene : failure.divergence->program,
                 origin, style);
  add_facts(by_rules, right.step, move, origin, style);
  by_rules[0] = left_aligned(by_rules[0], half_width - 3);
  return indented(side_by_side(by_rules,
                               seen != nullptr ? draw_observed(*seen, right, origin, style)
                                               : draw_model(*failure.divergence, origin, style),
                               3));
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
