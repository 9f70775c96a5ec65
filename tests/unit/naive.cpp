#include "naive.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace dicegrid::naive {
namespace {

struct Vector {
  int east;
  int south;
  int up;

  friend bool operator==(Vector, Vector) = default;
};

Vector vector_of(Direction way) {
  if (way == Direction::east) return {1, 0, 0};
  if (way == Direction::west) return {-1, 0, 0};
  return {0, way == Direction::south ? 1 : -1, 0};
}

Direction direction_of(Vector way) {
  if (way.east != 0) return way.east > 0 ? Direction::east : Direction::west;
  return way.south > 0 ? Direction::south : Direction::north;
}

class Cube {
 public:
  Cube(int top, int bottom, int north, int south, int east, int west)
      : sides_{{{{0, 0, 1}, top},
                {{0, 0, -1}, bottom},
                {{0, -1, 0}, north},
                {{0, 1, 0}, south},
                {{1, 0, 0}, east},
                {{-1, 0, 0}, west}}} {}

  /// What pointed up now points along the way, and what pointed along it now points down.
  void roll(Vector way) {
    for (auto& [normal, number] : sides_) {
      const int along = normal.east * way.east + normal.south * way.south;
      const int gain = normal.up - along;
      normal = {normal.east + gain * way.east, normal.south + gain * way.south, -along};
    }
  }

  int& facing(Vector normal) { return std::ranges::find(sides_, normal, &Side::first)->second; }
  int& top() { return facing({0, 0, 1}); }
  int& bottom() { return facing({0, 0, -1}); }

  Die die() {
    Die seen;
    const auto copy = [&](Face face, Vector normal) {
      seen[face] = static_cast<std::uint8_t>(facing(normal));
    };
    copy(Face::top, {0, 0, 1});
    copy(Face::bottom, {0, 0, -1});
    copy(Face::north, {0, -1, 0});
    copy(Face::south, {0, 1, 0});
    copy(Face::east, {1, 0, 0});
    copy(Face::west, {-1, 0, 0});
    return seen;
  }

 private:
  using Side = std::pair<Vector, int>;
  std::array<Side, 6> sides_;
};

Position moved(Position at, Vector way) { return {at.row + way.south, at.col + way.east}; }

std::vector<Step> stamping_steps(const Case& input) {
  Board board = input.board;
  Cube cube(0, 0, 0, 0, 0, 0);
  Position at = input.start;
  std::vector<Step> all{{0, at, {}, cube.die(), board[at], Exchange{}, {}}};
  for (const Direction command : input.commands) {
    Exchange exchange{!board.contains(moved(at, vector_of(command))), {}, 0, {}};
    if (!exchange.ignored) {
      at = moved(at, vector_of(command));
      cube.roll(vector_of(command));
      if (board[at] == 0) {
        board[at] = static_cast<std::uint8_t>(cube.bottom());
        exchange.kind = Exchange::Kind::cell_stamped;
      } else {
        cube.bottom() = std::exchange(board[at], 0);
        exchange.kind = Exchange::Kind::cell_taken;
      }
      exchange.number = cube.bottom();
      exchange.output = cube.top();
    }
    all.push_back({all.size(), at, command, cube.die(), board[at], exchange, {}});
  }
  return all;
}

std::vector<Step> scoring_steps(const Case& input) {
  const Board& board = input.board;
  Cube cube =
      input.problem == ProblemId::codetree ? Cube(1, 6, 5, 2, 3, 4) : Cube(1, 6, 2, 5, 3, 4);
  Position at{0, 0};
  Vector way{1, 0, 0};
  Score score;
  std::vector<Step> all{{0, at, {}, cube.die(), board[at], {}, score}};
  while (all.size() <= input.moves) {
    score.bounced = !board.contains(moved(at, way));
    if (score.bounced) way = {-way.east, -way.south, 0};
    const Direction move = direction_of(way);
    at = moved(at, way);
    cube.roll(way);

    score.region = region(board, at).size();
    score.points = score.region * board[at];
    score.total += score.points;

    score.turn = Score::Turn::none;
    if (cube.bottom() > board[at]) {
      score.turn = Score::Turn::clockwise;
      way = {-way.south, way.east, 0};
    } else if (cube.bottom() < board[at]) {
      score.turn = Score::Turn::counter_clockwise;
      way = {way.south, -way.east, 0};
    }
    score.heading = direction_of(way);
    all.push_back({all.size(), at, move, cube.die(), board[at], {}, score});
  }
  return all;
}

}  // namespace

std::vector<Step> steps(const Case& input) {
  return input.problem == ProblemId::boj_14499 ? stamping_steps(input) : scoring_steps(input);
}

std::string answer(const Case& input) {
  const std::vector<Step> all = steps(input);
  if (all.back().score) return to_string(all.back().score->total) + '\n';
  std::string text;
  for (const Step& step : all) {
    if (step.exchange->output) text += std::to_string(*step.exchange->output) + '\n';
  }
  return text;
}

std::vector<Position> region(const Board& board, Position first) {
  std::vector<Position> found{first};
  std::vector<bool> seen(board.cells().size());
  seen[board.index_of(first)] = true;
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (const Vector way : {Vector{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}) {
      const Position to = moved(found[next], way);
      if (!board.contains(to) || board[to] != board[first] || seen[board.index_of(to)]) continue;
      seen[board.index_of(to)] = true;
      found.push_back(to);
    }
  }
  return found;
}

}  // namespace dicegrid::naive
