#include "steps/cases.hpp"

#include <algorithm>
#include <set>

#include "problems/generate.hpp"
#include "problems/problem.hpp"
#include "problems/walk.hpp"
#include "source/instrument.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t tiny_cases = 8;
constexpr std::size_t open_cases = 14;
constexpr std::size_t other_cases = 14;
constexpr std::uint64_t most_moves = 12;

/// How many moves come before the first edge, and in how many directions they go.
std::pair<std::uint64_t, std::size_t> opening_of(const Case& input) {
  const std::unique_ptr<Walk> walk = problem_for(input.problem).rules.walk(input);
  const Step& step = walk->step();
  std::set<std::optional<Direction>> ways;
  while (walk->advance() && !(step.score ? step.score->bounced : step.exchange->ignored)) {
    ways.insert(step.move);
  }
  return {step.number, ways.size()};
}

/// A face shows where it went only if its number differs from the others'.
Case with_varied_cells(const Format& format, Random& random, Size size) {
  Case input = random_case(format, random, size);
  int last = 1;
  for (std::uint8_t& cell : input.board.cells()) {
    // Where moves score, a number that is repeated makes a region.
    const bool repeats = !format.has_commands && random.below(3) == 0;
    last = repeats ? last : random.between(1, format.has_commands ? 9 : 6);
    cell = static_cast<std::uint8_t>(format.has_commands && random.below(4) == 0 ? 0 : last);
  }
  if (format.has_commands) input.board[input.start] = 0;
  return input;
}

}  // namespace

bool is_small(const Case& input) {
  return std::max(input.board.rows(), input.board.cols()) <= widest_traced_board &&
         input.moves < first_turns;
}

std::vector<Case> cases_to_trace(ProblemId problem) {
  const Format& format = format_of(problem);
  Random random(1);
  std::vector<Case> cases;
  while (cases.size() < tiny_cases) {
    cases.push_back(
        with_varied_cells(format, random, {random.between(2, 3), random.between(2, 3), 6}));
  }
  // These show every roll and turn before any edge can spoil them.
  while (cases.size() < tiny_cases + open_cases) {
    const int side = random.between(5, widest_traced_board);
    Case input = with_varied_cells(format, random, {side, side, most_moves});
    const auto [moves, ways] = opening_of(input);
    // From the diagonal of a square board, rows and columns can be mixed up without harm.
    if (moves >= most_moves - 2 && ways == 4 && input.start.row == input.start.col) {
      cases.push_back(std::move(input));
    }
  }
  // These have the usual boards, with large regions or many empty cells, and meet every edge.
  while (cases.size() < tiny_cases + open_cases + other_cases) {
    const Size size{random.between(3, 5), random.between(3, 5), most_moves};
    cases.push_back(
        (cases.size() % 2 == 0 ? random_case : with_varied_cells)(format, random, size));
  }
  // Only far along a narrow board does a move back show a test against the wrong side's length.
  for (const Size size :
       {Size{2, widest_traced_board, most_moves}, {widest_traced_board, 2, most_moves}}) {
    if (!format.has_commands) break;
    Case input = with_varied_cells(format, random, size);
    input.start = {input.board.rows() - 1, input.board.cols() - 1};
    input.board[input.start] = 0;
    cases.insert(cases.begin() + tiny_cases + open_cases, std::move(input));
  }
  return cases;
}

}  // namespace dicegrid
