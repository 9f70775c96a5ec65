#include "check/check.hpp"

#include <algorithm>
#include <limits>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "core/failure.hpp"
#include "core/names.hpp"
#include "core/say.hpp"
#include "native/program.hpp"
#include "native/saved_case.hpp"
#include "native/solutions.hpp"
#include "native/toolchain.hpp"
#include "native/user_tests.hpp"
#include "native/watcher.hpp"
#include "report/report.hpp"
#include "system/interrupt.hpp"

namespace dicegrid {
namespace {

// Explaining takes seconds. This only keeps a very slow machine from going on for ever.
constexpr std::chrono::minutes longest_check(3);

CheckOptions chosen_options(const Arguments& arguments, const Console& console) {
  CheckOptions options{.problem = arguments.problem(),
                       .seed = arguments.seed(),
                       .seconds = arguments.seconds("--time-limit"),
                       .memory_mb = arguments.number("--memory-limit", 8, 1U << 20U),
                       .fresh = arguments.has("--fresh")};
  if (const std::optional<std::string> folder = arguments.text("--tests")) {
    UserTests tests = read_user_tests(to_path(*folder));
    for (const Text& note : tests.notes) console.note(note);
    options.user_tests = std::move(tests.cases);
  }
  return options;
}

void refuse_clashes(const Arguments& arguments) {
  if (arguments.text("--run").has_value() == !arguments.operands.empty()) {
    throw Failure(say(
        {"check needs either solution files or --run 'COMMAND', as in: dicegrid check main.py",
         "check에는 풀이 파일과 --run 'COMMAND' 중 하나만 필요합니다. 예: dicegrid check main.py"}));
  }
  for (const auto& [first, second] :
       {std::pair("--json", "--summary"), {"--watch", "--run"}, {"--watch", "--summary"}}) {
    if (!arguments.has(first) || !arguments.has(second)) continue;
    throw Failure(
        say({"{0} and {1} cannot be used together", "{0} 옵션과 {1} 옵션은 함께 쓸 수 없습니다"},
            first, second));
  }
}

class CheckCommand {
 public:
  CheckCommand(const Arguments& arguments, const Console& console)
      : arguments_(arguments), console_(console), options_(chosen_options(arguments, console)) {}

  int run() {
    const std::vector<std::string> names = chosen_names();
    defer_interrupts();
    if (arguments_.has("--watch")) watch(names);
    std::vector<Report> reports;
    for (const std::string& name : names) {
      // Compiling a header ahead pays for itself from the third file on.
      if (names.size() - reports.size() > 2) toolchain_.expect_more();
      reports.push_back(check_and_show(name, options_));
    }
    if (arguments_.has("--summary")) {
      Console::print(summary_markdown(reports, console_.style.language));
    } else if (!arguments_.has("--json") && reports.size() > 1) {
      Console::print('\n' + summary_table(reports, console_.style));
    }
    for (const Report& report : reports) {
      if (report.verdict == Verdict::not_judged) status_ = exit_failure;
      if (report.verdict != Verdict::accepted) status_ = std::max(status_, exit_not_accepted);
    }
    return status_;
  }

 private:
  std::vector<std::string> chosen_names() {
    if (const std::optional<std::string> command = arguments_.text("--run")) return {*command};
    std::vector<std::string> names;
    for (const std::string& operand : arguments_.operands) {
      std::error_code ignored;
      if (!std::filesystem::is_directory(to_path(operand), ignored)) {
        names.push_back(operand);
        continue;
      }
      const FoundSolutions found = find_solutions(to_path(operand));
      names.insert(names.end(), found.names.begin(), found.names.end());
      console_.tell(say({"{0}: found {1}, and passed over {2}",
                         "{0}: 풀이 {1}를 찾았고, 다른 파일 {2}는 건너뜁니다"},
                        printable(to_path(operand)), counted(found.names.size(), "solution", "개"),
                        counted(found.passed_over, "other file", "개")));
    }
    return names;
  }

  /// Only an interrupt ends it.
  [[noreturn]] void watch(const std::vector<std::string>& names) {
    Watcher watcher(names);
    std::map<std::string, std::optional<Case>> last_failures;
    for (std::vector<std::string> changed = names;; changed = watcher.wait_for_saves()) {
      for (const std::string& name : changed) {
        CheckOptions options = options_;
        options.last_failure = last_failures[name];
        const Report report = check_and_show(name, options);
        if (report.failure) last_failures[name] = report.failure->counterexample.input;
        if (report.verdict == Verdict::accepted) last_failures[name].reset();
      }
      toolchain_.expect_more();
      console_.tell(say({"Waiting for the next save. Ctrl-C stops.",
                         "파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요."}));
    }
  }

  Report check_one(const std::string& name, CheckOptions options) {
    options.deadline = [end = std::chrono::steady_clock::now() + longest_check] {
      throw_if_interrupted();
      return std::chrono::steady_clock::now() > end;
    };
    CheckProgress progress;
    const std::string label = clipped(printable(to_path(name).filename()), 30);
    const Progress line(std::chrono::milliseconds(100),
                        [&] { return label + ": " + console_.style(progress.describe()); });
    try {
      const Solution solution = arguments_.has("--run")
                                    ? Solution{.name = name, .program = shell_program(name)}
                                    : read_solution(name);
      return check(solution, toolchain_, options, progress);
    } catch (const Failure& failure) {
      return not_judged(name, options, failure.text());
    } catch (const std::system_error& error) {
      return not_judged(name, options,
                        say({"cannot start a thread: {0}; see \"ulimit -u\"",
                             "스레드를 시작할 수 없습니다: {0}. \"ulimit -u\"를 확인하세요"},
                            words_for(error.code())));
    }
  }

  Report check_and_show(const std::string& name, const CheckOptions& options) {
    Report report = check_one(name, options);
    const Language language = console_.style.language;
    if (report.verdict == Verdict::not_judged) console_.tell(to_text("dicegrid: ") + report.error);
    if (arguments_.has("--json")) {
      Console::print(json_report(report, language));
    } else if (!arguments_.has("--summary") && report.verdict != Verdict::not_judged) {
      Console::print((std::exchange(has_printed_, true) ? "\n" : "") +
                     text_report(report, console_.style));
    }
    if (arguments_.has("--tests") && report.user_tests == 0 && report.runs != 0) {
      console_.note(say(
          {"--tests holds no test of problem {0}", "--tests 폴더에 {0} 문제의 테스트가 없습니다"},
          name_of(report.problem.value())));
    }
    if (const std::optional<std::string> folder = arguments_.text("--save");
        folder && report.failure) {
      console_.tell(say({"saved {0}.in, {0}.out and the replay {0}.html",
                         "{0}.in, {0}.out, 재생 페이지 {0}.html 파일을 저장했습니다"},
                        printable(save_case(report, to_path(*folder), language))));
    }
    return report;
  }

  const Arguments& arguments_;
  const Console& console_;
  CheckOptions options_;
  NativeToolchain toolchain_;
  int status_ = exit_done;
  bool has_printed_ = false;
};

int run_check(const Arguments& arguments, const Console& console) {
  refuse_clashes(arguments);
  return CheckCommand(arguments, console).run();
}

}  // namespace

Subcommand check_command() {
  return {
      "check",
      "PATH...",
      std::numeric_limits<std::size_t>::max(),
      say({"judge your program, and find what is wrong and where",
           "내 프로그램을 채점하고 어디가 왜 틀렸는지 알려 줍니다"}),
      say({"A path is a C, C++, Java, Python or JavaScript file, an executable, or a folder to "
           "search. A copy is built with the compilers on your PATH; your file is never changed. "
           "This is not a sandbox, so check only programs that you trust.",
           "C, C++, Java, Python, JavaScript 파일이나 실행 파일, 또는 풀이가 든 폴더를 지정하세요. "
           "복사본을 PATH의 컴파일러로 빌드하므로 원본은 바뀌지 않습니다. 샌드박스가 아니니 믿을 수 있는 "
           "프로그램만 채점하세요."}),
      {{"--problem", "P",
        say({"{0} (default: from the file's name, or from how it answers)",
             "{0} (기본값: 파일 이름이나 프로그램의 답으로 판단)"},
            problem_choices())},
       {"--watch", "",
        say({"check again whenever the file is saved", "파일을 저장할 때마다 다시 채점합니다"})},
       {"--summary", "",
        say({"print only a Markdown table of the results", "결과를 마크다운 표로만 출력합니다"})},
       {"--run", "COMMAND",
        say({"judge a shell command instead of a file", "파일 대신 셸 명령을 채점합니다"})},
       {"--save", "DIR",
        say({"keep the failing input, its answer and a replay page",
             "틀린 입력과 정답, 재생 페이지를 저장합니다"})},
       {"--tests", "DIR", say({"add your own NAME.in tests", "내 NAME.in 테스트를 추가합니다"})},
       {"--seed", "S",
        say({"the seed of the random tests (default: 1)", "무작위 테스트의 시드 (기본값: 1)"})},
       {"--time-limit", "SECS",
        say({"processor time for each run (default: 2; Java 5; Python and JavaScript 8)",
             "한 번 실행의 CPU 시간 제한(초) (기본값: 2, Java 5, Python과 JavaScript 8)"})},
       {"--memory-limit", "MB",
        say({"for each run (default: the judge's)", "메모리 제한 (기본값: 문제의 제한)"})},
       {"--fresh", "",
        say({"start a new process for every run, which is slower",
             "실행할 때마다 프로세스를 새로 시작합니다 (더 느립니다)"})},
       {"--json", "",
        say({"print one JSON object for each solution", "풀이마다 JSON 객체 하나를 출력합니다"})}},
      {"dicegrid check Main.java --watch", "dicegrid check main.py --save failed",
       "dicegrid check . --summary", "dicegrid check --run \"python3 main.py\" --problem 23288"},
      run_check};
}

}  // namespace dicegrid
