#include "workspace/checked_runs.hpp"

#include <algorithm>

#include "problems/problem.hpp"
#include "problems/walk.hpp"

namespace dicegrid {
namespace {

RunSettings quietly(const RunLog& log) {
  RunSettings settings = log.settings();
  settings.quiet = true;
  return settings;
}

bool fails(const Case& input, const Outcome& outcome) {
  return !passed_a_limit(outcome) &&
         (!outcome.succeeded() || answer_in(outcome.output, View::everything, 0) !=
                                      predict(problem_for(input.problem).rules, input).numbers);
}

}  // namespace

std::optional<Case> failed_when_checked(Runner& checked, const RunLog& log,
                                        std::uint64_t most_moves) {
  std::vector<Case> cases;
  std::vector<std::string> texts;
  for (const Run& run : log.all()) {
    if (!run.legal) continue;
    cases.push_back(run.input.commands.empty() ? first_moves(run.input, most_moves) : run.input);
    texts.push_back(to_input_text(cases.back()));
  }
  const std::vector<Outcome> outcomes = checked.run_all(texts, quietly(log));
  for (std::size_t at = 0; at < outcomes.size(); ++at) {
    // The batch itself may be the cause, so a process of its own must fail too.
    if (fails(cases[at], log.with_answer(outcomes[at])) &&
        fails(cases[at], log.with_answer(checked.run_all({texts[at]}, quietly(log)).at(0)))) {
      return cases[at];
    }
  }
  return std::nullopt;
}

bool differs_when_checked(Runner& checked, const RunLog& log, const Run& run) {
  if (passed_a_limit(run.outcome)) return false;
  const Outcome outcome =
      log.with_answer(checked.run_all({to_input_text(run.input)}, quietly(log)).at(0));
  return !passed_a_limit(outcome) &&
         (outcome.ending == Outcome::Ending::crashed || !same_result(outcome, run.outcome));
}

}  // namespace dicegrid
