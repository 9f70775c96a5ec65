// The fast path of reading: nearly all of a large input is "digit, space" over and over.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace dicegrid {

/// Both ends are included, and lie in 0 to 9.
struct DigitRange {
  std::uint8_t lowest;
  std::uint8_t highest;
};

/// Stores the digits of the pairs that start the text, until `out` is full or a pair is anything
/// but a digit in range and one space. Returns how many it stored.
std::size_t pack_digit_pairs(std::string_view text, std::span<std::uint8_t> out, DigitRange range);

/// The same without vector instructions.
std::size_t pack_digit_pairs_scalar(std::string_view text, std::span<std::uint8_t> out,
                                    DigitRange range);

}  // namespace dicegrid
