#include "repair/test_set.hpp"

#include <algorithm>

#include "problems/generate.hpp"
#include "problems/problem.hpp"
#include "problems/walk.hpp"

namespace dicegrid {
namespace {

constexpr int random_cases = 32;

}  // namespace

int TinyTest::score(const Outcome& outcome) const {
  const Numbers printed = answer_in(outcome.output, View::everything, 0);
  const auto right = std::ranges::mismatch(printed, expected).in1 - printed.begin();
  const auto progress =
      static_cast<int>(6 * right / std::max<std::ptrdiff_t>(1, std::ssize(expected)));
  if (!outcome.succeeded()) return progress;
  if (printed == expected) return passed;
  const bool has_the_shape =
      printed.size() == expected.size() && std::ranges::count(printed, not_a_number) == 0;
  return 2 + progress + (has_the_shape ? 2 : 0);
}

std::size_t TinyTest::weight() const { return 1 + input.board.cells().size() * input.moves / 200; }

TestSet::TestSet(const Case& counterexample) {
  add(counterexample);
  const Format& format = format_of(counterexample.problem);
  Random random(1);
  // A total says only whether all the moves were right, so the cases differ in how many they have.
  for (int made = 0; made < random_cases; ++made) {
    const auto moves = static_cast<std::uint64_t>(made < 24 ? 1 + made / 2 : made - 8) +
                       (format.has_commands ? 3 : 0);
    add(random_case(format, random, {random.between(2, 4), random.between(2, 5), moves}));
  }
}

void TestSet::add(const Case& input) {
  if (std::ranges::count(cases, input, &TinyTest::input) != 0) return;
  cases.push_back(
      {input, to_input_text(input), predict(problem_for(input.problem).rules, input).numbers});
}

}  // namespace dicegrid
