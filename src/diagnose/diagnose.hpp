// Names the mistake from behaviour alone. A wrong name is worse than none.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "judge/run_log.hpp"
#include "problems/mistake.hpp"

namespace dicegrid {

struct Diagnosis {
  /// One mistake, or two that act together. None if the model is of a fault without a name.
  std::vector<Mistake> mistakes;
  /// Other hypotheses that no input tells apart from it, its own other forms among them.
  std::vector<std::vector<Mistake>> alternatives;
  /// The rules that the program follows. Null if the mistake is no change to the rules.
  std::shared_ptr<const Rules> model;
  /// Where the answer is in the program's output.
  View view = View::everything;
  /// A tiny input that the model foretold and the program failed, if one was found.
  const Run* counterexample = nullptr;
};

/// The log must hold a failure. More runs are made, within its budget.
std::optional<Diagnosis> diagnose(RunLog& log);

}  // namespace dicegrid
