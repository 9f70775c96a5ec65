// The steps that shrinking takes.
#pragma once

#include <compare>
#include <cstdint>
#include <dicegrid/case.hpp>
#include <vector>

namespace dicegrid {

/// How hard a case is to follow on paper. Less is easier.
struct Effort {
  /// Moves past 12 and cells past 9, which is as much as fits one screen and one head.
  std::uint64_t excess;
  std::uint64_t moves;
  std::uint64_t cells;
  std::uint64_t numbers;

  friend bool operator==(const Effort&, const Effort&) = default;
  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the implicit comparison with 0 for a pointer
  friend std::strong_ordering operator<=>(const Effort&, const Effort&) = default;
};

Effort effort_of(const Case& input);

/// Cases one step easier than a case within the judge's limits, and within them too. The bolder
/// steps come first.
std::vector<Case> simpler_cases(const Case& input);

}  // namespace dicegrid
