// Judges one solution from start to end.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "diagnose/failure_report.hpp"
#include "native/program.hpp"

namespace dicegrid {

struct CheckOptions {
  std::optional<ProblemId> problem;
  std::uint64_t seed = 1;
  /// Those of other problems are passed over.
  std::vector<Case> user_tests;
  LimitOptions limits;
};

/// Something to know that does not change the verdict.
struct ReportNote {
  std::string_view id;
  Text text;
};

struct Report {
  std::string solution;
  /// Nothing if it did not compile and nothing else told the problem.
  std::optional<ProblemId> problem;
  Verdict verdict = Verdict::accepted;
  std::uint64_t seed = 0;
  std::size_t runs = 0;
  std::size_t tests = 0;
  std::size_t user_tests = 0;
  Seconds slowest{};
  Limits limits{};
  std::string compiler_output;
  /// Present unless it was accepted or did not compile.
  std::optional<FailureReport> failure;
  std::vector<ReportNote> notes;
  std::optional<Text> tip;
};

/// For another thread to watch.
struct CheckProgress {
  enum class Stage { building, recognising, testing, explaining };

  std::atomic<Stage> stage{Stage::building};
  std::atomic<std::size_t> runs{0};
};

/// Throws Failure if the solution cannot be built for lack of a file or compiler, or if its
/// problem is unclear.
Report check(const Solution& solution, const CheckOptions& options, CheckProgress& progress);

}  // namespace dicegrid
