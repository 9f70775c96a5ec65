#pragma once

#include <cstddef>
#include <cstdint>
#include <dicegrid/case.hpp>
#include <dicegrid/text.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace dicegrid {

/// Lines and columns count from 1; a column counts characters, not bytes.
struct Place {
  std::uint64_t line = 1;
  std::uint64_t column = 1;

  friend bool operator==(Place, Place) = default;
};

/// Input that cannot be read as a case. `what()` is "LINE:COLUMN: cause" in English.
class InputError : public std::runtime_error {
 public:
  InputError(Place place, Text cause);

  [[nodiscard]] Place place() const { return place_; }
  [[nodiscard]] const Text& cause() const { return cause_; }

 private:
  Place place_;
  Text cause_;
};

/// Something that the reader accepted and a person should still hear of. At most one of each kind.
struct Note {
  enum class Kind { skipped_lines, commands_on_many_lines, past_judge_limits };

  Kind kind;
  Place place;
  Text text;

  friend bool operator==(const Note&, const Note&) = default;
};

struct ReadOptions {
  /// Refuse a header of any other problem.
  std::optional<ProblemId> problem;
  /// Refuse what the judge would not send, instead of noting it.
  bool strict = false;
  /// False reads every number with the plain scanner, which the fast one is tested against.
  bool fast = true;
};

/// Fills the front of the buffer and returns how many bytes it gave; 0 at the end of the input.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// A source over text in memory, which must outlive it.
ByteSource bytes_of(std::string_view text);

/// Reads cases one by one. Its functions throw InputError, after which the reader is spent.
class CaseReader {
 public:
  explicit CaseReader(ByteSource source, ReadOptions options = {});
  CaseReader(CaseReader&&) noexcept;
  CaseReader& operator=(CaseReader&&) noexcept;
  ~CaseReader();

  /// The next whole case, or nothing after the last.
  std::optional<Case> next_case();

  /// The next case without its commands, which `next_commands` then gives in constant memory.
  std::optional<Case> next_board();

  /// Some more commands of the current case, valid until the next call. Empty after the last.
  std::span<const Direction> next_commands();

  /// What deserves a note in the input read so far.
  [[nodiscard]] std::vector<Note> notes() const;

 private:
  class Parser;
  std::unique_ptr<Parser> parser_;
};

/// Every case in the text: at least one, or it throws InputError.
std::vector<Case> read_cases(std::string_view text, ReadOptions options = {});

}  // namespace dicegrid
