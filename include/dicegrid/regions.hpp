#pragma once

#include <cstdint>
#include <dicegrid/board.hpp>
#include <memory>

namespace dicegrid {

/// The groups of equal numbers that touch along an edge. A region is measured when it is first
/// asked for, and once only, so any number of questions costs O(cells + questions).
class Regions {
 public:
  /// The board must outlive this object and stay unchanged.
  explicit Regions(const Board& board);
  Regions(Regions&&) noexcept;
  Regions& operator=(Regions&&) noexcept;
  ~Regions();

  /// The number of cells in the region. The board must contain the position.
  std::uint32_t size_at(Position position);

  /// A number that two cells share exactly when they lie in one region.
  std::uint32_t id_at(Position position);

 private:
  class Tiles;
  std::unique_ptr<Tiles> tiles_;
};

}  // namespace dicegrid
