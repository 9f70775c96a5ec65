#pragma once

#include <cstdint>
#include <dicegrid/solve.hpp>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/format.hpp"
#include "problems/mistake.hpp"
#include "problems/rules.hpp"

namespace dicegrid {

/// Gives commands a batch at a time, and an empty batch after the last.
using CommandSource = std::function<std::span<const Direction>()>;

struct Test {
  std::string name;
  Case input;
};

/// Everything that the rest of the program knows of a problem.
struct Problem {
  const Format& format;
  const Rules& rules;

  /// The tuned solver. It may use up the case's board.
  void (*solve)(Case& input, const CommandSource& commands, const ByteSink& sink);

  /// Quick on any program, and strong enough to tell the mistakes apart.
  std::vector<Test> (*small_tests)(const Format& format, std::uint64_t seed);

  /// At the judge's limits.
  std::vector<Test> (*extreme_tests)(const Format& format, std::uint64_t seed);

  Catalogue (*mistakes)(const Problem& problem);
};

const Problem& problem_for(ProblemId id);

/// The small tests and then the extreme ones.
std::vector<Test> whole_suite(const Problem& problem, std::uint64_t seed);

void append_inputs(std::vector<Case>& cases, std::vector<Test> tests);

}  // namespace dicegrid
