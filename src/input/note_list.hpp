// Collects a reader's notes in constant memory.
#pragma once

#include <cstdint>
#include <dicegrid/read.hpp>
#include <optional>
#include <utility>
#include <vector>

namespace dicegrid {

class NoteList {
 public:
  explicit NoteList(bool strict) : strict_(strict) {}

  void skipped(std::uint64_t line);

  /// Ends the current run of skipped lines.
  void case_began() { run_is_open_ = false; }

  void commands_spanned(std::uint64_t first_line, std::uint64_t last_line);

  /// Throws InputError if reading is strict.
  void past_judge_limits(Place place, const Text& cause);
  [[nodiscard]] bool within_judge_limits() const { return !past_limits_; }

  [[nodiscard]] std::vector<Note> notes() const;

 private:
  [[nodiscard]] Note skipped_note() const;

  bool strict_;
  std::vector<std::pair<std::uint64_t, std::uint64_t>> skipped_runs_;
  std::uint64_t skipped_unlisted_ = 0;
  bool run_is_open_ = false;
  std::optional<Note> many_lines_;
  std::optional<Note> past_limits_;
};

}  // namespace dicegrid
