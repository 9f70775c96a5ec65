// Judges one solution from start to end.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "workspace/toolchain.hpp"
#include "diagnose/failure_report.hpp"
#include "observe/timeline.hpp"

namespace dicegrid {

struct Solution {
  /// A path or a command, as the user gave it.
  std::string name;
  /// With the folders above it, whose names may tell the problem.
  std::string full_path{};
  /// Either a source file, in a language that its name tells,
  const SourceLanguage* language = nullptr;
  std::string bytes{};
  FileBeside beside = [](const std::string&) { return std::nullopt; };
  /// or something that runs as it is.
  std::shared_ptr<Program> program{};
};

struct CheckOptions {
  std::optional<ProblemId> problem{};
  std::uint64_t seed = 1;
  /// Those of other problems are passed over.
  std::vector<Case> user_tests{};
  /// Each replaces what the judge would allow.
  std::optional<double> seconds{};
  std::optional<std::uint64_t> memory_mb{};
  /// No two runs share a process.
  bool fresh = false;
  /// What an earlier version failed on, to try before anything else.
  std::optional<Case> last_failure{};
  Deadline deadline{};
};

struct Report {
  std::string solution;
  /// Nothing if it was never run and nothing else told the problem.
  std::optional<ProblemId> problem{};
  Verdict verdict = Verdict::accepted;
  std::uint64_t seed = 0;
  std::size_t runs = 0;
  std::size_t tests = 0;
  std::size_t user_tests = 0;
  Seconds slowest{};
  Limits limits{};
  /// The text that lines refer to. Empty without a source.
  std::string source{};
  std::string compiler_output{};
  /// Why it was not judged.
  Text error{};
  /// Present if it ran and was not accepted.
  std::optional<FailureReport> failure{};
  /// The likeliest first.
  std::vector<LineFinding> lines{};
  Observation observed{};
  std::vector<ReportNote> notes{};
  std::optional<Text> tip{};
  std::optional<bool> last_failure_is_fixed{};
};

/// For another thread to watch.
struct CheckProgress {
  enum class Stage { building, recognising, testing, explaining };

  std::atomic<Stage> stage{Stage::building};
  std::atomic<std::size_t> runs{0};

  [[nodiscard]] Text describe() const;
};

/// If the machine is at fault, the verdict is `not_judged`.
Report check(const Solution& solution, Toolchain& toolchain, const CheckOptions& options,
             CheckProgress& progress);

/// The report of a solution that could not be read, built or run.
Report not_judged(const std::string& solution, const CheckOptions& options, Text cause);

}  // namespace dicegrid
