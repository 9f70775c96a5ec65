#include "core/encoding.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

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
    std::u16string units;
    for (std::size_t at = 0; at + 1 < undecoded_.size(); at += 2) {
      const unsigned first = static_cast<unsigned char>(undecoded_[at]);
      const unsigned second = static_cast<unsigned char>(undecoded_[at + 1]);
      units += static_cast<char16_t>(encoding_ == Encoding::utf16_little ? second << 8U | first
                                                                         : first << 8U | second);
    }
    // The other half of a surrogate pair may be in the next piece.
    if (!ended_ && !units.empty() && units.back() >> 10U == 0xD800U >> 10U) units.pop_back();
    undecoded_.erase(0, 2 * units.size());
    for (auto unit = units.begin(); unit != units.end();) unit = convert(unit, units.end());
    // Half a character at the end must show, or a file that was cut short would read as whole.
    if (ended_ && !undecoded_.empty()) utf8::append(replacement, ready_);
  }

  /// One character. utfcpp refuses a lone surrogate, which is then shown as a replacement.
  std::u16string::iterator convert(std::u16string::iterator unit, std::u16string::iterator end) {
    const auto next = unit + (*unit >> 10U == 0xD800U >> 10U && unit + 1 != end ? 2 : 1);
    try {
      utf8::utf16to8(unit, next, std::back_inserter(ready_));
      return next;
    } catch (const utf8::invalid_utf16&) {
      utf8::append(replacement, ready_);
      return unit + 1;
    }
  }

  ByteSource raw_;
  Encoding encoding_ = Encoding::not_seen_yet;
  std::string undecoded_;
  std::string ready_;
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
