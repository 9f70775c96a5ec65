#include "core/say.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <array>

namespace dicegrid {
namespace {

/// A Korean particle after a number depends on how its last digit is read. A pattern writes both
/// forms, as in "{0}을(를)".
std::string with_particles(std::string text) {
  struct Particle {
    std::string_view both;
    std::string_view after_a_consonant;
    std::string_view after_a_vowel;
    std::string_view consonant_digits = "013678";
  };
  constexpr std::array<Particle, 4> particles{{{"이(가)", "이", "가"},
                                               {"을(를)", "을", "를"},
                                               {"와(과)", "과", "와"},
                                               {"(으)로", "으로", "로", "036"}}};
  for (const Particle& particle : particles) {
    for (std::size_t at = text.find(particle.both); at != std::string::npos;
         at = text.find(particle.both, at + 1)) {
      if (at == 0 || text[at - 1] < '0' || text[at - 1] > '9') continue;
      const bool has_a_consonant =
          particle.consonant_digits.find(text[at - 1]) != std::string_view::npos;
      text.replace(at, particle.both.size(),
                   has_a_consonant ? particle.after_a_consonant : particle.after_a_vowel);
    }
  }
  return text;
}

}  // namespace

Text fill_in(std::string_view english, std::string_view korean,
             std::initializer_list<Text> arguments) {
  const auto fill = [&](std::string_view pattern, Language language) {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Text& argument : arguments) store.push_back(std::string_view(argument.in(language)));
    return fmt::vformat(pattern, store);
  };
  return {fill(english, Language::english), with_particles(fill(korean, Language::korean))};
}

Text operator+(const Text& first, const Text& second) {
  return {first.english + second.english, first.korean + second.korean};
}

Text join(const std::vector<Text>& parts, std::string_view separator) {
  Text joined;
  for (const Text& part : parts) {
    joined = &part == parts.data() ? part : joined + to_text(separator) + part;
  }
  return joined;
}

Text counted(std::uint64_t count, std::string_view english_noun, std::string_view korean_counter) {
  return {fmt::format("{} {}{}", count, english_noun, count == 1 ? "" : "s"),
          fmt::format("{}{}", count, korean_counter)};
}

}  // namespace dicegrid
