// The tuned solver for 14499. Random commands defeat branch prediction, so the only branch is the
// edge test. The faces stay where they are, and a table tracks which one is down.
#include <algorithm>
#include <array>
#include <cstddef>

#include "problems/stamping/stamping.hpp"

namespace dicegrid::stamping {
namespace {

/// Indexed by command, so the first entry is unused.
template <typename Value>
using ByCommand = std::array<Value, 5>;

constexpr std::size_t command_of(Direction direction) {
  return static_cast<std::size_t>(direction);
}

struct Orientation {
  ByCommand<const Orientation*> rolled;
  /// The places that the top and bottom faces started in.
  std::uint8_t top;
  std::uint8_t bottom;
};

/// Every way that a die can lie, beginning with the way that it starts.
struct Orientations {
  std::array<Orientation, 24> all{};

  constexpr Orientations() {
    std::array<Die, 24> dice{face_places};
    std::size_t found = 1;
    for (std::size_t from = 0; from < found; ++from) {
      all[from] = {{}, dice[from][Face::top], dice[from][Face::bottom]};
      for (const Direction direction : all_directions) {
        const Die next = dice[from].rolled(direction);
        std::size_t to = 0;
        while (to < found && dice[to] != next) ++to;
        if (to == found) dice[found++] = next;
        all[from].rolled[command_of(direction)] = &all[to];
      }
    }
  }
};

constexpr Orientations orientations;
static_assert(orientations.all.back().top != orientations.all.back().bottom,
              "rolls reach all 24 orientations");

/// A position in one word: the column in the high half, and the row's first cell in the low half.
using Spot = std::uint64_t;

constexpr Spot row_part = 0xFFFFFFFF;

Spot spot_of(Position position, const Board& board) {
  return (static_cast<Spot>(position.col) << 32U) + static_cast<Spot>(position.row * board.cols());
}

class Roller {
 public:
  explicit Roller(Case& input) : board_(input.board), spot_(spot_of(input.start, board_)) {}

  /// Stores the top face after each command that is not ignored, and returns how many there were.
  std::size_t play(std::span<const Direction> commands, std::uint8_t* tops) {
    const Spot corner = spot_of({board_.rows() - 1, board_.cols() - 1}, board_);
    const Spot east = spot_of({0, 1}, board_);
    const Spot south = spot_of({1, 0}, board_);
    const ByCommand<Spot> step{0, east, 0 - east, 0 - south, south};
    const ByCommand<Spot> part{0, ~row_part, ~row_part, row_part, row_part};
    const ByCommand<Spot> edge{0, corner & ~row_part, 0, 0, corner & row_part};

    // Local copies, because the compiler must assume that a store of a byte changes any member.
    std::uint8_t* const cells = board_.cells().data();
    Spot spot = spot_;
    const Orientation* orientation = orientation_;
    std::array faces = faces_;
    std::size_t count = 0;
#pragma GCC unroll 4
    for (const Direction direction : commands) {
      const std::size_t command = command_of(direction);
      if ((spot & part[command]) == edge[command]) [[unlikely]] {
        continue;
      }
      spot += step[command];
      orientation = orientation->rolled[command];
      std::uint8_t& cell = cells[(spot + (spot >> 32U)) & row_part];
      unsigned& bottom = faces[orientation->bottom];
      const unsigned taken = cell;
      const unsigned stamped = bottom & (taken == 0 ? ~0U : 0U);
      bottom = stamped | taken;
      cell = static_cast<std::uint8_t>(stamped);
      tops[count++] = static_cast<std::uint8_t>(faces[orientation->top]);
    }
    spot_ = spot;
    orientation_ = orientation;
    faces_ = faces;
    return count;
  }

 private:
  Board& board_;
  Spot spot_;
  const Orientation* orientation_ = orientations.all.data();
  std::array<unsigned, 6> faces_{};
};

/// Writes each number on a line, in at most three bytes, and returns the end of them.
char* print_lines(std::span<const std::uint8_t> numbers, char* out) {
  std::uint8_t largest = 0;
  for (const std::uint8_t number : numbers) largest = std::max(largest, number);
  if (largest < 10) {
    // Lines of one length let the compiler use vector instructions.
    for (const std::uint8_t number : numbers) {
      *out++ = static_cast<char>('0' + number);
      *out++ = '\n';
    }
    return out;
  }
  for (const std::uint8_t number : numbers) {
    *out = static_cast<char>('0' + number / 10);
    out += number < 10 ? 0 : 1;
    *out++ = static_cast<char>('0' + number % 10);
    *out++ = '\n';
  }
  return out;
}

}  // namespace

void solve(Case& input, const CommandSource& commands, const ByteSink& sink) {
  Roller roller(input);
  std::vector<std::uint8_t> tops;
  std::vector<char> text;
  for (auto batch = commands(); !batch.empty(); batch = commands()) {
    tops.resize(std::max(tops.size(), batch.size()));
    text.resize(3 * tops.size());
    const std::size_t count = roller.play(batch, tops.data());
    const char* const end = print_lines(std::span(tops).first(count), text.data());
    sink({text.data(), static_cast<std::size_t>(end - text.data())});
  }
}

}  // namespace dicegrid::stamping
