// What people call directions and faces.
#pragma once

#include <dicegrid/die.hpp>
#include <dicegrid/text.hpp>

namespace dicegrid {

/// In Korean each ends in 쪽, so any particle can follow.
Text words_for(Direction direction);

/// In Korean each ends in 면.
Text words_for(Face face);

/// Every problem's name, as a choice: "A, B or C".
Text problem_choices();

}  // namespace dicegrid
