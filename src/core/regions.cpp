// Regions are flooded a tile at a time, and remembered as one piece for each tile that they touch.
// That costs 16 bytes for up to 64 cells, where a label for each cell would cost 256.
#include <algorithm>
#include <cassert>
#include <deque>
#include <dicegrid/regions.hpp>
#include <vector>

#include "core/tile.hpp"

namespace dicegrid {

class Regions::Tiles {
 public:
  explicit Tiles(const Board& board)
      : board_(board),
        rows_(static_cast<std::size_t>(board.rows())),
        cols_(static_cast<std::size_t>(board.cols())),
        down_(static_cast<std::uint32_t>((rows_ + tile::side - 1) / tile::side)),
        across_(static_cast<std::uint32_t>((cols_ + tile::side - 1) / tile::side)),
        newest_piece_(std::size_t{down_} * across_) {}

  std::uint32_t id_at(Position position) {
    assert(board_.contains(position));
    const auto row = static_cast<std::uint32_t>(position.row);
    const auto col = static_cast<std::uint32_t>(position.col);
    const Spot spot{row / 8, col / 8, tile::Cells{1} << (row % 8 * 8 + col % 8)};
    const std::uint8_t number = board_[position];
    for (std::uint32_t at = newest_piece(spot); at != 0; at = piece(at).older) {
      const Piece& known = piece(at);
      if (regions_[known.region].number == number && (known.unreached & spot.cells) == 0) {
        return known.region;
      }
    }
    return measure(spot, number);
  }

  [[nodiscard]] std::uint32_t size_of(std::uint32_t id) const { return regions_[id].size; }

 private:
  /// Some cells of the tile in this row and column of tiles.
  struct Spot {
    std::uint32_t row;
    std::uint32_t col;
    tile::Cells cells;
  };

  struct Piece {
    /// The tile's cells that hold the region's number and are not part of it.
    tile::Cells unreached;
    std::uint32_t region;
    /// The tile's next piece. Pieces count from 1, and 0 ends the list.
    std::uint32_t older;
  };

  struct Region {
    std::uint32_t size;
    std::uint8_t number;
  };

  // Pieces live in blocks, so that growing never holds two copies of them.
  static constexpr std::uint32_t block_size = 1U << 16U;

  Piece& piece(std::uint32_t at) { return blocks_[(at - 1) / block_size][(at - 1) % block_size]; }

  std::uint32_t add_piece(Piece added) {
    if (piece_count_ % block_size == 0) {
      blocks_.emplace_back().reserve(piece_count_ == 0 ? 16 : block_size);
    }
    blocks_.back().push_back(added);
    return ++piece_count_;
  }

  std::uint32_t& newest_piece(const Spot& spot) {
    return newest_piece_[std::size_t{spot.row} * across_ + spot.col];
  }

  [[nodiscard]] tile::Cells matches(const Spot& spot, std::uint8_t number) const {
    const std::size_t top = spot.row * tile::side;
    const std::size_t left = spot.col * tile::side;
    const std::size_t height = std::min(tile::side, rows_ - top);
    const std::size_t width = std::min(tile::side, cols_ - left);
    const std::uint8_t* corner = board_.cells().data() + top * cols_ + left;
    tile::Cells found = 0;
    if (width == tile::side && height == tile::side) {
      for (std::size_t row = 0; row < tile::side; ++row) {
        found |= tile::matches_in_row(corner + row * cols_, number) << (row * tile::side);
      }
      return found;
    }
    for (std::size_t row = 0; row < height; ++row) {
      for (std::size_t col = 0; col < width; ++col) {
        if (corner[row * cols_ + col] == number) found |= tile::Cells{1} << (row * 8 + col);
      }
    }
    return found;
  }

  /// Lets the newest region into a tile through the given cells.
  void enter(const Spot& door) {
    const auto id = static_cast<std::uint32_t>(regions_.size() - 1);
    Region& region = regions_.back();
    std::uint32_t& newest = newest_piece(door);
    if (newest == 0 || piece(newest).region != id) {
      const tile::Cells open = matches(door, region.number);
      if ((open & door.cells) == 0) return;
      newest = add_piece({open, id, newest});
    }
    tile::Cells& unreached = piece(newest).unreached;
    const tile::Cells seeds = unreached & door.cells;
    if (seeds == 0) return;
    const tile::Cells reached = tile::flood(seeds, unreached);
    unreached &= ~reached;
    region.size += tile::count(reached);
    // Finishing a row of tiles before starting another reads the board in the order it is stored.
    const Spot entered{door.row, door.col, reached};
    if (door.row == current_row_) {
      in_this_row_.push_back(entered);
    } else {
      in_other_rows_.push_back(entered);
    }
  }

  Spot take_next() {
    Spot next{};
    if (in_this_row_.empty()) {
      next = in_other_rows_.front();
      in_other_rows_.pop_front();
    } else {
      next = in_this_row_.back();
      in_this_row_.pop_back();
    }
    current_row_ = next.row;
    return next;
  }

  std::uint32_t measure(const Spot& first, std::uint8_t number) {
    regions_.push_back({0, number});
    enter(first);
    while (!in_this_row_.empty() || !in_other_rows_.empty()) {
      const auto [row, col, cells] = take_next();
      const auto cross = [&](bool has_tile, const Spot& door) {
        if (has_tile && door.cells != 0) enter(door);
      };
      cross(col + 1 < across_, {row, col + 1, (cells & tile::east_column) >> 7U});
      cross(col > 0, {row, col - 1, (cells & tile::west_column) << 7U});
      cross(row + 1 < down_, {row + 1, col, cells >> 56U});
      cross(row > 0, {row - 1, col, cells << 56U});
    }
    return static_cast<std::uint32_t>(regions_.size() - 1);
  }

  const Board& board_;
  std::size_t rows_;
  std::size_t cols_;
  std::uint32_t down_;
  std::uint32_t across_;
  std::vector<std::uint32_t> newest_piece_;
  std::vector<std::vector<Piece>> blocks_;
  std::uint32_t piece_count_ = 0;
  std::vector<Region> regions_;
  std::uint32_t current_row_ = 0;
  std::vector<Spot> in_this_row_;
  std::deque<Spot> in_other_rows_;
};

Regions::Regions(const Board& board) : tiles_(std::make_unique<Tiles>(board)) {}
Regions::Regions(Regions&&) noexcept = default;
Regions& Regions::operator=(Regions&&) noexcept = default;
Regions::~Regions() = default;

std::uint32_t Regions::id_at(Position position) { return tiles_->id_at(position); }

std::uint32_t Regions::size_at(Position position) { return tiles_->size_of(id_at(position)); }

}  // namespace dicegrid
