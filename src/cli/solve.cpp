#include <dicegrid/solve.hpp>

#include "cli/arguments.hpp"
#include "cli/case_file.hpp"
#include "core/format.hpp"
#include "core/names.hpp"
#include "core/say.hpp"
#include "system/terminal.hpp"

namespace dicegrid {
namespace {

// Answers wait until this much has been read, so that a small refused input prints none.
constexpr std::uint64_t hold_for_bytes = std::uint64_t{1} << 20U;
constexpr std::size_t worth_a_write = std::size_t{16} << 10U;

int run_solve(const Arguments& arguments, const Console& console) {
  const ReadOptions options{arguments.problem(), arguments.has("--strict")};
  CaseFile file(arguments.operands.empty() ? "-" : arguments.operands[0], console);
  const bool shares_terminal = is_terminal(Stream::output);
  const auto print = [&](std::string_view text) {
    if (shares_terminal) file.hide_progress();
    Console::print(text);
  };
  file.read(options, [&](CaseReader& reader) {
    std::string held;
    solve_all(reader, [&](std::string_view piece) {
      if (file.bytes_read() < hold_for_bytes || held.size() + piece.size() < worth_a_write) {
        held += piece;
        return;
      }
      print(held);
      held.clear();
      print(piece);
    });
    print(held);
  });
  return exit_done;
}

}  // namespace

Subcommand solve_command() {
  std::vector<Text> headers;
  headers.reserve(all_problems.size());
  for (const ProblemId problem : all_problems) {
    headers.push_back(to_text(name_of(problem)) + to_text(": ") +
                      to_text(format_of(problem).header));
  }
  return {
      "solve",
      "[FILE]",
      1,
      say({"print the right answer for an input", "입력의 정답을 출력합니다"}),
      say({"The first line tells the problem ({0}). A file may hold several cases, labels and "
           "pasted answers. No FILE, or -, is standard input.",
           "첫 줄을 보고 문제를 구별합니다({0}). 한 파일에 여러 케이스와 제목, 붙여 넣은 답이 섞여 있어도 "
           "됩니다. FILE이 없거나 -이면 표준 입력을 읽습니다."},
          join(headers, "; ")),
      {{"--problem", "P",
        say({"accept only this problem: {0}", "이 문제의 입력만 받습니다: {0}"},
            problem_choices())},
       {"--strict", "",
        say({"refuse an input that is past the judge's limits",
             "채점기의 제한을 벗어난 입력을 거부합니다"})}},
      {"dicegrid solve input.txt", "dicegrid < input.txt"},
      run_solve};
}

}  // namespace dicegrid
