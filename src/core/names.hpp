// What people call directions and faces.
#pragma once

#include <cstdint>
#include <dicegrid/die.hpp>
#include <dicegrid/text.hpp>

namespace dicegrid {

/// In Korean each ends in 쪽, so any particle can follow.
Text words_for(Direction direction);

/// In Korean each ends in 면.
Text words_for(Face face);

/// "move 3". The Korean ends in 이동.
Text move_text(std::uint64_t number);

/// Every problem's name, as a choice: "A, B or C".
Text problem_choices();

}  // namespace dicegrid
