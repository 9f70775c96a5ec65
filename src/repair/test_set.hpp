// The tiny cases that mutants are tried on, and how near a run comes to the right answer.
#pragma once

#include <string>
#include <vector>

#include "judge/run_log.hpp"
#include "problems/rules.hpp"

namespace dicegrid {

struct TinyTest {
  Case input;
  std::string text;
  Numbers expected;

  /// From 0 to `passed`. A run that ends, or is right for longer, is nearer to a fix.
  [[nodiscard]] int score(const Outcome& outcome) const;
  /// About how long a run takes, where the tiniest takes 1.
  [[nodiscard]] std::size_t weight() const;

  static constexpr int passed = 20;
};

class TestSet {
 public:
  explicit TestSet(const Case& counterexample);

  /// Unless it is there already.
  void add(const Case& input);

  /// The counterexample, and then the others from the shortest.
  std::vector<TinyTest> cases;
};

}  // namespace dicegrid
