#include "diagnose/experiments.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "problems/generate.hpp"

namespace dicegrid {
namespace {

// Two models that agree on this many small cases are taken to be twins.
constexpr std::size_t pool_size = 400;
// Each costs two runs.
constexpr std::size_t challenge_size = 4;

/// Nothing where the program should crash or print anything at all.
std::optional<Numbers> behaviour(const Hypothesis& hypothesis, const Case& input) {
  Prediction prediction = predict(*hypothesis.rules, input);
  if (!prediction.complete) return std::nullopt;
  if (prediction.undefined != Undefined::none && hypothesis.fits.saw_a_crash) return std::nullopt;
  return std::move(prediction.numbers);
}

}  // namespace

bool exposes(const Hypothesis& hypothesis, const Case& input) {
  const std::optional<Numbers> printed = behaviour(hypothesis, input);
  return !printed || !matches(*printed, predict(problem_for(input.problem).rules, input).numbers);
}

bool tells_apart(const Hypothesis& first, const Hypothesis& second, const Case& input) {
  const std::optional<Numbers> one = behaviour(first, input);
  const std::optional<Numbers> other = behaviour(second, input);
  if (!one || !other) return one.has_value() != other.has_value();
  return !std::ranges::equal(*one, *other, [](std::int64_t a, std::int64_t b) {
    return a == b || a == any_number || b == any_number;
  });
}

Experiments::Experiments(const Format& format) {
  Random random(1);
  for (std::size_t made = 0; made < pool_size; ++made) {
    pool_.push_back(random_case_up_to(format, random, 5, made % 2 == 0 ? 16 : 80));
  }
  std::ranges::stable_sort(pool_, {}, &Case::moves);
}

std::optional<Case> Experiments::splitting(const Hypothesis& first,
                                           const Hypothesis& second) const {
  for (const Case& input : pool_) {
    if (tells_apart(first, second, input)) return input;
  }
  return std::nullopt;
}

Challenge Experiments::challenge(const Hypothesis& hypothesis) const {
  // The later the undefined move, the more of the walk before it is put to the test.
  std::vector<std::pair<std::uint64_t, const Case*>> undefined;
  for (const Case& input : pool_) {
    const Prediction prediction = predict(*hypothesis.rules, input);
    if (prediction.undefined != Undefined::none) {
      undefined.emplace_back(prediction.undefined_move, &input);
    }
  }
  std::ranges::stable_sort(undefined, std::greater(), [](const auto& each) { return each.first; });

  Challenge challenge;
  for (const auto& [move, input] : undefined) {
    if (challenge.sharp.size() == challenge_size) break;
    if (!exposes(hypothesis, *input)) continue;
    std::uint64_t moves = std::min(move, input->moves);
    while (!exposes(hypothesis, first_moves(*input, moves))) ++moves;
    // A lost die may score the right points once by chance.
    challenge.sharp.push_back(first_moves(*input, hypothesis.fits.saw_a_crash ? moves : moves + 1));
    Case safe = hypothesis.rules->before_undefined(*input, move);
    if (safe.moves != 0) challenge.safe.push_back(std::move(safe));
  }
  return challenge;
}

}  // namespace dicegrid
