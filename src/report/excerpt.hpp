#pragma once

#include "check/report.hpp"
#include "render/layout.hpp"

namespace dicegrid {

/// From 1, in characters. A finding of a whole line starts where its code does.
std::size_t column_of(std::string_view source, const Finding& finding);

/// "PATH:LINE", and these lines of the source.
Lines draw_lines(const Report& report, const std::vector<std::size_t>& numbers, const Style& style);

/// "PATH:LINE:COLUMN", which an editor can open, and the line with its part marked.
Lines draw_excerpt(const Report& report, const Finding& finding, const Style& style);

}  // namespace dicegrid
