#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace dicegrid {

/// A board's cells as they arrive. Memory follows what has been read, never the header's word.
class CellStore {
 public:
  explicit CellStore(std::size_t promised) : promised_(promised) {}

  /// Space for the next cells: at least one, and at most `wanted`.
  std::span<std::uint8_t> room(std::size_t wanted);

  /// Keeps the first cells of the last room.
  void keep(std::size_t count) { filled_ += count; }

  std::vector<std::uint8_t> release() { return std::move(cells_); }

 private:
  void grow();

  std::size_t promised_;
  std::size_t filled_ = 0;
  std::vector<std::uint8_t> cells_;
};

}  // namespace dicegrid
