// One case played under one setting of the rules.
#pragma once

#include <cstdint>
#include <dicegrid/step.hpp>
#include <span>
#include <vector>

#include "problems/rules.hpp"

namespace dicegrid {

/// Undefined behaviour, after which a model cannot vouch for a real program. The rules have none.
enum class Undefined {
  none,
  off_board,  // it touched a cell outside; the walk goes on, as a guess
  lost,       // it used an index that means nothing; the walk ends
  exploded,   // it needs more work than any judge allows; the walk ends
};

struct Scene {
  Step step;
  Board board;
};

/// For each cell of a board, the size of its region.
using RegionSizes = std::span<const std::uint32_t>;

class Walk {
 public:
  Walk(const Rules& rules, const Case& input);
  Walk(const Walk&) = delete;
  Walk& operator=(const Walk&) = delete;
  virtual ~Walk() = default;

  [[nodiscard]] const Step& step() const { return step_; }
  [[nodiscard]] virtual const Board& board() const = 0;
  [[nodiscard]] Scene scene() const { return {step(), board()}; }

  /// Makes one move. False if there was none left.
  bool advance();

  virtual void skip_to(std::uint64_t number);

  /// Where moves score: puts the die on a cell with this bottom face, and gives its points there.
  virtual std::uint64_t points_at(Position /*position*/, std::uint8_t /*bottom*/) { return 0; }

  /// Lets many walks of one board measure its regions once. They must outlive the walk.
  virtual void share(RegionSizes /*sizes*/) {}

  /// The first undefined behaviour met, and the move that met it.
  [[nodiscard]] Undefined undefined() const { return undefined_; }
  [[nodiscard]] std::uint64_t undefined_move() const { return undefined_move_; }
  /// Whether undefined behaviour ended the walk before its answer was complete.
  [[nodiscard]] bool abandoned() const { return abandoned_; }

  /// What the walk has cost so far, in moves.
  [[nodiscard]] virtual std::uint64_t work() const { return step_.number; }

 protected:
  virtual void play_move() = 0;

  Step& state() { return step_; }
  [[nodiscard]] std::uint64_t last_move() const { return last_move_; }
  void stop() { last_move_ = step_.number; }
  void meet(Undefined undefined);

 private:
  Step step_;
  std::uint64_t last_move_;
  Undefined undefined_ = Undefined::none;
  std::uint64_t undefined_move_ = 0;
  bool abandoned_ = false;
};

/// In a prediction, a number that the model cannot know.
inline constexpr std::int64_t any_number = -1;

/// What a program that follows some rules prints.
struct Prediction {
  std::vector<std::int64_t> numbers;
  /// How many of them do not depend on what the undefined move found.
  std::size_t certain = 0;
  Undefined undefined = Undefined::none;
  std::uint64_t undefined_move = 0;
  /// False if `numbers` stops early, so that it is not even a guess.
  bool complete = true;
  std::uint64_t work = 0;
};

/// For cases of about the judge's size. `sizes`, if given, are those of the case's board.
Prediction predict(const Rules& rules, const Case& input, RegionSizes sizes = {});

}  // namespace dicegrid
