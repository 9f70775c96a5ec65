#include "core/say.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

namespace dicegrid {

Text fill_in(std::string_view english, std::string_view korean,
             std::initializer_list<Text> arguments) {
  const auto fill = [&](std::string_view pattern, Language language) {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Text& argument : arguments) store.push_back(std::string_view(argument.in(language)));
    return fmt::vformat(pattern, store);
  };
  return {fill(english, Language::english), fill(korean, Language::korean)};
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
