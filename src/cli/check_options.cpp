#include "cli/check_options.hpp"

#include <algorithm>
#include <limits>

#include "cli/case_file.hpp"
#include "core/failure.hpp"
#include "core/names.hpp"
#include "core/say.hpp"
#include "native/user_tests.hpp"

namespace dicegrid {
namespace {

void refuse_clashes(const Arguments& arguments) {
  if (arguments.text("--run").has_value() == !arguments.operands.empty()) {
    throw Failure(say(
        {"check needs either solution files or --run 'COMMAND', as in: dicegrid check main.py",
         "check에는 풀이 파일과 --run 'COMMAND' 중 하나만 필요합니다. 예: dicegrid check main.py"}));
  }
  for (const auto& [first, second] : {std::pair("--json", "--summary"),
                                      {"--watch", "--run"},
                                      {"--watch", "--summary"},
                                      {"--json", "--format"},
                                      {"--input", "--tests"}}) {
    if (!arguments.has(first) || !arguments.has(second)) continue;
    throw Failure(
        say({"{0} and {1} cannot be used together", "{0} 옵션과 {1} 옵션은 함께 쓸 수 없습니다"},
            first, second));
  }
}

Reveal reveal_in(const Arguments& arguments) {
  const std::string word = arguments.text("--reveal").value_or("line");
  const auto* const found = std::ranges::find(reveal_names, word);
  if (found == reveal_names.end()) {
    refuse_value("--reveal",
                 say({"input, mistake, line or fix", "input, mistake, line, fix 중 하나"}), word);
  }
  return static_cast<Reveal>(found - reveal_names.begin());
}

Case own_input(const std::string& name, std::optional<ProblemId> problem, const Console& console) {
  CaseFile file(name, console, mebibyte);
  std::vector<Case> cases;
  file.read({problem}, [&](CaseReader& reader) {
    while (std::optional<Case> input = cases.size() < 2 ? reader.next_case() : std::nullopt) {
      cases.push_back(std::move(*input));
    }
  });
  if (cases.size() != 1) {
    throw Failure(
        say({"{0}: --input takes one case; for several, use --tests",
             "{0}: --input에는 케이스를 하나만 줄 수 있습니다. 여러 개는 --tests를 쓰세요"},
            file.name()));
  }
  if (!within_judge_limits(cases[0])) {
    throw Failure(say({"{0}: a judge would not send this case, so a right program may fail on it",
                       "{0}: 채점기가 주지 않는 케이스라서 맞는 프로그램도 틀릴 수 있습니다"},
                      file.name()));
  }
  return cases[0];
}

}  // namespace

CheckOptions check_options(const Arguments& arguments, const Console& console) {
  refuse_clashes(arguments);
  if (const auto format = arguments.text("--format");
      format && !is_one_of(*format, {"concise", "github"})) {
    refuse_value("--format", say({"concise or github", "concise 또는 github"}), *format);
  }
  CheckOptions options{.problem = arguments.problem(),
                       .reveal = reveal_in(arguments),
                       .seed = arguments.seed(),
                       .seconds = arguments.seconds("--time-limit"),
                       .memory_mb = arguments.number("--memory-limit", 8, 1U << 20U),
                       .fresh = arguments.has("--fresh")};
  if (const std::optional<std::string> name = arguments.text("--input")) {
    options.input = own_input(*name, options.problem, console);
  }
  if (const std::optional<std::string> folder = arguments.text("--tests")) {
    UserTests tests = read_user_tests(to_path(*folder));
    for (const Text& note : tests.notes) console.note(note);
    options.user_tests = std::move(tests.cases);
  }
  return options;
}

Subcommand check_command() {
  return {
      "check",
      "PATH...",
      std::numeric_limits<std::size_t>::max(),
      say({"judge your program, and find what is wrong and where",
           "내 프로그램을 채점하고 어디가 왜 틀렸는지 알려 줍니다"}),
      say({"A path is a C, C++, Java, Python or JavaScript file, an executable, or a folder to "
           "search. A copy is built with the compilers on your PATH; your file is never changed. "
           "On Linux and Windows the copy is kept from changing your files, but it can read them, so check only programs that you trust.",
           "C, C++, Java, Python, JavaScript 파일이나 실행 파일, 또는 풀이가 든 폴더를 지정하세요. "
           "복사본을 PATH의 컴파일러로 빌드하므로 원본은 바뀌지 않습니다. Linux와 Windows에서는 복사본이 내 파일을 바꾸지 못하게 막지만 읽을 수는 있으니, 믿을 수 있는 "
           "프로그램만 채점하세요."}),
      {{"--problem", "P",
        say({"{0} (default: from the file's name, or from how it answers)",
             "{0} (기본값: 파일 이름이나 프로그램의 답으로 판단)"},
            problem_choices())},
       {"--reveal", "LEVEL",
        say({"how much to show: input, mistake, line (the default) or fix",
             "어디까지 보여 줄지: input, mistake, line(기본값), fix"})},
       {"--input", "FILE",
        say({"run on this one case, and show both outputs (- is standard input)",
             "이 입력 하나로만 실행하고 두 출력을 보여 줍니다 (-는 표준 입력)"})},
       {"--watch", "",
        say({"check again whenever the file is saved", "파일을 저장할 때마다 다시 채점합니다"})},
       {"--format", "F",
        say({"concise or github: one line for each finding, for an editor or a pull request",
             "concise 또는 github: 편집기나 풀 리퀘스트용으로 한 줄씩 출력합니다"})},
       {"--list-skipped", "",
        say({"name the source files in a folder that were passed over",
             "폴더에서 건너뛴 소스 파일의 이름을 보여 줍니다"})},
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
      {"dicegrid check Main.java --watch", "dicegrid check main.py --reveal fix",
       "dicegrid check main.py --input my.in", "dicegrid check . --summary",
       "dicegrid check --run \"python3 main.py\" --problem 23288"},
      run_check};
}

}  // namespace dicegrid
