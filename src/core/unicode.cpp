#include "core/unicode.hpp"

#include <array>
#include <bit>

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
  if (text.empty()) return std::nullopt;
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return Character{lead, 1};
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes < 2 || bytes > 4 || bytes > text.size()) return std::nullopt;
  char32_t code = lead & (0x7FU >> bytes);
  for (const char next : text.substr(1, bytes - 1)) {
    const auto byte = static_cast<unsigned char>(next);
    if ((byte & 0xC0U) != 0x80) return std::nullopt;
    code = code << 6U | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 3> smallest{0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  if (code < smallest.at(bytes - 2) || code > 0x10FFFF || surrogate) return std::nullopt;
  return Character{code, bytes};
}

bool is_utf8(std::string_view text) {
  while (const auto character = first_character(text)) text.remove_prefix(character->bytes);
  return text.empty();
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  unsigned trailing = 1;
  if (code >= 0x800) ++trailing;
  if (code >= 0x10000) ++trailing;
  text += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
  while (trailing-- > 0) text += static_cast<char>(0x80U | ((code >> (6 * trailing)) & 0x3FU));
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

bool is_pasted_space(char32_t code) {
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x205F ||
         code == 0x3000 || is_zero_width(code);
}

std::string escape_for_terminal(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string shown;
  while (!text.empty()) {
    const auto character = first_character(text);
    const std::string_view bytes = text.substr(0, character ? character->bytes : 1);
    if (character && !steers_a_terminal(character->code) && !is_zero_width(character->code)) {
      shown += bytes;
    } else {
      for (const char byte : bytes) {
        const auto value = static_cast<unsigned char>(byte);
        shown += {'\\', 'x', hex[value / 16], hex[value % 16]};
      }
    }
    text.remove_prefix(bytes.size());
  }
  return shown;
}

}  // namespace dicegrid
