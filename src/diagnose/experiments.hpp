// Inputs chosen by looking at models alone, to put a hypothesis to the test.
#pragma once

#include <optional>
#include <vector>

#include "core/format.hpp"
#include "diagnose/search.hpp"

namespace dicegrid {

/// Whether a program with this hypothesis should fail on the input.
bool exposes(const Hypothesis& hypothesis, const Case& input);

/// Whether programs with these hypotheses should act differently on the input.
bool tells_apart(const Hypothesis& first, const Hypothesis& second, const Case& input);

/// For a hypothesis that rests on undefined behaviour: the program must keep to the model on each
/// `safe` input, which ends just before it, and break on the `sharp` ones, which end just after.
struct Challenge {
  std::vector<Case> safe;
  std::vector<Case> sharp;
};

class Experiments {
 public:
  explicit Experiments(const Format& format);

  /// Nothing if the two are twins, as far as hundreds of small cases can show.
  [[nodiscard]] std::optional<Case> splitting(const Hypothesis& first,
                                              const Hypothesis& second) const;

  [[nodiscard]] Challenge challenge(const Hypothesis& hypothesis) const;

 private:
  /// Shortest first.
  std::vector<Case> pool_;
};

}  // namespace dicegrid
