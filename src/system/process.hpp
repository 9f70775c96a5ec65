// Runs a command under limits.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/outcome.hpp"
#include "system/confinement.hpp"

namespace dicegrid {

struct Command {
  /// The program's path, then its arguments. No shell sees them.
  std::vector<std::string> words;
  /// If not empty, the system's shell runs this instead.
  std::string shell_line;
  Path folder;
  /// Added to this process's own. An empty value removes the variable.
  std::map<std::string, std::string> environment;
  /// If it has one, `environment` is all that it gets. Otherwise it can do all that its user can.
  const Confinement* confinement = nullptr;
};

/// The streams are files in `stream_folder`, so no flood can block anything, and /dev/stdin can be
/// opened. Nothing that the command started in its process group or job outlives the call.
/// Throws Failure if it cannot start, and Interrupted.
Outcome run(const Command& command, std::string_view input, const Limits& limits,
            const Path& stream_folder);

/// Each program of this name on the PATH, in order.
std::vector<Path> find_programs(std::string_view name);

bool is_executable(const Path& path);
unsigned usable_cores();

/// What programs could take now without swapping. Nothing if it is not known.
std::optional<std::uint64_t> free_memory();

/// The cap that `ulimit -v` puts on every program that is started, if there is one.
std::optional<std::uint64_t> address_space_limit();

#ifdef _WIN32
inline constexpr bool on_windows = true;
#else
inline constexpr bool on_windows = false;
#endif

}  // namespace dicegrid
