// The lines that a compiler or a runtime points at, and the one order in which all findings go.
#pragma once

#include "observe/observe.hpp"
#include "workspace/workspace.hpp"

namespace dicegrid {

/// The surest first, and otherwise in the order given. Each line comes once, with three guesses at
/// most.
std::vector<Finding> ordered(const std::vector<std::vector<Finding>>& groups);

std::vector<Finding> first_compile_error(Workspace& source);
std::vector<Finding> compiler_warnings(Workspace& source);
std::vector<Finding> first_read(const Outline& outline);

struct Stops {
  std::vector<Finding> findings;
  std::vector<ReportNote> notes;
};

/// Where the failed run crashed, and where a checked copy finds undefined behaviour in it.
Stops where_it_stops(Workspace& source, const RunLog& log, const Run& failed,
                     const Observation& observed);

/// The note for a program that passes the log's tests only as it happened to be built.
std::optional<ReportNote> passes_by_luck(Workspace& source, const RunLog& log);

}  // namespace dicegrid
