// How well a setting of the rules accounts for what the program did.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "judge/run_log.hpp"
#include "problems/walk.hpp"

namespace dicegrid {

/// One run, with its output read through a view.
struct Sighting {
  Sighting(const Trial& run, View view);

  const Trial* trial;
  Numbers printed;
  /// The same, with each empty line as a token: that is how JavaScript joins `undefined`.
  Numbers printed_with_gaps;
  bool crashed;
  bool failed;
  /// Every model that is tried on this run asks for the same sizes.
  std::unique_ptr<Regions> regions;
};

/// Once a model is in doubt, the real program may do anything. That must count neither as a
/// contradiction, or crashes would get no name, nor as a match, or such models would fit anything.
enum class Fit {
  exact,
  /// In doubt, and the model's guess is the very wrong answer that was printed.
  guessed,
  /// In doubt, and the program crashed or printed nonsense.
  broke,
  /// It says nothing either way.
  neutral,
  /// In doubt, and the program did something else. Too many of these rule a model out.
  excused,
  contradicted,
};

Fit fit_of(const Prediction& prediction, const Sighting& sighting);

struct Tally {
  bool contradicted = false;
  /// Runs of some length whose every number the model foretold.
  int foretold = 0;
  int guessed = 0;
  int broke = 0;
  int excused = 0;
  bool saw_a_crash = false;

  [[nodiscard]] bool plausible() const { return !contradicted && excused <= 2 * (guessed + broke); }
  [[nodiscard]] bool firm() const { return !contradicted && 4 * excused <= guessed + broke; }
  [[nodiscard]] bool rests_on_doubt() const { return guessed + broke + excused != 0; }
};

class Evidence {
 public:
  Evidence(const Trials& trials, View view) : trials_(trials), view_(view) { catch_up(); }

  /// Takes in the runs made since the last call.
  void catch_up();

  /// Looks at no more than `most_runs`, those likeliest to reject the rules first.
  bool contradicts(const Rules& rules, std::size_t most_runs);

  /// Also sets `rules.outside` to whatever accounts for the most.
  Tally weigh(Rules& rules);

  [[nodiscard]] View view() const { return view_; }
  [[nodiscard]] const std::vector<Sighting>& sightings() const { return sightings_; }

  /// Moves simulated so far. Searches are bounded by this, not by time, so that they repeat.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  Fit fit(const Rules& rules, const Sighting& sighting);
  Tally tally(const Rules& rules);

  const Trials& trials_;
  View view_;
  std::size_t seen_ = 0;
  std::vector<Sighting> sightings_;
  std::uint64_t work_ = 0;
};

}  // namespace dicegrid
