#include "diagnose/failure_report.hpp"

#include <algorithm>

#include "diagnose/scorer.hpp"
#include "diagnose/shrink.hpp"
#include "problems/problem.hpp"
#include "problems/simplify.hpp"

namespace dicegrid {
namespace {

constexpr Seconds shrinking_time(9);
constexpr Seconds diagnosis_time(60);
constexpr std::size_t diagnosis_runs = 70;
constexpr std::size_t shrinking_runs = 1000;
// A mistake with a name and no model shows on nearly any input.
constexpr std::size_t brief_shrinking_runs = 25;
constexpr std::size_t bisection_runs = 30;

/// What a person would see in a trace. Bookkeeping, such as which command was read, is left out.
bool looks_the_same(const Walk& right, const Walk& program) {
  const Step& ours = right.step();
  const Step& theirs = program.step();
  if (ours.number != theirs.number || ours.position != theirs.position || ours.die != theirs.die ||
      right.board() != program.board() || program.undefined() != Undefined::none) {
    return false;
  }
  if (ours.exchange) return ours.exchange->output == theirs.exchange->output;
  return ours.score->total == theirs.score->total && ours.score->heading == theirs.score->heading;
}

std::optional<Divergence> divergence_of(const Rules& model, const Case& input) {
  const std::unique_ptr<Walk> right = problem_for(input.problem).rules.walk(input);
  const std::unique_ptr<Walk> program = model.walk(input);
  while (looks_the_same(*right, *program)) {
    const bool right_moved = right->advance();
    if (!program->advance() && !right_moved) return std::nullopt;
  }
  return Divergence{std::max(right->step().number, program->step().number),
                    {right->step(), right->board()},
                    {program->step(), program->board()},
                    program->undefined()};
}

const Run& easiest(const RunLog& log, const Run& start, const Fails& fails) {
  const Run* best = &start;
  for (const Run& run : log.all()) {
    const bool usable = run.legal && run.input.problem == log.problem() && fails(run);
    if (usable && effort_of(run.input) < effort_of(best->input)) best = &run;
  }
  return *best;
}

}  // namespace

FailureReport explain(RunLog& log) {
  const Run& first = *log.first_failure();
  // Runs that hit a limit are slow, so then everything below shares one short budget.
  const bool slow = std::ranges::any_of(log.all(), passed_a_limit, &Run::outcome);
  const auto allow = [&](Seconds time, std::size_t runs) {
    if (!slow) log.set_budget(time, runs);
  };
  log.set_budget(shrinking_time, shrinking_runs);

  allow(diagnosis_time, diagnosis_runs);
  log.repeat(first, 2);
  Diagnosis diagnosis = diagnose(log).value_or(Diagnosis{});

  const Run* counterexample = diagnosis.counterexample;
  Fails fails = [&](const Run& run) {
    return run.failed() && ObservedRun(run, diagnosis.view).failed;
  };
  if (counterexample == nullptr) {
    // The verdict is kept, so that shrinking does not wander off to another fault.
    fails = [&](const Run& run) { return run.verdict == first.verdict; };
    const bool named = !diagnosis.mistakes.empty();
    allow(shrinking_time, named ? brief_shrinking_runs : shrinking_runs);
    counterexample = &shrink_on_program(easiest(log, first, fails), log, fails);
  }

  allow(shrinking_time / 3, bisection_runs);
  const Shortest shortest = fewest_moves(*counterexample, log, fails);
  if (diagnosis.mistakes.empty()) log.repeat(*shortest.run, 6);

  diagnosis.counterexample = nullptr;  // It points into the trials, which the result outlives.
  FailureReport explained{*shortest.run, {}, diagnosis, {}, log.passed_small_tests()};
  const Case& input = shortest.run->input;
  if (shortest.last_move_is_first_wrong) explained.first_wrong_move = input.moves;
  if (diagnosis.model) explained.divergence = divergence_of(*diagnosis.model, input);
  return explained;
}

}  // namespace dicegrid
