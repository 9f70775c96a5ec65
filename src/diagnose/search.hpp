// Looks through the catalogue for explanations that fit the evidence. It runs no program.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "diagnose/scorer.hpp"
#include "problems/problem.hpp"

namespace dicegrid {

struct Explanation {
  std::vector<Mistake> mistakes;
  /// The right rules with those mistakes made.
  std::shared_ptr<Rules> rules;
  Tally tally;

  /// Sorted.
  [[nodiscard]] std::vector<std::string_view> ids() const;
};

/// How many mistakes of each kind an explanation has.
struct Depth {
  int listed;
  int open;
};

/// The plausible explanations of that depth, in no order.
std::vector<Explanation> search(const Problem& problem, const Catalogue& catalogue,
                                Evidence& evidence, Depth depth);

/// Weighs them again, and puts the best first.
void rank(std::vector<Explanation>& explanations, Evidence& evidence);

}  // namespace dicegrid
