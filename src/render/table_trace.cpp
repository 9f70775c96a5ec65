#include <algorithm>

#include "core/format.hpp"
#include "core/say.hpp"
#include "render/trace.hpp"

namespace dicegrid {
namespace {

std::vector<Text> headings(const Step& step) {
  std::vector<Text> names{say({"step", "번호"}), say({"move", "이동"}), say({"row", "행"}),
                          say({"col", "열"}),    say({"top", "위"}),    say({"bottom", "바닥"}),
                          say({"N", "북"}),      say({"S", "남"}),      say({"E", "동"}),
                          say({"W", "서"}),      say({"cell", "칸"})};
  if (step.exchange) {
    names.push_back(say({"output", "출력"}));
  } else {
    names.insert(names.end(), {say({"region", "영역"}), say({"points", "점수"}),
                               say({"total", "합계"}), say({"next", "다음"})});
  }
  return names;
}

Lines values(const Step& step, int origin) {
  using std::to_string;
  const bool at_start = step.number == 0;
  Lines row{to_string(step.number), std::string(1, step.move ? letter(*step.move) : '-'),
            to_string(step.position.row + origin), to_string(step.position.col + origin)};
  for (const Face face : all_faces) row.push_back(to_string(step.die[face]));
  row.push_back(to_string(step.cell));
  if (step.exchange) {
    row.push_back(step.exchange->output ? to_string(*step.exchange->output) : "-");
  } else {
    append(row,
           {at_start ? "-" : to_string(step.score->region),
            at_start ? "-" : to_string(step.score->points), dicegrid::to_string(step.score->total),
            std::string(1, letter(step.score->heading))});
  }
  return row;
}

/// A step whose every number is as long as any in the window.
Step widest_step(const Trace& trace) {
  Stepper last(trace.input);
  last.skip_to(trace.to);
  Step widest = last.step();
  const Board& board = trace.input.board;
  widest.position = {board.rows() - 1, board.cols() - 1};
  widest.die.faces.fill(std::ranges::max(board.cells()));
  widest.cell = widest.die[Face::top];
  if (widest.score) {
    widest.score->region = board.cells().size();
    widest.score->points = widest.score->region * widest.die[Face::top];
  }
  return widest;
}

}  // namespace

void write_table(const Trace& trace, const ByteSink& sink) {
  const Style& style = trace.style;
  const int origin = format_of(trace.input.problem).origin;
  Stepper stepper(trace.input);
  const Step& step = stepper.step();

  Lines names;
  for (const Text& name : headings(step)) names.push_back(style(name));
  const Lines widest = values(widest_step(trace), origin);
  const auto line_of = [&](const Lines& row) {
    std::string line;
    for (std::size_t at = 0; at < row.size(); ++at) {
      const std::size_t width = std::max({width_of(names[at]), widest[at].size(), std::size_t{2}});
      line += right_aligned(row[at], width + (at == 0 ? 0 : 1));
    }
    return line;
  };
  const std::string ignored = ' ' + style(say({"ignored", "무시"}));
  const std::string bounced = ' ' + style(say({"bounce", "튕김"}));

  sink(style.paint(Tone::strong, line_of(names)) + '\n');
  stepper.skip_to(trace.from);
  do {
    std::string line = line_of(values(step, origin));
    if (step.exchange && step.exchange->ignored) line += ignored;
    if (step.score && step.score->bounced) line += bounced;
    sink(line + '\n');
  } while (step.number < trace.to && stepper.advance());
}

}  // namespace dicegrid
