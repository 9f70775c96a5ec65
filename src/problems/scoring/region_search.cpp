#include "problems/scoring/region_search.hpp"

#include <algorithm>

namespace dicegrid::scoring {
namespace {

using Marking = RegionRules::Marking;
using OldMarks = RegionRules::OldMarks;
using Shape = RegionRules::Shape;

// Late marking doubles the queue with every ring of a large region. Any other search queues a cell
// at most once from each of its 8 neighbours.
constexpr std::size_t most_queued_for_a_cell = 32;

constexpr std::array<Position, 8> offsets{
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};

}  // namespace

RegionSearch::RegionSearch(const Board& board, const RegionRules& rules, Outside outside)
    : board_(board),
      rules_(rules),
      outside_(outside),
      marked_(board.cells().size()),
      sizes_(board.cells().size()) {
  if (rules.measured_in_advance) measure_all();
}

std::uint64_t RegionSearch::size_at(Position position) {
  const std::size_t index = index_reached(position);
  if (rules_.measured_in_advance) return sizes_[index];
  if (outside_ == Outside::wrapped_table) position = *cell_reached(board_, position, outside_);
  if (rules_.old_marks != OldMarks::cleared) {
    return rules_.old_marks == OldMarks::count_zero && marked_[index] != 0 ? 0 : search(position);
  }
  // With fresh marks a cell always gives the same count, so each is searched from once.
  const bool on_board = board_.contains(position);
  if (on_board && sizes_[index] != 0) return sizes_[index];
  std::fill(marked_.begin(), marked_.end(), 0);
  const std::uint64_t size = search(position);
  if (on_board) sizes_[index] = size;
  return size;
}

std::uint64_t RegionSearch::search(Position first) {
  queue_.assign(1, first);
  if (rules_.shape == Shape::straight_lines) return count_straight_lines(first);
  const std::uint8_t number = board_.cells()[index_reached(first)];
  const bool late =
      rules_.marking == Marking::on_leaving || rules_.marking == Marking::on_leaving_with_skip;
  const auto steps = std::span(offsets).first(rules_.shape == Shape::with_diagonals ? 8 : 4);

  if (rules_.marking == Marking::on_entering) marked_[index_reached(first)] = 1;
  for (std::size_t head = 0; head < queue_.size(); ++head) {
    if (queue_.size() > most_queued_for_a_cell * marked_.size()) {
      undefined_ = Undefined::exploded;
      break;
    }
    const Position from = queue_[head];
    std::uint8_t& mark = marked_[index_reached(from)];
    if (rules_.marking == Marking::on_leaving_with_skip && mark != 0) continue;
    if (late) mark = 1;
    for (const Position step : steps) {
      const Position to{from.row + step.row, from.col + step.col};
      std::uint8_t* const next = mark_if_joined(to, number);
      if (next == nullptr || *next != 0) continue;
      if (!late) *next = 1;
      queue_.push_back(to);
    }
  }
  cells_queued_ += queue_.size();
  return queue_.size() - 1 + static_cast<std::uint64_t>(rules_.first_count);
}

std::uint64_t RegionSearch::count_straight_lines(Position first) {
  const std::uint8_t number = board_.cells()[index_reached(first)];
  auto count = static_cast<std::uint64_t>(rules_.first_count);
  for (const Direction way : all_directions) {
    Position at = neighbour(first, way);
    for (; mark_if_joined(at, number) != nullptr; at = neighbour(at, way)) ++count;
  }
  return count;
}

void RegionSearch::measure_all() {
  for (int row = 0; row < board_.rows(); ++row) {
    for (int col = 0; col < board_.cols(); ++col) {
      if (marked_[board_.index_of({row, col})] != 0 || undefined_ == Undefined::exploded) continue;
      const std::uint64_t size = search({row, col});
      for (const Position member : queue_) sizes_[index_reached(member)] = size;
    }
  }
}

inline std::size_t RegionSearch::index_reached(Position position) const {
  return board_.index_of(cell_reached(board_, position, outside_).value());
}

inline std::uint8_t* RegionSearch::mark_if_joined(Position position, std::uint8_t number) {
  if (!rules_.edges.allows(board_, position, Direction::east)) return nullptr;
  if (!board_.contains(position)) {
    undefined_ = std::max(undefined_, Undefined::off_board);
    const std::optional<Position> reached = cell_reached(board_, position, outside_);
    if (!reached) return nullptr;
    position = *reached;
  }
  return board_[position] == number ? &marked_[board_.index_of(position)] : nullptr;
}

}  // namespace dicegrid::scoring
