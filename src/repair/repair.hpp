// Looks for a small edit after which a wrong program passes every test. docs/repair.md has the
// method.
#pragma once

#include <memory>
#include <optional>

#include "locate/locate.hpp"
#include "repair/round.hpp"

namespace dicegrid {

struct RepairRequest {
  Workspace& source;
  /// The original's runs, among them its counterexample.
  const RunLog& log;
  const Case& counterexample;
  const Suspects& suspects;
  const Suggestion& suggested;
  /// It fails only on large inputs, or has undefined behaviour.
  bool may_lack_room;
  std::uint64_t seed;
  const std::vector<Case>& user_tests;
  const Deadline& deadline;
  std::atomic<std::size_t>& tried;
};

/// Why a search ended, or was never begun.
enum class SearchEnd { searched, out_of_time, no_source, too_large, hazard, waits, misreads };

struct Repair {
  /// Null if no fix was found.
  std::unique_ptr<Workspace> mended;
  /// How many tests it passes.
  std::size_t tests = 0;
  /// With no fix: the places of the edits that went a good part of the way.
  std::vector<Finding> leads{};
};

/// Nothing if the source may be searched.
std::optional<SearchEnd> reason_not_to_search(Workspace& source);

Repair repair(const RepairRequest& request, Candidates candidates);

}  // namespace dicegrid
