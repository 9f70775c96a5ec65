// The right die and board, drawn beside the program's.
#pragma once

#include "check/report.hpp"
#include "render/layout.hpp"

namespace dicegrid {

Text rules_title();
Text program_title(bool was_traced);

/// What differs after this move of the counterexample, or else what the rules do in it.
Lines draw_comparison(const Report& report, std::uint64_t move, const Style& style);

}  // namespace dicegrid
