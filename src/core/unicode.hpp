#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace dicegrid {

struct Character {
  char32_t code;
  std::size_t bytes;
};

/// The character that starts the text, unless the text is empty or starts with invalid UTF-8.
std::optional<Character> first_character(std::string_view text);

/// Changes ASCII letters only.
std::string lower_case(std::string text);

/// Joins Hangul letters into syllables, as NFC does. macOS may keep a file's name with them apart.
std::string with_whole_syllables(std::string_view text);

/// Spaces outside ASCII that web pages and word processors leave behind, of any width.
bool is_pasted_space(char32_t code);
bool is_zero_width(char32_t code);

/// One line that a terminal can only show: controls and invalid bytes become escapes like \x1b.
std::string escape_for_terminal(std::string_view text);

}  // namespace dicegrid
