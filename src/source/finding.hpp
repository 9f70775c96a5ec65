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

inline constexpr std::string_view undefined_behaviour = "undefined-behaviour";
inline constexpr std::string_view cut_short = "cut-short";

/// How far a finding can be trusted, the most first.
enum class Certainty {
  /// A fix that passes every test edits this line, or adds one beside it.
  proven,
  /// The compiler or the program stopped here, or a value that was tested to be wrong is set here.
  seen,
  guess,
};

/// A place in the user's file, with something said of it.
struct Finding {
  Certainty certainty;
  std::size_t line;
  Text text;
  /// The bytes of the source to mark. Both are 0 for the whole line.
  std::size_t start = 0;
  std::size_t end = 0;
};

inline Finding finding_at(Certainty certainty, const Node& node, Text text) {
  return {certainty, node.line(), std::move(text), node.start(), node.end()};
}

}  // namespace dicegrid
