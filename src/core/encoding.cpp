#include "core/encoding.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/unicode.hpp"

namespace dicegrid {
namespace {

class Decoder {
 public:
  explicit Decoder(ByteSource raw) : raw_(std::move(raw)) {}

  std::size_t operator()(std::span<char> buffer) {
    if (encoding_ == Encoding::not_seen_yet) read_mark();
    while (ready_.empty() && encoding_ != Encoding::bytes && !ended_) convert_more();
    if (ready_.empty()) return ended_ ? 0 : raw_(buffer);
    const std::size_t given = ready_.copy(buffer.data(), buffer.size());
    ready_.erase(0, given);
    return given;
  }

 private:
  enum class Encoding { not_seen_yet, bytes, utf16_little, utf16_big };

  static constexpr char32_t replacement = 0xFFFD;

  void read_more(std::size_t count) {
    const std::size_t had = undecoded_.size();
    undecoded_.resize(had + count);
    const std::size_t got = raw_(std::span(undecoded_).subspan(had));
    undecoded_.resize(had + got);
    ended_ = got == 0;
  }

  void read_mark() {
    while (undecoded_.size() < 3 && !ended_) read_more(3 - undecoded_.size());
    if (undecoded_.starts_with("\xFF\xFE") || undecoded_.starts_with("\xFE\xFF")) {
      encoding_ = undecoded_[0] == '\xFF' ? Encoding::utf16_little : Encoding::utf16_big;
      undecoded_.erase(0, 2);
    } else {
      encoding_ = Encoding::bytes;
      if (undecoded_ != "\xEF\xBB\xBF") ready_ = undecoded_;
    }
  }

  void convert_more() {
    read_more(std::size_t{1} << 15U);
    std::size_t at = 0;
    for (; at + 1 < undecoded_.size(); at += 2) {
      const char32_t first = static_cast<unsigned char>(undecoded_[at]);
      const char32_t second = static_cast<unsigned char>(undecoded_[at + 1]);
      add(encoding_ == Encoding::utf16_little ? second << 8U | first : first << 8U | second);
    }
    undecoded_.erase(0, at);
    // Half a character at the end must show, or a file that was cut short would read as whole.
    if (ended_ && (!undecoded_.empty() || high_surrogate_ != 0)) append_utf8(ready_, replacement);
  }

  void add(char32_t unit) {
    const bool low = unit >= 0xDC00 && unit < 0xE000;
    const char32_t high = std::exchange(high_surrogate_, 0);
    if (high != 0 && low) {
      append_utf8(ready_, 0x10000 + ((high - 0xD800) << 10U) + (unit - 0xDC00));
      return;
    }
    if (high != 0) append_utf8(ready_, replacement);
    if (unit >= 0xD800 && unit < 0xDC00) {
      high_surrogate_ = unit;
    } else {
      append_utf8(ready_, low ? replacement : unit);
    }
  }

  ByteSource raw_;
  Encoding encoding_ = Encoding::not_seen_yet;
  std::string undecoded_;
  std::string ready_;
  char32_t high_surrogate_ = 0;
  bool ended_ = false;
};

}  // namespace

ByteSource decoded(ByteSource raw) { return Decoder(std::move(raw)); }

std::string decoded_text(std::string_view raw) {
  const ByteSource source = decoded(bytes_of(raw));
  std::string text;
  std::array<char, 4096> buffer{};
  while (const std::size_t got = source(buffer)) text.append(buffer.data(), got);
  return text;
}

ByteSource bytes_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t given = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(given);
    return given;
  };
}

}  // namespace dicegrid
