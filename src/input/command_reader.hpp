#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "input/note_list.hpp"
#include "input/scanner.hpp"

namespace dicegrid {

/// Reads the commands that follow a board, a batch at a time.
class CommandReader {
 public:
  CommandReader(Scanner& scanner, NoteList& note_list, std::uint64_t promised, bool fast);

  /// Valid until the next call. Empty after the last command.
  std::span<const Direction> next_batch();

 private:
  Token next_token();
  [[nodiscard]] Direction checked_command(const Token& token) const;
  void finish();

  Scanner& scanner_;
  NoteList& note_list_;
  std::uint64_t promised_;
  bool fast_;
  std::vector<Direction> batch_;
  std::uint64_t taken_ = 0;
  std::uint64_t first_line_ = 0;
  /// Just after the last command, or where the first should be.
  Place end_of_commands_;
};

}  // namespace dicegrid
