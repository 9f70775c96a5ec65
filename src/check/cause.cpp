#include "check/cause.hpp"

#include <algorithm>

#include "problems/problem.hpp"
#include "problems/shared_mistakes.hpp"

namespace dicegrid {
namespace {

// More would bury the first in the report.
constexpr std::size_t most_explanations = 3;

bool have_the_same_names(const Explanation& first, const Explanation& second) {
  return std::ranges::is_permutation(first, second, {}, &Mistake::id, &Mistake::id);
}

/// The explanations that the checklist does not contradict, with those that it bears out first.
std::vector<Explanation> twins_of(const Diagnosis& diagnosis, const Checklist& checklist) {
  std::vector<Explanation> twins = diagnosis.alternatives;
  if (!diagnosis.mistakes.empty()) twins.insert(twins.begin(), diagnosis.mistakes);
  std::erase_if(twins, [&](const Explanation& twin) {
    return std::ranges::any_of(
        twin, [&](const Mistake& each) { return checklist.status_of(each.step) == Status::right; });
  });
  std::ranges::stable_sort(twins, std::greater(), [&](const Explanation& twin) {
    return std::pair(checklist.status_of(twin[0].step) == Status::wrong,
                     std::ranges::count(checklist.steps, twin[0].id, &StepResult::mistake) != 0);
  });
  return twins;
}

/// Of several forms of one mistake, the first stands for all. Where they are told differently, as
/// one edge and two are, only what was seen is said.
std::vector<Explanation> each_named_once(const std::vector<Explanation>& twins,
                                         const Checklist& checklist) {
  std::vector<Explanation> named;
  for (const Explanation& twin : twins) {
    const auto same = std::ranges::find_if(
        named, [&](const Explanation& other) { return have_the_same_names(twin, other); });
    if (same == named.end()) {
      if (named.size() < most_explanations) named.push_back(twin);
      continue;
    }
    const auto step = std::ranges::find(checklist.steps, twin[0].step, &StepResult::step);
    if (step != checklist.steps.end() && step->status == Status::wrong &&
        same->front().what != twin[0].what) {
      same->front().what = step->text;
    }
  }
  return named;
}

Mistake mistake_seen_in(const StepResult& step) {
  const Problem& problem = problem_for(step.input.problem);
  std::vector<Mistake> all = problem.mistakes(problem).listed;
  all.insert(all.end(), {debug_output(), bottom_face_alone(), reads_a_test_count()});
  std::erase_if(all, [&](const Mistake& each) {
    return each.id != step.mistake || (each.wrong_roll && !step.ways.contains(*each.wrong_roll));
  });
  Mistake mistake = all.at(0);
  const auto is_told_alike = [&](const Mistake& each) { return each.what == mistake.what; };
  if (!std::ranges::all_of(all, is_told_alike) || step.mistake == "wrong-start-faces") {
    mistake.what = step.text;
  }
  return mistake;
}

}  // namespace

Cause cause_of(const FailureReport& failure, Checklist checklist) {
  const Diagnosis& diagnosis = failure.diagnosis;
  Cause cause{each_named_once(twins_of(diagnosis, checklist), checklist), std::move(checklist)};
  // A wrong edge test crashes on the tiniest board. On a larger one, an array is too small.
  if (!failure.counterexample.outcome.succeeded() &&
      std::min(failure.counterexample.input.board.rows(),
               failure.counterexample.input.board.cols()) > 3) {
    std::erase_if(cause.named,
                  [](const Explanation& each) { return each[0].step == RuleStep::search; });
  }
  const std::vector<const StepResult*> wrong =
      cause.checklist.wrong_steps(failure.counterexample.input);
  if (diagnosis.model && (!cause.named.empty() || diagnosis.mistakes.empty())) {
    cause.model = diagnosis.model;
    cause.timeline = timeline_of(*cause.model, failure.counterexample, diagnosis.view);
    cause.parting_move = cause.timeline.parting;
  }
  // What was seen is always better than a model.
  if (!wrong.empty() && wrong[0]->input == failure.counterexample.input) {
    cause.timeline = wrong[0]->timeline;
  } else if (!wrong.empty() || !cause.checklist.timeline.moments.empty()) {
    cause.timeline = cause.checklist.timeline;
  }
  for (const StepResult* step : wrong) {
    const Explanation named = cause.mistakes();
    if (step->mistake.empty() || std::ranges::count(named, step->mistake, &Mistake::id) != 0 ||
        std::ranges::count(named, step->step, &Mistake::step) != 0) {
      continue;
    }
    if (cause.named.empty()) cause.named.emplace_back();
    for (Explanation& twin : cause.named) twin.push_back(mistake_seen_in(*step));
  }
  return cause;
}

Checklist checklist_of_a_misreader(const Mistake& mistake, const Case& counterexample,
                                   const Outline& outline) {
  Checklist checklist = unchecked(counterexample.problem);
  StepResult& reading = checklist.steps.front();
  reading = {RuleStep::reading, Status::wrong, {}, mistake.what, counterexample};
  const auto first = std::ranges::find_if(outline.statements, [](const Statement& each) {
    return each.reads_input && !each.writes.empty();
  });
  if (first != outline.statements.end()) {
    reading.lines = {first->finding(Certainty::seen, mistake.what)};
  }
  return checklist;
}

}  // namespace dicegrid
