#include <algorithm>
#include <dicegrid/regions.hpp>

#include "core/format.hpp"
#include "core/say.hpp"
#include "render/drawing.hpp"
#include "render/narration.hpp"
#include "render/trace.hpp"

namespace dicegrid {
namespace {

Lines legend(const Trace& trace, const Format& format) {
  const Board& board = trace.input.board;
  const Style& style = trace.style;
  Lines lines =
      wrapped(style(say({"{0}: {1} x {2} board, {3}. Positions are (row, column), from {4}.",
                         "{0}: {1} x {2} 지도, 이동 {3}. 위치는 {4}부터 세는 (행, 열)입니다."},
                        format.name, board.rows(), board.cols(),
                        counted(trace.input.moves, "move", "번"), format.origin)));
  const Text region = format.has_commands ? Text{} : say({", (n) its region", ", (n) 같은 영역"});
  append(lines, wrapped(style(say({"[n] the die's cell{0}; T top, B bottom; * a changed face",
                                   "[n] 주사위가 놓인 칸{0}, * 바뀐 면"},
                                  region))));
  return lines;
}

Text heading(const Step& step, std::uint64_t moves) {
  if (step.number == 0) return say({"Start", "시작"});
  if (step.score) return say({"Move {0} of {1}", "이동 {0} / {1}"}, step.number, moves);
  return say({"Command {0} of {1}: {2}", "명령 {0} / {1}: {2}"}, step.number, moves,
             static_cast<int>(step.move.value()));
}

}  // namespace

void write_text(const Trace& trace, const ByteSink& sink) {
  const Format& format = format_of(trace.input.problem);
  const Style& style = trace.style;
  const std::size_t digits = std::ranges::max(trace.input.board.cells()) > 9 ? 2 : 1;
  const std::size_t net_width = width_of(draw_net({}, {}, digits, style));
  const BoardView view{format.origin, digits, screen_width - net_width - 1, judge_max_side};
  Regions regions(trace.input.board);

  Stepper stepper(trace.input);
  const Step& step = stepper.step();
  const auto in_region = [&](Position at) {
    return step.score && step.number != 0 && stepper.board()[at] == step.cell &&
           regions.id_at(at) == regions.id_at(step.position);
  };
  const auto show = [&](const Die& before) {
    Lines lines{"", style.paint(Tone::strong, style(heading(step, trace.input.moves)))};
    const Lines board = draw_board(stepper.board(), step.position, in_region, view, style);
    Lines net{""};
    append(net, draw_net(step.die, before, digits, style));
    const std::size_t room = screen_width - std::min(screen_width, width_of(board) + net_width);
    append(lines, side_by_side(board, net, std::clamp<std::size_t>(room, 1, 4)));
    for (const Text& sentence : narrate(step, format.origin)) {
      append(lines, wrapped(style(sentence), "  - "));
    }
    sink(joined(lines));
  };

  sink(joined(legend(trace, format)));
  if (trace.from == 0) {
    show(step.die);
  } else {
    stepper.skip_to(trace.from - 1);
  }
  for (Die before = step.die; step.number < trace.to && stepper.advance(); before = step.die) {
    show(before);
  }
}

}  // namespace dicegrid
