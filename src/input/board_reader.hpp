#pragma once

#include <cstdint>

#include "input/case_finder.hpp"
#include "input/cell_store.hpp"
#include "input/header.hpp"

namespace dicegrid {

/// Reads the rows that follow a header.
class BoardReader {
 public:
  BoardReader(Scanner& scanner, NoteList& note_list, CaseStart start, const Header& header,
              bool fast);

  Board read();

  /// The line on which another row would stand, spaced as the last two were.
  [[nodiscard]] std::uint64_t line_of_next_row() const { return 2 * row_line_ - line_before_; }

 private:
  void begin_row();
  void read_cells();
  void end_row();
  std::uint8_t checked_cell(const Token& token, std::size_t cells_before);
  [[noreturn]] void refuse_width(Place place, std::uint64_t found, const Text& hint = {}) const;

  Scanner& scanner_;
  NoteList& note_list_;
  const Format& format_;
  const Header& header_;
  bool on_one_line_;
  bool fast_;
  std::size_t width_;
  CellStore cells_;
  int row_ = 0;
  std::uint64_t row_line_;
  std::uint64_t line_before_ = 0;
};

}  // namespace dicegrid
