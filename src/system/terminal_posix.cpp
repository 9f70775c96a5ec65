#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "system/terminal.hpp"

namespace dicegrid {

std::vector<std::string> start_up(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // Left ignored by a parent, this would discard the exit status of every program that is run.
  std::signal(SIGCHLD, SIG_DFL);
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

bool understands_escapes(Stream stream) {
  return is_terminal(stream) && environment_variable("TERM") != "dumb";
}

bool write_to(Stream stream, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(static_cast<int>(stream), text.data(), text.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

std::optional<std::string> environment_variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

bool desktop_is_korean() { return false; }

std::string_view end_of_input_key() { return "Ctrl-D"; }

}  // namespace dicegrid
