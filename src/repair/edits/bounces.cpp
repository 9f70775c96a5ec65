// Writes the test for the board's edge, a turn or a whole bounce, in the program's own names.
// For example, `d = d * d` becomes `d = (d + 3) % 4`.
#include <fmt/format.h>

#include <set>

#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

/// One coordinate's part of a move, as in "nx = x + dx[d]" or "x += dx[d]".
struct Stride {
  /// Its place in its list.
  std::size_t place;
  /// The coordinate that it comes to, as written before the statement and after it.
  std::string before;
  std::string after;
  std::size_t heading;
};

std::vector<Stride> strides_in(const Mutations& mutations, const std::vector<Node>& list) {
  std::vector<Stride> strides;
  for (std::size_t place = 0; place < list.size(); ++place) {
    if (!list[place].is(Tag::statement)) continue;
    const Uses& set =
        mutations.outline.statements[mutations.outline.statement_of[list[place].index()]]
            .overwrites;
    std::size_t count = 0;
    for (const Node& sign : list[place].find_all(Tag::sign)) {
      const std::vector<Node> sides = sign.parent().children();
      if (!is_one_of(sign.text(), {"+", "+="}) || sides.size() != 2) continue;
      const std::vector<Node> steps = sides[1].find_all(Tag::subscript);
      const Node heading = steps.empty() ? Node() : steps.back()[Part::index];
      if (!heading.is(Tag::name) || mutations.variable_at(heading) == no_index) continue;
      const std::string from = mutations.text_of(sides[0]);
      strides.push_back({place, from + " + " + mutations.text_of(sides[1]),
                         count < set.size() && mutations.type_of(set[count]) == "int"
                             ? mutations.name_of(set[count])
                             : from,
                         mutations.variable_at(heading)});
      ++count;
    }
  }
  return strides;
}

/// The first two numbers that the program reads, as far as they can be used here.
std::vector<std::string> sides_of_the_board(const Mutations& mutations, const Node& place) {
  std::vector<std::string> sides;
  for (const Statement& statement : mutations.outline.statements) {
    for (const std::size_t variable : statement.reads_input ? statement.writes : Uses()) {
      if (sides.size() < 2 && mutations.type_of(variable) == "int" &&
          mutations.can_use(variable, place)) {
        sides.push_back(mutations.name_of(variable));
      }
    }
  }
  return sides;
}

/// Each way to say that a cell is off the board: rows first or columns, from 0 or from 1.
std::vector<std::string> edge_tests(const Mutations& mutations, const Node& place,
                                    const std::string& row, const std::string& col) {
  const std::vector<std::string> sides = sides_of_the_board(mutations, place);
  std::vector<std::string> tests;
  if (sides.size() < 2) return tests;
  for (const auto& [rows, cols] : {std::pair(0U, 0U), {0U, 1U}, {1U, 0U}}) {
    for (const int origin : {0, 1}) {
      tests.push_back(fmt::format("{0} < {4} {6} {0} {5} {2} {6} {1} < {4} {6} {1} {5} {3}", row,
                                  col, sides[rows], sides[cols], origin, origin == 0 ? ">=" : ">",
                                  mutations.dialect.disjunction));
    }
  }
  return tests;
}

std::vector<std::size_t> branches_beside(const std::vector<Node>& list, const Stride& row,
                                         const Stride& col) {
  std::vector<std::size_t> places{row.place - 1, col.place + 1};
  std::erase_if(places,
                [&](std::size_t at) { return at >= list.size() || !list[at].is(Tag::branch); });
  return places;
}

/// It sets the heading, and unlike a turn it does not look at a cell.
bool is_a_bounce(const Mutations& mutations, const Node& branch, std::size_t heading) {
  const auto is_a_cell = [](const Node& each) { return each[Part::object].is(Tag::subscript); };
  return std::ranges::none_of(branch[Part::condition].find_all(Tag::subscript), is_a_cell) &&
         std::ranges::any_of(mutations.outline.statements, [&](const Statement& each) {
           return branch[Part::consequence].holds(each.node) && includes(each.writes, heading);
         });
}

void add_bounces(Mutations& mutations, const std::vector<Node>& list, const Stride& row,
                 const Stride& col) {
  const Node& first = list[row.place];
  const std::string heading = mutations.name_of(row.heading);
  const auto is_its_loop = [&](const Statement& each) {
    return each.kind == Statement::Kind::loop && includes(each.writes, row.heading);
  };
  // A search of a region takes steps too, and has no bounce.
  if (!mutations.can_use(row.heading, first, true) ||
      std::ranges::any_of(mutations.outline.statements, is_its_loop)) {
    return;
  }
  const std::vector<std::size_t> branches = branches_beside(list, row, col);
  const bool has_a_bounce = std::ranges::any_of(
      branches, [&](std::size_t at) { return is_a_bounce(mutations, list[at], row.heading); });
  // It comes before the roll, which may be above the step.
  for (std::size_t place = row.place - std::min<std::size_t>(row.place, 2); place <= row.place;
       ++place) {
    if (!mutations.can_use(row.heading, list[place])) continue;
    for (const std::string& test : edge_tests(mutations, first, row.before, col.before)) {
      for (const std::string& back : {'(' + heading + " + 2) % 4", heading + " ^ 1"}) {
        const Edit bounce{
            list[place],
            mutations.guarded(mutations.if_head("if", test),
                              mutations.statement(std::string(heading).append(" = ").append(back))),
            Edit::Kind::before};
        const int cost = place == row.place ? 7 : 8;
        if (!has_a_bounce) mutations.add(cost, {bounce});
        // A branch that was meant to be the bounce gives way to it, and is never left dead.
        for (const std::size_t at : branches) mutations.add(cost - 1, {bounce, {list[at], ""}});
      }
    }
  }
}

void rewrite_edge_tests(Mutations& mutations, const std::vector<Node>& list, const Stride& row,
                        const Stride& col) {
  const Node& first = list[row.place];
  for (const std::size_t at : branches_beside(list, row, col)) {
    const bool is_above = at < row.place;
    for (const std::string& test : edge_tests(mutations, first, is_above ? row.before : row.after,
                                              is_above ? col.before : col.after)) {
      mutations.replace(6, list[at][Part::condition], test);
    }
  }
}

void rewrite_turns(Mutations& mutations, std::size_t heading) {
  for (const Statement& turn : mutations.outline.statements) {
    if (turn.kind != Statement::Kind::plain || turn.writes != Uses{heading} ||
        turn.node.is(Tag::declares) || !turn.node.enclosing(Tag::branch)) {
      continue;
    }
    for (int quarters = 1; quarters < 4; ++quarters) {
      const std::string code =
          fmt::format("{0} = ({0} + {1}) % 4", mutations.name_of(heading), quarters);
      mutations.replace(6, turn.node, mutations.statement(code));
    }
  }
}

}  // namespace

void edit_bounces(Mutations& mutations) {
  std::set<std::size_t> headings;
  for (const std::vector<Node>& list : mutations.lists()) {
    const std::vector<Stride> strides = strides_in(mutations, list);
    for (std::size_t at = 1; at < strides.size(); at += 2) {
      if (strides[at].heading != strides[at - 1].heading) continue;
      add_bounces(mutations, list, strides[at - 1], strides[at]);
      rewrite_edge_tests(mutations, list, strides[at - 1], strides[at]);
      headings.insert(strides[at].heading);
    }
  }
  for (const std::size_t heading : headings) rewrite_turns(mutations, heading);
}

}  // namespace dicegrid
