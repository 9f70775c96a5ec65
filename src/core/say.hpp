// Messages stand where they are used, both languages together:
//   say({"row {0} is short", "{0}번째 줄이 짧습니다"}, row)
// One that lacks a language or an argument does not compile.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <dicegrid/text.hpp>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace dicegrid {

/// Whether a pattern uses {0} to {count - 1}, and no other.
constexpr bool uses_each_argument(std::string_view pattern, std::size_t count) {
  unsigned used = 0;
  for (std::size_t at = 0; at + 2 < pattern.size(); ++at) {
    if (pattern[at] == '{' && pattern[at + 2] == '}') {
      used |= 1U << static_cast<unsigned>(pattern[at + 1] - '0');
    }
  }
  return used == (1U << count) - 1;
}

constexpr bool has_hangul(std::string_view text) {
  // Every Hangul syllable starts with one of these bytes in UTF-8.
  return text.find_first_of("\xEA\xEB\xEC\xED") != std::string_view::npos;
}

constexpr bool is_whole_message(std::string_view english, std::string_view korean,
                                std::size_t arguments) {
  return !english.empty() && !has_hangul(english) && has_hangul(korean) &&
         uses_each_argument(english, arguments) && uses_each_argument(korean, arguments);
}

/// Never defined: reaching it at compile time is the error that the author sees.
void message_lacks_a_language_or_an_argument();

template <std::size_t Arguments>
struct Pattern {
  consteval Pattern(const char* english_pattern, const char* korean_pattern)
      : english(english_pattern), korean(korean_pattern) {
    if (!is_whole_message(english, korean, Arguments)) message_lacks_a_language_or_an_argument();
  }

  std::string_view english;
  std::string_view korean;
};

inline Text to_text(Text text) { return text; }
inline Text to_text(std::string_view same) { return {std::string(same), std::string(same)}; }
Text to_text(std::integral auto number) { return to_text(std::to_string(number)); }

Text fill_in(std::string_view english, std::string_view korean,
             std::initializer_list<Text> arguments);

template <typename... Arguments>
Text say(Pattern<sizeof...(Arguments)> pattern, const Arguments&... arguments) {
  return fill_in(pattern.english, pattern.korean, {to_text(arguments)...});
}

Text operator+(const Text& first, const Text& second);
Text join(const std::vector<Text>& parts, std::string_view separator);

/// "1 move" or "3 moves". The Korean takes a counter word, such as 번 or 개, in its place.
Text counted(std::uint64_t count, std::string_view english_noun, std::string_view korean_counter);

}  // namespace dicegrid
