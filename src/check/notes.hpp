// Notes on habits of local work, which are forgiven here and not by a judge.
#pragma once

#include <optional>

#include "check/check.hpp"

namespace dicegrid {

std::optional<ReportNote> pasted_spaces(const Program& program);

/// A file that the source names outside its folder.
std::optional<ReportNote> file_out_of_reach(const Program& program);

/// Only if the program depends on the file: code under #ifndef ONLINE_JUDGE gets no note. It may
/// run the program once more.
std::optional<ReportNote> local_file_in_use(Program& program, const RunLog& log);

ReportNote nondeterministic();

}  // namespace dicegrid
