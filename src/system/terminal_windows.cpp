#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include "system/terminal.hpp"
#include "system/windows_text.hpp"

// Neither cmd nor PowerShell expands *.java, so the C runtime is asked to.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the runtime's names
extern "C" {
int _dowildcard = -1;
int __wgetmainargs(int*, wchar_t***, wchar_t***, int, int*);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace dicegrid {
namespace {

HANDLE handle_of(Stream stream) {
  if (stream == Stream::input) return GetStdHandle(STD_INPUT_HANDLE);
  return GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool fail_write() {
  const DWORD error = GetLastError();
  errno = EIO;
  if (error == ERROR_BROKEN_PIPE || error == ERROR_NO_DATA) errno = EPIPE;
  if (error == ERROR_DISK_FULL) errno = ENOSPC;
  return false;
}

}  // namespace

std::vector<std::string> start_up(int /*argc*/, char** /*argv*/) {
  _setmode(0, _O_BINARY);
  // Children inherit this: a crash must end them, not open a dialog.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
  int count = 0;
  int new_mode = 0;
  wchar_t** words = nullptr;
  wchar_t** environment = nullptr;
  __wgetmainargs(&count, &words, &environment, _dowildcard, &new_mode);
  std::vector<std::string> arguments;
  for (int at = 1; at < count; ++at) arguments.push_back(narrowed(words[at]));
  return arguments;
}

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool understands_escapes(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0 &&
         SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool write_to(Stream stream, std::string_view text) {
  DWORD written = 0;
  if (is_terminal(stream)) {
    // Wide output shows Hangul whatever the console's code page, and leaves that page alone.
    const std::wstring wide = widened(text);
    for (std::wstring_view rest = wide; !rest.empty(); rest.remove_prefix(written)) {
      const auto count = static_cast<DWORD>(std::min<std::size_t>(rest.size(), 8192));
      if (WriteConsoleW(handle_of(stream), rest.data(), count, &written, nullptr) == 0) {
        return fail_write();
      }
    }
    return true;
  }
  for (; !text.empty(); text.remove_prefix(written)) {
    const auto count = static_cast<DWORD>(std::min<std::size_t>(text.size(), 1U << 20U));
    if (WriteFile(handle_of(stream), text.data(), count, &written, nullptr) == 0) {
      return fail_write();
    }
  }
  return true;
}

std::optional<std::string> environment_variable(const std::string& name) {
  const wchar_t* value = _wgetenv(widened(name).c_str());
  if (value == nullptr || *value == L'\0') return std::nullopt;
  return narrowed(value);
}

bool desktop_is_korean() { return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_KOREAN; }

std::string_view end_of_input_key() { return "Ctrl-Z, Enter"; }

}  // namespace dicegrid
