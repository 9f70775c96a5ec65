// Looks through the catalogue for hypotheses that fit the evidence. It runs no program.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "diagnose/scorer.hpp"
#include "problems/problem.hpp"

namespace dicegrid {

struct Hypothesis {
  std::vector<Mistake> mistakes;
  /// The right rules with those mistakes made.
  std::shared_ptr<Rules> rules;
  FitCounts fits;

  /// Sorted.
  [[nodiscard]] std::vector<std::string_view> ids() const;
};

/// How many mistakes of each kind a hypothesis has.
struct Depth {
  int listed = 0;
  int open = 0;
};

/// The plausible hypotheses of that depth, in no order.
std::vector<Hypothesis> search(const Problem& problem, const Catalogue& catalogue, Scorer& scorer,
                               Depth depth);

/// Weighs them again, and puts the best first.
void rank(std::vector<Hypothesis>& hypotheses, Scorer& scorer);

}  // namespace dicegrid
