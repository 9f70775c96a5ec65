// The only file that includes CLI11, which is slow to compile.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/arguments.hpp"
#include "core/failure.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"

namespace dicegrid {
namespace {

[[noreturn]] void refuse(const Subcommand& command, const Text& cause) {
  throw Failure(say({"{0}; see \"dicegrid {1} --help\"", "{0}. \"dicegrid {1} --help\"를 보세요"},
                    cause, command.name));
}

}  // namespace

Arguments parse(const Subcommand& command, std::vector<std::string> words) {
  // CLI11's own help and errors are in English only, so it is used just to split the words.
  CLI::App app;
  app.set_help_flag();
  app.allow_extras()->allow_windows_style_options(false);
  std::vector<Option> options = command.options;
  for (Option& option : common_options()) options.push_back(std::move(option));
  for (const Option& option : options) {
    CLI::Option* added =
        option.value.empty() ? app.add_flag(option.names) : app.add_option(option.names);
    added->disable_flag_override()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  }

  std::reverse(words.begin(), words.end());
  try {
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    const std::string message = error.what();
    const std::string name = escape_for_terminal(message.substr(0, message.find_first_of(": ")));
    if (name.starts_with("--")) {
      refuse(command, say({"{0} needs a value", "{0} 뒤에 값이 필요합니다"}, name));
    }
    refuse(command, say({"--{0} takes no value", "--{0} 옵션에는 값을 붙이지 않습니다"}, name));
  }

  Arguments arguments;
  for (const CLI::Option* option : app.get_options()) {
    if (option->count() != 0) arguments.options[option->get_name()] = option->results().back();
  }
  bool options_ended = false;
  for (const std::string& word : app.remaining()) {
    if (word == "--" && !options_ended) {
      options_ended = true;
    } else if (!options_ended && word.size() > 1 && word[0] == '-') {
      refuse(command,
             say({"unknown option {0}", "알 수 없는 옵션입니다: {0}"}, escape_for_terminal(word)));
    } else if (arguments.operands.size() == command.most_operands) {
      refuse(command, say({"unexpected argument \"{0}\"", "필요 없는 인자입니다: \"{0}\""},
                          escape_for_terminal(word)));
    } else {
      arguments.operands.push_back(word);
    }
  }
  return arguments;
}

}  // namespace dicegrid
