// The tuned solver for 14499. Random commands defeat branch prediction, so a command is played
// without any branch: the faces stay where they are, and a table tracks which one is down.
#include <algorithm>
#include <cstring>

#include "problems/stamping/stamping.hpp"

namespace dicegrid::stamping {
namespace {

constexpr std::size_t orientation_count = 24;

/// For each orientation and command, the next orientation. An orientation is a die whose faces
/// hold the places they started in.
struct Orientations {
  std::array<Die, orientation_count> dice{};
  std::array<std::array<std::uint8_t, 4>, orientation_count> rolled{};
  std::size_t found = 1;

  constexpr Orientations() {
    dice[0] = face_places;
    for (std::size_t from = 0; from < found; ++from) {
      for (const Direction direction : all_directions) {
        const Die next = dice[from].rolled(direction);
        std::size_t to = 0;
        while (to < found && dice[to] != next) ++to;
        if (to == found) dice[found++] = next;
        rolled[from][index_of(direction)] = static_cast<std::uint8_t>(to);
      }
    }
  }
};

constexpr Orientations orientations;
static_assert(orientations.found == orientation_count, "rolls reach all 24 orientations");

/// A number's line of output, padded to four bytes of which the last is its length.
constexpr auto lines = [] {
  std::array<std::array<char, 4>, max_cell_number + 1> table{};
  for (std::size_t number = 0; number < table.size(); ++number) {
    const auto ones = static_cast<char>('0' + number % 10);
    const auto tens = static_cast<char>('0' + number / 10);
    table[number] = number < 10 ? std::array<char, 4>{ones, '\n', 0, 2}
                                : std::array<char, 4>{tens, ones, '\n', 3};
  }
  return table;
}();

class Roller {
 public:
  /// Few enough commands for both passes' data to stay in the first-level cache.
  static constexpr std::size_t batch = 2048;

  explicit Roller(Case& input)
      : board_(input.board),
        row_(static_cast<std::uint32_t>(input.start.row)),
        col_(static_cast<std::uint32_t>(input.start.col)) {}

  /// Writes at most three bytes for each command and one more, and returns the end of them.
  char* play(std::span<const Direction> commands, char* out) {
    return exchange(follow(commands), out);
  }

 private:
  /// First pass: lists the commands that are not ignored, each as its cell * 4 + its direction.
  std::span<const std::uint32_t> follow(std::span<const Direction> commands) {
    // One step off the low edge wraps round to a huge number, so one comparison tests both edges.
    static constexpr std::array<std::uint32_t, 4> row_steps{0, 0, ~0U, 1};
    static constexpr std::array<std::uint32_t, 4> col_steps{1, ~0U, 0, 0};
    const auto rows = static_cast<std::uint32_t>(board_.rows());
    const auto cols = static_cast<std::uint32_t>(board_.cols());
    std::uint32_t row = row_;
    std::uint32_t col = col_;
    std::size_t count = 0;
    for (const Direction command : commands) {
      const auto way = static_cast<std::uint32_t>(index_of(command));
      const std::uint32_t next_row = row + row_steps[way];
      const std::uint32_t next_col = col + col_steps[way];
      landings_[count] = (next_row * cols + next_col) * 4 + way;
      count +=
          static_cast<std::size_t>(next_row < rows) & static_cast<std::size_t>(next_col < cols);
      row = next_row < rows ? next_row : row;
      col = next_col < cols ? next_col : col;
    }
    row_ = row;
    col_ = col;
    return std::span(landings_).first(count);
  }

  /// Second pass: rolls, exchanges and prints.
  char* exchange(std::span<const std::uint32_t> landings, char* out) {
    std::uint8_t* const cells = board_.cells().data();
    std::size_t orientation = orientation_;
    for (const std::uint32_t landing : landings) {
      orientation = orientations.rolled[orientation][landing % 4];
      const std::size_t down = orientations.dice[orientation][Face::bottom];
      const unsigned cell = cells[landing / 4];
      const unsigned stamped = faces_[down] & (cell == 0 ? ~0U : 0U);
      cells[landing / 4] = static_cast<std::uint8_t>(stamped);
      faces_[down] = stamped | cell;
      // Opposite faces are neighbours in `all_faces`.
      const std::array<char, 4>& line = lines[faces_[down ^ 1U]];
      std::memcpy(out, line.data(), line.size());
      out += line.back();
    }
    orientation_ = orientation;
    return out;
  }

  Board& board_;
  std::uint32_t row_;
  std::uint32_t col_;
  std::size_t orientation_ = 0;
  std::array<unsigned, 6> faces_{};
  std::array<std::uint32_t, batch> landings_{};
};

}  // namespace

void solve(Case& input, const CommandSource& commands, const ByteSink& sink) {
  Roller roller(input);
  std::vector<char> text;
  for (auto waiting = commands(); !waiting.empty(); waiting = commands()) {
    text.resize(std::max(text.size(), 3 * waiting.size() + 1));
    char* end = text.data();
    while (!waiting.empty()) {
      const std::size_t count = std::min(waiting.size(), Roller::batch);
      end = roller.play(waiting.first(count), end);
      waiting = waiting.subspan(count);
    }
    sink({text.data(), static_cast<std::size_t>(end - text.data())});
  }
}

}  // namespace dicegrid::stamping
