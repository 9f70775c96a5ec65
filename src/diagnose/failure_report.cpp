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
      right.board() != program.board() || program.doubt() != Doubt::none) {
    return false;
  }
  if (ours.exchange) return ours.exchange->output == theirs.exchange->output;
  return ours.score->total == theirs.score->total && ours.score->heading == theirs.score->heading;
}

std::optional<Parting> parting_of(const Rules& model, const Case& input) {
  const std::unique_ptr<Walk> right = problem_for(input.problem).rules.walk(input);
  const std::unique_ptr<Walk> program = model.walk(input);
  while (looks_the_same(*right, *program)) {
    const bool right_moved = right->advance();
    if (!program->advance() && !right_moved) return std::nullopt;
  }
  return Parting{std::max(right->step().number, program->step().number),
                 {right->step(), right->board()},
                 {program->step(), program->board()},
                 program->doubt()};
}

const Trial& easiest(const Trials& trials, const Trial& start, const Fails& fails) {
  const Trial* best = &start;
  for (const Trial& trial : trials.all()) {
    const bool usable = trial.legal && trial.input.problem == trials.problem() && fails(trial);
    if (usable && effort_of(trial.input) < effort_of(best->input)) best = &trial;
  }
  return *best;
}

}  // namespace

Explained explain(Trials& trials) {
  const Trial& first = *trials.first_failure();
  // Runs that hit a limit are slow, so then everything below shares one short budget.
  const bool slow = std::ranges::any_of(trials.all(), passed_a_limit, &Trial::outcome);
  const auto allow = [&](Seconds time, std::size_t runs) {
    if (!slow) trials.set_budget(time, runs);
  };
  trials.set_budget(shrinking_time, shrinking_runs);

  allow(diagnosis_time, diagnosis_runs);
  trials.repeat(first, 2);
  Diagnosis diagnosis = diagnose(trials).value_or(Diagnosis{});

  const Trial* counterexample = diagnosis.counterexample;
  Fails fails = [&](const Trial& trial) {
    return trial.failed() && Sighting(trial, diagnosis.view).failed;
  };
  if (counterexample == nullptr) {
    // The verdict is kept, so that shrinking does not wander off to another fault.
    fails = [&](const Trial& trial) { return trial.verdict == first.verdict; };
    const bool named = !diagnosis.mistakes.empty();
    allow(shrinking_time, named ? brief_shrinking_runs : shrinking_runs);
    counterexample = &shrink_on_program(easiest(trials, first, fails), trials, fails);
  }

  allow(shrinking_time / 3, bisection_runs);
  const Shortest shortest = fewest_moves(*counterexample, trials, fails);
  if (diagnosis.mistakes.empty()) trials.repeat(*shortest.trial, 6);

  diagnosis.counterexample = nullptr;  // It points into the trials, which the result outlives.
  Explained explained{*shortest.trial, {}, diagnosis, {}, trials.passed_small_tests()};
  const Case& input = shortest.trial->input;
  if (shortest.last_move_is_first_wrong) explained.first_wrong_move = input.moves;
  if (diagnosis.model) explained.parting = parting_of(*diagnosis.model, input);
  return explained;
}

}  // namespace dicegrid
