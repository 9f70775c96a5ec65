#pragma once

#include "check/check.hpp"
#include "render/layout.hpp"

namespace dicegrid {

/// A line of the source as a compiler shows it, under the file's name and with the line above it.
Lines draw_first_excerpt(const Report& report, const LineFinding& finding, const Style& style);

/// The same in fewer rows, for the less likely lines.
Lines draw_later_excerpt(const Report& report, const LineFinding& finding, const Style& style);

}  // namespace dicegrid
