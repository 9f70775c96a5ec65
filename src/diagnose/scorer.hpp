// How well a setting of the rules accounts for what the program did.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "judge/run_log.hpp"
#include "problems/walk.hpp"

namespace dicegrid {

/// One run, with its output read through a view.
struct ObservedRun {
  ObservedRun(const Run& logged, View view);

  const Run* run;
  Numbers printed;
  /// The same, with each empty line as a token: that is how JavaScript joins `undefined`.
  Numbers printed_with_gaps;
  bool crashed;
  bool failed;
  /// Every model that is tried on this run asks for the same sizes.
  std::vector<std::uint32_t> region_sizes;
};

/// After undefined behaviour, the real program may do anything. That must count neither as a
/// contradiction, or crashes would get no name, nor as a match, or such models would fit anything.
/// The best fit comes first.
enum class Fit {
  exact,
  /// Undefined, and the model's guess is the very wrong answer that was printed.
  guessed,
  /// Undefined, and the program crashed or printed nonsense.
  broke,
  /// It says nothing either way.
  neutral,
  /// Undefined, and the program did something else. Too many of these rule a model out.
  excused,
  /// The model's die leaves the board, and the program is right. That is seldom luck.
  escaped,
  contradicted,
};

Fit fit_of(const Prediction& prediction, const ObservedRun& observed);

struct FitCounts {
  bool contradicted = false;
  /// Runs of some length whose every number the model foretold.
  int foretold = 0;
  int guessed = 0;
  int broke = 0;
  int excused = 0;
  int escaped = 0;
  int uncounted = 0;
  bool saw_a_crash = false;

  /// A program that writes past an array breaks in its own ways about twice as often as foretold.
  /// Runs that are still to be counted get the benefit of the doubt.
  [[nodiscard]] bool plausible() const {
    return !contradicted && escaped <= 2 && excused <= 2 * (guessed + broke + uncounted);
  }
  /// One that only reads past it seldom does.
  [[nodiscard]] bool firm() const { return plausible() && 4 * excused <= guessed + broke; }
  [[nodiscard]] bool rests_on_undefined() const { return guessed + broke + excused != 0; }
};

class Scorer {
 public:
  Scorer(const RunLog& log, View view) : log_(log), view_(view) { catch_up(); }

  /// Takes in the runs made since the last call.
  void catch_up();

  /// Looks only at the runs that are likeliest to reject the rules.
  bool contradicts(const Rules& rules);

  /// Also sets `rules.outside` to whatever accounts for the most. The counts are whole only if they
  /// are plausible.
  FitCounts weigh(Rules& rules);

  [[nodiscard]] View view() const { return view_; }
  [[nodiscard]] const std::vector<ObservedRun>& observed_runs() const { return observed_runs_; }

  /// Moves simulated so far. Searches are bounded by this, not by time, so that they repeat.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  Fit fit(const Rules& rules, const ObservedRun& observed);
  FitCounts count_fits(const Rules& rules);

  const RunLog& log_;
  View view_;
  std::size_t seen_ = 0;
  std::vector<ObservedRun> observed_runs_;
  std::uint64_t work_ = 0;
};

}  // namespace dicegrid
