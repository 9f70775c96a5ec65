#include <dicegrid/solve.hpp>
#include <utility>

#include "problems/problem.hpp"

namespace dicegrid {

std::string solve(const Case& input) {
  validate(input);
  Case spare{input.problem, input.board, input.start, input.moves, {}};
  std::span<const Direction> commands = input.commands;
  std::string answer;
  problem_for(input.problem)
      .solve(
          spare, [&] { return std::exchange(commands, {}); },
          [&](std::string_view piece) { answer += piece; });
  return answer;
}

void solve_all(CaseReader& reader, const ByteSink& sink) {
  const CommandSource commands = [&] { return reader.next_commands(); };
  for (bool first = true; std::optional<Case> input = reader.next_board(); first = false) {
    if (!first) sink("\n");
    problem_for(input->problem).solve(*input, commands, sink);
  }
}

}  // namespace dicegrid
