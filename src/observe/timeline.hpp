// What was seen in a program's own variables as it ran the counterexample.
#pragma once

#include <cstdint>
#include <dicegrid/text.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problems/walk.hpp"

namespace dicegrid {

struct ObservedStep {
  struct Variable {
    std::string name;
    std::string value;
    /// Only the first wrong values have it.
    std::optional<Text> should_be{};
  };

  /// Whatever was not found is `unknown`. Nothing without a position, or if the move never ended.
  std::optional<Scene> scene;
  /// In order of number, each once.
  std::vector<std::size_t> lines;
  std::vector<Variable> variables;
  /// The program crashed in this move, and the scene is as it then stood.
  bool is_half_made = false;
};

struct Observation {
  /// The first thing that goes wrong, as the JSON names it. Empty if nothing was seen to.
  std::string_view part{};
  std::uint64_t move = 0;
  /// What goes wrong, and then what was checked and is right.
  std::vector<Text> sentences{};
  /// Each role that was found, and its variable.
  std::vector<std::pair<std::string_view, std::string>> variables{};
  /// From the start. The last is where the program stopped.
  std::vector<ObservedStep> steps{};
};

}  // namespace dicegrid
