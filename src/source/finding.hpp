#pragma once

#include <cstddef>
#include <dicegrid/text.hpp>
#include <string_view>

#include "source/syntax.hpp"

namespace dicegrid {

/// Something to know about a solution that does not change its verdict.
struct ReportNote {
  std::string_view id;
  Text text;
  /// From 1, or 0 if it concerns no one line.
  std::size_t line = 0;
};

/// A line of the user's file, with something said of it.
struct LineFinding {
  std::size_t line;
  Text text;
  /// The bytes of the source to underline. Both 0 for the whole line.
  std::size_t start = 0;
  std::size_t end = 0;
  /// The text says why the line is wrong, and not only that it is involved.
  bool is_the_cause = false;
};

inline LineFinding finding_at(const Node& node, Text text) {
  return {node.line(), std::move(text), node.start(), node.end()};
}

}  // namespace dicegrid
