#include "observe/binding.hpp"

#include <algorithm>
#include <dicegrid/regions.hpp>

namespace dicegrid {
namespace {

// The recorders log seven indices, and a padded board uses one.
constexpr int widest_board = 6;

template <typename Cell>
Value hash_of(const Board& shape, Cell cell) {
  std::uint64_t hash = 0;
  for (int row = 0; row < shape.rows(); ++row) {
    for (int col = 0; col < shape.cols(); ++col) {
      hash = hash * 1000003U + static_cast<std::uint64_t>(cell(Position{row, col}));
    }
  }
  return static_cast<Value>(hash >> 1U);
}

std::optional<Value> right_heading(Phase phase, const Scene& scene) {
  if (scene.heading_is_astray) return std::nullopt;
  const Step& step = scene.step;
  Direction heading = step.score->heading;
  if (phase == Phase::lagging) heading = step.move.value_or(heading);
  if (phase == Phase::leading && !scene.board.contains(neighbour(step.position, heading))) {
    heading = opposite(heading);
  }
  return static_cast<Value>(heading);
}

/// The scene before the latest roll. An ignored command leaves what lags still undone.
std::size_t before_the_roll(const Moves& moves, std::size_t move) {
  while (move != 0 && meets_an_edge(moves.scenes[move].step)) --move;
  return move == 0 ? 0 : move - 1;
}

std::optional<Value> right_face(Face face, Phase phase, const Moves& moves, std::size_t move) {
  Die die = moves.scenes[move].step.die;
  if (phase == Phase::lagging && move != 0) {
    const std::size_t before = before_the_roll(moves, move);
    const Step& step = moves.scenes[before + 1].step;
    die = moves.scenes[before].step.die;
    if (!meets_an_edge(step) && step.move) die = die.rolled(*step.move);
  }
  return die[face] == unknown ? std::nullopt : std::optional<Value>(die[face]);
}

}  // namespace

std::size_t Binding::cell(Position at) const {
  const auto row = static_cast<std::size_t>(at.row + offset);
  const auto col = static_cast<std::size_t>(at.col + offset);
  return row < elements.size() && col < elements[row].size() ? elements[row][col] : no_index;
}

std::size_t Binding::holder(const State& state) const {
  if (elements.empty()) return location;
  const Value index = state[location];
  return index >= 0 && index < std::ssize(elements[0])
             ? elements[0][static_cast<std::size_t>(index)]
             : no_index;
}

Board region_under(const Scene& scene) {
  Regions regions(scene.board);
  Board marks = scene.board;
  for (int row = 0; row < marks.rows(); ++row) {
    for (int col = 0; col < marks.cols(); ++col) {
      marks[{row, col}] = regions.id_at({row, col}) == regions.id_at(scene.step.position) ? 1 : 0;
    }
  }
  return marks;
}

const Board& right_board(Phase phase, const Moves& moves, std::size_t move) {
  return moves.scenes[phase == Phase::lagging ? before_the_roll(moves, move) : move].board;
}

std::optional<Value> right_value(Role role, Phase phase, const Moves& moves, std::size_t move) {
  if (move < moves.first || move >= moves.scenes.size()) return std::nullopt;
  const Step& step = moves.scenes[move].step;
  if (role <= Role::col) {
    const Position at =
        moves.scenes[phase == Phase::lagging && move != 0 ? move - 1 : move].step.position;
    return role == Role::row ? at.row : at.col;
  }
  if (is_face(role)) return right_face(face_of(role), phase, moves, move);
  const Board& board = right_board(phase, moves, move);
  if (is_table(role) && std::max(board.rows(), board.cols()) > widest_board) return std::nullopt;
  if (role == Role::board) {
    // Where the board never changes by the rules, a program may put it to other uses.
    if ((step.score && move != 0) || std::ranges::count(board.cells(), unknown) != 0) {
      return std::nullopt;
    }
    return hash_of(board, [&](Position at) { return board[at]; });
  }
  if (role == Role::heading) return right_heading(phase, moves.scenes[move]);
  if (role == Role::total) {
    return static_cast<Value>(step.score->total -
                              (phase == Phase::lagging ? step.score->points : 0));
  }
  if (move == 0 || !board.contains(step.position)) return std::nullopt;
  if (role == Role::region) return static_cast<Value>(step.score->region);
  const Board marks = region_under(moves.scenes[move]);
  return hash_of(marks, [&](Position at) { return marks[at]; });
}

Value seen_value(Role role, const Binding& binding, const Moves& moves, std::size_t move) {
  const State& state = moves.states[move];
  const auto value_at = [&](std::size_t location) {
    return location == no_index ? unset : state[location];
  };
  if (is_table(role)) {
    return hash_of(moves.run->input.board, [&](Position at) {
      const Value cell = value_at(binding.cell(at));
      return role == Role::board || cell == unset ? cell : static_cast<Value>(cell != 0);
    });
  }
  const Value raw = value_at(binding.holder(state));
  if (raw == unset || is_filler(raw)) return unset;
  if (role != Role::heading) return raw - binding.offset;
  const auto found = binding.headings.find(binding.wraps ? (raw % 4 + 4) % 4 : raw);
  return found == binding.headings.end() ? unset : static_cast<Value>(found->second);
}

}  // namespace dicegrid
