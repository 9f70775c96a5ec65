// The one readable statement of 14499. With the default settings it is the problem as set.
#include <utility>

#include "problems/stamping/stamping.hpp"
#include "problems/walk.hpp"

namespace dicegrid::stamping {
namespace {

using Column = StampingRules::Column;
using Start = StampingRules::Start;

class StampingWalk final : public Walk {
 public:
  StampingWalk(const StampingRules& rules, const Case& input)
      : Walk(rules, input), rules_(rules), commands_(input.commands), board_(input.board) {
    if (rules.start == Start::swapped) std::swap(state().position.row, state().position.col);
    if (rules.start == Start::corner) state().position = {};
    state().exchange.emplace();
    show_cell();
  }

  [[nodiscard]] const Board& board() const override { return board_; }

 private:
  void play_move() override {
    state().exchange.emplace();
    if (step().number <= commands_.size()) {
      play(commands_[step().number - 1]);
    } else {
      play_past_the_end();
    }
    show_cell();
  }

  void play(Direction command) {
    const Direction heading = rules_.step_for[index_of(command)];
    const Direction roll = rules_.roll_for[index_of(command)];
    state().move = heading;

    const Position target = aim(heading);
    if (rules_.edges.allows(board_, target, heading)) {
      obey(target, roll);
    } else {
      ignore(target, roll);
    }
  }

  void obey(Position target, Direction roll) {
    Position& position = state().position;
    position = target;
    if (rules_.column == Column::new_row) position.col = target.row;
    if (rules_.exchange.before_roll) exchange();
    rules_.roll(state().die, roll);
    if (!rules_.exchange.before_roll) exchange();
    print();
    if (rules_.column == Column::new_row_afterwards) position.col = target.row;
  }

  void ignore(Position target, Direction roll) {
    state().exchange->ignored = true;
    if (rules_.ignored.stops) return stop();
    if (rules_.ignored.rolls) rules_.roll(state().die, roll);
    if (rules_.ignored.exchanges) exchange();
    if (rules_.ignored.prints) print();
    if (rules_.ignored.prints_zero) state().exchange->output = 0;
    if (rules_.ignored.moves) state().position = target;
  }

  void exchange() {
    if (!board_.contains(step().position)) return exchange_off_board();
    Die& die = state().die;
    Exchange& record = *state().exchange;
    std::uint8_t& cell = board_[step().position];
    if (cell == unknown) {
      forget_exchanged_faces();
    } else if (cell == 0) {
      if (!rules_.exchange.stamps_cell) return;
      cell = die[rules_.exchange.stamping_face];
      record.kind = Exchange::Kind::cell_stamped;
      record.number = cell;
      if (rules_.exchange.clears_face) die[rules_.exchange.stamping_face] = 0;
    } else {
      die[rules_.exchange.taking_face] = cell;
      record.kind = Exchange::Kind::cell_taken;
      record.number = cell;
      if (rules_.exchange.clears_cell) cell = 0;
    }
  }

  void print() { state().exchange->output = step().die[rules_.printed_face]; }

  void play_past_the_end() {
    using enum StampingRules::SpareCommand;
    if (rules_.spare_command == missing) return meet(Undefined::lost);
    if (rules_.spare_command == repeats_last) return play(commands_.back());
    exchange();
    print();
  }

  [[nodiscard]] Position aim(Direction heading) const {
    const Position from = step().position;
    Position target = neighbour(from, heading);
    if (rules_.column == Column::old_row_plus_step) target.col += from.row - from.col;
    if (rules_.column == Column::new_row_plus_step) target.col += target.row - from.col;
    return target;
  }

  void forget_exchanged_faces() {
    state().die[rules_.exchange.taking_face] = unknown;
    if (rules_.exchange.clears_face) state().die[rules_.exchange.stamping_face] = unknown;
  }

  /// A real program reaches some other cell instead: in Python by wrapping round, and in C by
  /// running on into the next row.
  void exchange_off_board() {
    meet(Undefined::off_board);
    forget_exchanged_faces();
    const auto [row, col] = step().position;
    const Position wrapped{row < 0 ? row + board_.rows() : row,
                           col < 0 ? col + board_.cols() : col};
    const Position run_on =
        col < 0 ? Position{row - 1, col + board_.cols()} : Position{row + 1, col - board_.cols()};
    for (const Position other : {wrapped, run_on}) {
      if (board_.contains(other)) board_[other] = unknown;
    }
  }

  void show_cell() {
    state().cell = board_.contains(step().position) ? board_[step().position] : unknown;
  }

  const StampingRules& rules_;
  const std::vector<Direction>& commands_;
  Board board_;
};

}  // namespace

std::unique_ptr<Rules> StampingRules::clone() const {
  return std::make_unique<StampingRules>(*this);
}

std::unique_ptr<Walk> StampingRules::walk(const Case& input) const {
  return std::make_unique<StampingWalk>(*this, input);
}

Case StampingRules::before_undefined(const Case& input, std::uint64_t undefined_move) const {
  Case safe = Rules::before_undefined(input, undefined_move);
  // No judge sends spare commands, but only a program that reads one too many obeys exactly one.
  if (safe.moves != 0 && extra_moves > 0 && safe.moves < input.commands.size()) {
    safe.commands.push_back(input.commands[safe.moves]);
    safe.commands.insert(safe.commands.end(), all_directions.begin(), all_directions.end());
  }
  return safe;
}

}  // namespace dicegrid::stamping
