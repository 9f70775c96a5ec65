// The runs of one traced copy.
#pragma once

#include <functional>
#include <vector>

#include "judge/run_log.hpp"
#include "trace/recording.hpp"

namespace dicegrid {

/// What one statement wrote to the output.
struct Printed {
  /// Both are `no_index` for text that no statement was seen to print.
  std::size_t statement;
  std::size_t execution;
  std::string text;
};

struct TracedRun {
  enum class End {
    finished,
    /// The program as it is judged crashes too.
    crashed,
    /// The log was full, or only the traced copy crashed. That says nothing against the program.
    lost,
    /// The log was full, and the program as it is judged had to be stopped too.
    hung,
  };

  Case input;
  Recording recording;
  std::vector<Printed> printed;
  End end;
  /// Where it crashed or hung: the statement, if it is in one, and the line, if that is known.
  std::size_t last_statement = no_index;
  std::size_t last_line = 0;
  bool lacks_a_module = false;

  [[nodiscard]] bool finished() const { return end == End::finished; }
};

/// How an input is laid out. All but the first are what a program may wrongly expect.
enum class InputForm { usual, count_first, command_on_each_line, no_final_newline };

struct Traces {
  /// The outline must outlive it.
  explicit Traces(const Outline& outline) : reader(outline) {}

  RecordingReader reader;
  /// The counterexample comes first.
  std::vector<TracedRun> runs;
  InputForm form = InputForm::usual;
};

struct Tracer {
  const Outline& outline;
  Runner& traced;
  /// The program as it is judged, with its runs so far and the one that the report is about.
  Runner& plain;
  const RunLog& log;
  const Run& counterexample;
  /// Two builds of it may differ, as those of C do.
  bool has_undefined_behaviour;
  /// The line of the source at which a run of it crashed, or 0.
  std::function<std::size_t(const Outcome&)> line_of_crash;

  /// The counterexample, and then these. No run at all if tracing changes what the program does.
  [[nodiscard]] Traces trace(const std::vector<Case>& cases, InputForm form) const;
};

}  // namespace dicegrid
