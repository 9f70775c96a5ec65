#pragma once

#include <cstdint>
#include <dicegrid/case.hpp>
#include <dicegrid/die.hpp>
#include <dicegrid/total.hpp>
#include <memory>
#include <optional>

namespace dicegrid {

/// What a command of 14499 did.
struct Exchange {
  enum class Kind { none, cell_stamped, cell_taken };

  bool ignored = false;
  Kind kind = Kind::none;
  /// The number that passed between cell and face.
  int number = 0;
  std::optional<int> output;

  friend bool operator==(const Exchange&, const Exchange&) = default;
};

/// What a move of 23288 or codetree did.
struct Score {
  enum class Turn { none, clockwise, counter_clockwise };

  bool bounced = false;
  std::uint64_t region = 0;
  std::uint64_t points = 0;
  Total total = 0;
  Turn turn = Turn::none;
  /// Where the next move sets out.
  Direction heading = Direction::east;

  friend bool operator==(const Score&, const Score&) = default;
};

/// The state after a move. It holds either `exchange` or `score`, as the problem does.
struct Step {
  /// 0 is the start.
  std::uint64_t number = 0;
  Position position;
  /// The command, or the way the die really rolled. Nothing at the start.
  std::optional<Direction> move;
  Die die;
  /// The number now under the die.
  int cell = 0;
  std::optional<Exchange> exchange;
  std::optional<Score> score;

  friend bool operator==(const Step&, const Step&) = default;
};

/// Plays a case move by move.
class Stepper {
 public:
  /// Starts at step 0. Throws std::invalid_argument as `validate` does.
  explicit Stepper(Case input);
  Stepper(Stepper&&) noexcept;
  Stepper& operator=(Stepper&&) noexcept;
  ~Stepper();

  [[nodiscard]] const Step& step() const;
  /// The board as it stands after the current step.
  [[nodiscard]] const Board& board() const;

  /// Makes one move. False if there was none left.
  bool advance();

  /// Goes forward to a step, or to the last if that comes first. A scoring walk skips its cycles.
  void skip_to(std::uint64_t number);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace dicegrid
