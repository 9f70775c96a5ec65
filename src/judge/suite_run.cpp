#include "judge/suite_run.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "problems/problem.hpp"

namespace dicegrid {
namespace {

/// Runs the cases a few at a time, until one fails. False if one was slow.
bool run_until_failure(RunLog& log, const std::vector<Case>& cases) {
  const std::ptrdiff_t step = 2 * static_cast<std::ptrdiff_t>(log.width());
  for (auto from = cases.begin(); cases.end() - from > step && log.first_failure() == nullptr;
       from += step) {
    if (is_slow(log.run({from, from + step}).back()->outcome, log.settings().limits)) return false;
  }
  return true;
}

/// Whether a pass may be owed to the batch. The last run of a group has had the most state leak
/// into it, and only a process of its own tells how long a slow one really takes.
bool needs_confirming(const Outcome& outcome, bool is_last, const Limits& limits) {
  using enum Outcome::Isolation;
  return outcome.isolation == stand_in || (outcome.isolation == restored && is_last) ||
         is_near_the_limit(outcome, limits);
}

}  // namespace

std::size_t run_suite(RunLog& log, std::uint64_t seed, std::vector<Case> user_tests,
                      bool is_known_to_end, const std::function<void()>& on_failure) {
  const Problem& problem = problem_for(log.problem());
  std::size_t count = 0;
  std::vector<const Run*> to_confirm;
  const auto passes = [&](const std::vector<Case>& cases) {
    count += cases.size();
    const std::vector<const Run*> done = log.run(cases);
    std::ranges::copy_if(done, std::back_inserter(to_confirm), [&](const Run* run) {
      return needs_confirming(run->outcome, run == done.back(), log.settings().limits);
    });
    return log.first_failure() == nullptr;
  };
  std::vector<Case> small;
  append_inputs(small, problem.small_tests(problem.format, seed));
  std::erase_if(user_tests, [&](const Case& input) { return input.problem != log.problem(); });

  // One alone first, so that a program that always spins or hoards does so on one core, once.
  const bool has_hung =
      !log.all().empty() && is_slow(log.all().back().outcome, log.settings().limits);
  if (has_hung ||
      (!is_known_to_end && is_slow(log.run_one(small[0])->outcome, log.settings().limits))) {
    return small.size();
  }
  if (!run_until_failure(log, small)) return small.size();
  if (log.first_failure() != nullptr) on_failure();
  if (passes(small)) {
    log.note_small_tests_passed();
    append_inputs(user_tests, problem.extreme_tests(problem.format, seed));
    passes(user_tests);
  }
  if (const Run* failed = log.first_failure()) to_confirm = {failed};
  log.confirm(to_confirm);
  return count;
}

}  // namespace dicegrid
