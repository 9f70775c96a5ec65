// Inputs chosen by looking at models alone, to put an explanation to the test.
#pragma once

#include <optional>
#include <vector>

#include "core/format.hpp"
#include "diagnose/search.hpp"

namespace dicegrid {

/// Whether a program with this explanation should fail on the input.
bool exposes(const Explanation& explanation, const Case& input);

/// Whether programs with these explanations should act differently on the input.
bool tells_apart(const Explanation& first, const Explanation& second, const Case& input);

/// For an explanation that rests on doubt: the program must keep to the model on each `safe`
/// input, which ends just before the doubt, and break on the `sharp` ones, which end just after.
struct Challenge {
  std::vector<Case> safe;
  std::vector<Case> sharp;
};

class Probes {
 public:
  explicit Probes(const Format& format);

  /// Nothing if the two are twins, as far as hundreds of small cases can show.
  [[nodiscard]] std::optional<Case> splitting(const Explanation& first,
                                              const Explanation& second) const;

  [[nodiscard]] Challenge challenge(const Explanation& explanation) const;

 private:
  /// Shortest first.
  std::vector<Case> pool_;
};

}  // namespace dicegrid
