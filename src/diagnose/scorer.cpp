#include "diagnose/scorer.hpp"

#include <algorithm>
#include <dicegrid/regions.hpp>

namespace dicegrid {
namespace {

// Setting up a walk costs about as much as this many moves.
constexpr std::uint64_t work_to_start = 10;
// Nearly any program and any model agree on fewer moves than this.
constexpr std::uint64_t moves_worth_foretelling = 4;
// More runs would seldom reject a model that these let through.
constexpr std::size_t runs_for_a_first_look = 16;

Numbers with_gaps(const std::string& output) {
  std::string filled;
  for (const char byte : output) {
    if (byte == '\n' && (filled.empty() || filled.back() == '\n')) filled += '?';
    filled += byte;
  }
  return answer_in(filled, View::everything, 0);
}

std::vector<std::uint32_t> region_sizes_of(const Board& board) {
  Regions regions(board);
  std::vector<std::uint32_t> sizes;
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = 0; col < board.cols(); ++col) sizes.push_back(regions.size_at({row, col}));
  }
  return sizes;
}

}  // namespace

ObservedRun::ObservedRun(const Run& logged, View view)
    : run(&logged),
      printed(answer_in(logged.outcome.output, view, logged.expected.size())),
      printed_with_gaps(view == View::everything ? with_gaps(logged.outcome.output) : printed),
      crashed(!logged.outcome.succeeded()),
      failed(crashed || printed != logged.expected) {}

Fit fit_of(const Prediction& prediction, const ObservedRun& observed) {
  const Numbers& printed = observed.printed;
  const bool same =
      prediction.complete && !observed.crashed && matches(prediction.numbers, printed);
  if (prediction.undefined == Undefined::none) return same ? Fit::exact : Fit::contradicted;
  // No model foretells that, though it may well crash in the very same move.
  if (crashed_on_a_name(observed.run->outcome)) return Fit::contradicted;
  if (prediction.undefined == Undefined::exploded) {
    return observed.failed ? Fit::neutral : Fit::contradicted;
  }

  // Up to the undefined move it must agree, though a crash may lose buffered output.
  if (printed.size() < prediction.certain && !observed.crashed) return Fit::contradicted;
  for (std::size_t at = 0; at < std::min(prediction.certain, printed.size()); ++at) {
    const std::int64_t foretold = prediction.numbers[at];
    if (foretold != printed[at] && foretold != any_number) return Fit::contradicted;
  }
  if (same) return observed.failed ? Fit::guessed : Fit::neutral;
  if (!observed.failed) {
    return prediction.undefined == Undefined::off_board ? Fit::escaped : Fit::excused;
  }
  if (prediction.complete && !observed.crashed &&
      matches(prediction.numbers, observed.printed_with_gaps)) {
    return Fit::guessed;
  }
  const bool nonsense = std::ranges::count(printed, not_a_number) != 0;
  return observed.crashed || nonsense || prediction.undefined == Undefined::lost ? Fit::broke
                                                                                 : Fit::excused;
}

void Scorer::catch_up() {
  if (seen_ == log_.all().size()) return;
  for (; seen_ < log_.all().size(); ++seen_) {
    const Run& run = log_.all()[seen_];
    if (run.input.problem != log_.problem()) continue;
    observed_runs_.emplace_back(run, view_).region_sizes = region_sizes_of(run.input.board);
  }
  // Short failures reject a wrong model soonest.
  std::ranges::stable_sort(observed_runs_, {}, [](const ObservedRun& observed) {
    return observed.run->input.moves * (observed.failed ? 1 : 8);
  });
}

Fit Scorer::fit(const Rules& rules, const ObservedRun& observed) {
  // Spare commands test a model that reads one too many. Other programs may do as they like.
  if (!observed.run->legal && rules.extra_moves <= 0) return Fit::neutral;
  const Prediction prediction = predict(rules, observed.run->input, observed.region_sizes);
  work_ += work_to_start + prediction.work;
  return fit_of(prediction, observed);
}

bool Scorer::contradicts(const Rules& rules) {
  const auto runs =
      std::span(observed_runs_).first(std::min(observed_runs_.size(), runs_for_a_first_look));
  for (auto observed = runs.begin(); observed != runs.end(); ++observed) {
    if (fit(rules, *observed) != Fit::contradicted) continue;
    // The next model is much like this one, so the same run will probably reject it.
    std::rotate(runs.begin() + (observed - runs.begin()) / 2, observed, observed + 1);
    return true;
  }
  return false;
}

FitCounts Scorer::count_fits(const Rules& rules) {
  FitCounts counts{.uncounted = static_cast<int>(observed_runs_.size())};
  for (const ObservedRun& observed : observed_runs_) {
    // The longest runs come last, so this spares most of the moves.
    if (!counts.plausible()) break;
    --counts.uncounted;
    const Fit found = fit(rules, observed);
    if (found == Fit::contradicted) counts.contradicted = true;
    if ((found == Fit::exact || found == Fit::guessed) && !observed.printed.empty() &&
        observed.run->input.moves >= moves_worth_foretelling) {
      ++counts.foretold;
    }
    if (found == Fit::guessed) ++counts.guessed;
    if (found == Fit::broke) ++counts.broke;
    if (found == Fit::broke && observed.crashed) counts.saw_a_crash = true;
    if (found == Fit::excused || found == Fit::escaped) ++counts.excused;
    if (found == Fit::escaped) ++counts.escaped;
  }
  return counts;
}

FitCounts Scorer::weigh(Rules& rules) {
  Outside best_outside = rules.outside = Outside::zeros;
  FitCounts best = count_fits(rules);
  for (const Outside outside : {Outside::wrapped, Outside::wrapped_table}) {
    if (best.contradicted || best.excused == 0) break;
    rules.outside = outside;
    if (const FitCounts other = count_fits(rules);
        other.plausible() && (!best.plausible() || other.excused < best.excused)) {
      best = other;
      best_outside = outside;
    }
  }
  rules.outside = best_outside;
  return best;
}

}  // namespace dicegrid
