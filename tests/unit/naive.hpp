// The slow and obvious twin of the library. It shares no table with it: each face is a direction
// in space, and a roll is a quarter turn of that space.
#pragma once

#include <dicegrid/dicegrid.hpp>
#include <string>
#include <vector>

namespace dicegrid::naive {

/// Every step from the start to the last move.
std::vector<Step> steps(const Case& input);

std::string answer(const Case& input);

/// Searches the whole region afresh.
std::vector<Position> region(const Board& board, Position first);

}  // namespace dicegrid::naive
