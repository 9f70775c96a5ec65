#include "check/check.hpp"

#include <algorithm>

#include "check/cause.hpp"
#include "check/explain.hpp"
#include "check/findings.hpp"
#include "check/notes.hpp"
#include "check/verdict.hpp"
#include "core/failure.hpp"
#include "core/say.hpp"
#include "judge/recognise.hpp"
#include "judge/suite_run.hpp"
#include "problems/shared_mistakes.hpp"

namespace dicegrid {
namespace {

using Stage = CheckProgress::Stage;

constexpr std::size_t most_compiler_output = std::size_t{32} << 10U;

void append(std::vector<ReportNote>& notes, const std::vector<ReportNote>& more) {
  notes.insert(notes.end(), more.begin(), more.end());
}

Report report_before_running(const Solution& solution, Workspace* source,
                             const CheckOptions& options) {
  Report report{.solution = solution.name,
                .problem = problem_given(solution, options),
                .reveal = options.reveal,
                .seed = options.seed,
                .earlier_steps = options.earlier_steps};
  if (source == nullptr) return report;
  report.source = source->text();
  report.notes = source->source().notes;
  append(report.notes, source->recipe().notes);
  report.tip = source->recipe().tip;
  if (const Outcome& built = source->plain().built(); !built.succeeded()) {
    report.verdict = Verdict::compile_error;
    report.compiler_output = source->in_users_terms(built.errors.substr(0, most_compiler_output));
    if (options.reveal >= Reveal::line) report.cause.stops = first_compile_error(*source);
    append(report.notes, notes_on_a_build(built, source->source().tree));
  }
  return report;
}

/// Runs the tests, or the user's own input, and returns the run that the report is about.
const Run* run_tests(RunLog& log, const CountingRunner& runner, const CheckOptions& options,
                     const std::function<void()>& on_failure, Report& report) {
  if (options.last_failure && options.last_failure->problem == log.problem() && !options.input) {
    report.last_failure_is_fixed = !log.run_one(*options.last_failure)->failed();
  }
  const Run* own = options.input ? log.run_one(*options.input) : nullptr;
  // The suite also gives the evidence from which a mistake is named.
  if (own == nullptr || (own->failed() && options.reveal >= Reveal::mistake)) {
    report.tests =
        run_suite(log, options.seed, options.user_tests, runner.always_ended(), on_failure);
  }
  report.user_tests = static_cast<std::size_t>(
      std::ranges::count(options.user_tests, log.problem(), &Case::problem));
  for (const Run& each : log.all()) {
    report.slowest = std::max(report.slowest, each.outcome.processor_time);
  }
  report.limits = log.settings().limits;
  return own != nullptr ? own : log.first_failure();
}

void add_failure(const FailureReport& failure, const Workspace* source, Report& report) {
  report.verdict = failure.counterexample.verdict;
  report.run = failure.counterexample;
  if (source != nullptr) {
    report.run->outcome.errors = source->in_users_terms(report.run->outcome.errors);
  }
  report.first_wrong_move = failure.first_wrong_move;
  report.passed_small_tests = failure.passed_small_tests;
}

/// For what follows the verdict, which stands whatever becomes of that.
void unless_it_fails(Report& report, const std::function<void()>& work) {
  std::optional<Text> cause;
  try {
    work();
  } catch (const Failure& failure) {
    cause = failure.text();
  } catch (const std::exception& error) {
    cause = to_text(error.what());
  }
  if (cause && std::ranges::count(report.notes, cut_short, &ReportNote::id) == 0) {
    report.notes.push_back(explaining_failed(*cause));
  }
}

void explain_by_output(Report& report, FailureReport failure, Runner& runner, const RunLog& log) {
  if (failure.diagnosis.mistakes.empty() && expects_a_test_count(runner, log)) {
    failure.diagnosis = {{reads_a_test_count()}, {}, nullptr};
  }
  report.cause = cause_of(failure, {});
  if (report.reveal == Reveal::fix) report.notes.push_back(no_fix(SearchEnd::no_source));
}

/// The stages, in order. `source` is null for a program that runs as it is.
Report judge_and_explain(const Solution& solution, Workspace* source, const CheckOptions& options,
                         CheckProgress& progress) {
  Report report = report_before_running(solution, source, options);
  if (report.verdict == Verdict::compile_error) return report;
  Program& program = source != nullptr ? source->plain() : *solution.program;
  CountingRunner runner(program, progress.runs);

  if (!report.problem) {
    progress.stage = Stage::recognising;
    const Recognised recognised = tell_problem(solution, source, runner, options);
    report.problem = recognised.problem;
    append(report.notes, recognised.notes);
  }

  progress.stage = Stage::testing;
  RunLog log(runner, *report.problem, settings_for(solution, options, report.problem),
             options.deadline);
  // The traced copy builds while the failing input is made small.
  const auto prepare = [&] {
    if (source == nullptr || options.reveal < Reveal::mistake) return;
    unless_it_fails(report, [&] { source->start(Variant::traced); });
  };
  const Run* run = run_tests(log, runner, options, prepare, report);
  if (source != nullptr) {
    append(report.notes, notes_on_local_files(source->recipe().local_files, runner, log));
  }

  if (run != nullptr && run->failed()) {
    program.rule_out_machine(*run, report.limits);
    progress.stage = Stage::explaining;
    FailureReport failure{*run, {}, {}, log.passed_small_tests()};
    unless_it_fails(report, [&] { failure = explain_failure(log, options.input ? run : nullptr); });
    add_failure(failure, source, report);
    options.on_progress(report);

    unless_it_fails(report, [&] {
      if (options.reveal < Reveal::mistake) return;
      if (source != nullptr) {
        return explain(report, solution, *source, log, failure, options, progress);
      }
      explain_by_output(report, failure, runner, log);
    });
  } else if (run != nullptr) {
    report.verdict = Verdict::passed_input;
    report.run = *run;
  } else if (source != nullptr && source->language().has_checked_build) {
    progress.stage = Stage::double_checking;
    options.on_progress(report);
    unless_it_fails(report, [&] {
      if (const auto lucky = passes_by_luck(*source, log)) {
        report.notes.insert(report.notes.begin(), *lucky);
      }
    });
  }
  append(report.notes, notes_on_runs(log));
  report.runs = progress.runs;
  return report;
}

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
    case Stage::mending:
      return say({"looking for a fix, {0} tried", "고칠 방법을 찾는 중, {0} 시도"},
                 counted(mutants, "edit", "가지"));
    case Stage::double_checking:
      return say(
          {"passed every test; checking for luck", "모든 테스트 통과, 우연이 아닌지 확인 중"});
    case Stage::explaining:
      break;
  }
  return say({"looking for the mistake, {0}", "실수를 찾는 중, {0}"}, count);
}

Report check(const Solution& solution, Toolchain& toolchain, const CheckOptions& options,
             CheckProgress& progress) {
  try {
    std::optional<Workspace> source;
    if (solution.language != nullptr) source.emplace(solution, toolchain, !options.input);
    try {
      return judge_and_explain(solution, source ? &*source : nullptr, options, progress);
    } catch (const SharedRunDiffers&) {
      CheckOptions fresh = options;
      fresh.fresh = true;
      return judge_and_explain(solution, source ? &*source : nullptr, fresh, progress);
    }
  } catch (const Failure& failure) {
    return not_judged(solution.name, options, failure.text());
  }
}

Report not_judged(const std::string& solution, const CheckOptions& options, Text cause) {
  return {.solution = solution,
          .problem = options.problem ? options.problem : problem_in_path(solution),
          .verdict = Verdict::not_judged,
          .reveal = options.reveal,
          .seed = options.seed,
          .error = std::move(cause)};
}

}  // namespace dicegrid
