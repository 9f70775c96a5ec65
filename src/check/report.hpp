// All that a check finds out about one solution.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "diagnose/failure_report.hpp"
#include "steps/checklist.hpp"

namespace dicegrid {

/// How much of the answer the learner wants. Each level adds to the one before.
enum class Reveal { input, mistake, line, fix };

inline constexpr std::array<std::string_view, 4> reveal_names{"input", "mistake", "line", "fix"};

/// Edits after which every test passes, or one step is right.
struct Fix {
  /// The whole source, mended, and the same as a unified diff of the file as it was saved.
  std::string text;
  std::string diff;
  /// That diff in the file's own encoding, which may not be UTF-8.
  std::string saved_diff;
  /// Where it edits, and why.
  std::vector<Finding> places;
  std::vector<std::string_view> edits;
  /// How many tests it passes, if it passes them all.
  std::size_t tests = 0;
};

/// Mistakes that act together.
using Explanation = std::vector<Mistake>;

/// Why a program fails, as far as that was asked for and could be found.
struct Cause {
  /// Explanations that no input tells apart, the likeliest first.
  std::vector<Explanation> named{};
  /// It has no steps without a source.
  Checklist checklist{};
  /// The program on the counterexample: as it was traced, or else as `model` has it.
  Timeline timeline{};
  /// The rules that its output follows, if any do, and where they first part from the right ones.
  std::shared_ptr<const Rules> model{};
  std::optional<std::uint64_t> parting_move{};
  /// Where the compiler or the program stopped, and what the compiler warned of.
  std::vector<Finding> stops{};
  std::optional<Fix> fix{};
  std::map<RuleStep, Fix> step_fixes{};

  [[nodiscard]] Explanation mistakes() const { return named.empty() ? Explanation() : named[0]; }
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
  /// Under --watch, the checklist of the version before.
  std::map<RuleStep, Status> earlier_steps{};
  /// The path of its page, once that has been saved.
  std::string saved_page{};

  [[nodiscard]] bool has_failed_a_run() const { return run && run->failed(); }
  /// The one that goes wrong first comes first.
  [[nodiscard]] std::vector<const StepResult*> wrong_steps() const {
    return run ? cause.checklist.wrong_steps(run->input) : std::vector<const StepResult*>();
  }
};

}  // namespace dicegrid
