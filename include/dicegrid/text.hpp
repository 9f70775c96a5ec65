#pragma once

#include <string>

namespace dicegrid {

enum class Language { english, korean };

/// Words for people, in both languages. UTF-8.
struct Text {
  std::string english;
  std::string korean;

  [[nodiscard]] const std::string& in(Language language) const {
    return language == Language::korean ? korean : english;
  }

  friend bool operator==(const Text&, const Text&) = default;
};

}  // namespace dicegrid
