// Makes the traced copy of a program, which logs each statement that runs and what it writes.
// observe/recording.hpp describes the log.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "source/patch.hpp"
#include "source/outline.hpp"

namespace dicegrid {

/// A language's calls to its recorder. In each, {0} is a number and {1} a run of watches.
struct Probes {
  std::string_view start;
  std::string_view end;
  /// These two go round a condition, and the first of the next two before a lone expression.
  std::string_view before_test;
  std::string_view after_test;
  std::string_view before_value;
  /// At the top of a loop's or function's body, and after a loop. The recorder takes the watches
  /// only during the loop's first turns, since the loop over the moves is entered once.
  std::string_view head;
  std::string_view leave;
  /// By an accessor's form. Here {1} is its expression.
  std::vector<std::string_view> watch;
  /// Blocks are marked by indenting, not by braces.
  bool indents = false;
  /// A watch of a variable that is out of reach, or not yet set, does no harm.
  bool watches_are_safe = false;
};

/// Each watch has a number: that of its accessor, counted through all the variables in order.
void instrument(const Outline& outline, const Probes& probes, Edits& edits);

}  // namespace dicegrid
