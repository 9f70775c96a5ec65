#include "cli/console.hpp"

#include <cerrno>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "system/files.hpp"
#include "system/terminal.hpp"

namespace dicegrid {

Console::Console(Language language)
    : style{language, !environment_variable("NO_COLOR") && understands_escapes(Stream::output),
            !is_terminal(Stream::output)} {}

void Console::print(std::string_view text) {
  if (write_to(Stream::output, text)) return;
  const std::error_code error(errno, std::generic_category());
  if (error == std::errc::broken_pipe) throw ClosedPipe();
  throw Failure(say({"cannot write to standard output: {0}", "표준 출력에 쓸 수 없습니다: {0}"},
                    words_for(error)));
}

void Console::note(const Text& text) const { tell(say({"note: {0}", "참고: {0}"}, text)); }

void Console::tell(const Text& text) const {
  write_to(Stream::error, without_commands(style(text)) + '\n');
}

void BufferedOutput::add(std::string_view text) {
  pending_ += text;
  if (pending_.size() >= std::size_t{32} << 10U) flush();
}

void BufferedOutput::flush() {
  Console::print(pending_);
  pending_.clear();
}

Language language_of_locale() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const auto locale = environment_variable(name)) {
      return locale->substr(0, locale->find_first_of("_.-@")) == "ko" ? Language::korean
                                                                      : Language::english;
    }
  }
  return desktop_is_korean() ? Language::korean : Language::english;
}

}  // namespace dicegrid
