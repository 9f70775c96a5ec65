#include <dicegrid/regions.hpp>

#include "core/format.hpp"
#include "render/step_json.hpp"
#include "render/trace.hpp"

namespace dicegrid {
namespace {

Json letter_json(Direction direction) { return std::string(1, letter(direction)); }

/// The board goes out a cell at a time, since as a JSON tree it could take gigabytes.
void write_start(const Trace& trace, Step start, const ByteSink& sink) {
  const Board& board = trace.input.board;
  if (start.score) start.score->region = Regions(board).size_at(start.position);
  Json json = step_json(start, format_of(trace.input.problem).origin);
  json["problem"] = name_of(trace.input.problem);
  std::string head = dumped(json);
  head.pop_back();
  sink(head + R"(,"board":[)");
  for (int row = 0; row < board.rows(); ++row) {
    sink(row == 0 ? "[" : ",[");
    for (int col = 0; col < board.cols(); ++col) {
      sink(std::to_string(board[{row, col}]) + (col + 1 < board.cols() ? ',' : ']'));
    }
  }
  sink("]}\n");
}

}  // namespace

Json exact_json(Total number) {
  if (number > Total{1} << 53U) return to_string(number);
  return static_cast<std::uint64_t>(number);
}

Json step_json(const Step& step, int origin) {
  constexpr std::array face_keys{"top", "bottom", "north", "south", "east", "west"};
  Json json;
  json["step"] = exact_json(step.number);
  json["row"] = step.position.row + origin;
  json["col"] = step.position.col + origin;
  json["move"] = step.move ? letter_json(*step.move) : Json();
  for (const Face face : all_faces) json["die"][face_keys.at(index_of(face))] = step.die[face];
  json["cell"] = step.cell;
  if (step.exchange) {
    json["ignored"] = step.exchange->ignored;
    json["output"] = step.exchange->output ? Json(*step.exchange->output) : Json();
  }
  if (step.score) {
    json["bounced"] = step.score->bounced;
    json["region"] = step.score->region;
    json["points"] = step.score->points;
    json["score"] = exact_json(step.score->total);
    json["heading"] = letter_json(step.score->heading);
  }
  return json;
}

std::string dumped(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void write_json_lines(const Trace& trace, const ByteSink& sink) {
  const int origin = format_of(trace.input.problem).origin;
  Stepper stepper(trace.input);
  if (trace.from == 0) {
    write_start(trace, stepper.step(), sink);
  } else {
    stepper.skip_to(trace.from - 1);
  }
  while (stepper.step().number < trace.to && stepper.advance()) {
    sink(dumped(step_json(stepper.step(), origin)) + '\n');
  }
}

}  // namespace dicegrid
