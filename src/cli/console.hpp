// Results go to standard output; notes, progress and errors to standard error.
#pragma once

#include <dicegrid/text.hpp>
#include <exception>
#include <string>
#include <string_view>

#include "render/layout.hpp"

namespace dicegrid {

/// The reader of standard output has left, as `head` does. It needs no message.
class ClosedPipe : public std::exception {};

struct Console {
  explicit Console(Language language);

  /// For standard output.
  Style style;

  /// Throws Failure or ClosedPipe.
  static void print(std::string_view text);

  void note(const Text& text) const;
  void tell(const Text& text) const;
};

/// Gathers small pieces of output into large writes.
class BufferedOutput {
 public:
  void add(std::string_view text);
  void flush();

 private:
  std::string pending_;
};

Language language_of_locale();

}  // namespace dicegrid
