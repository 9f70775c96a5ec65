#pragma once

#include <string>

namespace dicegrid {

/// A score. The largest is 10^18 moves * 99 * 10^8 cells, which needs 93 bits.
__extension__ using Total = unsigned __int128;

std::string to_string(Total total);

}  // namespace dicegrid
