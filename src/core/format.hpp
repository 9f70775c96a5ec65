// What each problem's input looks like, and what its judge sends.
#pragma once

#include <array>
#include <cstddef>
#include <dicegrid/case.hpp>
#include <string_view>

namespace dicegrid {

inline constexpr int judge_max_side = 20;
inline constexpr std::uint64_t judge_max_moves = 1000;

struct Format {
  ProblemId problem;
  std::string_view name;
  /// The header's letters, as the statement gives them.
  std::string_view header;
  std::string_view rows_letter;
  std::string_view cols_letter;
  std::string_view moves_letter;
  /// The header gives one side for both.
  bool square;
  /// The header gives a start, and commands follow the board.
  bool has_commands;
  /// The number that the statement gives to the first row and column.
  int origin;
  int min_side;
  int judge_lowest_cell;
  int judge_highest_cell;
  int judge_memory_mb;
  /// What judges and learners call it in file names, in lower case and without spaces.
  std::array<std::string_view, 3> titles;

  [[nodiscard]] constexpr std::size_t header_size() const {
    return (square ? 2U : 3U) + (has_commands ? 2U : 0U);
  }
};

const Format& format_of(ProblemId problem);

}  // namespace dicegrid
