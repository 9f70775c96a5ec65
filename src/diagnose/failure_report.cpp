#include "diagnose/failure_report.hpp"

#include <algorithm>

#include "diagnose/experiments.hpp"
#include "diagnose/scorer.hpp"
#include "diagnose/shrink.hpp"
#include "problems/problem.hpp"
#include "problems/simplify.hpp"

namespace dicegrid {
namespace {

// Telling twins and rivals apart takes about 20 runs, and never this many.
constexpr std::size_t diagnosis_runs = 70;
// Enough to bring any small test down to a few cells.
constexpr std::size_t shrinking_runs = 400;
// A mistake with a name and no model shows on nearly any input.
constexpr std::size_t brief_shrinking_runs = 25;
// Six halvings of 1,000 moves, each of the last 16, and the repeats.
constexpr std::size_t bisection_runs = 30;

const Run& easiest(const RunLog& log, const Run& start, const RunTest& fails) {
  const Run* best = &start;
  for (const Run& run : log.all()) {
    const bool usable = run.legal && run.input.problem == log.problem() && fails(run);
    if (usable && effort_of(run.input) < effort_of(best->input)) best = &run;
  }
  return *best;
}

}  // namespace

FailureReport explain_failure(RunLog& log, const Run* chosen) {
  const Run& first = chosen != nullptr ? *chosen : *log.first_failure();
  // The learner has waited once already, and each smaller input might take as long.
  if (is_slow(first.outcome, log.settings().limits) && first.verdict != Verdict::runtime_error) {
    return {first, {}, {}, log.passed_small_tests()};
  }
  log.allow_slow_runs(1);
  log.allow_runs(diagnosis_runs);
  log.repeat(first, 2);
  Diagnosis diagnosis = diagnose(log).value_or(Diagnosis{});

  // A program may have another mistake than the one that this input shows.
  if (chosen != nullptr && diagnosis.model &&
      !exposes({{}, diagnosis.model->clone(), {}}, chosen->input)) {
    diagnosis = {};
  }

  // Explaining never changes the verdict.
  if (diagnosis.counterexample != nullptr && diagnosis.counterexample->verdict != first.verdict) {
    diagnosis.counterexample = nullptr;
  }
  const Run* counterexample = chosen != nullptr ? chosen : diagnosis.counterexample;
  RunTest passes = [&](const Run& run) { return !ObservedRun(run, diagnosis.view).failed; };
  RunTest fails = [&](const Run& run) { return run.verdict == first.verdict && !passes(run); };
  if (counterexample == nullptr) {
    passes = [](const Run& run) { return !run.failed(); };
    // The verdict is kept, so that shrinking does not wander off to another fault. So is having an
    // answer, without which the two outputs would both be empty.
    fails = [&](const Run& run) {
      const bool shows_something =
          !run.expected.empty() || first.expected.empty() || run.verdict == Verdict::wrong_answer;
      return run.verdict == first.verdict && shows_something;
    };
    log.allow_runs(diagnosis.mistakes.empty() ? shrinking_runs : brief_shrinking_runs);
    counterexample = &shrink_on_program(easiest(log, first, fails), log, fails);
  }

  log.allow_runs(bisection_runs);
  const Shortest shortest = fewest_moves(*counterexample, log, fails, passes);
  log.confirm({chosen != nullptr ? chosen : shortest.run});
  if (diagnosis.mistakes.empty()) log.repeat(*shortest.run, 6);

  diagnosis.counterexample = nullptr;  // It points into the log, which the result outlives.
  FailureReport report{
      chosen != nullptr ? *chosen : *shortest.run, {}, diagnosis, log.passed_small_tests()};
  if (shortest.last_move_is_first_wrong) report.first_wrong_move = shortest.run->input.moves;
  return report;
}

}  // namespace dicegrid
