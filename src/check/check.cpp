#include "check/check.hpp"

#include <algorithm>

#include "check/notes.hpp"
#include "core/failure.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"
#include "judge/recognise.hpp"
#include "judge/suite_run.hpp"
#include "native/parallel_runner.hpp"

namespace dicegrid {
namespace {

using Stage = CheckProgress::Stage;

std::string last_line_of(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
  return escape_for_terminal(text.substr(text.rfind('\n') + 1).substr(0, 200));
}

[[noreturn]] void ask_for_problem(const Program& program, const Solution& solution,
                                  const Outcome& outcome) {
  Text message =
      say({"{0}: cannot tell which problem it solves; add --problem 14499, 23288 or codetree",
           "{0}: 어느 문제의 풀이인지 알 수 없습니다. --problem 14499, 23288, codetree 중 "
           "하나를 붙여 주세요"},
          escape_for_terminal(solution.text));
  const Text indent = to_text("\n  ");
  if (const std::optional<ReportNote> remark = file_out_of_reach(program)) {
    message = message + indent + remark->text;
  } else if (outcome.ending == Outcome::Ending::out_of_time) {
    message =
        message + indent +
        say({"it ran out of time on a tiny case", "아주 작은 입력에서 시간이 초과되었습니다"});
  } else if (!outcome.succeeded() && !outcome.errors.empty()) {
    message =
        message + indent +
        say({"on a tiny case it ended with: {0}", "아주 작은 입력에서 이렇게 끝났습니다: {0}"},
            last_line_of(outcome.errors));
  }
  throw Failure(message);
}

}  // namespace

Report check(const Solution& solution, const CheckOptions& options, CheckProgress& progress) {
  Report report;
  report.solution = solution.text;
  report.seed = options.seed;
  report.problem = options.problem;
  if (!report.problem) {
    report.problem = problem_in_name(
        solution.is_command ? solution.text : to_utf8(to_path(solution.text).filename()));
  }

  Program program(solution, options.limits, progress.runs);
  if (const std::optional<ReportNote> remark = pasted_spaces(program))
    report.notes.push_back(*remark);
  if (program.compile_error()) {
    report.verdict = Verdict::compile_error;
    report.compiler_output = *program.compile_error();
    return report;
  }

  if (!report.problem) {
    progress.stage = Stage::recognising;
    ParallelRunner scout(program);
    const Recognition recognition = recognise(scout);
    if (!recognition.problem) ask_for_problem(program, solution, recognition.first_outcome);
    report.problem = recognition.problem;
  }
  program.set_problem(format_of(*report.problem));

  progress.stage = Stage::testing;
  ParallelRunner runner(program);
  RunLog log(runner, *report.problem);
  report.tests = run_suite(log, options.seed, options.user_tests);
  report.user_tests = static_cast<std::size_t>(
      std::ranges::count(options.user_tests, *report.problem, &Case::problem));
  report.slowest = log.slowest();
  if (log.first_failure() != nullptr) {
    progress.stage = Stage::explaining;
    report.failure = explain(log);
    report.verdict = report.failure->counterexample.verdict;
  }

  if (const auto remark = local_file_in_use(program, log)) report.notes.push_back(*remark);
  if (log.nondeterministic()) report.notes.push_back(nondeterministic());
  report.runs = progress.runs;
  report.limits = program.limits();
  report.tip = program.tip();
  return report;
}

}  // namespace dicegrid
