#pragma once

#include <dicegrid/text.hpp>
#include <stdexcept>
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

}  // namespace dicegrid
