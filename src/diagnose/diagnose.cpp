#include "diagnose/diagnose.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "diagnose/experiments.hpp"
#include "judge/recognise.hpp"
#include "diagnose/search.hpp"
#include "diagnose/shrink.hpp"
#include "problems/shared_mistakes.hpp"

namespace dicegrid {
namespace {

// With fewer runs than this, too many explanations fit by chance.
constexpr std::size_t fewest_runs = 20;
constexpr int fewest_foretold = 3;
// Where more than this fit, the evidence is too thin for the ones ranked last to be right.
constexpr std::size_t most_candidates = 100;
constexpr std::size_t most_rivals = 40;
constexpr std::size_t most_alternatives = 2;
constexpr std::size_t most_counterexamples_tried = 4;

class Diagnoser {
 public:
  explicit Diagnoser(Trials& trials)
      : trials_(trials),
        problem_(problem_for(trials.problem())),
        catalogue_(problem_.mistakes(problem_)),
        probes_(problem_.format) {}

  /// The simplest kind of explanation is tried first.
  std::optional<Diagnosis> run() {
    std::optional<Diagnosis> found = as_printed({1, 0});
    // The small tests expose every mistake, and a deeper search on large cases would be slow.
    if (trials_.passed_small_tests()) return found;
    if (!found) found = as_other_problem();
    if (!found && only_crashes()) return std::nullopt;
    if (!found) found = through_debug_output({0, 0});
    if (!found) found = as_printed({0, 1});
    // A program that tramples its own memory leaves much to excuse, so exact fits come first.
    if (!found) found = explain(View::everything, {1, 0}, &Tally::plausible);
    if (!found) found = as_printed({2, 0});
    if (!found) found = through_debug_output({1, 0});
    if (!found) found = through_debug_output({0, 1});
    if (!found) found = as_printed({1, 1});
    if (!found) found = as_printed({0, 2});
    if (!found) found = as_scattered_answer();
    return found;
  }

 private:
  enum class Test { passed, failed, has_new_runs };
  using Standard = bool (Tally::*)() const;

  std::optional<Diagnosis> as_printed(Depth depth) { return explain(View::everything, depth); }

  std::optional<Diagnosis> through_debug_output(Depth depth) {
    if (!prints_too_much()) return std::nullopt;
    for (const View view : debug_views) {
      std::optional<Diagnosis> found = explain(view, depth);
      if (!found) continue;
      found->mistakes.insert(found->mistakes.begin(), debug_output());
      for (auto& twin : found->alternatives) twin.insert(twin.begin(), debug_output());
      return found;
    }
    return std::nullopt;
  }

  std::optional<Diagnosis> as_scattered_answer() {
    const auto& sightings = evidence(View::everything).sightings();
    const bool fits = std::ranges::all_of(sightings, [](const Sighting& each) {
      const bool has_more = each.printed.size() > each.trial->expected.size();
      return !each.trial->legal || !each.failed ||
             (!each.crashed && has_more &&
              is_scattered_in(each.trial->expected, each.trial->outcome.output));
    });
    if (!fits || sightings.size() < fewest_runs) return std::nullopt;
    return Diagnosis{{debug_output()}, {}, nullptr};
  }

  std::optional<Diagnosis> as_other_problem() {
    const auto& sightings = evidence(View::everything).sightings();
    const auto failures =
        static_cast<std::size_t>(std::ranges::count(sightings, true, &Sighting::failed));
    if (2 * failures < sightings.size()) return std::nullopt;
    const std::optional<ProblemId> solved = other_problem_solved(trials_);
    if (!solved) return std::nullopt;
    return Diagnosis{{other_problem(trials_.problem(), *solved)}, {}, nullptr};
  }

  /// Then nothing can bear out a model, and searching for pairs would only take time.
  bool only_crashes() {
    return std::ranges::all_of(evidence(View::everything).sightings(), [](const Sighting& each) {
      return each.crashed && each.printed.empty();
    });
  }

  bool prints_too_much() {
    return std::ranges::any_of(evidence(View::everything).sightings(), [](const Sighting& each) {
      return each.trial->legal && (each.printed.size() > each.trial->expected.size() ||
                                   std::ranges::count(each.printed, not_a_number) != 0);
    });
  }

  Evidence& evidence(View view) {
    Evidence& found = evidence_.try_emplace(view, trials_, view).first->second;
    found.catch_up();
    return found;
  }

  /// Puts the best explanation to the test, again and again, until one stands or none is left.
  std::optional<Diagnosis> explain(View view, Depth depth, Standard standard = &Tally::firm) {
    if (evidence(view).sightings().size() < fewest_runs) return std::nullopt;
    std::vector<Explanation> candidates = search(problem_, catalogue_, evidence(view), depth);
    for (Test test = Test::has_new_runs;;) {
      if (test == Test::has_new_runs) {
        rank(candidates, evidence(view));
        std::erase_if(candidates,
                      [&](const Explanation& each) { return !(each.tally.*standard)(); });
        candidates.resize(std::min(candidates.size(), most_candidates));
      }
      if (candidates.empty()) return std::nullopt;
      const Explanation& best = candidates.front();
      if (best.mistakes.empty()) return Diagnosis{{}, {}, nullptr, view};
      Diagnosis diagnosis{best.mistakes, {}, best.rules, view};
      test = test_doubt(best, view);
      if (test == Test::passed) test = test_rivals(candidates, diagnosis);
      if (test == Test::passed) test = test_counterexample(best, diagnosis);
      if (test == Test::passed) return diagnosis;
      if (test == Test::failed) candidates.erase(candidates.begin());
    }
  }

  /// New runs may overturn the ranking, so they are weighed before anything is concluded.
  Test run(const std::vector<Case>& cases, std::vector<const Trial*>& done) {
    const std::size_t before = trials_.all().size();
    done = trials_.run(cases);
    if (trials_.all().size() != before) return Test::has_new_runs;
    return done.size() == cases.size() ? Test::passed : Test::failed;
  }

  Test test_doubt(const Explanation& best, View view) {
    if (!best.tally.rests_on_doubt()) return Test::passed;
    const Challenge challenge = probes_.challenge(best);
    std::vector<const Trial*> done;
    if (const Test test = run(challenge.safe, done); test != Test::passed) return test;
    if (best.tally.foretold < fewest_foretold) return Test::failed;
    if (const Test test = run(challenge.sharp, done); test != Test::passed) return test;
    const auto as_foretold = std::ranges::count_if(done, [&](const Trial* trial) {
      const Fit fit = fit_of(predict(*best.rules, trial->input), Sighting(*trial, view));
      return fit == Fit::guessed || fit == Fit::broke;
    });
    return as_foretold >= 2 ? Test::passed : Test::failed;
  }

  /// Each rival is either told apart from the best by some run, or is its twin.
  Test test_rivals(const std::vector<Explanation>& candidates, Diagnosis& diagnosis) {
    const Explanation& best = candidates.front();
    std::vector<std::vector<std::string_view>> named{best.ids()};
    for (const Explanation& rival :
         std::span(candidates).first(std::min(candidates.size(), most_rivals)).subspan(1)) {
      const auto splits = [&](const Sighting& each) {
        return tells_apart(best, rival, each.trial->input);
      };
      if (std::ranges::any_of(evidence(diagnosis.view).sightings(), splits)) continue;
      if (const std::optional<Case> input = probes_.splitting(best, rival)) {
        std::vector<const Trial*> done;
        return run({*input}, done);
      }
      if (named.size() > most_alternatives || std::ranges::count(named, rival.ids()) != 0) continue;
      named.push_back(rival.ids());
      diagnosis.alternatives.push_back(rival.mistakes);
    }
    return Test::passed;
  }

  Test test_counterexample(const Explanation& best, Diagnosis& diagnosis) {
    auto [known, is_new] = shrunk_.try_emplace(best.rules);
    if (is_new) known->second = shrink_against_model(best, trials_);
    const std::vector<Case>& inputs = known->second;
    for (const Case& input :
         std::span(inputs).first(std::min(inputs.size(), most_counterexamples_tried))) {
      std::vector<const Trial*> done;
      if (const Test test = run({input}, done); test != Test::passed) return test;
      if (!Sighting(*done[0], diagnosis.view).failed) continue;
      diagnosis.counterexample = done[0];
      return Test::passed;
    }
    // A model in doubt has passed its own test, and cannot be sure of any one input.
    return best.tally.rests_on_doubt() ? Test::passed : Test::failed;
  }

  Trials& trials_;
  const Problem& problem_;
  Catalogue catalogue_;
  Probes probes_;
  std::map<View, Evidence> evidence_;
  std::map<std::shared_ptr<Rules>, std::vector<Case>> shrunk_;
};

}  // namespace

std::optional<Diagnosis> diagnose(Trials& trials) {
  std::optional<Diagnosis> found = Diagnoser(trials).run();
  if (!found) return found;
  const auto has_no_name = [](const std::vector<Mistake>& mistakes) {
    return std::ranges::count(mistakes, look_alike, &Mistake::id) != 0;
  };
  // The model stays, since it still shows where the program parts from the rules.
  if (has_no_name(found->mistakes)) {
    found->mistakes.clear();
    found->alternatives.clear();
  }
  std::erase_if(found->alternatives, has_no_name);
  return found;
}

}  // namespace dicegrid
