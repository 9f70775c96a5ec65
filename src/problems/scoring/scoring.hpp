// 23288 and codetree: the die steers itself and scores. Only their start faces differ.
#pragma once

#include <dicegrid/step.hpp>
#include <optional>

#include "problems/problem.hpp"

namespace dicegrid::scoring {

/// How a program counts a region.
struct RegionRules {
  enum class Shape { edge_neighbours, with_diagonals, straight_lines };
  enum class Marking { on_entering, first_cell_unmarked, on_leaving, on_leaving_with_skip };
  /// Marks are cleared for each move, or a marked cell counts 0 or 1.
  enum class OldMarks { cleared, count_zero, count_one };

  EdgeTest edges;
  Shape shape = Shape::edge_neighbours;
  Marking marking = Marking::on_entering;
  OldMarks old_marks = OldMarks::cleared;
  /// The count before any neighbour is found.
  int first_count = 1;
  /// Every region is measured before the walk, from its first cell in reading order.
  bool measured_in_advance = false;

  friend bool operator==(const RegionRules&, const RegionRules&) = default;
};

struct ScoringRules final : Rules {
  enum class Bounce { rolls_back, loses_move, scores_in_place, rolls_in_place };
  /// How the faces turn in a move that meets an edge.
  enum class BounceRoll { new_way, old_way, none, twice };
  enum class Points { cell_times_size, size_alone, size_plus_cell, size_times_bottom };

  /// One turn from one heading that goes wrong.
  struct OddTurn {
    Direction heading;
    Score::Turn turn;
    /// Nothing if the heading's index becomes -1, and the die is lost.
    std::optional<Direction> result;
    /// An index of -1 may instead fail the next edge test, and the bounce then makes it valid.
    bool then_bounces = false;
  };

  Direction start_heading = Direction::east;
  Bounce bounce = Bounce::rolls_back;
  BounceRoll bounce_roll = BounceRoll::new_way;
  bool bounce_forgotten = false;
  bool turns_after_bounce = true;
  RegionRules region;
  Points points = Points::cell_times_size;
  Face compared_face = Face::bottom;
  Score::Turn when_greater = Score::Turn::clockwise;
  Score::Turn when_less = Score::Turn::counter_clockwise;
  Score::Turn when_equal = Score::Turn::none;
  std::optional<OddTurn> odd_turn;

  explicit ScoringRules(const Die& faces) { start_faces = faces; }

  [[nodiscard]] std::unique_ptr<Rules> clone() const override;
  [[nodiscard]] std::unique_ptr<Walk> walk(const Case& input) const override;
};

const ScoringRules& right_rules(ProblemId id);

void solve(Case& input, const CommandSource& commands, const ByteSink& sink);
std::vector<Test> small_tests(const Format& format, std::uint64_t seed);
std::vector<Test> extreme_tests(const Format& format, std::uint64_t seed);
Catalogue mistakes(const Problem& problem);

inline Problem problem(ProblemId id) {
  return {format_of(id), right_rules(id), solve, small_tests, extreme_tests, mistakes};
}

}  // namespace dicegrid::scoring
