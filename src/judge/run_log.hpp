// Every run of the program so far, each with its verdict.
#pragma once

#include <deque>
#include <dicegrid/case.hpp>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/answers.hpp"
#include "judge/runner.hpp"

namespace dicegrid {

enum class Verdict {
  accepted,
  wrong_answer,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  compile_error,
  not_judged,
  /// Right on the one input that the user gave, which says nothing of the tests.
  passed_input,
};

struct Run {
  Case input;
  /// False for an experiment that no judge would send. It is never a counterexample.
  bool legal;
  Numbers expected;
  Outcome outcome;
  Verdict verdict;

  [[nodiscard]] bool failed() const { return verdict != Verdict::accepted; }
};

/// Whether two runs ended alike and printed the same tokens.
bool same_result(const Outcome& first, const Outcome& second);

/// A run that shared its process came out otherwise in a process of its own.
class SharedRunDiffers {};

/// Whether the time for explaining is up. It may throw, to abandon the check.
using Deadline = std::function<bool()>;

class RunLog {
 public:
  RunLog(Runner& runner, ProblemId problem, RunSettings settings, Deadline deadline = {})
      : runner_(runner), problem_(problem), settings_(settings), deadline_(std::move(deadline)) {}

  /// Runs those not run before. Returns a run for each case up to the first that was not run,
  /// because the runner stopped or the budget ran out.
  std::vector<const Run*> run(const std::vector<Case>& cases);

  /// Null if the budget has run out.
  const Run* run_one(const Case& input);

  /// Runs the first, and as many more as come cheaply. Their outcomes are held back until each is
  /// asked for, so the log is the same on any number of cores.
  void run_ahead(const std::function<std::optional<Case>(std::size_t)>& case_at);

  /// Makes sure that these have had processes of their own. Throws SharedRunDiffers.
  void confirm(const std::vector<const Run*>& runs);

  /// Runs an input again, to see if the program answers in another way.
  void repeat(const Run& first, std::size_t times);
  [[nodiscard]] bool nondeterministic() const { return nondeterministic_; }

  void note_small_tests_passed() { passed_small_tests_ = true; }
  [[nodiscard]] bool passed_small_tests() const { return passed_small_tests_; }

  /// Budgets count runs, not seconds, so that a slow machine gives the same report. The second is
  /// of slow runs.
  void allow_runs(std::size_t runs) { most_runs_ = runs_.size() + runs; }
  void allow_slow_runs(std::size_t runs) { slow_runs_left_ = runs; }
  /// Whether the deadline has kept a run from starting.
  [[nodiscard]] bool cut_short() const { return cut_short_; }

  [[nodiscard]] ProblemId problem() const { return problem_; }
  [[nodiscard]] const RunSettings& settings() const { return settings_; }
  [[nodiscard]] std::size_t width() const { return runner_.width(settings_); }
  [[nodiscard]] const std::deque<Run>& all() const { return runs_; }

  /// The first that failed, of those that a judge could send.
  [[nodiscard]] const Run* first_failure() const;

  /// An outcome of this program, with its answer where the program is known to put it.
  [[nodiscard]] Outcome with_answer(Outcome outcome) const;

 private:
  static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

  [[nodiscard]] RunSettings next_settings() const;
  bool can_afford(std::size_t runs);
  Run& record(const Case& input, Outcome outcome);

  Runner& runner_;
  ProblemId problem_;
  RunSettings settings_;
  Deadline deadline_;
  std::deque<Run> runs_;
  std::map<std::string, Run*> by_input_;
  std::map<std::string, Outcome> held_back_;
  std::size_t most_runs_ = unlimited;
  std::size_t slow_runs_left_ = unlimited;
  /// Decided by the first run that has something to print.
  std::optional<bool> answers_by_file_;
  bool cut_short_ = false;
  bool nondeterministic_ = false;
  bool passed_small_tests_ = false;
};

}  // namespace dicegrid
