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

/// What the board and net do not show, without reasons, so that it is true under any rules.
std::vector<Text> facts_of(const Step& step, int origin);

}  // namespace dicegrid
