#pragma once

#include <cstdint>

#include "core/format.hpp"
#include "input/note_list.hpp"
#include "input/scanner.hpp"

namespace dicegrid {

struct Header {
  int rows = 0;
  int cols = 0;
  Position start;
  Place start_place;
  std::uint64_t moves = 0;
};

/// Reads a header's numbers and checks them against the limits. The line's end is left unread.
Header read_header(Scanner& scanner, NoteList& note_list, const Format& format);

}  // namespace dicegrid
