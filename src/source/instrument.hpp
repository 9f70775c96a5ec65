// Makes the traced copy of a program, which logs each statement that runs and what it writes.
// trace/recording.hpp describes the log.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "source/outline.hpp"
#include "source/patch.hpp"

namespace dicegrid {

/// A recorder logs this many events. It takes every watch in only this many turns of a loop.
inline constexpr std::size_t most_events = 40000;
inline constexpr std::size_t first_turns = 18;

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
  /// These two go round each operand of a comparison or a subtraction, whose node has the number.
  std::string_view before_operand;
  std::string_view after_operand;
  /// Follows a statement that prints, and marks the output as that statement's. The second is for
  /// a statement that names its stream, which is {1}.
  std::string_view mark;
  std::string_view mark_in_stream{};
  /// By an accessor's form. Here {1} is its expression.
  std::vector<std::string_view> watch;
  /// A watch of a variable that is out of reach, or not yet set, does no harm.
  bool watches_are_safe = false;
};

/// Each watch has a number: that of its accessor, counted through all the variables in order.
void instrument(const Outline& outline, const Probes& probes, Patch& patch);

/// Makes every turn of a loop and every call count a step, so that a mutant cannot run for ever.
void count_steps(const SyntaxTree& tree, Patch& patch);

}  // namespace dicegrid
