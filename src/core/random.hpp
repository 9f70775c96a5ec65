#pragma once

#include <cstddef>
#include <cstdint>

namespace dicegrid {

/// SplitMix64. The standard distributions differ between libraries, and a seed must give the same
/// bytes everywhere. For the same reason, never draw twice in one expression.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
  }

  std::size_t below(std::size_t bound) { return static_cast<std::size_t>(next() % bound); }

  /// Both ends are included.
  int between(int low, int high) {
    return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1));
  }

 private:
  std::uint64_t state_;
};

}  // namespace dicegrid
