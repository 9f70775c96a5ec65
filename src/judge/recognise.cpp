#include "judge/recognise.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "problems/generate.hpp"
#include "problems/problem.hpp"
#include "problems/walk.hpp"

namespace dicegrid {
namespace {

bool mentions(const std::string& text, std::string_view name) {
  const auto digit_at = [&](std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
  };
  const bool is_number = name[0] <= '9';
  for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
    if (!is_number || (!digit_at(at - 1) && !digit_at(at + name.size()))) return true;
  }
  return false;
}

bool all_right(const std::vector<const Run*>& log, std::size_t wanted) {
  return log.size() == wanted && std::ranges::none_of(log, &Run::failed);
}

/// Whether the output is an answer to this input, rightly or with one known mistake.
bool answers(const Run& run, const Problem& problem, const Catalogue& catalogue) {
  const std::size_t count = run.expected.size();
  std::vector<Numbers> readings{answer_in(run.outcome.output, View::everything, count)};
  if (count > 1 && readings[0].size() == count) return true;
  for (const View view : debug_views) {
    readings.push_back(answer_in(run.outcome.output, view, count));
  }

  const auto printed = [&](const Numbers& numbers) {
    // Nothing, or a lone 0, is what any program prints for an input that it cannot read.
    const bool telling = numbers.size() > 1 || (numbers.size() == 1 && numbers[0] != 0);
    return telling && std::ranges::count(readings, numbers) != 0;
  };
  return printed(run.expected) ||
         std::ranges::any_of(catalogue.listed, [&](const Mistake& mistake) {
           const std::unique_ptr<Rules> rules = problem.rules.clone();
           mistake.change(*rules);
           return printed(predict(*rules, run.input).numbers);
         });
}

}  // namespace

std::optional<ProblemId> problem_in_name(std::string_view file_name) {
  std::optional<ProblemId> found;
  for (const ProblemId problem : all_problems) {
    if (!mentions(lower_case(std::string(file_name)), name_of(problem))) continue;
    if (found) return std::nullopt;
    found = problem;
  }
  return found;
}

Recognition recognise(Runner& runner) {
  Recognition recognition;
  int best_score = 0;
  for (const ProblemId id : all_problems) {
    const Problem& problem = problem_for(id);
    const std::vector<Case> cases = telling_cases(problem.format);
    RunLog log(runner, id);
    // One alone first: if it hangs, that is the only wait.
    const Run& first = *log.run_one(cases[0]);
    if (id == all_problems[0]) recognition.first_outcome = first.outcome;
    if (passed_a_limit(first.outcome)) continue;
    const std::vector<const Run*> done = log.run(cases);
    if (all_right(done, cases.size())) return {id, {}};

    const Catalogue catalogue = problem.mistakes(problem);
    int score = 0;
    for (const Run* run : done) {
      score += (run->failed() ? 0 : 1) + (answers(*run, problem, catalogue) ? 2 : 0);
    }
    // One answer that some mistake would give can be chance.
    if (score < 3 || score < best_score) continue;
    recognition.problem = score > best_score ? std::optional(id) : std::nullopt;
    best_score = score;
  }
  return recognition;
}

std::optional<ProblemId> other_problem_solved(RunLog& log) {
  for (const ProblemId id : all_problems) {
    if (id == log.problem()) continue;
    const std::vector<Case> cases = telling_cases(format_of(id));
    const Run* first = log.run_one(cases[0]);
    if (first != nullptr && !first->failed() && all_right(log.run(cases), cases.size())) {
      return id;
    }
  }
  return std::nullopt;
}

}  // namespace dicegrid
