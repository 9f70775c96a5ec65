// All that a report says in words. The terminal and the page only lay it out.
#pragma once

#include <optional>
#include <vector>

#include "check/check.hpp"

namespace dicegrid {

struct Paragraph {
  Text text;
  /// Such as "Mistake:". May be empty.
  Text label{};
};

struct Story {
  /// What the verdict rests on, or the mistake.
  std::vector<Paragraph> opening;
  /// How the failing run ended, unless it ended well.
  std::optional<Text> ending;
  /// Where it first goes wrong, and what is right until then.
  std::optional<Text> turning_point;
  /// The move that this is about.
  std::uint64_t move = 0;
  /// Said above the lines, or in their place.
  std::optional<Text> about_lines;
  /// Advice and notes.
  std::vector<Paragraph> closing;
};

Story story_of(const Report& report);

/// The report's lines. An accepted program has none, but may have undefined behaviour to mark.
std::vector<LineFinding> lines_to_show(const Report& report);

}  // namespace dicegrid
