// What `check` shows of a report.
#pragma once

#include <string>
#include <vector>

#include "check/check.hpp"
#include "render/layout.hpp"

namespace dicegrid {

inline constexpr std::size_t most_output_shown = std::size_t{64} << 10U;

std::string text_report(const Report& report, const Style& style);

/// A line for each of several solutions.
std::string summary_table(const std::vector<Report>& reports, const Style& style);

std::string summary_markdown(const std::vector<Report>& reports, Language language);

/// One line.
std::string json_report(const Report& report, Language language);

/// The JSON that the page shows. It holds both languages, and opens in this one.
std::string report_data(const Report& report, Language language);

std::string report_page(const Report& report, Language language);

}  // namespace dicegrid
