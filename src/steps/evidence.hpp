// What is seen of a program under one guess at its loop and its position. Each check adds to it.
#pragma once

#include <map>

#include "core/format.hpp"
#include "core/names.hpp"
#include "core/say.hpp"
#include "render/narration.hpp"
#include "steps/checklist.hpp"
#include "steps/faces.hpp"
#include "steps/path.hpp"
#include "steps/tables.hpp"

namespace dicegrid {

/// One time that a step went wrong.
struct Fault {
  RuleStep step;
  Aspect aspect;
  const TracedRun* run;
  /// 0 is the set-up.
  std::uint64_t move;
  Text text;
  std::string_view mistake{};
  /// The roll or the edge.
  std::optional<Direction> way{};
  /// What the rules make of the program's own state, where that differs from what it made.
  std::optional<Position> position{};
  std::optional<Die> die{};
  std::optional<std::pair<Position, Value>> cell{};
  std::vector<RegionView> regions{};
  /// Known at once, as for a crash. Otherwise they are found from the step and the move.
  Statements statements{};
  /// The fault shows only once this many moves have been made.
  std::uint64_t moves_needed = move;
  bool is_a_crash = false;
};

/// Locations, each `no_index` unless it was found.
struct Variables {
  std::optional<Table> board{};
  std::optional<Table> marks{};
  /// The numbers that behave as faces do, and which face each is, if that can be told.
  std::vector<std::size_t> stored_faces{};
  std::optional<Faces> faces{};
  std::size_t total = no_index;
  std::size_t count = no_index;
  /// Those that tell the direction of a move: a heading, or a command.
  std::vector<std::size_t> headings{};
};

struct Evidence {
  const Traces* traces;
  std::size_t loop = no_index;
  Tracking tracking{no_index, no_index};
  /// Those of the runs that are small enough to be seen whole, and were read rightly.
  std::vector<Path> paths{};
  Variables variables{};
  /// The statements that print the answer, and those that compare a face with the die's cell.
  Statements answering{};
  Statements comparing{};

  std::vector<Fault> faults{};
  /// By step: the moves in which it was seen to be right.
  std::map<RuleStep, std::vector<const Move*>> passes{};
  /// The steps of which every branch was seen.
  std::set<RuleStep> covered{};

  Fault& blame(RuleStep step, Aspect aspect, const Path& path, std::size_t move, Text text) {
    return faults.emplace_back(Fault{step, aspect, &path.run(), move, std::move(text)});
  }
  [[nodiscard]] bool is_wrong(RuleStep step) const {
    return std::ranges::count(faults, step, &Fault::step) != 0;
  }
  [[nodiscard]] bool is_right(RuleStep step) const {
    return covered.contains(step) && !is_wrong(step);
  }
  /// A wrong turn may leave a heading that means nothing, with which right code goes wrong too.
  [[nodiscard]] bool follows_a_wrong_turn(const TracedRun* run, std::uint64_t move) const {
    return std::ranges::any_of(faults, [&](const Fault& each) {
      return each.step == RuleStep::turn && each.run == run && each.move < move;
    });
  }
  void cover(RuleStep step, bool is_covered) {
    if (is_covered) covered.insert(step);
  }

  [[nodiscard]] const Format& format() const { return format_of(traces->runs.at(0).input.problem); }
  [[nodiscard]] const std::vector<Location>& locations() const {
    return traces->reader.locations();
  }
  [[nodiscard]] const Outline& outline() const { return traces->reader.outline(); }
  [[nodiscard]] Direction meant(Direction way) const { return tracking.meant.at(index_of(way)); }
  /// As the problem counts rows and columns.
  [[nodiscard]] Text place(Position position) const {
    return position_text(position, format().origin);
  }
};

// The checks, in the order in which they run. Each has a file of its own.
void check_commands(Evidence& evidence);
void check_exchanges(Evidence& evidence);

void find_bottoms(Evidence& evidence);
void check_headings(Evidence& evidence);
void check_rolls(Evidence& evidence);
void check_points(Evidence& evidence);

}  // namespace dicegrid
