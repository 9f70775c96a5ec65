// Diagnosis and shrinking, with a function in place of the learner's program.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <iostream>

#include "diagnose/failure_report.hpp"
#include "fakes.hpp"
#include "judge/suite_run.hpp"
#include "problems/problem.hpp"
#include "problems/scoring/scoring.hpp"
#include "steps/timeline.hpp"
#include "support.hpp"

namespace dicegrid {
namespace {

struct Judged {
  FailureReport explained;
  std::size_t runs;
  bool nondeterministic;
  bool only_crashed;
};

Judged judge(ProblemId problem, Behaviour behaviour) {
  FakeProgram runner(problem, std::move(behaviour));
  RunLog log(runner, problem, {});
  run_suite(log, 1, {});
  if (log.first_failure() == nullptr) throw std::logic_error("it was accepted");
  return {explain_failure(log), log.all().size(), log.nondeterministic(),
          std::ranges::none_of(log.all(), &Outcome::succeeded, &Run::outcome)};
}

bool names(const Diagnosis& diagnosis, std::string_view id) {
  const auto is_just_that = [&](const std::vector<Mistake>& mistakes) {
    return mistakes.size() == 1 && mistakes[0].id == id;
  };
  return is_just_that(diagnosis.mistakes) ||
         std::ranges::any_of(diagnosis.alternatives, is_just_that);
}

class Explain : public testing::TestWithParam<ProblemId> {};

TEST_P(Explain, NamesEveryListedFormWithATinyCounterexample) {
  const Problem& problem = problem_for(GetParam());
  const std::vector<Mistake> listed = problem.mistakes(problem).listed;
  std::size_t forms = 0;
  std::size_t nameable = 0;
  std::size_t named = 0;
  std::size_t tiny = 0;
  for (const Mistake& mistake : listed) {
    const std::shared_ptr<Rules> rules = problem.rules.clone();
    mistake.change(*rules);
    const auto [explained, runs, nondeterministic, only_crashed] =
        judge(GetParam(), following(rules));
    const Case& input = explained.counterexample.input;
    EXPECT_TRUE(within_judge_limits(input) && explained.counterexample.failed());
    EXPECT_FALSE(nondeterministic);

    if (mistake.id == look_alike) {
      EXPECT_TRUE(explained.diagnosis.mistakes.empty() && explained.diagnosis.model);
      continue;
    }
    ++forms;
    const bool has_its_name = names(explained.diagnosis, mistake.id);
    EXPECT_TRUE(has_its_name || explained.diagnosis.mistakes.empty()) << mistake.what.english;
    // Programs that crash on every input all behave alike.
    nameable += only_crashed ? 0 : 1;
    named += has_its_name ? 1 : 0;
    tiny += input.board.cells().size() <= 9 && input.moves <= 12 && runs <= 100 ? 1U : 0U;
  }
  std::cout << forms << " forms, " << forms - nameable << " only crash, " << named << " named, "
            << tiny << " tiny\n";
  EXPECT_EQ(named, nameable);
  EXPECT_EQ(tiny, forms);
}

TEST_P(Explain, FindsTheFirstWrongMoveWhereNoMistakeFits) {
  const FailureReport explained = judge(GetParam(), [](const Case& input) {
                                    return printing(input.moves < 7 ? solve(input) : "-1");
                                  }).explained;
  EXPECT_TRUE(explained.diagnosis.mistakes.empty());
  EXPECT_EQ(explained.first_wrong_move, 7U);
  EXPECT_LE(explained.counterexample.input.board.cells().size(), 4U);
}

TEST_P(Explain, NoticesTwoAnswersToOneInput) {
  int calls = 0;
  EXPECT_TRUE(judge(GetParam(), [&](const Case&) {
                return printing(std::to_string(++calls));
              }).nondeterministic);
}

INSTANTIATE_TEST_SUITE_P(, Explain, testing::ValuesIn(all_problems), problem_name);

TEST(Divergence, ComesBeforeTheTotalShowsIt) {
  auto rules = std::make_shared<scoring::ScoringRules>(scoring::right_rules(ProblemId::boj_23288));
  std::swap(rules->when_greater, rules->when_less);
  const FailureReport explained = judge(ProblemId::boj_23288, following(rules)).explained;
  ASSERT_TRUE(explained.diagnosis.model);
  EXPECT_EQ(
      timeline_of(*explained.diagnosis.model, explained.counterexample, View::everything).parting,
      1U);
  EXPECT_GT(explained.first_wrong_move, 1U);
}

TEST(TwoRolls, WithOneWrongFaceEachAreBothNamed) {
  const std::shared_ptr<Rules> rules = problem_for(ProblemId::boj_14499).rules.clone();
  rules->rolls.at(index_of(Direction::west))[Face::west] = face_places[Face::east];
  rules->rolls.at(index_of(Direction::south))[Face::south] = face_places[Face::north];
  const Diagnosis found = judge(ProblemId::boj_14499, following(rules)).explained.diagnosis;
  ASSERT_EQ(found.mistakes.size(), 2U);
  EXPECT_EQ(found.mistakes[0].wrong_roll, Direction::west);
  EXPECT_EQ(found.mistakes[1].wrong_roll, Direction::south);
}

TEST(SpentBudget, GivesTheRightNameOrNone) {
  auto rules = std::make_shared<scoring::ScoringRules>(scoring::right_rules(ProblemId::boj_23288));
  rules->edges.slack[index_of(Direction::east)] = 1;
  std::size_t unnamed = 0;
  for (std::size_t budget = 0; budget <= 20; ++budget) {
    FakeProgram program(ProblemId::boj_23288, following(rules));
    RunLog log(program, ProblemId::boj_23288, {});
    run_suite(log, 1, {});
    log.allow_runs(budget);
    const std::optional<Diagnosis> found = diagnose(log);
    unnamed += found ? 0U : 1U;
    EXPECT_TRUE(!found || names(*found, "edge-off-by-one")) << budget;
  }
  EXPECT_GT(unnamed, 0U);
  EXPECT_LT(unnamed, 20U);
}

}  // namespace
}  // namespace dicegrid
