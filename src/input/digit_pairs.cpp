#include "input/digit_pairs.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#if defined(DICEGRID_HAS_XSIMD) && (defined(__x86_64__) || defined(__AARCH64EL__))
#define DICEGRID_VECTORS
#include <xsimd/xsimd.hpp>
#endif

namespace dicegrid {

std::size_t pack_digit_pairs_scalar(std::string_view text, std::span<std::uint8_t> out,
                                    DigitRange range) {
  const std::size_t most = std::min(text.size() / 2, out.size());
  std::size_t count = 0;
  for (; count < most; ++count) {
    const int digit = text[2 * count] - '0';
    if (digit < range.lowest || digit > range.highest || text[2 * count + 1] != ' ') break;
    out[count] = static_cast<std::uint8_t>(digit);
  }
  return count;
}

#ifdef DICEGRID_VECTORS

namespace {

// Sixteen bytes is what every x86-64 and ARM64 machine has, so nothing is chosen at run time.
using Bytes = xsimd::make_sized_batch_t<std::uint8_t, 16>;

/// Eight pairs, each with its digit in the low byte and its space in the high one.
using Pairs = xsimd::make_sized_batch_t<std::uint16_t, 8>;

constexpr std::size_t pairs_a_round = 4 * Pairs::size;

/// The even bytes of 32, then the odd ones. Each zip rotates the five bits of a byte's index by
/// one place, so four of them carry the lowest bit to the top.
std::pair<Bytes, Bytes> unzip(Bytes first, Bytes second) {
  for (int round = 0; round < 4; ++round) {
    const Bytes low = xsimd::zip_lo(first, second);
    second = xsimd::zip_hi(first, second);
    first = low;
  }
  return {first, second};
}

}  // namespace

std::size_t pack_digit_pairs(std::string_view text, std::span<std::uint8_t> out, DigitRange range) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  const std::size_t most = std::min(text.size() / 2, out.size());
  const Pairs lowest_pair(static_cast<std::uint16_t>(' ' * 256 + '0' + range.lowest));
  const Pairs spread(static_cast<std::uint16_t>(range.highest - range.lowest));
  const Bytes lowest(range.lowest);
  std::size_t count = 0;
  for (; count + pairs_a_round <= most; count += pairs_a_round) {
    // A good pair is at most `spread` above the lowest one, and any other is further.
    Pairs excess(0);
    const auto load = [&](std::size_t quarter) {
      const Bytes loaded = Bytes::load_unaligned(bytes + 2 * count + quarter * Bytes::size);
      const Pairs above = std::bit_cast<Pairs>(loaded) - lowest_pair;
      excess |= xsimd::ssub(above, spread);
      return above;
    };
    // The later digits ride in the place of the spaces, so that one unzip serves them all.
    const auto [early, late] = unzip(std::bit_cast<Bytes>(load(0) | load(2) << 8),
                                     std::bit_cast<Bytes>(load(1) | load(3) << 8));
    if (!xsimd::all(excess == Pairs(0))) break;
    (early + lowest).store_unaligned(out.data() + count);
    (late + lowest).store_unaligned(out.data() + count + Bytes::size);
  }
  return count + pack_digit_pairs_scalar(text.substr(2 * count), out.subspan(count), range);
}

#else

std::size_t pack_digit_pairs(std::string_view text, std::span<std::uint8_t> out, DigitRange range) {
  return pack_digit_pairs_scalar(text, out, range);
}

#endif

}  // namespace dicegrid
