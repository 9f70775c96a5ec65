// The tiny cases that mutants are tried on, and how near a run comes to the right answer.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "judge/run_log.hpp"
#include "problems/rules.hpp"

namespace dicegrid {

struct PoolCase {
  Case input;
  std::string text;
  Numbers expected;
  /// What a program prints that has only one of its two named mistakes left.
  std::vector<Numbers> halfway;

  /// From 0 to `passed`. A run that ends, or is right for longer, is nearer to a fix.
  [[nodiscard]] int score(const Outcome& outcome) const;
  /// About how long a run takes, where the tiniest takes 1.
  [[nodiscard]] std::size_t weight() const;

  static constexpr int passed = 20;
};

class Pool {
 public:
  /// `halfway` are the rules of such programs.
  Pool(const Case& counterexample, std::vector<std::shared_ptr<const Rules>> halfway);

  void add(const Case& input);

  /// The counterexample, and then the others from the shortest.
  std::vector<PoolCase> cases;

 private:
  std::vector<std::shared_ptr<const Rules>> halfway_;
};

}  // namespace dicegrid
