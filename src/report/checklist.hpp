// The checklist in words: what each step is called, and what to do about a wrong one.
#pragma once

#include "check/report.hpp"

namespace dicegrid {

std::string_view key_of(Status status);

/// Such as "Rolling north", for a wrong step.
Text title_of(const StepResult& step, ProblemId problem);
/// Those of the wrong steps, in one phrase.
Text wrong_titles(const Report& report);

/// The lines that say which steps are right, and which could not be checked.
std::vector<Text> other_steps(const Report& report);

/// Which steps have become right since the version before, and which have newly gone wrong.
std::vector<Text> progress_of(const Report& report);

/// What was seen, after the sentence of its named mistake, if it has one.
Text account_of(const StepResult& step, const Report& report);

/// The hint of its named mistake, or else how the step is usually done.
Text hint_for(const StepResult& step, const Report& report);

/// Each line that its statements' heads stand on. None below `Reveal::line`.
std::vector<std::size_t> lines_of(const StepResult& step, const Report& report);

/// Such as "lines 3, 7-9".
Text lines_text(const std::vector<std::size_t>& lines);

/// With " / " between its lines.
std::string on_one_line(std::string_view text);

}  // namespace dicegrid
