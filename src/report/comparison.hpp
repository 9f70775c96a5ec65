// The right die and board, drawn beside the program's.
#pragma once

#include "check/check.hpp"
#include "render/layout.hpp"

namespace dicegrid {

Text rules_title();
Text program_title(bool was_observed);

/// At one move of the counterexample. The program's side is what was observed, or else its model.
/// With neither, it is the right steps of that move in words.
Lines draw_comparison(const Report& report, std::uint64_t move, const Style& style);

/// One die, rolled rightly and as the model rolls it.
Lines draw_wrong_roll(const Rules& model, Direction direction, const Style& style);

}  // namespace dicegrid
