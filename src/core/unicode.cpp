#include "core/unicode.hpp"

#include <fmt/format.h>
#include <utf8.h>

namespace dicegrid {
namespace {

bool steers_a_terminal(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
  const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) ||
                        code == 0x200E || code == 0x200F || code == 0x061C;
  return control || reorders;
}

}  // namespace

std::optional<Character> first_character(std::string_view text) {
  constexpr std::size_t longest = 4;
  const std::string_view valid = text.substr(0, utf8::find_invalid(text.substr(0, longest)));
  if (valid.empty()) return std::nullopt;
  const char* end = valid.data();
  const char32_t code = utf8::unchecked::next(end);
  return Character{code, static_cast<std::size_t>(end - valid.data())};
}

std::string lower_case(std::string text) {
  for (char& byte : text) {
    if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
  }
  return text;
}

bool is_zero_width(char32_t code) {
  return (code >= 0x200B && code <= 0x200D) || code == 0x2060 || code == 0xFEFF;
}

std::string with_whole_syllables(std::string_view text) {
  // The arithmetic is that of the Unicode standard, section 3.12.
  std::u32string codes;
  for (const char32_t code : utf8::utf8to32(std::string_view(utf8::replace_invalid(text)))) {
    const char32_t last = codes.empty() ? 0 : codes.back();
    if (last >= 0x1100 && last <= 0x1112 && code >= 0x1161 && code <= 0x1175) {
      codes.back() = 0xAC00 + ((last - 0x1100) * 21 + code - 0x1161) * 28;
    } else if (last >= 0xAC00 && last <= 0xD7A3 && (last - 0xAC00) % 28 == 0 && code >= 0x11A8 &&
               code <= 0x11C2) {
      codes.back() += code - 0x11A7;
    } else {
      codes += code;
    }
  }
  return utf8::utf32to8(std::u32string_view(codes));
}

bool is_pasted_space(char32_t code) {
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x205F ||
         code == 0x3000 || is_zero_width(code);
}

std::string escape_for_terminal(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const auto character = first_character(text);
    const std::string_view bytes = text.substr(0, character ? character->bytes : 1);
    if (character && !steers_a_terminal(character->code) && !is_zero_width(character->code)) {
      shown += bytes;
    } else {
      for (const char byte : bytes) {
        shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
      }
    }
    text.remove_prefix(bytes.size());
  }
  return shown;
}

}  // namespace dicegrid
