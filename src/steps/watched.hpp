// What a program calls the parts of its state, as they were found by watching it. An edit that
// writes a step anew uses these names.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>

#include "source/outline.hpp"

namespace dicegrid {

struct Evidence;

/// A name is empty unless it was found.
struct Watched {
  /// The statement of the loop over the moves.
  std::size_t loop = no_index;
  bool has_commands = false;
  std::string row{};
  std::string col{};
  int origin = 0;
  /// The board, and its numbers of rows and columns.
  std::string board{};
  std::string rows{};
  std::string cols{};
  /// The heading or the command, and its number for each of `all_directions`.
  std::string heading{};
  std::array<std::int64_t, 4> headings{};
  /// What a step adds to the row and to the column, such as "dx[d]".
  std::string row_step{};
  std::string col_step{};
  /// In the order of `all_faces`. A face that is not kept is "7 - " and the one across from it.
  std::array<std::string, 6> faces{};
  /// For each of `all_directions`, the statements that run when the die goes that way and no other.
  std::array<std::set<std::size_t>, 4> only_going{};
};

Watched watched_in(const Evidence& evidence);

}  // namespace dicegrid
