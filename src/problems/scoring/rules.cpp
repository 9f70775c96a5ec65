// The one readable statement of 23288 and codetree. With the default settings it is the problem
// as set.
#include <algorithm>
#include <dicegrid/regions.hpp>
#include <utility>

#include "problems/scoring/region_search.hpp"
#include "problems/scoring/scoring.hpp"
#include "problems/walk.hpp"

namespace dicegrid::scoring {
namespace {

using Bounce = ScoringRules::Bounce;
using BounceRoll = ScoringRules::BounceRoll;
using Points = ScoringRules::Points;
using Turn = Score::Turn;

bool same_state(const Step& first, const Step& second) {
  return first.position == second.position && first.die == second.die &&
         first.score->heading == second.score->heading;
}

class ScoringWalk final : public Walk {
 public:
  ScoringWalk(const ScoringRules& rules, const Case& input)
      : Walk(rules, input), rules_(rules), board_(input.board) {
    state().cell = board_[step().position];
    state().score.emplace().heading = rules.start_heading;
  }

  [[nodiscard]] const Board& board() const override { return board_; }

  std::uint64_t points_at(Position position, std::uint8_t bottom) override {
    state().position = position;
    state().die[Face::bottom] = bottom;
    gain_points();
    return score().points;
  }

  void share(RegionSizes sizes) override { sizes_ = sizes; }

  [[nodiscard]] std::uint64_t work() const override {
    return Walk::work() + (search_ ? search_->cells_queued() : 0);
  }

  /// The walk has at most 48 states a cell, so it must cycle. Brent's method finds the cycle in
  /// constant memory, and each lap of it gains the same points.
  void skip_to(std::uint64_t number) override {
    const std::uint64_t target = std::min(number, last_move());
    Step mark = step();
    for (std::uint64_t patience = 1; step().number < target && advance();) {
      const std::uint64_t period = step().number - mark.number;
      if (same_state(step(), mark)) {
        // The last move is always played, because the step describes it.
        const std::uint64_t laps =
            step().number < target ? (target - step().number - 1) / period : 0;
        score().total += laps * (score().total - mark.score->total);
        state().number += laps * period;
        return Walk::skip_to(target);
      }
      if (period == patience) {
        mark = step();
        patience *= 2;
      }
    }
  }

 private:
  void play_move() override {
    if (heading_is_lost_) return meet(Undefined::lost);
    score().region = score().points = 0;
    score().turn = Turn::none;
    if (!move()) return;
    gain_points();
    if (rules_.turns_after_bounce || !score().bounced) turn();
  }

  /// False if the move is used up.
  bool move() {
    Direction& heading = score().heading;
    const Direction set_out = heading;
    score().bounced = std::exchange(must_bounce_, false) ||
                      !rules_.edges.allows(board_, neighbour(step().position, heading), heading);
    if (score().bounced) heading = opposite(heading);
    state().move = heading;

    const Bounce bounce = score().bounced ? rules_.bounce : Bounce::rolls_back;
    if (bounce == Bounce::loses_move) return false;
    if (bounce == Bounce::rolls_back) state().position = neighbour(step().position, heading);
    if (bounce != Bounce::scores_in_place) roll_faces(set_out, heading);
    if (rules_.bounce_forgotten) heading = set_out;
    return true;
  }

  void roll_faces(Direction set_out, Direction heading) {
    const BounceRoll roll = score().bounced ? rules_.bounce_roll : BounceRoll::new_way;
    if (roll == BounceRoll::none) return;
    rules_.roll(state().die, roll == BounceRoll::old_way ? set_out : heading);
    if (roll == BounceRoll::twice) rules_.roll(state().die, heading);
  }

  void gain_points() {
    const Position position = step().position;
    if (board_.contains(position)) {
      state().cell = board_[position];
      score().region = region_size(position);
    } else {
      meet(Undefined::off_board);
      const std::optional<Position> reached = cell_reached(board_, position, rules_.outside);
      state().cell = reached ? board_[*reached] : 0;
      score().region = reached ? searched_size(position) : 1;
    }
    score().points = points(static_cast<std::uint64_t>(step().cell), score().region);
    score().total += score().points;
  }

  std::uint64_t points(std::uint64_t cell, std::uint64_t size) {
    switch (rules_.points) {
      case Points::size_alone:
        return size;
      case Points::size_plus_cell:
        return size + cell;
      case Points::size_times_bottom:
        return size * known_face(Face::bottom);
      case Points::cell_times_size:
        break;
    }
    return cell * size;
  }

  void turn() {
    // The last turn changes nothing that is printed, so a model need not know its face.
    if (step().number == last_move() && step().die[rules_.compared_face] == unknown) return;
    const int face = known_face(rules_.compared_face);
    Turn& turn = score().turn;
    turn = rules_.when_equal;
    if (face > step().cell) turn = rules_.when_greater;
    if (face < step().cell) turn = rules_.when_less;

    Direction& heading = score().heading;
    const auto& odd = rules_.odd_turn;
    const bool goes_wrong = odd && odd->heading == heading && odd->turn == turn;
    if (turn == Turn::clockwise) heading = clockwise(heading);
    if (turn == Turn::counter_clockwise) heading = counter_clockwise(heading);
    if (goes_wrong) {
      heading_is_lost_ = !odd->result;
      must_bounce_ = odd->then_bounces;
      heading = odd->result.value_or(heading);
    }
  }

  std::uint8_t known_face(Face face) {
    if (step().die[face] == unknown) meet(Undefined::lost);
    return step().die[face];
  }

  std::uint64_t region_size(Position position) {
    if (!search_is_right_) return searched_size(position);
    if (!sizes_.empty()) return sizes_[board_.index_of(position)];
    if (!regions_) regions_.emplace(board_);
    return regions_->size_at(position);
  }

  std::uint64_t searched_size(Position position) {
    if (!search_) search_.emplace(board_, rules_.region, rules_.outside);
    const std::uint64_t size = search_->size_at(position);
    if (search_->undefined() != Undefined::none) meet(search_->undefined());
    return size;
  }

  Score& score() { return *state().score; }

  const ScoringRules& rules_;
  const Board& board_;
  bool search_is_right_ = rules_.region == RegionRules{};
  std::optional<Regions> regions_;
  RegionSizes sizes_;
  std::optional<RegionSearch> search_;
  bool heading_is_lost_ = false;
  bool must_bounce_ = false;
};

}  // namespace

const ScoringRules& right_rules(ProblemId id) {
  // Top, bottom, north, south, east, west.
  static const ScoringRules baekjoon(Die{{1, 6, 2, 5, 3, 4}});
  static const ScoringRules codetree(Die{{1, 6, 5, 2, 3, 4}});
  return id == ProblemId::codetree ? codetree : baekjoon;
}

std::unique_ptr<Rules> ScoringRules::clone() const { return std::make_unique<ScoringRules>(*this); }

std::unique_ptr<Walk> ScoringRules::walk(const Case& input) const {
  return std::make_unique<ScoringWalk>(*this, input);
}

void solve(Case& input, const CommandSource& /*commands*/, const ByteSink& sink) {
  ScoringWalk walk(right_rules(input.problem), input);
  walk.skip_to(input.moves);
  sink(to_string(walk.step().score->total) + '\n');
}

}  // namespace dicegrid::scoring
