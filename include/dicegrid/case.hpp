#pragma once

#include <array>
#include <cstdint>
#include <dicegrid/board.hpp>
#include <dicegrid/geometry.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dicegrid {

enum class ProblemId { boj_14499, boj_23288, codetree };

inline constexpr std::array all_problems{ProblemId::boj_14499, ProblemId::boj_23288,
                                         ProblemId::codetree};

/// "14499", "23288" or "codetree".
std::string_view name_of(ProblemId problem);
std::optional<ProblemId> problem_named(std::string_view name);

inline constexpr std::uint64_t max_scoring_moves = 1'000'000'000'000'000'000;

/// One input of one problem.
struct Case {
  ProblemId problem = ProblemId::boj_14499;
  Board board;
  /// Only 14499 chooses its start; the others leave this at row 0, column 0.
  Position start;
  /// K.
  std::uint64_t moves = 0;
  /// In 14499, one for each move. Empty in the others.
  std::vector<Direction> commands;

  friend bool operator==(const Case&, const Case&) = default;
};

/// Throws std::invalid_argument, with the cause, for a case that cannot be solved.
void validate(const Case& input);

/// Whether the judge could send this valid case.
bool within_judge_limits(const Case& input);

/// The case as the judge would send it: single spaces, and LF after every line.
std::string to_input_text(const Case& input);

}  // namespace dicegrid
