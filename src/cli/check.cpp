#include "check/check.hpp"

#include <algorithm>
#include <limits>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "core/failure.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"
#include "native/user_tests.hpp"
#include "report/report.hpp"
#include "system/interrupt.hpp"

namespace dicegrid {
namespace {

std::vector<Solution> chosen_solutions(const Arguments& arguments) {
  const std::optional<std::string> command = arguments.text("--run");
  if (command.has_value() == !arguments.operands.empty()) {
    throw Failure(say(
        {"check needs either solution files or --run 'COMMAND', as in: dicegrid check main.py",
         "check에는 풀이 파일과 --run 'COMMAND' 중 하나만 필요합니다. 예: dicegrid check main.py"}));
  }
  if (command) return {{*command, true}};
  std::vector<Solution> solutions;
  solutions.reserve(arguments.operands.size());
  for (const std::string& operand : arguments.operands) solutions.push_back({operand});
  return solutions;
}

CheckOptions chosen_options(const Arguments& arguments, const Console& console) {
  CheckOptions options{
      arguments.problem(),
      arguments.seed(),
      {},
      {arguments.seconds("--time-limit"), arguments.number("--memory-limit", 8, 1U << 20U)}};
  if (const std::optional<std::string> folder = arguments.text("--tests")) {
    UserTests tests = read_user_tests(to_path(*folder));
    for (const Text& note : tests.notes) console.note(note);
    options.user_tests = std::move(tests.cases);
  }
  return options;
}

Text describe(const CheckProgress& progress) {
  const Text runs = counted(progress.runs, "run", "번 실행");
  switch (progress.stage) {
    case CheckProgress::Stage::building:
      return say({"building", "빌드 중"});
    case CheckProgress::Stage::recognising:
      return say({"telling the problem", "어느 문제인지 확인 중"});
    case CheckProgress::Stage::testing:
      return say({"testing, {0}", "채점 중, {0}"}, runs);
    case CheckProgress::Stage::explaining:
      break;
  }
  return say({"looking for the mistake, {0}", "실수를 찾는 중, {0}"}, runs);
}

Report check_with_progress(const Solution& solution, const CheckOptions& options,
                           const Console& console) {
  CheckProgress progress;
  const std::string name = clipped(printable(to_path(solution.text).filename()), 30);
  const Progress line(std::chrono::milliseconds(100),
                      [&] { return name + ": " + console.style(describe(progress)); });
  return check(solution, options, progress);
}

void show(const Report& report, const Arguments& arguments, const Console& console) {
  const Language language = console.style.language;
  Console::print(arguments.has("--json") ? json_report(report, language)
                                         : text_report(report, console.style));
  if (arguments.has("--tests") && report.user_tests == 0 && report.runs != 0) {
    console.note(
        say({"--tests holds no test of problem {0}", "--tests 폴더에 {0} 문제의 테스트가 없습니다"},
            name_of(report.problem.value())));
  }
  if (const std::optional<std::string> folder = arguments.text("--save");
      folder && report.failure) {
    console.tell(say({"saved {0}.in, {0}.out and the replay {0}.html",
                      "{0}.in, {0}.out, 재생 페이지 {0}.html 파일을 저장했습니다"},
                     printable(save_case(report, to_path(*folder), language))));
  }
}

int run_check(const Arguments& arguments, const Console& console) {
  const std::vector<Solution> solutions = chosen_solutions(arguments);
  const CheckOptions options = chosen_options(arguments, console);
  const bool as_text = !arguments.has("--json");
  defer_interrupts();

  int status = exit_done;
  std::vector<Report> reports;
  for (const Solution& solution : solutions) {
    try {
      reports.push_back(check_with_progress(solution, options, console));
    } catch (const Failure& failure) {
      // One missing file or compiler should not cost the verdicts of the rest.
      console.tell(to_text("dicegrid: ") + failure.text());
      status = exit_failure;
      continue;
    }
    if (as_text && reports.size() > 1) Console::print("\n");
    show(reports.back(), arguments, console);
    if (reports.back().verdict != Verdict::accepted) status = std::max(status, exit_not_accepted);
  }
  if (as_text && reports.size() > 1) Console::print('\n' + summary_table(reports, console.style));
  return status;
}

}  // namespace

Subcommand check_command() {
  return {
      "check",
      "SOLUTION...",
      std::numeric_limits<std::size_t>::max(),
      say({"judge your program, and name its mistake",
           "내 프로그램을 채점하고 어떤 실수인지 알려 줍니다"}),
      say({"A solution is a C, C++, Java, Python or JavaScript file, or an executable. A copy is "
           "built with the compilers on your PATH; your file is never changed. This is not a "
           "sandbox, so check only programs that you trust.",
           "풀이는 C, C++, Java, Python, JavaScript 파일이거나 실행 파일입니다. 복사본을 PATH의 "
           "컴파일러로 빌드하므로 원본은 바뀌지 않습니다. 샌드박스가 아니니 믿을 수 있는 프로그램만 "
           "채점하세요."}),
      {{"--problem", "P",
        say({"14499, 23288 or codetree (default: from the file's name, or from how it answers)",
             "14499, 23288, codetree (기본값: 파일 이름이나 프로그램의 답으로 판단)"})},
       {"--run", "COMMAND",
        say({"judge a shell command instead of a file", "파일 대신 셸 명령을 채점합니다"})},
       {"--save", "DIR",
        say({"keep the failing input, its answer and a replay page",
             "틀린 입력과 정답, 재생 페이지를 저장합니다"})},
       {"--tests", "DIR", say({"add your own NAME.in tests", "내 NAME.in 테스트를 추가합니다"})},
       {"--seed", "S",
        say({"the seed of the random tests (default: 1)", "무작위 테스트의 시드 (기본값: 1)"})},
       {"--time-limit", "SECS",
        say({"for each run (default: 2; Java 5; Python and JavaScript 8)",
             "한 번의 시간 제한(초) (기본값: 2, Java 5, Python과 JavaScript 8)"})},
       {"--memory-limit", "MB",
        say({"default: 512 for 14499, otherwise 1024",
             "메모리 제한 (기본값: 14499는 512, 나머지는 1024)"})},
       {"--json", "",
        say({"print one JSON object for each solution", "풀이마다 JSON 객체 하나를 출력합니다"})}},
      {"dicegrid check Main.java", "dicegrid check main.py --save failed",
       "dicegrid check --run \"python3 main.py\" --problem 23288"},
      run_check};
}

}  // namespace dicegrid
