// Outside a case: tells the start of the next one from labels and pasted answers.
#pragma once

#include <cstdint>
#include <optional>

#include "core/format.hpp"
#include "input/note_list.hpp"
#include "input/scanner.hpp"

namespace dicegrid {

struct CaseStart {
  const Format* format;
  bool on_one_line;
};

/// What the search needs to know of the case before.
struct PreviousCase {
  const Format* format;
  int rows;
  int cols;
  /// A line as wide as a row, up to this one, is an extra row.
  std::uint64_t last_line_under_board;
};

/// Leaves the scanner at the first header. Throws InputError if there is none.
CaseStart find_first_case(Scanner& scanner, NoteList& note_list, std::optional<ProblemId> wanted);

/// Leaves the scanner at the next header, or at the end of the input.
std::optional<CaseStart> find_next_case(Scanner& scanner, NoteList& note_list,
                                        PreviousCase previous);

}  // namespace dicegrid
