// All that a check finds out about one solution.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "diagnose/failure_report.hpp"
#include "observe/observe.hpp"
#include "source/finding.hpp"

namespace dicegrid {

/// How much of the answer the learner wants. Each level adds to the one before.
enum class Reveal { input, mistake, line, fix };

inline constexpr std::array<std::string_view, 4> reveal_names{"input", "mistake", "line", "fix"};

/// An edit after which every test passes.
struct Fix {
  /// The whole source, mended, and the same as a unified diff of the file as it was saved.
  std::string text;
  std::string diff;
  /// That diff in the file's own encoding, which may not be UTF-8.
  std::string saved_diff;
  std::size_t tests;
  /// It adds code and changes none, and it touches several lines.
  bool only_adds;
  bool is_several;
};

/// Why a program fails, as far as that was asked for and could be found.
struct Cause {
  /// Explanations that no input tells apart, the likeliest first.
  Suggestion named{};
  Timeline timeline{};
  /// Where the model of its mistake first parts from the rules.
  std::optional<std::uint64_t> parting_move{};
  /// The surest first.
  std::vector<Finding> lines{};
  std::optional<Fix> fix{};
  std::vector<ReportNote> notes{};

  [[nodiscard]] Explanation mistakes() const {
    return named.explanations.empty() ? Explanation() : named.explanations[0];
  }
};

struct Report {
  std::string solution;
  /// Nothing if it was never run and nothing else told the problem.
  std::optional<ProblemId> problem{};
  Verdict verdict = Verdict::accepted;
  Reveal reveal = Reveal::line;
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
  /// The counterexample, or the user's own input. Only a failure has the two after it.
  std::optional<Run> run{};
  std::optional<std::uint64_t> first_wrong_move{};
  bool passed_small_tests = false;
  Cause cause{};
  std::vector<ReportNote> notes{};
  std::optional<Text> tip{};
  std::optional<bool> last_failure_is_fixed{};

  [[nodiscard]] bool has_failed_a_run() const { return run && run->failed(); }
};

}  // namespace dicegrid
