#include <utility>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "core/failure.hpp"
#include "core/names.hpp"
#include "core/say.hpp"
#include "problems/generate.hpp"
#include "problems/problem.hpp"
#include "system/files.hpp"
#include "system/interrupt.hpp"

namespace dicegrid {
namespace {

constexpr std::uint64_t most_commands = 100'000'000;

Size chosen_size(const Arguments& arguments, const Format& format, Random& random) {
  const auto side = [&](const std::string& option) {
    const auto drawn = static_cast<std::uint64_t>(random.between(format.min_side, judge_max_side));
    return arguments.number(option, static_cast<std::uint64_t>(format.min_side), max_cells)
        .value_or(drawn);
  };
  std::uint64_t rows = side("--rows");
  std::uint64_t cols = side("--cols");
  if (format.square) {
    if (arguments.has("--rows") && arguments.has("--cols") && rows != cols) {
      throw Failure(say({"{0} has a square board, so --rows and --cols must be equal",
                         "{0} 문제의 지도는 정사각형이므로 --rows와 --cols가 같아야 합니다"},
                        format.name));
    }
    rows = cols = arguments.has("--cols") ? cols : rows;
  }
  if (rows * cols > max_cells) {
    throw Failure(say({"a board has at most 10^8 cells, and {0} x {1} is more",
                       "칸은 10^8개 이하여야 하는데 {0} x {1} 지도는 그보다 큽니다"},
                      rows, cols));
  }
  const std::uint64_t moves =
      arguments.number("--moves", 1, format.has_commands ? most_commands : max_scoring_moves)
          .value_or(1 + random.below(judge_max_moves));
  return {static_cast<int>(rows), static_cast<int>(cols), moves};
}

void export_suite(const Problem& problem, std::uint64_t seed, const Path& folder,
                  const Console& console) {
  std::vector<std::pair<Path, std::string>> files;
  for (const Test& test : whole_suite(problem, seed)) {
    const std::string number = std::to_string(101 + files.size() / 2).substr(1);
    const std::string name = std::string(problem.format.name) + "-s" + std::to_string(seed) + '-' +
                             number + '-' + test.name;
    files.emplace_back(folder / (name + ".in"), to_input_text(test.input));
    files.emplace_back(folder / (name + ".out"), solve(test.input));
  }
  for (const auto& [path, text] : files) {
    if (!holds_something_else(path, text)) continue;
    throw Failure(
        say({"{0} exists and holds something else, so nothing was written; choose "
             "another folder",
             "{0} 파일에 다른 내용이 있어 아무것도 쓰지 않았습니다. 다른 폴더를 고르세요"},
            printable(path)));
  }
  defer_interrupts();
  make_folders(folder);
  for (const auto& [path, text] : files) write_file(path, text);
  console.tell(say({"wrote {0} tests with their answers to {1}",
                    "테스트 {0}개와 정답을 {1} 폴더에 저장했습니다"},
                   files.size() / 2, printable(folder)));
}

int run_gen(const Arguments& arguments, const Console& console) {
  const std::optional<ProblemId> id = arguments.problem();
  if (!id) {
    throw Failure(say({"gen needs --problem {0}", "gen에는 --problem 옵션이 필요합니다: {0}"},
                      problem_choices()));
  }
  const Problem& problem = problem_for(*id);
  if (const auto folder = arguments.text("--suite")) {
    if (arguments.has("--rows") || arguments.has("--cols") || arguments.has("--moves")) {
      throw Failure(
          say({"--suite has sizes of its own, so it takes no --rows, --cols or --moves",
               "--suite는 크기가 정해져 있어 --rows, --cols, --moves와 함께 쓸 수 없습니다"}));
    }
    export_suite(problem, arguments.seed(), to_path(*folder), console);
    return exit_done;
  }
  Random random(arguments.seed());
  const Size size = chosen_size(arguments, problem.format, random);
  const Case input = random_case(problem.format, random, size);
  Console::print(to_input_text(input));
  if (!within_judge_limits(input)) {
    console.note(say({"this is larger than the judge would send (20 x 20, 1,000 moves)",
                      "채점기가 주는 크기(20 x 20, 이동 1,000번)보다 큽니다"}));
  }
  return exit_done;
}

}  // namespace

Subcommand gen_command() {
  return {
      "gen",
      "--problem P",
      0,
      say({"print a random input, or export the test suite",
           "무작위 입력을 출력하거나 테스트 묶음을 내보냅니다"}),
      say({"Sizes that you leave out are drawn within the judge's limits. A seed gives the same "
           "bytes on every platform.",
           "정하지 않은 크기는 채점기의 제한 안에서 고릅니다. 시드가 같으면 어느 운영체제에서나 "
           "결과가 같습니다."}),
      {{"--problem", "P", problem_choices()},
       {"--seed", "S", say({"the seed (default: 1)", "난수 시드 (기본값: 1)"})},
       {"--rows", "N", say({"the number of rows", "행의 수"})},
       {"--cols", "M", say({"the number of columns", "열의 수"})},
       {"--moves", "K", say({"the number of moves", "이동 횟수"})},
       {"--suite", "DIR",
        say({"write the tests that check uses, as NAME.in and NAME.out",
             "check가 쓰는 테스트를 NAME.in, NAME.out 파일로 저장합니다"})}},
      {"dicegrid gen --problem 23288 --rows 3 --cols 4 --moves 5",
       "dicegrid gen --problem 14499 --suite tests"},
      run_gen};
}

}  // namespace dicegrid
