// A step in plain sentences.
#pragma once

#include <dicegrid/step.hpp>
#include <dicegrid/text.hpp>
#include <vector>

namespace dicegrid {

/// "(row, column)", counted as the problem counts.
Text position_text(Position position, int origin);

/// One sentence for each rule that fired in a step of the right rules.
std::vector<Text> narrate(const Step& step, int origin);

}  // namespace dicegrid
