#include "judge/suite_run.hpp"

#include <utility>

#include "problems/problem.hpp"

namespace dicegrid {
namespace {

std::vector<Case> inputs_of(std::vector<Test> tests) {
  std::vector<Case> cases;
  cases.reserve(tests.size());
  for (Test& test : tests) cases.push_back(std::move(test.input));
  return cases;
}

}  // namespace

std::size_t run_suite(RunLog& log, std::uint64_t seed, std::vector<Case> user_tests) {
  const Problem& problem = problem_for(log.problem());
  std::size_t count = 0;
  const auto passes = [&](const std::vector<Case>& cases) {
    count += cases.size();
    log.run(cases);
    return log.first_failure() == nullptr;
  };
  const std::vector<Case> small = inputs_of(problem.small_tests(problem.format, seed));
  std::erase_if(user_tests, [&](const Case& input) { return input.problem != log.problem(); });

  // One alone first, so that a program that always spins or hoards does so on one core, once.
  if (passed_a_limit(log.run_one(small[0])->outcome)) return small.size();
  if (!passes(small)) return count;
  log.note_small_tests_passed();
  if (passes(user_tests)) passes(inputs_of(problem.extreme_tests(problem.format, seed)));
  return count;
}

}  // namespace dicegrid
