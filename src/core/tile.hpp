// An 8 x 8 block of cells as one word: bit 8 * row + col.
#pragma once

#include <cstddef>
#include <cstdint>

namespace dicegrid::tile {

using Cells = std::uint64_t;

inline constexpr std::size_t side = 8;
inline constexpr Cells all = ~Cells{0};
inline constexpr Cells west_column = 0x0101010101010101U;
inline constexpr Cells east_column = west_column << 7U;

/// std::popcount is a slow library call unless the build assumes a newer processor.
inline std::uint32_t count(Cells cells) {
  const Cells in_twos = cells - ((cells >> 1U) & 0x5555555555555555U);
  const Cells in_fours = (in_twos & 0x3333333333333333U) + ((in_twos >> 2U) & 0x3333333333333333U);
  const Cells in_rows = (in_fours + (in_fours >> 4U)) & 0x0F0F0F0F0F0F0F0FU;
  return static_cast<std::uint32_t>((in_rows * west_column) >> 56U);
}

/// One bit for each of the eight bytes that equals `number`.
inline Cells matches_in_row(const std::uint8_t* row, std::uint8_t number) {
  // Compilers make this one load on a little-endian machine.
  const std::uint64_t bytes = Cells{row[0]} | Cells{row[1]} << 8U | Cells{row[2]} << 16U |
                              Cells{row[3]} << 24U | Cells{row[4]} << 32U | Cells{row[5]} << 40U |
                              Cells{row[6]} << 48U | Cells{row[7]} << 56U;
  const std::uint64_t different = bytes ^ (west_column * number);
  const std::uint64_t equal = ~(((different & ~east_column) + ~east_column) | different);
  // The multiplication gathers the top bit of every byte into the top byte.
  return ((equal & east_column) * 0x0002040810204081U) >> 56U;
}

/// The cells of `open` that can be reached from `seeds`, which lie among them.
inline Cells flood(Cells seeds, Cells open) {
  if (open == all) return all;
  const Cells from_west = open & ~west_column;
  const Cells from_east = open & ~east_column;
  const auto spread = [&](Cells cells) {
    return cells | ((cells << 1U) & from_west) | ((cells >> 1U) & from_east) |
           (((cells << side) | (cells >> side)) & open);
  };
  // Several spreads between tests, because a mispredicted exit costs more than they do.
  for (;;) {
    const Cells before = spread(spread(spread(seeds)));
    seeds = spread(before);
    if (seeds == before) return seeds;
  }
}

}  // namespace dicegrid::tile
