#include "report/comparison.hpp"

#include <algorithm>
#include <functional>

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

Lines in_two_halves(Lines left, const Lines& right) {
  left[0] = left_aligned(left[0], half_width - 3);
  return indented(side_by_side(left, right, 3));
}

/// Only the parts that differ from the other scene's.
Lines draw_scene(const Scene& scene, const Scene& other, bool with_board, bool with_die, int origin,
                 const Style& style) {
  const auto differs = [&](Position at) { return differ(scene.board[at], other.board[at]); };
  Lines net = with_die ? draw_net(scene.step.die, other.step.die, 1, style) : Lines();
  if (!with_board) return net;
  const BoardView view{origin, 1, half_width - width_of(net) - 1, 5};
  Lines lines =
      side_by_side(draw_board(scene.board, scene.step.position, differs, view, style), net, 2);
  // The die hides the mark of its own cell.
  const Position at = scene.step.position;
  if (scene.board.contains(at) && differs(at)) {
    lines.push_back(style.paint(
        Tone::changed, style(say({"cell {0} now holds {1}*", "칸 {0}의 수: {1}*"},
                                 position_text(at, origin), number_text(scene.board[at])))));
  }
  return lines;
}

Lines draw_scenes(const Timeline& timeline, const Moment& moment, const Scene& right, int origin,
                  const Style& style) {
  const Scene& own = moment.scene;
  const bool shows_all = !timeline.is_traced;
  const bool with_die =
      !std::ranges::equal(own.step.die.faces, right.step.die.faces, std::not_fn(differ));
  const bool is_elsewhere = timeline.is_traced && own.step.position != right.step.position;
  const bool with_board =
      shows_all || is_elsewhere ||
      !std::ranges::equal(own.board.cells(), right.board.cells(), std::not_fn(differ));
  if (!with_die && !with_board) return {};
  Lines ours =
      titled(rules_title(), draw_scene(right, own, with_board, with_die, origin, style), style);
  Lines theirs = titled(program_title(timeline.is_traced),
                        draw_scene(own, right, with_board, with_die, origin, style), style);
  const std::vector<Text> facts = shows_all ? facts_of(right.step, origin) : std::vector<Text>();
  for (const Text& fact : facts) ours.push_back(style(fact));
  for (std::size_t at = 0; shows_all && at < moment.facts.size(); ++at) {
    theirs.push_back(style(moment.facts[at]));
  }
  if (is_elsewhere) {
    ours.push_back(style(say({"at {0}", "위치 {0}"}, position_text(right.step.position, origin))));
    theirs.push_back(style(moment.facts.at(0)));
  }
  return in_two_halves(ours, theirs);
}

Lines draw_regions(const Timeline& timeline, const Scene& right, int origin, const Style& style) {
  std::array<Lines, 2> halves;
  for (std::size_t at = 0; at < timeline.regions.size(); ++at) {
    const RegionView& view = timeline.regions[at];
    const auto is_picked = [&](Position cell) { return view.cells[cell] != 0; };
    // With the die drawn, nothing would show whether its own cell is picked.
    halves.at(at) = titled(
        view.title,
        draw_board(right.board, {-1, -1}, is_picked, {origin, 1, half_width - 1, 6}, style), style);
    halves.at(at).push_back(style(view.caption));
  }
  return in_two_halves(halves[0], halves[1]);
}

Lines draw_wrong_roll(const Rules& model, Direction direction, const Style& style) {
  const Die before{{1, 6, 2, 5, 3, 4}};
  const Die right = before.rolled(direction);
  Die wrong = before;
  model.roll(wrong, direction);
  const Lines start =
      titled(say({"Any die", "굴리기 전"}), draw_net(before, before, 1, style), style);
  const Lines after = side_by_side(
      titled(say({"Rolled {0}", "{0}으로 굴린 뒤"}, words_for(direction)),
             draw_net(right, wrong, 1, style), style),
      titled(say({"Your roll", "내 코드의 결과"}), draw_net(wrong, right, 1, style), style), 6);
  return indented(side_by_side(start, after, 6));
}

}  // namespace

Text rules_title() { return say({"The rules", "규칙대로라면"}); }

Text program_title(bool was_traced) {
  return was_traced ? say({"Your program, as it ran", "내 프로그램 (실제 값)"})
                    : say({"Your program, as modelled", "내 프로그램 (추정)"});
}

Lines draw_comparison(const Timeline& timeline, const Case& input, const Style& style) {
  if (!timeline.parting || *timeline.parting >= timeline.moments.size()) return {};
  const Problem& problem = problem_for(input.problem);
  const std::unique_ptr<Walk> walk = problem.rules.walk(input);
  walk->skip_to(*timeline.parting);
  const Scene right = timeline.right.value_or(walk->scene());
  if (!timeline.regions.empty()) return draw_regions(timeline, right, problem.format.origin, style);
  if (right.step.number != timeline.parting) return {};
  return draw_scenes(timeline, timeline.moments[right.step.number], right, problem.format.origin,
                     style);
}

Lines draw_wrong_rolls(const Cause& cause, const Style& style) {
  Lines lines;
  for (const Mistake& mistake : cause.model ? cause.mistakes() : Explanation()) {
    if (mistake.wrong_roll) {
      append(lines, draw_wrong_roll(*cause.model, *mistake.wrong_roll, style));
    }
  }
  return lines;
}

}  // namespace dicegrid
