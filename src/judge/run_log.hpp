// Every run of the program so far, each with its verdict.
#pragma once

#include <chrono>
#include <deque>
#include <dicegrid/case.hpp>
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
};

struct Run {
  Case input;
  /// False for a probe that no judge would send. It is never a counterexample.
  bool legal;
  Numbers expected;
  Outcome outcome;
  Verdict verdict;

  [[nodiscard]] bool failed() const { return verdict != Verdict::accepted; }
};

class RunLog {
 public:
  RunLog(Runner& runner, ProblemId problem) : runner_(runner), problem_(problem) {}

  /// Runs those not run before. Returns a run for each case up to the first that was not run,
  /// because the runner stopped or the budget ran out.
  std::vector<const Run*> run(const std::vector<Case>& cases);

  /// Null if the budget has run out.
  const Run* run_one(const Case& input);

  /// Runs a run's input again, to see if the program answers in another way.
  void repeat(const Run& run, std::size_t times);
  [[nodiscard]] bool nondeterministic() const { return nondeterministic_; }

  void note_small_tests_passed() { passed_small_tests_ = true; }
  [[nodiscard]] bool passed_small_tests() const { return passed_small_tests_; }

  /// From now on, no run starts that would pass either bound.
  void set_budget(Seconds time, std::size_t runs);

  [[nodiscard]] ProblemId problem() const { return problem_; }
  [[nodiscard]] Runner& runner() const { return runner_; }
  [[nodiscard]] const std::deque<Run>& all() const { return log_; }
  [[nodiscard]] Seconds slowest() const { return slowest_; }

  /// The first that failed, of those that a judge could send.
  [[nodiscard]] const Run* first_failure() const;

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] bool can_afford(std::size_t runs) const;
  const Run& record(const Case& input, Outcome outcome);

  Runner& runner_;
  ProblemId problem_;
  std::deque<Run> log_;
  std::map<std::string, const Run*> by_input_;
  Seconds slowest_{};
  std::optional<Clock::time_point> deadline_;
  std::size_t most_trials_ = 0;
  bool nondeterministic_ = false;
  bool passed_small_tests_ = false;
};

}  // namespace dicegrid
