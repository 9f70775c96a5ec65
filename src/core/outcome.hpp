// The limits of one run of a program, and how it ended.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "core/strings.hpp"

namespace dicegrid {

using Seconds = std::chrono::duration<double>;

inline constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;

struct Limits {
  /// Of the processor, so that a busy machine cannot use it up.
  Seconds time;
  std::uint64_t memory_bytes;
  /// For each of the two output streams.
  std::uint64_t output_bytes;

  /// Ends a program that sleeps. Time spent waiting for a processor does not count.
  [[nodiscard]] Seconds wall_time() const { return time + Seconds(2); }
};

struct Outcome {
  enum class Ending { exited, crashed, out_of_time, asleep, out_of_memory, too_much_output };

  Ending ending = Ending::exited;
  int exit_status = 0;
  /// The signal or exception of a crash, such as SIGSEGV.
  std::string crash{};
  std::string output{};
  std::string errors{};
  /// What it wrote to a file that its source names.
  std::string file_output{};
  Seconds processor_time{};
  /// Other runs took place in the same process, so it only stands for a real one.
  bool shared_its_process = false;
  /// That process forked for each run, so none saw what another had changed.
  bool was_forked = false;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && exit_status == 0; }
};

/// In the words of Python and JavaScript. The other languages find this out when they compile.
inline bool crashed_on_a_name(const Outcome& outcome) {
  return !outcome.succeeded() &&
         contains_any(outcome.errors, {"NameError", "UnboundLocalError", "ReferenceError"});
}

inline bool passed_a_limit(const Outcome& outcome) {
  return outcome.ending != Outcome::Ending::exited && outcome.ending != Outcome::Ending::crashed;
}

/// It had to be stopped, or it took long to crash, as endless recursion can. Such runs are
/// rationed.
inline bool is_slow(const Outcome& outcome, const Limits& limits) {
  return passed_a_limit(outcome) ||
         (!outcome.succeeded() && outcome.processor_time > std::max(limits.time / 6, Seconds(0.5)));
}

}  // namespace dicegrid
