// Writes a move's points anew: the number on the die's cell, times what the program has counted.
// For example, `sum += size` becomes `sum += a[x][y] * size`.
#include <set>

#include "core/say.hpp"
#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

/// The cells that the program tests, as it tests the die's own before it turns.
std::vector<Node> tested_cells(const Mutations& mutations) {
  std::vector<Node> cells;
  std::set<std::string_view> seen;
  for (const Statement& test : mutations.outline.statements) {
    if (test.kind != Statement::Kind::condition) continue;
    for (const Node& cell : mutations.in_head(test, Tag::subscript)) {
      if (cell[Part::object].is(Tag::subscript) && !cell[Part::index].is(Tag::number) &&
          seen.insert(cell.text()).second) {
        cells.push_back(cell);
      }
    }
  }
  return cells;
}

}  // namespace

void edit_points(Mutations& mutations) {
  mutations.because(say({"A move scores the cell's number times the size of its region.",
                         "한 번 이동할 때의 점수는 칸의 수와 영역의 크기를 곱한 값입니다."}));
  const std::vector<Node> cells = tested_cells(mutations);
  for (const Node& sum : mutations.all(Tag::assignment)) {
    const Node points = sum[Part::right];
    if (sum[Part::operator_].text() != "+=") continue;
    for (const Node& count : points.is(Tag::operation) ? points.children() : std::vector{points}) {
      for (const Node& cell : cells) {
        if (count.is(Tag::number) || !mutations.can_move(cell, sum)) continue;
        mutations.replace(6, points, mutations.text_of(cell) + " * " + mutations.text_of(count));
      }
    }
  }
}

}  // namespace dicegrid
