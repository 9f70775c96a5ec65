// What `check` shows of a report.
#pragma once

#include <string>
#include <vector>

#include "check/report.hpp"
#include "render/layout.hpp"
#include "report/story.hpp"

namespace dicegrid {

inline constexpr std::size_t most_output_shown = std::size_t{64} << 10U;

/// The verdict, with any input and its outputs. It stays the same when the cause is found.
std::string text_verdict(const Report& report, const Style& style);
/// The steps and the names, which are known before any search for a fix.
std::string text_checklist(const Report& report, const Style& style);
/// All that follows those two.
std::string text_ending(const Report& report, const Style& style);

/// A line for each finding, as GCC prints them, and as GitHub's workflow commands.
std::string concise_report(const Report& report, Language language);
std::string github_report(const Report& report, Language language);

/// A row for each of several solutions.
std::string summary_table(const std::vector<Report>& reports, const Style& style);

std::string summary_markdown(const std::vector<Report>& reports, Language language);

/// One line.
std::string json_report(const Report& report, Language language);

/// The JSON that a page shows. It holds both languages, and opens in this one.
std::string report_data(const Report& report, Language language, Medium medium);

std::string report_page(const Report& report, Language language);

}  // namespace dicegrid
