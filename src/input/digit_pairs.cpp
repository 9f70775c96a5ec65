#include "input/digit_pairs.hpp"

#include <algorithm>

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
  const Bytes zero(std::uint8_t{'0'});
  const Bytes space(std::uint8_t{' '});
  const Bytes lowest(range.lowest);
  const Bytes highest(range.highest);
  std::size_t count = 0;
  for (; count + Bytes::size <= most; count += Bytes::size) {
    const auto [characters, gaps] = unzip(Bytes::load_unaligned(bytes + 2 * count),
                                          Bytes::load_unaligned(bytes + 2 * count + Bytes::size));
    const Bytes digits = characters - zero;
    const Bytes clamped = xsimd::min(xsimd::max(digits, lowest), highest);
    if (!xsimd::all((digits == clamped) & (gaps == space))) break;
    digits.store_unaligned(out.data() + count);
  }
  return count + pack_digit_pairs_scalar(text.substr(2 * count), out.subspan(count), range);
}

#else

std::size_t pack_digit_pairs(std::string_view text, std::span<std::uint8_t> out, DigitRange range) {
  return pack_digit_pairs_scalar(text, out, range);
}

#endif

}  // namespace dicegrid
