// The library against its naive twin. RC_PARAMS="seed=N max_success=M" tries other cases.
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <cstdlib>
#include <map>
#include <tuple>

#include "input/digit_pairs.hpp"
#include "naive.hpp"
#include "support.hpp"

namespace dicegrid {
namespace {

const bool seeded = setenv("RC_PARAMS", "seed=14499 max_success=200", 0) == 0;

int any_between(int low, int high) {
  return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

/// Few numbers make large regions, and many make two-digit cells.
Board any_board(int rows, int cols) {
  const int highest = *rc::gen::element(1, 2, 6, 9, 99);
  const auto count = static_cast<std::size_t>(rows) * static_cast<std::size_t>(cols);
  const auto cell = rc::gen::resize(100, rc::gen::inRange(0, highest + 1));
  return {rows, cols,
          *rc::gen::container<std::vector<std::uint8_t>>(count, rc::gen::cast<std::uint8_t>(cell))};
}

Case any_case(ProblemId problem, int rows, int cols, int moves) {
  Case input{problem, any_board(rows, cols), {}, static_cast<std::uint64_t>(moves), {}};
  if (problem == ProblemId::boj_14499) {
    input.start = {any_between(0, rows - 1), any_between(0, cols - 1)};
    input.commands = *rc::gen::container<std::vector<Direction>>(
        input.moves, rc::gen::elementOf(all_directions));
  }
  RC_LOG() << to_input_text(input);
  return input;
}

Case any_case(ProblemId problem) {
  const int least = problem == ProblemId::boj_14499 ? 1 : 2;
  const int rows = any_between(least, 11);
  const int cols = problem == ProblemId::codetree ? rows : any_between(least, 11);
  return any_case(problem, rows, cols, any_between(0, 150));
}

Case any_case() { return any_case(*rc::gen::elementOf(all_problems)); }

void agrees_with_twin(const Case& input) {
  RC_ASSERT(solve(input) == naive::answer(input));
  Stepper stepper(input);
  for (const Step& step : naive::steps(input)) {
    RC_ASSERT(static_cast<bool>(stepper.step() == step));
    RC_ASSERT(stepper.board()[step.position] == step.cell);
    RC_ASSERT(stepper.advance() == (step.number < input.moves));
  }
}

RC_GTEST_PROP(Twin, AgreesOn14499, ()) { agrees_with_twin(any_case(ProblemId::boj_14499)); }
RC_GTEST_PROP(Twin, AgreesOn23288, ()) { agrees_with_twin(any_case(ProblemId::boj_23288)); }
RC_GTEST_PROP(Twin, AgreesOnCodetree, ()) { agrees_with_twin(any_case(ProblemId::codetree)); }

RC_GTEST_PROP(Twin, AgreesOnASingleRowOrColumn, ()) {
  agrees_with_twin(any_case(ProblemId::boj_14499, 1, any_between(1, 20), 60));
  agrees_with_twin(any_case(ProblemId::boj_14499, any_between(1, 20), 1, 60));
}

RC_GTEST_PROP(Twin, AgreesWhereTheStartsRowIsNotItsColumn, ()) {
  const Case input = any_case(ProblemId::boj_14499, 3, 7, 40);
  RC_PRE(input.start.row != input.start.col);
  agrees_with_twin(input);
}

RC_GTEST_PROP(Twin, AgreesOnTotalsAtTheEndsOfTailAndCycle, ()) {
  const int rows = any_between(2, 4);
  const bool square = *rc::gen::arbitrary<bool>();
  // 48 states a cell: the walk has come round by then.
  Case input = any_case(square ? ProblemId::codetree : ProblemId::boj_23288, rows,
                        square ? rows : any_between(2, 4), 48 * 16);
  const std::vector<Step> steps = naive::steps(input);

  std::map<std::tuple<std::size_t, std::array<std::uint8_t, 6>, Direction>, std::uint64_t> seen;
  std::uint64_t tail = 0;
  std::uint64_t period = 0;
  for (const Step& step : steps) {
    const std::tuple state(input.board.index_of(step.position), step.die.faces,
                           step.score->heading);
    tail = seen.emplace(state, step.number).first->second;
    period = step.number - tail;
    if (period != 0) break;
  }
  RC_ASSERT(period != 0U);

  const Total lap = steps[tail + period].score->total - steps[tail].score->total;
  const std::uint64_t most_laps = (max_scoring_moves - tail - 1) / period;
  for (const std::uint64_t laps : {0UL, 1UL, 2UL, 3UL, 1000UL, most_laps + 0UL}) {
    for (const std::uint64_t past : {0U, 1U, 2U}) {
      if (tail + laps * period + past == 0) continue;
      input.moves = tail + laps * period + past - 1;
      const std::uint64_t whole = input.moves < tail ? 0 : (input.moves - tail) / period;
      const Total total = steps[input.moves - whole * period].score->total + whole * lap;
      RC_ASSERT(solve(input) == to_string(total) + '\n');
    }
  }
}

RC_GTEST_PROP(Stepper, SkipsToTheStepThatItWouldWalkTo, ()) {
  const Case input = any_case();
  const std::vector<Step> steps = naive::steps(input);
  Stepper stepper(input);
  for (std::uint64_t number = 0; number <= input.moves;) {
    number += static_cast<std::uint64_t>(any_between(0, 90));
    stepper.skip_to(number);
    RC_ASSERT(static_cast<bool>(stepper.step() == steps[std::min(number, input.moves)]));
  }
}

RC_GTEST_PROP(Regions, MatchAPlainSearchInAnyOrder, ()) {
  const Board board = any_board(any_between(1, 40), any_between(1, 40));
  Regions regions(board);
  const auto any_position = [&] {
    return Position{any_between(0, board.rows() - 1), any_between(0, board.cols() - 1)};
  };
  for (int asked = 0; asked < 12; ++asked) {
    const Position at = any_position();
    const Position other = any_position();
    const std::vector<Position> members = naive::region(board, at);
    RC_ASSERT(regions.size_at(at) == members.size());
    RC_ASSERT(regions.id_at(members.back()) == regions.id_at(at));
    const bool together = std::ranges::count(members, other) != 0;
    RC_ASSERT((regions.id_at(other) == regions.id_at(at)) == together);
  }
}

RC_GTEST_PROP(Reader, GivesBackWhatWasWrittenInChunksOfAnySize, ()) {
  const Case input = any_case();
  const std::string text = to_input_text(input);
  const auto chunk = static_cast<std::size_t>(any_between(1, 70));
  CaseReader reader(in_chunks(text, chunk), {{}, false, *rc::gen::arbitrary<bool>()});
  RC_ASSERT(static_cast<bool>(reader.next_case() == input));
  RC_ASSERT(!reader.next_case().has_value());
  RC_ASSERT(reader.notes().empty() == within_judge_limits(input));
}

RC_GTEST_PROP(DigitPairs, TheVectorKernelMatchesItsScalarTwin, ()) {
  std::string text;
  for (int left = any_between(0, 150); left > 0; --left) {
    text += {static_cast<char>('1' + left % 4), ' '};
  }
  if (!text.empty()) {
    const auto at = static_cast<std::size_t>(any_between(0, static_cast<int>(text.size()) - 1));
    text[at] = *rc::gen::element('0', '5', '9', ':', '/', ' ', '\n', '\0', '\xB1', '\xA0');
  }
  const DigitRange range = *rc::gen::element(true, false) ? DigitRange{1, 4} : DigitRange{0, 9};
  std::vector<std::uint8_t> fast(static_cast<std::size_t>(any_between(0, 160)));
  std::vector<std::uint8_t> plain = fast;
  fast.resize(pack_digit_pairs(text, fast, range));
  plain.resize(pack_digit_pairs_scalar(text, plain, range));
  RC_ASSERT(fast == plain);
}

}  // namespace
}  // namespace dicegrid
