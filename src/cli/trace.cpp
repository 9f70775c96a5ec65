#include "render/trace.hpp"

#include <limits>
#include <utility>

#include "cli/arguments.hpp"
#include "cli/case_file.hpp"
#include "core/failure.hpp"
#include "core/say.hpp"
#include "system/interrupt.hpp"

namespace dicegrid {
namespace {

using Writer = void (*)(const Trace&, const ByteSink&);

constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

Writer chosen_writer(const Arguments& arguments) {
  const std::string extension =
      lower_case_extension(to_path(arguments.text("--output").value_or("")));
  std::string implied = "text";
  if (extension == ".html" || extension == ".htm") implied = "html";
  if (extension == ".jsonl") implied = "jsonl";

  const std::string name = arguments.text("--format").value_or(implied);
  if (name == "text") return write_text;
  if (name == "table") return write_table;
  if (name == "jsonl") return write_json_lines;
  if (name == "html") return write_page;
  refuse_value("--format", say({"text, table, jsonl or html", "text, table, jsonl, html 중 하나"}),
               name);
}

Case chosen_case(CaseFile& file, const Arguments& arguments, const Console& console) {
  const std::uint64_t wanted = arguments.number("--case", 1, no_limit).value_or(1);
  std::optional<Case> chosen;
  std::uint64_t count = 0;
  file.read({arguments.problem()}, [&](CaseReader& reader) {
    while (auto input = count + 1 == wanted ? reader.next_case() : reader.next_board()) {
      if (++count == wanted) chosen = std::move(input);
    }
  });
  const Text holds = say({"{0} holds {1}", "{0}에는 케이스가 {1} 있습니다"}, file.name(),
                         counted(count, "case", "개"));
  if (!chosen) throw Failure(to_text("--case " + std::to_string(wanted) + ": ") + holds);
  if (count > 1 && !arguments.has("--case")) {
    console.note(holds + say({"; this is the first, and --case chooses another",
                              ". 첫 번째를 보여 줍니다. 다른 것은 --case로 고르세요"}));
  }
  return std::move(*chosen);
}

void write_to_file(Writer write, const Trace& trace, const Path& path) {
  defer_interrupts();
  OutputFile file(path);
  write(trace, [&](std::string_view piece) {
    throw_if_interrupted();
    file.write(piece);
  });
  file.commit();
}

int run_trace(const Arguments& arguments, const Console& console) {
  const Writer write = chosen_writer(arguments);
  const std::uint64_t from = arguments.number("--from", 0, no_limit).value_or(0);
  const std::uint64_t to = arguments.number("--to", 0, no_limit).value_or(no_limit);
  if (to < from) {
    throw Failure(
        say({"--to {0} comes before --from {1}", "--to {0} 값이 --from {1} 값보다 작습니다"}, to,
            from));
  }
  const std::string operand = arguments.operands.empty() ? "-" : arguments.operands[0];
  const std::string output = arguments.text("--output").value_or("-");
  std::error_code ignored;
  const Path source = to_path(operand == "-" ? "/dev/stdin" : operand);
  if (output != "-" && std::filesystem::equivalent(source, to_path(output), ignored)) {
    throw Failure(say({"{0}: the output would replace the input; choose another name",
                       "{0}: 입력 파일을 덮어쓰게 됩니다. 다른 이름을 고르세요"},
                      printable(to_path(output))));
  }

  CaseFile file(operand, console);
  const Case input = chosen_case(file, arguments, console);
  if (from > input.moves) {
    throw Failure(say({"--from {0}: the case has only {1}", "--from {0}: 이동은 모두 {1}뿐입니다"},
                      from, counted(input.moves, "move", "번")));
  }
  // A page may be shared, so it names the file without the folders that it was in.
  const std::string title = operand == "-" ? "" : printable(to_path(operand).filename());
  Trace trace{input, from, std::min(to, input.moves), title, console.style};
  if (output == "-") {
    BufferedOutput buffer;
    write(trace, [&](std::string_view piece) { buffer.add(piece); });
    buffer.flush();
  } else {
    trace.style.colour = false;
    write_to_file(write, trace, to_path(output));
  }
  return exit_done;
}

}  // namespace

Subcommand trace_command() {
  return {
      "trace",
      "[FILE]",
      1,
      say({"show every roll", "주사위가 구르는 과정을 한 번씩 보여 줍니다"}),
      say({"text draws the board and the die, table gives one row a step to hold against your "
           "own debug prints, jsonl is for programs, and html is a replay page that works "
           "offline. Step 0 is the start.",
           "text는 지도와 주사위를 그리고, table은 내 디버그 출력과 비교하기 좋게 한 줄에 한 "
           "번씩 보여 줍니다. jsonl은 프로그램용이고, html은 인터넷 없이 열리는 재생 "
           "페이지입니다. 0번은 시작 상태입니다."}),
      {{"--problem", "P", say({"accept only this problem", "이 문제의 입력만 받습니다"})},
       {"--case", "N",
        say({"which of the file's cases (default: 1)", "파일의 몇 번째 케이스인지 (기본값: 1)"})},
       {"--from", "N", say({"the first step to show", "처음으로 보여 줄 이동 번호"})},
       {"--to", "N", say({"the last step to show", "마지막으로 보여 줄 이동 번호"})},
       {"--format", "F",
        say({"text (default), table, jsonl or html", "text (기본값), table, jsonl, html"})},
       {"-o,--output", "OUT",
        say({"write to a file; .html or .jsonl implies the format",
             "파일로 저장합니다. 확장자가 .html이나 .jsonl이면 그 형식을 씁니다"})}},
      {"dicegrid trace input.txt --from 3 --to 5", "dicegrid trace input.txt -o replay.html"},
      run_trace};
}

}  // namespace dicegrid
