// What a check is asked to do, and how it tells of its progress.
#pragma once

#include <atomic>
#include <functional>

#include "check/report.hpp"

namespace dicegrid {

struct CheckOptions {
  std::optional<ProblemId> problem{};
  Reveal reveal = Reveal::line;
  std::uint64_t seed = 1;
  /// Those of other problems are passed over.
  std::vector<Case> user_tests{};
  /// If there is one, the verdict is of this case alone.
  std::optional<Case> input{};
  /// Each replaces what the judge would allow.
  std::optional<double> seconds{};
  std::optional<std::uint64_t> memory_mb{};
  /// No two runs share a process.
  bool fresh = false;
  /// What an earlier version failed on, to try before anything else.
  std::optional<Case> last_failure{};
  std::map<RuleStep, Status> earlier_steps{};
  Deadline deadline{};
  /// Is given the report so far: once it has the verdict, and again once it has the checklist.
  std::function<void(const Report&)> on_progress = [](const Report&) {};
};

/// For another thread to watch.
struct CheckProgress {
  enum class Stage { building, recognising, testing, explaining, mending, double_checking };

  std::atomic<Stage> stage{Stage::building};
  std::atomic<std::size_t> runs{0};
  std::atomic<std::size_t> mutants{0};

  [[nodiscard]] Text describe() const;
};

}  // namespace dicegrid
