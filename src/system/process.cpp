#include "system/process.hpp"

#include <algorithm>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"
#include "system/child.hpp"
#include "system/interrupt.hpp"
#include "system/terminal.hpp"

namespace dicegrid {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Ending = Outcome::Ending;

constexpr std::size_t flood_kept = std::size_t{128} << 10U;

bool floods(const StreamFiles& streams, const Limits& limits) {
  const auto too_large = [&](const Path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    return !error && size > limits.output_bytes;
  };
  return too_large(streams.output) || too_large(streams.errors);
}

/// Returns when the child ends or passes a limit.
Ending watch(Child& child, const StreamFiles& streams, const Limits& limits) {
  const Clock::time_point started = Clock::now();
  // Most runs end within a millisecond or two, and should not wait long to be noticed.
  std::chrono::milliseconds patience = 1ms;
  Clock::time_point last_look = started;
  Seconds asleep{};
  Seconds used{};
  while (!child.wait_for(patience)) {
    throw_if_interrupted();
    const Clock::time_point now = Clock::now();
    if (floods(streams, limits)) return Ending::too_much_output;
    if (now - last_look >= 20ms) {
      const Child::Usage usage = child.usage();
      used = std::max(used, usage.processor_time);
      // A long gap is our own: this process was stopped, or starved too.
      if (!usage.is_awake) asleep += std::min<Seconds>(now - last_look, 100ms);
      last_look = now;
      if (usage.resident_bytes > limits.memory_bytes) return Ending::out_of_memory;
      if (used > limits.time) return Ending::out_of_time;
      if (used + asleep > limits.wall_time()) return Ending::asleep;
    }
    patience = std::min(patience + 1ms, 4ms);
  }
  return Ending::exited;
}

}  // namespace

Outcome run(const Command& command, std::string_view input, const Limits& limits,
            const Path& stream_folder) {
  throw_if_interrupted();
  const StreamFiles streams{stream_folder / "stdin", stream_folder / "stdout",
                            stream_folder / "stderr"};
  // New files each time: some file systems write a file to disk when it is emptied or replaced.
  for (const Path& old : {streams.input, streams.output, streams.errors}) {
    std::error_code ignored;
    std::filesystem::remove(old, ignored);
  }
  write_file(streams.input, input);

  Outcome outcome;
  Child child(command, streams, limits);
  outcome.ending = watch(child, streams, limits);
  const Child::Exit exit = child.finish();
  throw_if_interrupted();

  if (outcome.ending == Ending::exited) {
    outcome.exit_status = exit.status;
    outcome.crash = exit.crash;
    if (!exit.crash.empty()) outcome.ending = Ending::crashed;
  }
  outcome.processor_time = exit.processor_time;
  if (exit.processor_time > limits.time) outcome.ending = Ending::out_of_time;
  if (exit.peak_bytes > limits.memory_bytes) outcome.ending = Ending::out_of_memory;
  if (floods(streams, limits)) outcome.ending = Ending::too_much_output;
  const std::size_t most =
      outcome.ending == Ending::too_much_output ? flood_kept : limits.output_bytes;
  outcome.output = read_file(streams.output, most);
  outcome.errors = read_file(streams.errors, most);
  return outcome;
}

std::vector<Path> find_programs(std::string_view name) {
  std::vector<Path> found;
  const std::string folders = environment_variable("PATH").value_or("");
  const Path file = to_path(std::string(name) + (on_windows ? ".exe" : ""));
  for (std::size_t from = 0; from < folders.size();) {
    const std::size_t to = std::min(folders.find(on_windows ? ';' : ':', from), folders.size());
    std::string folder = folders.substr(from, to - from);
    if (on_windows) std::erase(folder, '"');
    const Path path = to_path(folder) / file;
    if (!folder.empty() && is_executable(path)) found.push_back(std::filesystem::absolute(path));
    from = to + 1;
  }
  return found;
}

void fail_to_start(const Command& command, std::error_code error) {
  const std::string& name = command.words.empty() ? command.shell_line : command.words.front();
  throw Failure(say({"{0}: cannot run it: {1}", "{0}: 실행할 수 없습니다: {1}"},
                    escape_for_terminal(name), words_for(error)));
}

}  // namespace dicegrid
