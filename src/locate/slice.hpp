// Walks back from where a run went wrong to the statements behind it: a dynamic slice (Korel and
// Laski, 1988), with the conditions that kept a write from running. The nearest come first.
#pragma once

#include <dicegrid/text.hpp>
#include <optional>
#include <vector>

#include "trace/recording.hpp"

namespace dicegrid {

struct Suspect {
  std::size_t statement;
  /// How many dependences lie between it and where the run went wrong.
  std::size_t distance;
  /// What it has to do with that. Nothing for a mere link, such as a loop or a call.
  std::optional<Text> reason;
};

struct SliceStart {
  /// Executions that went wrong, and variables that should have changed and did not.
  std::vector<std::size_t> executions{};
  Uses unchanged{};
  /// The move in which that happened, as a range of executions.
  std::size_t from = 0;
  std::size_t to = 0;
  /// Variables that are right before that move, so that no earlier write of them is to blame.
  Uses right_before{};
};

/// Each statement comes once.
std::vector<Suspect> slice(const Outline& outline, const Recording& recording,
                           const SliceStart& start);

}  // namespace dicegrid
