#include "input/scanner.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/encoding.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"

namespace dicegrid {
namespace {

// A small input should not pay for a large buffer, and a large one should stay in the cache.
constexpr std::size_t first_buffer_size = std::size_t{8} << 10U;
constexpr std::size_t usual_buffer_size = std::size_t{128} << 10U;

bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
bool is_line_end(int byte) { return byte == '\n' || byte == '\r'; }

std::string_view kept_text(const Token& token) {
  return {token.start.data(), std::min<std::size_t>(token.length, token.start.size())};
}

}  // namespace

bool Token::looks_numeric() const {
  if (kind != Kind::word) return is_number();
  std::string_view text = kept_text(*this);
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  return !text.empty() && is_digit(text.back()) && std::count(text.begin(), text.end(), '.') <= 1 &&
         text.find_first_not_of(".0123456789") == std::string_view::npos;
}

Text Token::shown() const {
  if (kind == Kind::line_end) return say({"the end of the line", "줄의 끝"});
  if (kind == Kind::input_end) return say({"the end of the input", "입력의 끝"});
  const std::string text =
      escape_for_terminal(kept_text(*this)) + (length > start.size() ? "..." : "");
  return to_text(is_number() ? text : '"' + text + '"');
}

Scanner::Scanner(ByteSource source)
    : source_(decoded(std::move(source))), storage_(first_buffer_size / line_size) {}

bool Scanner::fill_through(std::uint64_t offset) {
  if (offset >= horizon_) {
    met_horizon_ = true;
    return false;
  }
  while (offset >= buffer_end_ && !source_ended_) {
    const std::uint64_t needed_from = horizon_ == no_horizon ? cursor_.offset : mark_.offset;
    const std::uint64_t keep_from = needed_from - needed_from % line_size;
    const std::size_t kept = buffer_end_ - keep_from;
    if (keep_from != buffer_start_) {
      std::memmove(buffer().data(), buffer().data() + (keep_from - buffer_start_), kept);
      buffer_start_ = keep_from;
    }
    const bool input_is_long = buffer().size() < usual_buffer_size && buffer_end_ > buffer().size();
    if (kept > buffer().size() / 2 || input_is_long) storage_.resize(storage_.size() * 2);
    const std::size_t room = std::min(buffer().size() - kept, usual_buffer_size);
    const std::size_t got = source_(buffer().subspan(kept, room));
    source_ended_ = got == 0;
    buffer_end_ += got;
  }
  visible_end_ = std::min(buffer_end_, horizon_);
  return offset < visible_end_;
}

void Scanner::look_ahead(std::uint64_t bytes) {
  mark_ = cursor_;
  horizon_ = cursor_.offset + bytes;
  visible_end_ = std::min(buffer_end_, horizon_);
}

bool Scanner::rewind() {
  cursor_ = mark_;
  horizon_ = no_horizon;
  visible_end_ = buffer_end_;
  return std::exchange(met_horizon_, false);
}

std::size_t Scanner::wide_separator_length() {
  std::string bytes;
  while (bytes.size() < 3 && peek(bytes.size()) >= 0x80) {
    bytes += static_cast<char>(peek(bytes.size()));
  }
  if (bytes.starts_with("\xA1\xA1")) return 2;  // CP949's ideographic space
  const auto character = first_character(bytes);
  return character && is_pasted_space(character->code) ? character->bytes : 0;
}

std::size_t Scanner::separator_length() {
  const int byte = peek();
  switch (byte) {
    case ' ':
    case '\t':
    case ',':
    case ';':
    case '[':
    case ']':
      return 1;
    default:
      return byte >= 0x80 ? wide_separator_length() : 0;
  }
}

void Scanner::skip_separators() {
  while (const std::size_t length = separator_length()) {
    cursor_.offset += length;
    cursor_.column_origin += length - 1;
  }
}

bool Scanner::take_line_end() {
  const int byte = peek();
  if (!is_line_end(byte)) return false;
  ++cursor_.offset;
  if (byte == '\r' && peek() == '\n') ++cursor_.offset;
  ++cursor_.line;
  cursor_.column_origin = cursor_.offset;
  return true;
}

Token Scanner::next() {
  skip_separators();
  Token token;
  token.place = place();
  if (peek() == no_byte) return token;
  token.kind = take_line_end() ? Token::Kind::line_end : Token::Kind::number;
  if (token.ends_line()) return token;

  for (int byte = peek();; ++cursor_.offset, byte = peek()) {
    if (is_digit(byte)) {
      const auto digit = static_cast<std::uint64_t>(byte - '0');
      token.value = token.value >= Token::huge / 10 ? Token::huge : token.value * 10 + digit;
    } else if (byte == no_byte || is_line_end(byte) || separator_length() != 0) {
      return token;
    } else {
      token.kind = Token::Kind::word;
    }
    if (token.length < token.start.size()) token.start[token.length] = static_cast<char>(byte);
    ++token.length;
  }
}

bool Scanner::seek_content() {
  do {
    skip_separators();
  } while (take_line_end());
  return peek() != no_byte;
}

void Scanner::skip_line() {
  while (peek() != no_byte && !take_line_end()) ++cursor_.offset;
}

std::size_t Scanner::take_digits(std::span<std::uint8_t> out, DigitRange range) {
  if (peek() == ' ') ++cursor_.offset;
  const std::string_view visible(buffer().data() + (cursor_.offset - buffer_start_),
                                 visible_end_ - cursor_.offset);
  const std::size_t count = pack_digit_pairs(visible, out, range);
  cursor_.offset += 2 * count;
  return count;
}

}  // namespace dicegrid
