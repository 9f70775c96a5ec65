// All that a report says in words. The terminal and the page only lay it out.
#pragma once

#include <optional>
#include <vector>

#include "check/report.hpp"

namespace dicegrid {

struct Paragraph {
  Text text;
  /// Such as "Mistake:". May be empty.
  Text label{};
};

/// Advice names flags and commands in a terminal or a saved page, and buttons on the site.
enum class Medium { terminal, site };

struct Story {
  /// What the verdict rests on.
  std::vector<Paragraph> opening;
  /// How the failing run ended, unless it ended well.
  std::optional<Text> ending;
  std::vector<Paragraph> mistakes;
  /// Where it first goes wrong, and what is right until then.
  std::optional<Text> turning_point;
  /// The move that this is about.
  std::uint64_t move = 0;
  /// Said below the lines, or in their place.
  std::optional<Text> about_lines;
  /// Advice and notes.
  std::vector<Paragraph> closing;
};

Story story_of(const Report& report, Medium medium);

/// Said above the lines that are guesses.
Text about_guesses();

/// The report's lines. An accepted program has none, but may have undefined behaviour to mark.
std::vector<Finding> lines_to_show(const Report& report);

}  // namespace dicegrid
