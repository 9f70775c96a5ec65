#include "diagnose/scorer.hpp"

#include <algorithm>

namespace dicegrid {
namespace {

// Setting up a walk costs about as much as this many moves.
constexpr std::uint64_t work_to_start = 10;
// Nearly any program and any model agree on fewer moves than this.
constexpr std::uint64_t moves_worth_foretelling = 4;

Numbers with_gaps(const std::string& output) {
  std::string filled;
  for (const char byte : output) {
    if (byte == '\n' && (filled.empty() || filled.back() == '\n')) filled += '?';
    filled += byte;
  }
  return answer_in(filled, View::everything, 0);
}

}  // namespace

Sighting::Sighting(const Trial& run, View view)
    : trial(&run),
      printed(answer_in(run.outcome.output, view, run.expected.size())),
      printed_with_gaps(view == View::everything ? with_gaps(run.outcome.output) : printed),
      crashed(!run.outcome.succeeded()),
      failed(crashed || printed != run.expected),
      regions(std::make_unique<Regions>(run.input.board)) {}

Fit fit_of(const Prediction& prediction, const Sighting& sighting) {
  const Numbers& printed = sighting.printed;
  const bool same =
      prediction.complete && !sighting.crashed && matches(prediction.numbers, printed);
  if (prediction.doubt == Doubt::none) return same ? Fit::exact : Fit::contradicted;
  if (prediction.doubt == Doubt::exploded) {
    return sighting.failed ? Fit::neutral : Fit::contradicted;
  }

  // Up to the doubtful move it must agree, though a crash may lose buffered output.
  if (printed.size() < prediction.certain && !sighting.crashed) return Fit::contradicted;
  for (std::size_t at = 0; at < std::min(prediction.certain, printed.size()); ++at) {
    const std::int64_t foretold = prediction.numbers[at];
    if (foretold != printed[at] && foretold != any_number) return Fit::contradicted;
  }
  if (same) return sighting.failed ? Fit::guessed : Fit::neutral;
  if (!sighting.failed) return Fit::excused;
  if (prediction.complete && !sighting.crashed &&
      matches(prediction.numbers, sighting.printed_with_gaps)) {
    return Fit::guessed;
  }
  const bool nonsense = std::ranges::count(printed, not_a_number) != 0;
  return sighting.crashed || nonsense || prediction.doubt == Doubt::lost ? Fit::broke
                                                                         : Fit::excused;
}

void Evidence::catch_up() {
  if (seen_ == trials_.all().size()) return;
  for (; seen_ < trials_.all().size(); ++seen_) {
    const Trial& trial = trials_.all()[seen_];
    if (trial.input.problem == trials_.problem()) sightings_.emplace_back(trial, view_);
  }
  // Short failures reject a wrong model soonest.
  std::ranges::stable_sort(sightings_, {}, [](const Sighting& sighting) {
    return sighting.trial->input.moves * (sighting.failed ? 1 : 8);
  });
}

Fit Evidence::fit(const Rules& rules, const Sighting& sighting) {
  // Spare commands test a model that reads one too many. Other programs may do as they like.
  if (!sighting.trial->legal && rules.extra_moves <= 0) return Fit::neutral;
  const Prediction prediction = predict(rules, sighting.trial->input, sighting.regions.get());
  work_ += work_to_start + prediction.work;
  return fit_of(prediction, sighting);
}

bool Evidence::contradicts(const Rules& rules, std::size_t most_runs) {
  const auto runs = std::span(sightings_).first(std::min(sightings_.size(), most_runs));
  for (auto sighting = runs.begin(); sighting != runs.end(); ++sighting) {
    if (fit(rules, *sighting) != Fit::contradicted) continue;
    // The next model is much like this one, so the same run will probably reject it.
    std::rotate(runs.begin() + (sighting - runs.begin()) / 2, sighting, sighting + 1);
    return true;
  }
  return false;
}

Tally Evidence::tally(const Rules& rules) {
  Tally counts;
  for (const Sighting& sighting : sightings_) {
    const Fit found = fit(rules, sighting);
    if (found == Fit::contradicted) counts.contradicted = true;
    if ((found == Fit::exact || found == Fit::guessed) && !sighting.printed.empty() &&
        sighting.trial->input.moves >= moves_worth_foretelling) {
      ++counts.foretold;
    }
    if (found == Fit::guessed) ++counts.guessed;
    if (found == Fit::broke) ++counts.broke;
    if (found == Fit::broke && sighting.crashed) counts.saw_a_crash = true;
    if (found == Fit::excused) ++counts.excused;
  }
  return counts;
}

Tally Evidence::weigh(Rules& rules) {
  Outside best_outside = rules.outside = Outside::zeros;
  Tally best = tally(rules);
  for (const Outside outside : {Outside::wrapped, Outside::wrapped_table}) {
    if (best.contradicted || best.excused == 0) break;
    rules.outside = outside;
    if (const Tally other = tally(rules); !other.contradicted && other.excused < best.excused) {
      best = other;
      best_outside = outside;
    }
  }
  rules.outside = best_outside;
  return best;
}

}  // namespace dicegrid
