// Mends a wrong program one step of the rules at a time. docs/repair.md has the method.
#pragma once

#include <atomic>
#include <map>
#include <optional>

#include "steps/checklist.hpp"
#include "workspace/workspace.hpp"

namespace dicegrid {

struct RepairRequest {
  Workspace& source;
  /// The original's runs, and the one that the report is about.
  const RunLog& log;
  const Run& failed;
  const Checklist& checklist;
  /// It fails only on large inputs, or has undefined behaviour.
  bool may_lack_room;
  /// A fix for each wrong step is to be shown, and so is worth checking by itself.
  bool wants_each_step;
  std::uint64_t seed;
  const std::vector<Case>& user_tests;
  const Deadline& deadline;
  /// Counts the mutants that have been tried, for another thread to watch.
  std::atomic<std::size_t>& tried;
};

/// Why a search ended, or was never begun.
enum class SearchEnd { searched, out_of_time, no_source, too_large, hazard, waits, misreads };

struct Mended {
  std::string text;
  /// The lines of the original that it edits, each with why.
  std::vector<Finding> places;
  /// The kinds of its edits.
  std::vector<std::string_view> edits;
};

struct Repair {
  /// It passes this many tests, which is all of them.
  std::optional<Mended> whole{};
  std::size_t tests = 0;
  /// Each is the original with only that step made right.
  std::map<RuleStep, Mended> steps{};
  SearchEnd end = SearchEnd::searched;
};

/// Nothing if the source may be searched.
std::optional<SearchEnd> reason_not_to_search(Workspace& source);

Repair repair(const RepairRequest& request);

}  // namespace dicegrid
