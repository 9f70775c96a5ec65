// The right die and board, drawn beside the program's.
#pragma once

#include "check/report.hpp"
#include "render/layout.hpp"

namespace dicegrid {

Text rules_title();
Text program_title(bool was_traced);

/// What differs in the move at which a timeline goes wrong.
Lines draw_comparison(const Timeline& timeline, const Case& input, const Style& style);

/// Where any die's faces go in a roll that the model has wrong.
Lines draw_wrong_rolls(const Cause& cause, const Style& style);

}  // namespace dicegrid
