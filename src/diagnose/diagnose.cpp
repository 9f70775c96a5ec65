// Each plan searches the catalogue for hypotheses of one shape, and puts the best to the test with
// new runs. The simplest shapes come first, and the first hypothesis that stands is the answer.
#include "diagnose/diagnose.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "diagnose/experiments.hpp"
#include "diagnose/search.hpp"
#include "diagnose/shrink.hpp"
#include "judge/recognise.hpp"
#include "problems/shared_mistakes.hpp"

namespace dicegrid {
namespace {

// With fewer runs than this, too many hypotheses fit by chance.
constexpr std::size_t fewest_runs = 20;
// A model that excuses itself by undefined behaviour must also be exactly right this often.
constexpr int fewest_foretold = 3;
// One run in four breaks as foretold by luck often enough; two do not.
constexpr int fewest_breaks_foretold = 2;
// Among hundreds of forms, some second mistake fits a run or two by chance.
constexpr int fewest_runs_for_a_second = 3;
// Where more than this fit, the evidence is too thin for the ones ranked last to be right.
constexpr std::size_t most_candidates = 100;
// Each rival may cost a run, and the budget is not much larger.
constexpr std::size_t most_rivals = 40;
// Each is fitted to the program's variables, which may bear out only one form of a mistake.
constexpr std::size_t most_twins = 8;
constexpr int most_forms_of_a_twin = 3;
// A model that is wrong about this many of its own counterexamples is wrong.
constexpr std::size_t most_counterexamples_tried = 4;

struct Plan {
  enum class Method { as_printed, loosely, through_debug_output, other_problem, scattered_answer };

  Method method;
  Depth depth{};
};

using enum Plan::Method;

constexpr Plan one_listed_mistake{as_printed, {.listed = 1}};
// Nothing in the catalogue fits a program that misreads the header, and this costs few runs.
constexpr Plan solves_another_problem{other_problem};
constexpr Plan only_debug_output{through_debug_output};
constexpr Plan one_open_mistake{as_printed, {.open = 1}};
// A program that tramples its own memory leaves much to excuse, so exact fits came first.
constexpr Plan one_mistake_with_excuses{loosely, {.listed = 1}};
constexpr Plan two_listed_mistakes{as_printed, {.listed = 2}};
constexpr Plan debug_output_and_listed{through_debug_output, {.listed = 1}};
constexpr Plan debug_output_and_open{through_debug_output, {.open = 1}};
// Open mistakes have so many forms that pairs with them are slow, and fit most easily by chance.
constexpr Plan listed_and_open{as_printed, {.listed = 1, .open = 1}};
constexpr Plan two_open_mistakes{as_printed, {.open = 2}};
// The weakest claim: the right numbers are in there somewhere.
constexpr Plan answer_among_prints{scattered_answer};

constexpr std::array plans{one_listed_mistake,      solves_another_problem,   only_debug_output,
                           one_open_mistake,        one_mistake_with_excuses, two_listed_mistakes,
                           debug_output_and_listed, debug_output_and_open,    listed_and_open,
                           two_open_mistakes,       answer_among_prints};

class Diagnoser {
 public:
  explicit Diagnoser(RunLog& log)
      : log_(log),
        problem_(problem_for(log.problem())),
        catalogue_(problem_.mistakes(problem_)),
        experiments_(problem_.format) {}

  std::optional<Diagnosis> run() {
    for (const Plan& plan : plans) {
      std::optional<Diagnosis> found = attempt(plan);
      // A hypothesis that could not be tested is not refuted, so no lesser one may take its place.
      if (out_of_runs_) break;
      if (found) return found;
      // The small tests expose every mistake, and a deeper search on large cases would be slow.
      if (log_.passed_small_tests()) break;
      if (plan.method == other_problem && prints_nothing()) break;
    }
    return std::nullopt;
  }

 private:
  enum class TestResult { passed, failed, has_new_runs };
  using Standard = bool (FitCounts::*)() const;

  std::optional<Diagnosis> attempt(const Plan& plan) {
    switch (plan.method) {
      case as_printed:
        return best_hypothesis(View::everything, plan.depth, &FitCounts::firm);
      case loosely:
        return best_hypothesis(View::everything, plan.depth, &FitCounts::plausible);
      case through_debug_output:
        return with_debug_output(plan.depth);
      case other_problem:
        return as_other_problem();
      case scattered_answer:
        break;
    }
    return as_scattered_answer();
  }

  std::optional<Diagnosis> with_debug_output(Depth depth) {
    if (!prints_too_much()) return std::nullopt;
    for (const View view : debug_views) {
      std::optional<Diagnosis> found = best_hypothesis(view, depth, &FitCounts::firm);
      if (!found) continue;
      found->mistakes.insert(found->mistakes.begin(), debug_output());
      for (auto& twin : found->alternatives) twin.insert(twin.begin(), debug_output());
      return found;
    }
    return std::nullopt;
  }

  std::optional<Diagnosis> as_scattered_answer() {
    const bool fits = std::ranges::all_of(as_seen(), [](const ObservedRun& each) {
      const bool has_more = each.printed.size() > each.run->expected.size();
      return !each.run->legal || !each.failed ||
             (!each.crashed && has_more &&
              is_scattered_in(each.run->expected, each.run->outcome.output));
    });
    if (!fits || as_seen().size() < fewest_runs) return std::nullopt;
    return Diagnosis{{debug_output()}, {}, nullptr};
  }

  std::optional<Diagnosis> as_other_problem() {
    const auto failures = std::ranges::count(as_seen(), true, &ObservedRun::failed);
    if (2 * failures < std::ssize(as_seen())) return std::nullopt;
    const std::optional<ProblemId> solved = other_problem_solved(log_);
    if (!solved) return std::nullopt;
    return Diagnosis{{dicegrid::other_problem(log_.problem(), *solved)}, {}, nullptr};
  }

  /// Then nothing can bear out a model, and searching for pairs would only take time.
  bool prints_nothing() {
    return std::ranges::all_of(as_seen(),
                               [](const ObservedRun& each) { return each.printed.empty(); });
  }

  bool prints_too_much() {
    return std::ranges::any_of(as_seen(), [](const ObservedRun& each) {
      return each.run->legal && (each.printed.size() > each.run->expected.size() ||
                                 std::ranges::count(each.printed, not_a_number) != 0);
    });
  }

  const std::vector<ObservedRun>& as_seen() { return scorer(View::everything).observed_runs(); }

  Scorer& scorer(View view) {
    Scorer& found = scorers_.try_emplace(view, log_, view).first->second;
    found.catch_up();
    return found;
  }

  /// Puts the best hypothesis to the test, again and again, until one stands or none is left.
  std::optional<Diagnosis> best_hypothesis(View view, Depth depth, Standard standard) {
    if (scorer(view).observed_runs().size() < fewest_runs) return std::nullopt;
    std::vector<Hypothesis> candidates = search(problem_, catalogue_, scorer(view), depth);
    for (TestResult result = TestResult::has_new_runs; !out_of_runs_;) {
      if (result == TestResult::has_new_runs) {
        rank(candidates, scorer(view));
        std::erase_if(candidates, [&](const Hypothesis& each) { return !(each.fits.*standard)(); });
        candidates.resize(std::min(candidates.size(), most_candidates));
      }
      if (candidates.empty()) break;
      const Hypothesis& best = candidates.front();
      if (best.mistakes.empty()) return Diagnosis{{}, {}, nullptr, view};
      Diagnosis diagnosis{best.mistakes, {}, best.rules, view};
      result = test_undefined(best, view);
      if (result == TestResult::passed) result = test_rivals(candidates, diagnosis);
      if (result == TestResult::passed) result = test_counterexample(best, diagnosis);
      if (result == TestResult::passed) return without_chance_fits(std::move(diagnosis));
      if (result == TestResult::failed) candidates.erase(candidates.begin());
    }
    return std::nullopt;
  }

  /// One of a pair may only be patching up the odd run that the other does not quite fit.
  Diagnosis without_chance_fits(Diagnosis diagnosis) {
    for (std::size_t at = 0; at < 2 && diagnosis.mistakes.size() == 2; ++at) {
      const auto alone =
          rules_with(problem_.rules, {diagnosis.mistakes[at]}, diagnosis.model->outside);
      const auto needs_both = [&](const ObservedRun& each) {
        const Fit fit = fit_of(predict(*alone, each.run->input), each);
        // A run that the pair only excuses does not speak for it.
        const Fit together = fit_of(predict(*diagnosis.model, each.run->input), each);
        return fit > Fit::neutral && together < Fit::neutral;
      };
      if (std::ranges::count_if(scorer(diagnosis.view).observed_runs(), needs_both) >=
          fewest_runs_for_a_second) {
        continue;
      }
      diagnosis.mistakes = {Mistake(diagnosis.mistakes[at])};
      diagnosis.alternatives.clear();
    }
    return diagnosis;
  }

  /// New runs may overturn the ranking, so they are weighed before anything is concluded.
  TestResult experiment(const std::vector<Case>& cases, std::vector<const Run*>& done) {
    const std::size_t before = log_.all().size();
    done = log_.run(cases);
    if (log_.all().size() != before) return TestResult::has_new_runs;
    out_of_runs_ = done.size() != cases.size();
    return out_of_runs_ ? TestResult::failed : TestResult::passed;
  }

  TestResult test_undefined(const Hypothesis& best, View view) {
    if (!best.fits.rests_on_undefined()) return TestResult::passed;
    const Challenge challenge = experiments_.challenge(best);
    std::vector<const Run*> done;
    if (const TestResult result = experiment(challenge.safe, done); result != TestResult::passed) {
      return result;
    }
    if (best.fits.foretold < fewest_foretold) return TestResult::failed;
    if (const TestResult result = experiment(challenge.sharp, done); result != TestResult::passed) {
      return result;
    }
    const auto as_foretold = std::ranges::count_if(done, [&](const Run* each) {
      const Fit fit = fit_of(predict(*best.rules, each->input), ObservedRun(*each, view));
      return fit == Fit::guessed || fit == Fit::broke;
    });
    return as_foretold >= fewest_breaks_foretold ? TestResult::passed : TestResult::failed;
  }

  /// Each rival is either told apart from the best by some run, or is its twin.
  TestResult test_rivals(const std::vector<Hypothesis>& candidates, Diagnosis& diagnosis) {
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
        return experiment({*input}, done);
      }
      if (named.size() == most_twins ||
          std::ranges::count(named, rival.ids()) == most_forms_of_a_twin) {
        continue;
      }
      named.push_back(rival.ids());
      diagnosis.alternatives.push_back(rival.mistakes);
    }
    return TestResult::passed;
  }

  TestResult test_counterexample(const Hypothesis& best, Diagnosis& diagnosis) {
    auto [known, is_new] = shrunk_.try_emplace(best.rules);
    if (is_new) known->second = shrink_against_model(best, log_);
    const std::vector<Case>& inputs = known->second;
    for (const Case& input :
         std::span(inputs).first(std::min(inputs.size(), most_counterexamples_tried))) {
      std::vector<const Run*> done;
      if (const TestResult result = experiment({input}, done); result != TestResult::passed) {
        return result;
      }
      if (!ObservedRun(*done[0], diagnosis.view).failed) continue;
      diagnosis.counterexample = done[0];
      return TestResult::passed;
    }
    // A model with undefined behaviour has passed its own test, and is sure of no one input.
    return best.fits.rests_on_undefined() ? TestResult::passed : TestResult::failed;
  }

  RunLog& log_;
  const Problem& problem_;
  Catalogue catalogue_;
  Experiments experiments_;
  std::map<View, Scorer> scorers_;
  std::map<std::shared_ptr<Rules>, std::vector<Case>> shrunk_;
  bool out_of_runs_ = false;
};

}  // namespace

std::optional<Diagnosis> diagnose(RunLog& log) {
  std::optional<Diagnosis> found = Diagnoser(log).run();
  if (!found) return found;
  const auto has_no_name = [](const std::vector<Mistake>& mistakes) {
    return std::ranges::count(mistakes, look_alike, &Mistake::id) != 0;
  };
  // The model stays, since it still shows where the program first differs from the rules.
  if (has_no_name(found->mistakes)) {
    found->mistakes.clear();
    found->alternatives.clear();
  }
  std::erase_if(found->alternatives, has_no_name);
  return found;
}

}  // namespace dicegrid
