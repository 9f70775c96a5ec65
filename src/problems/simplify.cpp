#include "problems/simplify.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/format.hpp"
#include "problems/generate.hpp"
#include "problems/rules.hpp"

namespace dicegrid {
namespace {

// Finer steps than these are too many to try on a large case; coarser ones shrink it first.
constexpr std::uint64_t most_pieces = 64;

void add_fewer_moves(const Case& input, std::vector<Case>& cases) {
  for (std::uint64_t moves = 1; moves < input.moves / 2; moves *= 2) {
    cases.push_back(first_moves(input, moves));
  }
  for (std::uint64_t dropped = input.moves / 2; dropped >= 1; dropped /= 2) {
    cases.push_back(first_moves(input, input.moves - dropped));
  }
}

void add_without_commands(const Case& input, std::size_t first, std::size_t count,
                          std::vector<Case>& cases) {
  Case cut = input;
  const auto from = cut.commands.begin() + static_cast<std::ptrdiff_t>(first);
  cut.commands.erase(from, from + static_cast<std::ptrdiff_t>(count));
  cut.moves = cut.commands.size();
  cases.push_back(cut);
  if (first != 0) return;
  // Without its first commands, the case may as well start where they led.
  for (const Direction command : std::span(input.commands).first(count)) {
    const Position next = neighbour(cut.start, command);
    if (cut.board.contains(next)) cut.start = next;
  }
  cut.board[cut.start] = 0;
  if (cut.start != input.start) cases.push_back(std::move(cut));
}

void add_fewer_commands(const Case& input, std::vector<Case>& cases) {
  const std::size_t total = input.commands.size();
  for (std::size_t count = total / 2; count >= 1 && total / count <= most_pieces;
       count = count > 4 ? count / 2 : count - 1) {
    for (std::size_t first = 0; first + count<total; first += count> 4 ? count : 1) {
      add_without_commands(input, first, count, cases);
    }
  }
}

/// Removes `lost.row` rows from row `from.row` on, and columns likewise.
void add_cropped(const Case& input, Position from, Position lost, std::vector<Case>& cases) {
  const Format& format = format_of(input.problem);
  const Size size{input.board.rows() - lost.row, input.board.cols() - lost.col, input.moves};
  if (std::min(size.rows, size.cols) < format.min_side) return;
  Case cut = input;
  cut.board = board_of(format, size, [&](Position at) {
    return input.board[{at.row + (at.row >= from.row ? lost.row : 0),
                        at.col + (at.col >= from.col ? lost.col : 0)}];
  });
  if (format.has_commands) {
    const auto moved = [](int at, int first, int count, int left) {
      return std::min(at - std::clamp(at - first, 0, count), left - 1);
    };
    cut.start = {moved(input.start.row, from.row, lost.row, size.rows),
                 moved(input.start.col, from.col, lost.col, size.cols)};
    cut.board[cut.start] = 0;
  }
  cases.push_back(std::move(cut));
}

void add_smaller_boards(const Case& input, std::vector<Case>& cases) {
  const int rows = input.board.rows();
  const int cols = input.board.cols();
  for (int lost = std::max(rows, cols) / 2; lost >= 1; lost /= 2) {
    for (const Position from : {Position{rows - lost, cols - lost}, Position{0, 0}}) {
      if (format_of(input.problem).square) {
        add_cropped(input, from, {lost, lost}, cases);
      } else {
        add_cropped(input, from, {lost, 0}, cases);
        add_cropped(input, from, {0, lost}, cases);
      }
    }
  }
}

void add_plainer_cells(const Case& input, std::vector<Case>& cases) {
  const auto lowest = static_cast<std::uint8_t>(format_of(input.problem).judge_lowest_cell);
  const auto add_if_changed = [&](const auto& change) {
    Case plain = input;
    change(plain.board.cells());
    if (plain.board != input.board) cases.push_back(std::move(plain));
  };
  const std::size_t total = input.board.cells().size();
  for (std::size_t count = total; count >= 1 && total / count <= most_pieces; count /= 2) {
    for (std::size_t first = 0; first + count <= total; first += count) {
      add_if_changed([&](auto cells) { std::ranges::fill(cells.subspan(first, count), lowest); });
    }
  }
  for (std::uint8_t high = 9; high > lowest; --high) {
    for (std::uint8_t low = lowest; low < high; ++low) {
      add_if_changed([&](auto cells) { std::replace(cells.begin(), cells.end(), high, low); });
    }
  }
}

}  // namespace

Effort effort_of(const Case& input) {
  const auto cells = input.board.cells();
  const auto past = [](std::uint64_t count, std::uint64_t easy) {
    return count > easy ? count - easy : 0;
  };
  return {past(input.moves, 12) + past(cells.size(), 9), input.moves, cells.size(),
          std::accumulate(cells.begin(), cells.end(), std::uint64_t{0})};
}

std::vector<Case> simpler_cases(const Case& input) {
  std::vector<Case> cases;
  add_fewer_moves(input, cases);
  add_smaller_boards(input, cases);
  add_fewer_commands(input, cases);
  add_plainer_cells(input, cases);
  return cases;
}

}  // namespace dicegrid
