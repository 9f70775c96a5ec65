#include "workspace/checked_runs.hpp"

#include <algorithm>

#include "problems/problem.hpp"
#include "problems/walk.hpp"

namespace dicegrid {
namespace {

// A checked build is slow, and a walk of this length has been all over a board.
constexpr std::uint64_t most_checked_moves = 45;

RunSettings quietly(const RunLog& log) {
  RunSettings settings = log.settings();
  settings.quiet = true;
  return settings;
}

std::vector<std::pair<Case, Outcome>> run_checked(Runner& checked, const RunLog& log) {
  std::vector<Case> cases;
  std::vector<std::string> texts;
  for (const Run& run : log.all()) {
    if (!run.legal) continue;
    cases.push_back(run.input.commands.empty() ? first_moves(run.input, most_checked_moves)
                                               : run.input);
    texts.push_back(to_input_text(cases.back()));
  }
  std::vector<std::pair<Case, Outcome>> runs;
  for (Outcome& outcome : checked.run_all(texts, quietly(log))) {
    if (!passed_a_limit(outcome)) {
      runs.emplace_back(cases[runs.size()], log.with_answer(std::move(outcome)));
    }
  }
  return runs;
}

}  // namespace

std::optional<Case> failed_when_checked(Runner& checked, const RunLog& log) {
  for (const auto& [input, outcome] : run_checked(checked, log)) {
    const Numbers printed = answer_in(outcome.output, View::everything, 0);
    if (!outcome.succeeded() ||
        printed != predict(problem_for(log.problem()).rules, input).numbers) {
      return input;
    }
  }
  return std::nullopt;
}

bool stops_when_checked(Runner& checked, const RunLog& log) {
  return std::ranges::any_of(run_checked(checked, log),
                             [](const auto& run) { return !run.second.succeeded(); });
}

bool differs_when_checked(Runner& checked, const RunLog& log, const Run& run) {
  if (passed_a_limit(run.outcome)) return false;
  const Outcome outcome =
      log.with_answer(checked.run_all({to_input_text(run.input)}, quietly(log)).at(0));
  return !passed_a_limit(outcome) &&
         (outcome.ending == Outcome::Ending::crashed || !same_result(outcome, run.outcome));
}

}  // namespace dicegrid
