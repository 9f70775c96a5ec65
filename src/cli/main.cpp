#include <algorithm>
#include <dicegrid/version.hpp>
#include <new>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/help.hpp"
#include "core/failure.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"
#include "system/interrupt.hpp"
#include "system/terminal.hpp"

namespace dicegrid {
namespace {

using CommandLine = std::vector<std::string>;

/// Found before anything is parsed, so that errors in the rest come in this language.
std::optional<std::string> language_asked(const CommandLine& words) {
  std::optional<std::string> asked;
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    if (*word == "--lang" && word + 1 != words.end()) asked = *(word + 1);
    if (word->starts_with("--lang=")) asked = word->substr(word->find('=') + 1);
  }
  return asked;
}

/// Takes out the first word that is not --lang or its value.
std::string take_command_word(CommandLine& words) {
  std::size_t at = 0;
  while (at < words.size() && words[at].starts_with("--lang")) {
    at += words[at] == "--lang" ? 2U : 1U;
  }
  if (at >= words.size()) return "";
  std::string word = words[at];
  words.erase(words.begin() + static_cast<std::ptrdiff_t>(at));
  return word;
}

int run_command(const Subcommand& command, const CommandLine& words, const Console& console) {
  const Arguments arguments = parse(command, words);
  if (!arguments.has("--help")) return command.run(arguments, console);
  Console::print(help_for(command, console.style));
  return exit_done;
}

int dispatch(const CommandLine& all_words, const Console& console) {
  const std::vector commands{solve_command(), trace_command(), check_command(), gen_command()};
  CommandLine words = all_words;
  std::string name = take_command_word(words);
  if (name == "help") {
    name = take_command_word(words);
    words = {"--help"};
    if (name.empty()) name = "--help";
  }
  for (const Subcommand& command : commands) {
    if (name == command.name) return run_command(command, words, console);
  }

  if (name == "--notices") {
    Console::print(notices_file("NOTICES.txt"));
  } else if (name == "--version") {
    Console::print("dicegrid " + std::string(version()) + '\n');
  } else if (name == "--help" || name == "-h") {
    Console::print(general_help(commands, console.style));
  } else if (name == "--help-all") {
    Console::print(all_help(commands, console.style));
  } else if (!name.empty() && !name.starts_with('-')) {
    throw Failure(say({"unknown command \"{0}\"; the commands are solve, trace, check and gen",
                       "알 수 없는 명령입니다: \"{0}\". 명령은 solve, trace, check, gen입니다"},
                      escape_for_terminal(name)));
  } else if (is_terminal(Stream::input)) {
    write_to(Stream::error, general_help(commands, {console.style.language}));
    return exit_failure;
  } else {
    return run_command(commands.front(), all_words, console);
  }
  return exit_done;
}

int run_and_report(const CommandLine& words) {
  const std::optional<std::string> asked = language_asked(words);
  Language language = language_of_locale();
  if (asked == "ko") language = Language::korean;
  if (asked == "en") language = Language::english;
  const Console console(language);
  const Text program = to_text("dicegrid: ");
  try {
    if (asked && asked != "ko" && asked != "en") {
      refuse_value("--lang", say({"ko or en", "ko 또는 en"}), *asked);
    }
    return dispatch(words, console);
  } catch (const InputFailure& failure) {
    console.tell(failure.text());
  } catch (const Failure& failure) {
    console.tell(program + failure.text());
  } catch (const std::bad_alloc&) {
    console.tell(program + say({"out of memory", "메모리가 부족합니다"}));
  } catch (const ClosedPipe&) {
    return exit_failure;
  } catch (const Interrupted&) {
    return exit_failure;
  } catch (const std::exception& error) {
    console.tell(program +
                 say({"failed: {0}", "실패했습니다: {0}"}, escape_for_terminal(error.what())));
  }
  return exit_failure;
}

}  // namespace
}  // namespace dicegrid

int main(int argc, char** argv) {
  const int status = dicegrid::run_and_report(dicegrid::start_up(argc, argv));
  dicegrid::obey_interrupt();
  return status;
}
