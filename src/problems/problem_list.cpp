#include <utility>

#include "problems/problem.hpp"
#include "problems/scoring/scoring.hpp"
#include "problems/stamping/stamping.hpp"

namespace dicegrid {

const Problem& problem_for(ProblemId id) {
  static const std::array<Problem, all_problems.size()> problems{
      stamping::problem(),
      scoring::problem(ProblemId::boj_23288),
      scoring::problem(ProblemId::codetree),
  };
  return problems.at(static_cast<std::size_t>(id));
}

std::vector<Test> whole_suite(const Problem& problem, std::uint64_t seed) {
  std::vector<Test> tests = problem.small_tests(problem.format, seed);
  for (Test& test : problem.extreme_tests(problem.format, seed)) tests.push_back(std::move(test));
  return tests;
}

void append_inputs(std::vector<Case>& cases, std::vector<Test> tests) {
  for (Test& test : tests) cases.push_back(std::move(test.input));
}

}  // namespace dicegrid
