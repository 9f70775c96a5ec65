// Splits UTF-8 or CP949 bytes into numbers, words and line ends, in bounded memory.
#pragma once

#include <array>
#include <cstdint>
#include <dicegrid/read.hpp>
#include <limits>
#include <vector>

#include "input/digit_pairs.hpp"

namespace dicegrid {

struct Token {
  enum class Kind { number, word, line_end, input_end };

  /// The value of any number too large for 64 bits.
  static constexpr std::uint64_t huge = std::numeric_limits<std::uint64_t>::max();

  Kind kind = Kind::input_end;
  Place place;
  std::uint64_t value = 0;
  /// The length in bytes, of which `start` keeps the first few.
  std::uint64_t length = 0;
  std::array<char, 24> start{};

  [[nodiscard]] bool is_number() const { return kind == Kind::number; }
  [[nodiscard]] bool ends_line() const { return kind == Kind::line_end || kind == Kind::input_end; }

  /// A number, or one with a sign or a fraction: a slip in a case rather than a label.
  [[nodiscard]] bool looks_numeric() const;

  /// The token for an error message.
  [[nodiscard]] Text shown() const;
};

class Scanner {
 public:
  explicit Scanner(ByteSource source);

  Token next();

  /// Passes blank lines. False if nothing else is left.
  bool seek_content();

  /// Passes the rest of the line and its end.
  void skip_line();

  /// The fast path: takes as many "digit, space" pairs as stand next and fit, which may be none.
  std::size_t take_digits(std::span<std::uint8_t> out, DigitRange range);

  [[nodiscard]] Place place() const {
    return {cursor_.line, cursor_.offset - cursor_.column_origin + 1};
  }

  /// Until `rewind`, the input seems to end this many bytes ahead.
  void look_ahead(std::uint64_t bytes);

  /// Returns to where `look_ahead` began. True if the look met the end of its reach.
  bool rewind();

 private:
  struct Cursor {
    std::uint64_t offset = 0;
    std::uint64_t line = 1;
    /// The offset of column 1, had every character since then been one byte.
    std::uint64_t column_origin = 0;
  };

  /// Each byte lies as far into its cache line as it does in the file. Otherwise the system's
  /// copy into the buffer takes twice as long on some processors.
  static constexpr std::size_t line_size = 64;
  struct alignas(line_size) CacheLine {
    std::array<char, line_size> bytes;
  };

  static constexpr int no_byte = -1;
  static constexpr std::uint64_t no_horizon = std::numeric_limits<std::uint64_t>::max();

  int peek(std::size_t ahead = 0) {
    const std::uint64_t offset = cursor_.offset + ahead;
    if (offset >= visible_end_ && !fill_through(offset)) return no_byte;
    return static_cast<unsigned char>(buffer()[offset - buffer_start_]);
  }

  std::span<char> buffer() {
    return {reinterpret_cast<char*>(storage_.data()), storage_.size() * line_size};
  }

  bool fill_through(std::uint64_t offset);
  std::size_t separator_length();
  std::size_t wide_separator_length();
  void skip_separators();
  bool take_line_end();

  ByteSource source_;
  bool source_ended_ = false;
  std::vector<CacheLine> storage_;
  // These three are offsets in the input, as is the cursor's.
  std::uint64_t buffer_start_ = 0;
  std::uint64_t buffer_end_ = 0;
  std::uint64_t visible_end_ = 0;
  Cursor cursor_;
  Cursor mark_;
  std::uint64_t horizon_ = no_horizon;
  bool met_horizon_ = false;
};

}  // namespace dicegrid
