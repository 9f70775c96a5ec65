#include "check/check.hpp"

#include <algorithm>
#include <utility>

#include "workspace/workspace.hpp"
#include "check/lines.hpp"
#include "check/notes.hpp"
#include "core/failure.hpp"
#include "core/format.hpp"
#include "core/say.hpp"
#include "judge/recognise.hpp"
#include "judge/suite_run.hpp"

namespace dicegrid {
namespace {

using Stage = CheckProgress::Stage;

constexpr double judge_seconds = 2;
constexpr std::uint64_t most_judge_memory_mb = 1024;
constexpr std::uint64_t output_bytes = 16 * mebibyte;

/// Counts the runs, and knows a runtime's words for running out of memory.
class CountingRunner final : public Runner {
 public:
  CountingRunner(Runner& program, std::atomic<std::size_t>& runs)
      : program_(program), runs_(runs) {}

  std::vector<Outcome> run_all(const std::vector<std::string>& inputs,
                               const RunSettings& settings) override {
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
      has_passed_a_limit_ |= passed_a_limit(outcome);
    }
    return outcomes;
  }

  [[nodiscard]] std::size_t width(const RunSettings& settings) const override {
    return program_.width(settings);
  }

  /// It has been run, and never had to be stopped.
  [[nodiscard]] bool always_ended() const { return runs_ != 0 && !has_passed_a_limit_; }

 private:
  Runner& program_;
  std::atomic<std::size_t>& runs_;
  bool has_passed_a_limit_ = false;
};

class Checker {
 public:
  /// `builds` is null without a source.
  Checker(const Solution& solution, Builds* builds, const CheckOptions& options,
          CheckProgress& progress)
      : solution_(solution),
        builds_(builds),
        program_(builds != nullptr ? builds->plain() : *solution.program),
        runner_(program_, progress.runs),
        options_(options),
        progress_(progress) {}

  Report run(bool fresh) {
    fresh_ = fresh;
    report_ = {.solution = solution_.name, .problem = options_.problem, .seed = options_.seed};
    if (!report_.problem) {
      report_.problem = problem_in_name(solution_.full_path.empty() ? solution_.name
                                                                    : file_name_of(solution_.name));
    }
    if (builds_ != nullptr) {
      report_.source = builds_->source().tree.text();
      report_.notes = builds_->source().notes;
      for (const ReportNote& note : builds_->recipe().notes) report_.notes.push_back(note);
      report_.tip = builds_->recipe().tip;
    }
    if (builds_ != nullptr && !program_.built().succeeded()) {
      describe_compile_error(*builds_, report_);
    } else {
      judge();
    }
    return std::move(report_);
  }

 private:
  [[nodiscard]] RunSettings settings_for(std::uint64_t judge_mb) const {
    const SourceLanguage* language = solution_.language;
    const double allowed = language == nullptr
                               ? judge_seconds
                               : judge_seconds * language->time_factor + language->extra_seconds;
    const std::uint64_t extra_mb = language == nullptr ? 0 : language->extra_memory_mb;
    return {{Seconds(options_.seconds.value_or(allowed)),
             (options_.memory_mb.value_or(judge_mb) + extra_mb) * mebibyte, output_bytes},
            fresh_};
  }

  /// By what it answers, else by how it reads its first line, else by where it is kept.
  ProblemId tell_problem() {
    progress_.stage = Stage::recognising;
    const std::optional<ProblemId> by_path = problem_in_path(solution_.full_path);
    std::optional<ProblemId> likeliest;
    if (builds_ != nullptr) {
      likeliest = problem_with_header_size(header_size_read(builds_->outline()));
    }
    if (!likeliest) likeliest = by_path;

    std::optional<ProblemId> found =
        recognise(runner_, settings_for(most_judge_memory_mb), likeliest);
    if (!found) found = likeliest;
    if (!found) report_.notes.push_back(problem_assumed(all_problems[0]));
    if (found && by_path && found != by_path) {
      report_.notes.push_back(named_for_another(*found, *by_path));
    }
    return found.value_or(all_problems[0]);
  }

  void judge() {
    if (!report_.problem) report_.problem = tell_problem();
    const ProblemId problem = *report_.problem;
    progress_.stage = Stage::testing;
    RunLog log(runner_, problem,
               settings_for(static_cast<std::uint64_t>(format_of(problem).judge_memory_mb)),
               options_.deadline);
    report_.limits = log.settings().limits;
    if (options_.last_failure && options_.last_failure->problem == problem) {
      report_.last_failure_is_fixed = !log.run_one(*options_.last_failure)->failed();
    }
    // The traced copy takes longer to build than the rest takes to run, so it starts at once.
    const auto start_tracing = [&] {
      if (builds_ != nullptr) builds_->start({.traced = true});
    };
    report_.tests =
        run_suite(log, options_.seed, options_.user_tests, runner_.always_ended(), start_tracing);
    report_.user_tests =
        static_cast<std::size_t>(std::ranges::count(options_.user_tests, problem, &Case::problem));
    for (const Run& each : log.all()) {
      report_.slowest = std::max(report_.slowest, each.outcome.processor_time);
    }

    if (const Run* failed = log.first_failure()) {
      program_.rule_out_machine(*failed, report_.limits);
      progress_.stage = Stage::explaining;
      start_tracing();
      report_.failure = explain_failure(log);
      report_.verdict = report_.failure->counterexample.verdict;
    }
    if (builds_ != nullptr) {
      add_local_file_note(builds_->recipe().local_files, runner_, log, report_.notes);
      find_lines(*builds_, log, report_);
    }
    add_notes_on_runs(log, report_.notes);
    report_.runs = progress_.runs;
  }

  const Solution& solution_;
  Builds* builds_;
  Program& program_;
  CountingRunner runner_;
  const CheckOptions& options_;
  CheckProgress& progress_;
  bool fresh_ = false;
  Report report_;
};

}  // namespace

Text CheckProgress::describe() const {
  const Text count = counted(runs, "run", "번 실행");
  switch (stage) {
    case Stage::building:
      return say({"building", "빌드 중"});
    case Stage::recognising:
      return say({"finding which problem it solves", "어느 문제인지 확인 중"});
    case Stage::testing:
      return say({"testing, {0}", "채점 중, {0}"}, count);
    case Stage::explaining:
      break;
  }
  return say({"looking for the mistake, {0}", "실수를 찾는 중, {0}"}, count);
}

Report check(const Solution& solution, Toolchain& toolchain, const CheckOptions& options,
             CheckProgress& progress) {
  try {
    std::optional<Builds> builds;
    if (solution.language != nullptr) builds.emplace(solution, toolchain);
    Checker checker(solution, builds ? &*builds : nullptr, options, progress);
    try {
      return checker.run(options.fresh);
    } catch (const SharedRunDiffers&) {
      return checker.run(true);
    }
  } catch (const Failure& failure) {
    return not_judged(solution.name, options, failure.text());
  }
}

Report not_judged(const std::string& solution, const CheckOptions& options, Text cause) {
  return {.solution = solution,
          .problem = options.problem ? options.problem : problem_in_path(solution),
          .verdict = Verdict::not_judged,
          .seed = options.seed,
          .error = std::move(cause)};
}

}  // namespace dicegrid
