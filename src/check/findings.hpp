// The lines that a compiler or a runtime points at.
#pragma once

#include "steps/checklist.hpp"
#include "workspace/workspace.hpp"

namespace dicegrid {

std::vector<Finding> first_compile_error(Workspace& source);

struct Stops {
  std::vector<Finding> findings;
  std::vector<ReportNote> notes;
};

/// Where the failed run crashed or hung, where a checked copy finds undefined behaviour in it, and
/// what the compiler warned of.
Stops where_it_stops(Workspace& source, const RunLog& log, const Run& failed,
                     const Checklist& checklist);

/// The note for a program that passes the log's tests only as it happened to be built.
std::optional<ReportNote> passes_by_luck(Workspace& source, const RunLog& log);

}  // namespace dicegrid
