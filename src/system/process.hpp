// Runs a command under limits. This is no sandbox: the command can do all that its user can.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "system/files.hpp"

namespace dicegrid {

using Seconds = std::chrono::duration<double>;

inline constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;

struct Command {
  /// The program's path, then its arguments. No shell sees them.
  std::vector<std::string> words;
  /// If not empty, the system's shell runs this instead.
  std::string shell_line;
  Path folder;
  /// Added to this process's own.
  std::map<std::string, std::string> environment;
};

struct Limits {
  Seconds time;
  std::uint64_t memory_bytes;
  /// For each of the two output streams.
  std::uint64_t output_bytes;
};

struct Outcome {
  enum class Ending { exited, crashed, out_of_time, out_of_memory, too_much_output };

  Ending ending = Ending::exited;
  int exit_status = 0;
  /// The signal or exception of a crash, such as SIGSEGV.
  std::string crash;
  std::string output;
  /// The start and the end of standard error.
  std::string errors;
  Seconds elapsed{};

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && exit_status == 0; }
};

/// The streams are files in `stream_folder`, so no flood can block anything, and /dev/stdin can be
/// opened. Nothing that the command started in its process group or job outlives the call.
/// Throws Failure if it cannot start, and Interrupted.
Outcome run(const Command& command, std::string_view input, const Limits& limits,
            const Path& stream_folder);

/// Looks on the PATH.
std::optional<Path> find_program(std::string_view name);

bool is_executable(const Path& path);
unsigned usable_cores();

/// Nothing if the system has no way to convert it.
std::optional<std::string> cp949_to_utf8(std::string_view text, const Path& stream_folder);

#ifdef _WIN32
inline constexpr bool on_windows = true;
#else
inline constexpr bool on_windows = false;
#endif

}  // namespace dicegrid
