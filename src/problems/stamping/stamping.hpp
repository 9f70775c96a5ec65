// 14499: the die trades numbers with the board.
#pragma once

#include "problems/problem.hpp"

namespace dicegrid::stamping {

/// What a program still does for a command that would leave the board.
struct IgnoredRules {
  bool prints = false;
  bool prints_zero = false;
  bool rolls = false;
  bool exchanges = false;
  bool moves = false;
  bool stops = false;
};

/// How a program trades numbers between the die and its cell.
struct ExchangeRules {
  bool before_roll = false;
  bool stamps_cell = true;
  bool clears_cell = true;
  bool clears_face = false;
  Face stamping_face = Face::bottom;
  Face taking_face = Face::bottom;
};

struct StampingRules final : Rules {
  enum class Column { right, old_row_plus_step, new_row_plus_step, new_row, new_row_afterwards };
  enum class SpareCommand { missing, repeats_last, stays_in_place };

  enum class Start { as_given, swapped, corner };

  Start start = Start::as_given;
  /// By command: where the die goes, and how its faces turn.
  std::array<Direction, 4> step_for = all_directions;
  std::array<Direction, 4> roll_for = all_directions;
  Column column = Column::right;
  /// What a program that makes one move too many finds after the last command.
  SpareCommand spare_command = SpareCommand::missing;

  IgnoredRules ignored;
  ExchangeRules exchange;
  Face printed_face = Face::top;

  [[nodiscard]] std::unique_ptr<Rules> clone() const override;
  [[nodiscard]] std::unique_ptr<Walk> walk(const Case& input) const override;
  [[nodiscard]] Case before_undefined(const Case& input,
                                      std::uint64_t undefined_move) const override;
};

void solve(Case& input, const CommandSource& commands, const ByteSink& sink);
std::vector<Test> small_tests(const Format& format, std::uint64_t seed);
std::vector<Test> extreme_tests(const Format& format, std::uint64_t seed);
Catalogue mistakes(const Problem& problem);

inline Problem problem() {
  static const StampingRules right;
  return {format_of(ProblemId::boj_14499), right, solve, small_tests, extreme_tests, mistakes};
}

}  // namespace dicegrid::stamping
