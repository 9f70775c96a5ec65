// What a program did on one input, move by move: as it was traced, or as a model of its
// mistake has it.
#pragma once

#include <cstdint>
#include <dicegrid/text.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/run_log.hpp"
#include "problems/walk.hpp"

namespace dicegrid {

/// What a fault shows in.
enum class Aspect { input, position, die, cell, score, heading, output };

/// The state after one move.
struct Moment {
  struct Variable {
    std::string name;
    std::string value;
    /// Only the first wrong values have it.
    std::optional<Text> should_be{};
  };

  /// Whatever is not known is `unknown`.
  Scene scene;
  /// What the scene does not show.
  std::vector<Text> facts{};
  /// The lines that ran, in order of number.
  std::vector<std::size_t> lines{};
  std::vector<Variable> variables{};
  std::optional<std::int64_t> total{};
};

/// A board with some cells picked out, in a move whose points are wrong.
struct RegionView {
  Text title;
  /// 1 in each of those cells.
  Board cells;
  Text caption;
};

struct Timeline {
  bool is_traced = false;
  /// From the start. The last is where the program stopped, or where it can no longer be followed.
  std::vector<Moment> moments{};
  /// The move in which it is seen to go wrong.
  std::optional<std::uint64_t> parting{};
  /// Only a trace can tell what goes wrong there, and what the rules make of the program's own
  /// state in that move.
  std::optional<Aspect> aspect{};
  std::optional<Scene> right{};
  /// The real region, and then the cells that the program marked, if its marks were found.
  std::vector<RegionView> regions{};
  /// Each role that was found, and its variable.
  std::vector<std::pair<std::string_view, std::string>> variables{};
};

/// It follows the model only for as long as that prints what the program did.
Timeline timeline_of(const Rules& model, const Run& run, View view);

}  // namespace dicegrid
