#include "diagnose/diagnose.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "diagnose/experiments.hpp"
#include "diagnose/search.hpp"
#include "diagnose/shrink.hpp"
#include "judge/recognise.hpp"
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
  explicit Diagnoser(RunLog& log)
      : log_(log),
        problem_(problem_for(log.problem())),
        catalogue_(problem_.mistakes(problem_)),
        experiments_(problem_.format) {}

  /// The simplest kind of explanation is tried first.
  std::optional<Diagnosis> run() {
    std::optional<Diagnosis> found = as_printed({1, 0});
    // The small tests expose every mistake, and a deeper search on large cases would be slow.
    if (log_.passed_small_tests()) return found;
    if (!found) found = as_other_problem();
    if (!found && only_crashes()) return std::nullopt;
    if (!found) found = through_debug_output({0, 0});
    if (!found) found = as_printed({0, 1});
    // A program that tramples its own memory leaves much to excuse, so exact fits come first.
    if (!found) found = explain(View::everything, {1, 0}, &FitCounts::plausible);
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
  using Standard = bool (FitCounts::*)() const;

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
    const auto& observed_runs = scorer(View::everything).observed_runs();
    const bool fits = std::ranges::all_of(observed_runs, [](const ObservedRun& each) {
      const bool has_more = each.printed.size() > each.run->expected.size();
      return !each.run->legal || !each.failed ||
             (!each.crashed && has_more &&
              is_scattered_in(each.run->expected, each.run->outcome.output));
    });
    if (!fits || observed_runs.size() < fewest_runs) return std::nullopt;
    return Diagnosis{{debug_output()}, {}, nullptr};
  }

  std::optional<Diagnosis> as_other_problem() {
    const auto& observed_runs = scorer(View::everything).observed_runs();
    const auto failures =
        static_cast<std::size_t>(std::ranges::count(observed_runs, true, &ObservedRun::failed));
    if (2 * failures < observed_runs.size()) return std::nullopt;
    const std::optional<ProblemId> solved = other_problem_solved(log_);
    if (!solved) return std::nullopt;
    return Diagnosis{{other_problem(log_.problem(), *solved)}, {}, nullptr};
  }

  /// Then nothing can bear out a model, and searching for pairs would only take time.
  bool only_crashes() {
    return std::ranges::all_of(
        scorer(View::everything).observed_runs(),
        [](const ObservedRun& each) { return each.crashed && each.printed.empty(); });
  }

  bool prints_too_much() {
    return std::ranges::any_of(
        scorer(View::everything).observed_runs(), [](const ObservedRun& each) {
          return each.run->legal && (each.printed.size() > each.run->expected.size() ||
                                     std::ranges::count(each.printed, not_a_number) != 0);
        });
  }

  Scorer& scorer(View view) {
    Scorer& found = scorer_.try_emplace(view, log_, view).first->second;
    found.catch_up();
    return found;
  }

  /// Puts the best explanation to the test, again and again, until one stands or none is left.
  std::optional<Diagnosis> explain(View view, Depth depth, Standard standard = &FitCounts::firm) {
    if (scorer(view).observed_runs().size() < fewest_runs) return std::nullopt;
    std::vector<Hypothesis> candidates = search(problem_, catalogue_, scorer(view), depth);
    for (Test test = Test::has_new_runs;;) {
      if (test == Test::has_new_runs) {
        rank(candidates, scorer(view));
        std::erase_if(candidates, [&](const Hypothesis& each) { return !(each.fits.*standard)(); });
        candidates.resize(std::min(candidates.size(), most_candidates));
      }
      if (candidates.empty()) return std::nullopt;
      const Hypothesis& best = candidates.front();
      if (best.mistakes.empty()) return Diagnosis{{}, {}, nullptr, view};
      Diagnosis diagnosis{best.mistakes, {}, best.rules, view};
      test = test_undefined(best, view);
      if (test == Test::passed) test = test_rivals(candidates, diagnosis);
      if (test == Test::passed) test = test_counterexample(best, diagnosis);
      if (test == Test::passed) return diagnosis;
      if (test == Test::failed) candidates.erase(candidates.begin());
    }
  }

  /// New runs may overturn the ranking, so they are weighed before anything is concluded.
  Test run(const std::vector<Case>& cases, std::vector<const Run*>& done) {
    const std::size_t before = log_.all().size();
    done = log_.run(cases);
    if (log_.all().size() != before) return Test::has_new_runs;
    return done.size() == cases.size() ? Test::passed : Test::failed;
  }

  Test test_undefined(const Hypothesis& best, View view) {
    if (!best.fits.rests_on_undefined()) return Test::passed;
    const Challenge challenge = experiments_.challenge(best);
    std::vector<const Run*> done;
    if (const Test test = run(challenge.safe, done); test != Test::passed) return test;
    if (best.fits.foretold < fewest_foretold) return Test::failed;
    if (const Test test = run(challenge.sharp, done); test != Test::passed) return test;
    const auto as_foretold = std::ranges::count_if(done, [&](const Run* run) {
      const Fit fit = fit_of(predict(*best.rules, run->input), ObservedRun(*run, view));
      return fit == Fit::guessed || fit == Fit::broke;
    });
    return as_foretold >= 2 ? Test::passed : Test::failed;
  }

  /// Each rival is either told apart from the best by some run, or is its twin.
  Test test_rivals(const std::vector<Hypothesis>& candidates, Diagnosis& diagnosis) {
    const Hypothesis& best = candidates.front();
    std::vector<std::vector<std::string_view>> named{best.ids()};
    for (const Hypothesis& rival :
         std::span(candidates).first(std::min(candidates.size(), most_rivals)).subspan(1)) {
      const auto splits = [&](const ObservedRun& each) {
        return tells_apart(best, rival, each.run->input);
      };
      if (std::ranges::any_of(scorer(diagnosis.view).observed_runs(), splits)) continue;
      if (const std::optional<Case> input = experiments_.splitting(best, rival)) {
        std::vector<const Run*> done;
        return run({*input}, done);
      }
      if (named.size() > most_alternatives || std::ranges::count(named, rival.ids()) != 0) continue;
      named.push_back(rival.ids());
      diagnosis.alternatives.push_back(rival.mistakes);
    }
    return Test::passed;
  }

  Test test_counterexample(const Hypothesis& best, Diagnosis& diagnosis) {
    auto [known, is_new] = shrunk_.try_emplace(best.rules);
    if (is_new) known->second = shrink_against_model(best, log_);
    const std::vector<Case>& inputs = known->second;
    for (const Case& input :
         std::span(inputs).first(std::min(inputs.size(), most_counterexamples_tried))) {
      std::vector<const Run*> done;
      if (const Test test = run({input}, done); test != Test::passed) return test;
      if (!ObservedRun(*done[0], diagnosis.view).failed) continue;
      diagnosis.counterexample = done[0];
      return Test::passed;
    }
    // A model in doubt has passed its own test, and cannot be sure of any one input.
    return best.fits.rests_on_undefined() ? Test::passed : Test::failed;
  }

  RunLog& log_;
  const Problem& problem_;
  Catalogue catalogue_;
  Experiments experiments_;
  std::map<View, Scorer> scorer_;
  std::map<std::shared_ptr<Rules>, std::vector<Case>> shrunk_;
};

}  // namespace

std::optional<Diagnosis> diagnose(RunLog& log) {
  std::optional<Diagnosis> found = Diagnoser(log).run();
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
