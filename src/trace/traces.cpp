#include "trace/traces.hpp"

#include <algorithm>

#include "trace/undefined.hpp"
#include "problems/generate.hpp"
#include "problems/problem.hpp"
#include "problems/walk.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t tiny_cases = 20;

}  // namespace

std::vector<Case> cases_to_trace(ProblemId problem) {
  Random random(1);
  std::vector<Case> cases;
  while (cases.size() < tiny_cases) {
    const int rows = random.between(3, 5);
    // On a square board, from the diagonal, rows and columns can be mixed up without harm.
    const bool is_symmetric = cases.size() % 2 == 0;
    const int cols = is_symmetric ? rows : random.between(3, 5);
    Case input = random_case(format_of(problem), random, {rows, cols, 6 + random.below(9)});
    if (!is_symmetric || input.start.row == input.start.col) cases.push_back(std::move(input));
  }
  return cases;
}

Traces trace(const Outline& outline, Runner& traced, const std::vector<const Run*>& judged,
             const RunLog& log, const Rules* model) {
  std::vector<std::string> texts;
  texts.reserve(judged.size());
  for (const Run* each : judged) texts.push_back(to_input_text(each->input));
  const std::vector<Outcome> outcomes = traced.run_all(texts, log.settings());
  Traces traces(outline);
  for (std::size_t at = 0; at < outcomes.size(); ++at) {
    const Run& original = *judged[at];
    const Outcome outcome = log.with_answer(outcomes[at]);
    Recording recording = traces.reader.read(outcome.errors);
    const bool is_full = recording.running_when_full.has_value();
    const bool is_faithful = is_full || same_result(original.outcome, outcome);
    const Undefined foreseen =
        model != nullptr ? predict(*model, original.input).undefined : Undefined::none;
    const bool may_differ = at == 0 || foreseen != Undefined::none;
    // Once its index means nothing, a program has no more to show.
    traces.was_stopped_early |= has_failed_a_check(outcome) && foreseen != Undefined::lost;
    if (recording.executions.empty() || (!is_faithful && !may_differ)) continue;
    traces.has_counterexample |= at == 0;
    const Numbers printed = answer_in(outcome.output, View::everything, 0);
    const bool shows_the_die =
        std::ssize(original.expected) - std::ranges::count(original.expected, 0) >
        (original.input.commands.empty() ? 0 : 1);
    traces.runs.push_back({original.input, std::move(recording), outcome.succeeded() && !is_full,
                           !original.failed() && shows_the_die,
                           printed.empty() ? unset : printed.back(), is_faithful});
  }
  if (2 * traces.runs.size() < judged.size()) {
    traces.runs.erase(traces.runs.begin() + (traces.has_counterexample ? 1 : 0), traces.runs.end());
  }
  return traces;
}

}  // namespace dicegrid
