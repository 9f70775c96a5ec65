// Watches a failing program's own variables: which plays which role, which is first wrong, and
// whether they bear out the name that its behaviour was given. docs/explanations.md has the method.
#pragma once

#include <vector>

#include "observe/alignment.hpp"
#include "observe/fault.hpp"
#include "steps/timeline.hpp"
#include "trace/traces.hpp"
#include "problems/mistake.hpp"

namespace dicegrid {

/// One mistake, or two that act together.
using Explanation = std::vector<Mistake>;

/// What behaviour suggests: explanations that no input tells apart, the likeliest first.
struct Suggestion {
  std::vector<Explanation> explanations;
  /// The rules of the first, or of a fault that has no name. Null if there are none.
  std::shared_ptr<const Rules> model;
};

struct Observation {
  /// Without what the variables contradict, and with the twin that they bear out first.
  Suggestion upheld;
  Roles roles{};
  /// The counterexample by the right rules, if it was traced.
  std::optional<Moves> moves{};
  std::optional<Fault> fault{};
  /// Not traced, and empty, if no role was found.
  Timeline timeline{};
  /// Locations that behave as a die's faces do, in a program where none has the role of one.
  std::vector<std::size_t> stray_faces{};
};

/// With no fix, a role must follow the model exactly, or the right rules for as long as can be.
Observation observe(ProblemId id, const Traces& traces, const Suggestion& suggested);

/// With a fix, the roles are those of the mended program, which follows the right rules exactly.
/// `upheld` is what was made of the suggestion without the fix.
Observation observe(ProblemId id, const Traces& traces, const Suggestion& suggested,
                    const Suggestion& upheld, const Traces& mended, const Alignment& alignment);

}  // namespace dicegrid
