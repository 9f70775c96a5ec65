#include "check/verdict.hpp"

#include <algorithm>

#include "check/notes.hpp"
#include "core/format.hpp"
#include "judge/recognise.hpp"
#include "problems/generate.hpp"
#include "problems/problem.hpp"

namespace dicegrid {
namespace {

constexpr double judge_seconds = 2;
constexpr std::uint64_t most_judge_memory_mb = 1024;
constexpr std::uint64_t output_bytes = 16 * mebibyte;

}  // namespace

std::vector<Outcome> CountingRunner::run_all(const std::vector<std::string>& inputs,
                                             const RunSettings& settings) {
  if (inputs.empty()) return {};
  runs_ += inputs.size();
  std::vector<Outcome> outcomes = program_.run_all(inputs, settings);
  runs_ -= inputs.size() - outcomes.size();
  for (Outcome& outcome : outcomes) {
    // A runtime that refuses an allocation dies of it before its memory is seen to be large.
    if (!outcome.succeeded() &&
        contains_any(outcome.errors, {"std::bad_alloc", "java.lang.OutOfMemoryError: Java heap",
                                      "\nMemoryError", "heap out of memory"})) {
      outcome.ending = Outcome::Ending::out_of_memory;
    }
    was_slow_ |= is_slow(outcome, settings.limits);
  }
  return outcomes;
}

RunSettings settings_for(const Solution& solution, const CheckOptions& options,
                         std::optional<ProblemId> problem) {
  const SourceLanguage* language = solution.language;
  const double allowed = language == nullptr
                             ? judge_seconds
                             : judge_seconds * language->time_factor + language->extra_seconds;
  const std::uint64_t judge_mb =
      problem ? static_cast<std::uint64_t>(format_of(*problem).judge_memory_mb)
              : most_judge_memory_mb;
  const std::uint64_t extra_mb = language == nullptr ? 0 : language->extra_memory_mb;
  return {{Seconds(options.seconds.value_or(allowed)),
           (options.memory_mb.value_or(judge_mb) + extra_mb) * mebibyte, output_bytes},
          options.fresh};
}

std::optional<ProblemId> problem_given(const Solution& solution, const CheckOptions& options) {
  if (options.input) return options.input->problem;
  if (options.problem) return options.problem;
  return problem_in_name(solution.full_path.empty() ? solution.name : file_name_of(solution.name));
}

Recognised tell_problem(const Solution& solution, Workspace* source, Runner& runner,
                        const CheckOptions& options) {
  const std::optional<ProblemId> by_path = problem_in_path(solution.full_path);
  std::optional<ProblemId> likeliest;
  if (source != nullptr) likeliest = problem_with_header_size(header_size_read(source->outline()));
  if (!likeliest) likeliest = by_path;

  std::optional<ProblemId> found =
      recognise(runner, settings_for(solution, options, std::nullopt), likeliest);
  if (!found) found = likeliest;
  if (!found) return {all_problems[0], {problem_assumed(all_problems[0])}};
  if (by_path && found != by_path) return {*found, {named_for_another(*found, *by_path)}};
  return {*found};
}

bool expects_a_test_count(Runner& runner, const RunLog& log) {
  const auto is_right = [](const Run& run) { return !run.failed() && !run.expected.empty(); };
  if (std::ranges::any_of(log.all(), is_right) ||
      is_slow(log.all().back().outcome, log.settings().limits)) {
    return false;
  }
  const Problem& problem = problem_for(log.problem());
  return std::ranges::all_of(telling_cases(problem.format), [&](const Case& input) {
    const Outcome outcome =
        log.with_answer(runner.run_all({"1\n" + to_input_text(input)}, log.settings()).at(0));
    const std::string answer = replaced(outcome.output, "#1", "");
    return outcome.succeeded() &&
           answer_in(answer, View::everything, 0) == predict(problem.rules, input).numbers;
  });
}

}  // namespace dicegrid
