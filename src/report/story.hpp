// Where a program parts from the rules.
#pragma once

#include <optional>

#include "diagnose/failure_report.hpp"
#include "render/layout.hpp"

namespace dicegrid {

/// At which move it parts from the rules, and at which that first shows.
std::optional<Text> when_it_goes_wrong(const FailureReport& failure);

/// The right die and board beside the program's.
Lines draw_divergence(const Divergence& divergence, int origin, const Style& style);

/// One die, rolled rightly and as the model rolls it.
Lines draw_wrong_roll(const Rules& model, Direction direction, const Style& style);

/// What to look for in the code. Two mistakes may share one hint.
std::vector<Text> hints_of(const FailureReport& failure);

}  // namespace dicegrid
