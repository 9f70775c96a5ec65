// One contract for every problem: its suite, its mistakes, and the docs that list them.
#include <gtest/gtest.h>

#include <map>
#include <regex>
#include <set>

#include "judge/answers.hpp"
#include "naive.hpp"
#include "problems/generate.hpp"
#include "problems/problem.hpp"
#include "problems/shared_mistakes.hpp"
#include "problems/simplify.hpp"
#include "problems/walk.hpp"
#include "support.hpp"
#include "system/files.hpp"

namespace dicegrid {
namespace {

using Names = std::set<std::string>;

/// The first group of each match in a page of the docs.
Names found_in_docs(const std::string& page, const std::string& pattern) {
  const std::string text = read_file(Path(DICEGRID_DOCS) / page);
  const std::regex wanted(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), wanted, 1), {}};
}

/// For each test: what is printed, and whether a language that checks its indices would crash.
using Answers = std::vector<std::pair<Numbers, bool>>;

Answers behaviour_of(const Problem& problem, const std::function<void(Rules&)>& change,
                     const std::vector<Test>& tests) {
  const std::unique_ptr<Rules> rules = problem.rules.clone();
  change(*rules);
  Answers behaviour;
  for (const Test& test : tests) {
    const Prediction prediction = predict(*rules, test.input);
    behaviour.emplace_back(prediction.numbers, prediction.undefined != Undefined::none);
  }
  return behaviour;
}

class EveryProblem : public testing::TestWithParam<ProblemId> {
 protected:
  /// The tests that every seed has.
  [[nodiscard]] std::vector<dicegrid::Test> fixed_small_tests() const {
    auto tests = problem.small_tests(problem.format, 1);
    std::erase_if(tests, [](const auto& test) { return test.name == "random"; });
    return tests;
  }

  const Problem& problem = problem_for(GetParam());
  const Catalogue catalogue = problem.mistakes(problem);
};

TEST_P(EveryProblem, HasALegalSuiteOfAtMost60ThatTheTwinAgreesOn) {
  const auto tests = whole_suite(problem, 5);
  EXPECT_LE(tests.size(), 60U);
  for (const auto& [name, input] : tests) {
    EXPECT_TRUE(within_judge_limits(input)) << name;
    EXPECT_EQ(solve(input), naive::answer(input)) << name;
  }
}

TEST_P(EveryProblem, DrawsOnlyItsRandomTestsFromTheSeed) {
  const auto first = whole_suite(problem, 1);
  const auto second = whole_suite(problem, 2);
  for (std::size_t at = 0; at < first.size(); ++at) {
    EXPECT_EQ(first[at].input != second.at(at).input, first[at].name.starts_with("random"));
  }
}

TEST_P(EveryProblem, HasASuiteThatTellsEveryListedMistakeFromTheRules) {
  const auto tests = fixed_small_tests();
  const Answers right = behaviour_of(
      problem, [](Rules&) {}, tests);
  for (const Mistake& mistake : catalogue.listed) {
    EXPECT_TRUE(behaviour_of(problem, mistake.change, tests) != right) << mistake.what.english;
  }
}

TEST_P(EveryProblem, HasASuiteThatCatchesEverySlipInOneFace) {
  const auto tests = fixed_small_tests();
  const Answers right = behaviour_of(
      problem, [](Rules&) {}, tests);
  for (const OpenMistake& open : catalogue.open) {
    for (const Face face : all_faces) {
      for (Die values = open.right; const int value : {0, 1, 2, 3, 4, 5, 6}) {
        if (value < open.lowest || value > open.highest || value == open.right[face]) continue;
        values[face] = static_cast<std::uint8_t>(value);
        const Mistake mistake = open.settled(values);
        EXPECT_TRUE(behaviour_of(problem, mistake.change, tests) != right) << mistake.what.english;
      }
    }
  }
}

TEST_P(EveryProblem, HasASuiteThatTellsIdsApartButForTheDocumentedTwins) {
  const auto tests = fixed_small_tests();
  std::map<Answers, Names> alike;
  for (const Mistake& mistake : catalogue.listed) {
    alike[behaviour_of(problem, mistake.change, tests)].emplace(mistake.id);
  }
  const Names twins = found_in_docs("mistakes.md", R"(\n- (`[a-z-]+` and `[a-z-]+`))");
  for (const auto& [behaviour, ids] : alike) {
    if (ids.size() == 1) continue;
    EXPECT_EQ(ids.size(), 2U);
    const std::string pair = '`' + *ids.begin() + "` and `" + *ids.rbegin() + '`';
    EXPECT_TRUE(twins.contains(pair)) << pair;
  }
}

TEST_P(EveryProblem, ShrinksOnlyToEasierLegalCases) {
  Random random(6);
  for (int drawn = 0; drawn < 20; ++drawn) {
    const Case input = random_case_up_to(problem.format, random, 8, 60);
    for (const Case& simpler : simpler_cases(input)) {
      validate(simpler);
      EXPECT_TRUE(within_judge_limits(simpler));
      EXPECT_TRUE(effort_of(simpler) < effort_of(input));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryProblem, testing::ValuesIn(all_problems), problem_name);

TEST(MistakesPage, ListsExactlyTheIdsInTheCode) {
  Names ids{std::string(debug_output().id), std::string(bottom_face_alone().id),
            std::string(reads_a_test_count().id),
            std::string(other_problem(all_problems[0], all_problems[1]).id)};
  for (const ProblemId id : all_problems) {
    const Catalogue catalogue = problem_for(id).mistakes(problem_for(id));
    for (const Mistake& mistake : catalogue.listed) ids.emplace(mistake.id);
    for (const OpenMistake& mistake : catalogue.open) ids.emplace(mistake.id);
  }
  ids.erase(std::string(look_alike));
  EXPECT_EQ(found_in_docs("mistakes.md", R"(\n\| `([a-z-]+)` \|)"), ids);
}

}  // namespace
}  // namespace dicegrid
