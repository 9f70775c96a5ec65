#include "cli/help.hpp"

#include "core/names.hpp"
#include "core/say.hpp"

namespace dicegrid {
namespace {

void add_heading(Lines& lines, const Text& heading, const Style& style) {
  append(lines, {"", style.paint(Tone::strong, style(heading))});
}

void add_entry(Lines& lines, const std::string& term, const Text& meaning, const Style& style) {
  append(lines, wrapped(style(meaning), "  " + left_aligned(term + "  ", 22)));
}

void add_options(Lines& lines, std::vector<Option> options, const Style& style) {
  for (Option& option : common_options()) options.push_back(std::move(option));
  for (const Option& option : options) {
    std::string names = option.names;
    if (const std::size_t comma = names.find(','); comma != std::string::npos) {
      names.insert(comma + 1, " ");
    }
    add_entry(lines, option.value.empty() ? names : names + ' ' + option.value, option.help, style);
  }
}

std::string usage(const std::string& words, const Style& style) {
  return style(say({"Usage: dicegrid {0} [OPTIONS]", "사용법: dicegrid {0} [옵션]"}, words));
}

}  // namespace

std::string general_help(const std::vector<Subcommand>& commands, const Style& style) {
  Lines lines{usage("COMMAND", style), ""};
  append(
      lines,
      wrapped(style(say(
          {"Solves a rolling-die problem ({0}), shows every roll, and finds the mistake in your own program.",
           "주사위 굴리기 문제({0})를 풀고, 구르는 과정을 보여 주고, 내 프로그램의 실수를 찾아 줍니다."},
          problem_choices()))));
  add_heading(lines, say({"Commands:", "명령:"}), style);
  for (const Subcommand& command : commands) {
    add_entry(lines, command.name + ' ' + command.operands, command.summary, style);
  }
  add_heading(lines, say({"Options:", "옵션:"}), style);
  add_options(
      lines,
      {{"--version", "", say({"show the version", "버전을 보여 줍니다"})},
       {"--notices", "",
        say({"show the licences of the libraries inside",
             "포함된 라이브러리의 라이선스를 보여 줍니다"})},
       {"--help-all", "", say({"show every command's help", "모든 명령의 도움말을 보여 줍니다"})}},
      style);
  add_heading(lines, say({"Exit status:", "종료 코드:"}), style);
  add_entry(lines, "0", say({"done, or accepted", "완료 또는 정답"}), style);
  add_entry(lines, "1", say({"a checked solution is not accepted", "채점한 풀이가 정답이 아님"}),
            style);
  add_entry(lines, "2",
            say({"bad usage, bad input, a missing compiler or a failed write",
                 "잘못된 사용법이나 입력, 컴파일러 없음, 쓰기 실패"}),
            style);
  return joined(lines);
}

std::string help_for(const Subcommand& command, const Style& style) {
  Lines lines{usage(command.name + ' ' + command.operands, style), ""};
  append(lines, wrapped(style(command.summary), command.name + ": "));
  lines.emplace_back();
  append(lines, wrapped(style(command.details)));
  // Under a bare "Options:" or "Examples:", help2man would pool those of every command.
  add_heading(lines, say({"Options of {0}:", "{0} 옵션:"}, command.name), style);
  add_options(lines, command.options, style);
  add_heading(lines, say({"Examples of {0}:", "{0} 사용 예:"}, command.name), style);
  // Each is a paragraph, or the man page would run them together.
  for (const std::string& example : command.examples) append(lines, {"  " + example, ""});
  lines.pop_back();
  return joined(lines);
}

std::string all_help(const std::vector<Subcommand>& commands, const Style& style) {
  std::string help = general_help(commands, style);
  for (const Subcommand& command : commands) {
    // The stars make it a section of the man page.
    help += "\n*" + command.name + "*\n\n" + help_for(command, style);
  }
  return help;
}

}  // namespace dicegrid
