#pragma once

#include <dicegrid/read.hpp>
#include <dicegrid/text.hpp>
#include <stdexcept>
#include <string>
#include <utility>

namespace dicegrid {

/// Something that the user must put right: bad usage, a missing tool, a file that cannot be used.
class Failure : public std::runtime_error {
 public:
  explicit Failure(Text text) : std::runtime_error(text.english), text_(std::move(text)) {}

  [[nodiscard]] const Text& text() const { return text_; }

 private:
  Text text_;
};

/// FILE:LINE:COLUMN: text, which editors can jump to.
inline Text located(const std::string& file, Place place, const Text& text) {
  const std::string prefix =
      file + ':' + std::to_string(place.line) + ':' + std::to_string(place.column) + ": ";
  return {prefix + text.english, prefix + text.korean};
}

/// A Failure at a place in a file. Nothing is printed before the place.
class InputFailure : public Failure {
 public:
  InputFailure(const std::string& file, Place place, const Text& cause)
      : Failure(located(file, place, cause)) {}
};

}  // namespace dicegrid
