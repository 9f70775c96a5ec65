#include "diagnose/shrink.hpp"

#include <algorithm>
#include <utility>

#include "diagnose/experiments.hpp"
#include "problems/generate.hpp"
#include "problems/simplify.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t starts_shrunk = 6;
constexpr std::uint64_t most_moves_tried_in_turn = 16;

Case shrunk(Case input, const Hypothesis& hypothesis) {
  for (bool improved = true; improved;) {
    std::vector<Case> simpler = simpler_cases(input);
    const auto found =
        std::ranges::find_if(simpler, [&](const Case& each) { return exposes(hypothesis, each); });
    improved = found != simpler.end();
    if (improved) input = std::move(*found);
  }
  return input;
}

void keep_easiest(std::vector<Case>& cases, std::size_t count) {
  std::ranges::stable_sort(cases, {}, effort_of);
  cases.erase(std::unique(cases.begin(), cases.end()), cases.end());
  cases.resize(std::min(cases.size(), count));
}

}  // namespace

std::vector<Case> shrink_against_model(const Hypothesis& hypothesis, const RunLog& log) {
  // Greedy steps stop at a local best. Drawing many tiny cases finds better places to start.
  std::vector<Case> cases;
  Random random(2);
  std::uint64_t most_moves = 24;
  for (int drawn = 0; drawn < 1500 || (most_moves > 12 && drawn < 20'000); ++drawn) {
    Case input = random_case_up_to(format_of(log.problem()), random, 3, most_moves);
    if (!exposes(hypothesis, input)) continue;
    most_moves = std::min(most_moves, input.moves + 2);
    cases.push_back(std::move(input));
  }
  for (const Run& run : log.all()) {
    const bool usable = run.legal && run.failed() && run.input.problem == log.problem();
    if (usable && exposes(hypothesis, run.input)) cases.push_back(run.input);
  }
  keep_easiest(cases, starts_shrunk);
  // The unshrunk ones stay as a fallback, should the program's luck hold on the tiniest.
  for (std::size_t at = 0, count = cases.size(); at < count; ++at) {
    cases.push_back(shrunk(cases[at], hypothesis));
  }
  keep_easiest(cases, 2 * starts_shrunk);
  return cases;
}

const Run& shrink_on_program(const Run& failing, RunLog& log, const RunTest& fails) {
  const Run* best = &failing;
  std::vector<Case> simpler = simpler_cases(best->input);
  // After a success the steps before it would mostly fail again, so they wait for the next round.
  for (std::size_t next = 0, tried = 0; tried < simpler.size();) {
    next %= simpler.size();
    log.run_ahead([&](std::size_t ahead) -> std::optional<Case> {
      if (tried + ahead >= simpler.size()) return std::nullopt;
      return simpler[(next + ahead) % simpler.size()];
    });
    const Run* run = log.run_one(simpler[next]);
    if (run == nullptr) break;
    if (fails(*run)) {
      best = run;
      simpler = simpler_cases(best->input);
      tried = 0;
    } else {
      ++next;
      ++tried;
    }
  }
  return *best;
}

Shortest fewest_moves(const Run& failing, RunLog& log, const RunTest& fails,
                      const RunTest& passes) {
  const Run* shortest = &failing;
  std::uint64_t other_up_to = 0;
  bool was_right = true;
  // Halving finds a move at which it goes wrong. A short case can afford to find the very first.
  while (shortest->input.moves > most_moves_tried_in_turn) {
    if (shortest->input.moves == other_up_to + 1) return {shortest, was_right};
    const std::uint64_t middle = (other_up_to + shortest->input.moves) / 2;
    const Run* run = log.run_one(first_moves(failing.input, middle));
    if (run == nullptr) return {shortest, false};
    if (fails(*run)) {
      shortest = run;
    } else {
      other_up_to = middle;
      was_right = was_right && passes(*run);
    }
  }
  std::vector<Case> prefixes;
  for (std::uint64_t moves = 1; moves < shortest->input.moves; ++moves) {
    prefixes.push_back(first_moves(failing.input, moves));
  }
  const std::vector<const Run*> done = log.run(prefixes);
  was_right = true;
  for (const Run* run : done) {
    if (fails(*run)) return {run, was_right};
    was_right = was_right && passes(*run);
  }
  return {shortest, was_right && done.size() == prefixes.size()};
}

}  // namespace dicegrid
