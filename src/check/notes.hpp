// Notes on what is forgiven here and may not be by a judge, and on how far a report can be trusted.
#pragma once

#include <vector>

#include "judge/run_log.hpp"
#include "repair/repair.hpp"
#include "source/finding.hpp"
#include "source/local_files.hpp"

namespace dicegrid {

/// Only if the program depends on a file: code under #ifndef ONLINE_JUDGE gets no note. It may run
/// the program twice more.
std::vector<ReportNote> notes_on_local_files(const std::vector<LocalFile>& files, Runner& runner,
                                             const RunLog& log);

std::vector<ReportNote> notes_on_runs(const RunLog& log);

/// Of a build that failed.
std::vector<ReportNote> notes_on_a_build(const Outcome& built, const SyntaxTree& tree);

ReportNote explaining_failed(const Text& cause);

/// Why there is no fix.
ReportNote no_fix(SearchEnd end);

ReportNote problem_assumed(ProblemId problem);
ReportNote named_for_another(ProblemId solved, ProblemId named);

}  // namespace dicegrid
