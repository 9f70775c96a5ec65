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
  /// How a run was kept apart from the others of its batch. A batch reports it by its number.
  enum class Isolation {
    own_process,
    /// A child of the batch's process, so it saw nothing that another run had changed.
    forked,
    /// The real runtime, put back as it was after each run.
    restored,
    /// An imitation of the runtime. It may find a failure, but it accepts nothing.
    stand_in,
  };

  Ending ending = Ending::exited;
  int exit_status = 0;
  /// The signal or exception of a crash, such as SIGSEGV.
  std::string crash{};
  std::string output{};
  std::string errors{};
  /// What it wrote to a file that its source names.
  std::string file_output{};
  Seconds processor_time{};
  Isolation isolation = Isolation::own_process;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && exit_status == 0; }
};

/// In the words of Python and JavaScript. The other languages find this out when they compile.
inline bool crashed_on_a_name(const Outcome& outcome) {
  return !outcome.succeeded() &&
         contains_any(outcome.errors, {"NameError", "UnboundLocalError", "ReferenceError"});
}

inline bool crashed_on_an_import(const Outcome& outcome) {
  return !outcome.succeeded() &&
         contains_any(outcome.errors, {"ModuleNotFoundError", "Cannot find module"});
}

inline bool passed_a_limit(const Outcome& outcome) {
  return outcome.ending != Outcome::Ending::exited && outcome.ending != Outcome::Ending::crashed;
}

inline bool is_near_the_limit(const Outcome& outcome, const Limits& limits) {
  return outcome.processor_time > limits.time / 2;
}

/// It had to be stopped, or it took long to crash, as endless recursion can. Such runs are
/// rationed.
inline bool is_slow(const Outcome& outcome, const Limits& limits) {
  return passed_a_limit(outcome) ||
         (!outcome.succeeded() && outcome.processor_time > std::max(limits.time / 6, Seconds(0.5)));
}

}  // namespace dicegrid
