// Says why an edit is made, and at which line of the learner's own file.
#pragma once

#include "repair/mutant.hpp"
#include "source/diff.hpp"
#include "source/outline.hpp"

namespace dicegrid {

struct Reason {
  Finding place;
  /// The kind of edit.
  std::string_view kind;
};

/// One for each line of `original` that a mutant of `draft` edits. `step` is the one that
/// the mutant makes right, if it is known. No sentence gives the new code away.
std::vector<Reason> reasons_for(const Mutant& mutant, std::optional<RuleStep> step,
                                const Outline& draft, const std::string& original);

/// Whether a hunk changes this place, or adds code beside it.
bool touches(const Hunk& hunk, const Finding& place, const std::string& original);

}  // namespace dicegrid
