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
  /// How far the output is right.
  std::optional<Text> turning_point;
  /// The names that no row of the checklist gives, with their hints.
  std::vector<Paragraph> mistakes;
  /// The move at which a replay opens.
  std::uint64_t move = 0;
  /// Said below the lines, or in their place.
  std::optional<Text> about_lines;
  /// Advice and notes.
  std::vector<Paragraph> closing;
};

Story story_of(const Report& report, Medium medium);

/// Said above the lines that are guesses.
Text about_guesses();

/// The lines of the fix. Without one: where it stopped, those of the first wrong step, and the
/// compiler's warnings. The surest come first, and each line once.
std::vector<Finding> lines_of(const Report& report);

/// The same, or the line of an accepted program's undefined behaviour.
std::vector<Finding> lines_to_show(const Report& report);

/// What is said above the wrong steps.
Text count_of_wrong_steps(std::size_t count);

}  // namespace dicegrid
