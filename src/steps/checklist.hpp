// Checks each step of the rules on its own, along the program's own path: wherever its die really
// went, was this step done rightly from there? One fault then spoils no other step.
// docs/explanations.md has the method.
#pragma once

#include <set>
#include <vector>

#include "problems/mistake.hpp"
#include "steps/timeline.hpp"
#include "steps/watched.hpp"
#include "trace/traces.hpp"

namespace dicegrid {

using Statements = std::set<std::size_t>;

enum class Status {
  /// The JSON calls it unknown.
  unsure,
  /// Every branch of it was seen, and was right.
  right,
  /// It was seen to go wrong.
  wrong,
};

struct StepResult {
  RuleStep step;
  Status status = Status::unsure;
  /// All the statements that do this step, with the tables that they read.
  Statements statements{};

  // Only a wrong step has the rest.
  /// What was seen, on this input and in this move. Move 0 is the set-up.
  Text text{};
  Case input{};
  std::uint64_t move = 0;
  bool crashes = false;
  /// The rolls or the edges at which it goes wrong.
  std::set<Direction> ways{};
  /// The id of the catalogued mistake that this is, if any.
  std::string_view mistake{};
  /// The statements that did the step in that move.
  std::vector<Finding> lines{};
  Timeline timeline{};
};

struct Checklist {
  /// In the order of the rules.
  std::vector<StepResult> steps{};
  /// The program on the counterexample, if it was followed there.
  Timeline timeline{};
  /// Where the counterexample's traced run kept going until its log was full.
  std::vector<Finding> endless{};
  Watched watched{};

  /// A step that the problem lacks is unknown, and has no statements.
  [[nodiscard]] const StepResult& of(RuleStep step) const;
  [[nodiscard]] Status status_of(RuleStep step) const { return of(step).status; }
  /// Those that the counterexample shows come first, as they come in it.
  [[nodiscard]] std::vector<const StepResult*> wrong_steps(const Case& counterexample) const;
};

/// Every step of the problem, unknown.
Checklist unchecked(ProblemId problem);

/// If the program gets nowhere, it is traced again on the forms of input that it may expect.
Checklist check_steps(const Tracer& tracer);

}  // namespace dicegrid
