// Exchanges two names or indices in a statement, the two sides of a copy, or the values of two.
// For example, `a[y][x]` becomes `a[x][y]`.
#include <set>

#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

// More than this makes too many pairs.
constexpr std::size_t most_names = 14;

void exchange(Mutations& mutations, int cost, const Node& first, const Node& second) {
  mutations.add(cost, {{first, mutations.text_of(second)}, {second, mutations.text_of(first)}});
}

bool can_exchange(const Mutations& mutations, const Statement& statement, const Node& first,
                  const Node& second) {
  const std::size_t one = mutations.variable_at(first);
  const std::size_t other = mutations.variable_at(second);
  if (!mutations.are_partners(one, other) ||
      mutations.declares(first) != mutations.declares(second)) {
    return false;
  }
  if (mutations.declares(first)) return statement.reads_input || first.parent().is(Tag::pattern);
  const std::vector<Variable>& variables = mutations.outline.variables;
  const bool changes_a_constant =
      (variables[one].is_constant || variables[other].is_constant) &&
      (includes(statement.may_change, one) || includes(statement.may_change, other));
  return !changes_a_constant &&
         mutations.can_use(one, second, includes(statement.overwrites, other)) &&
         mutations.can_use(other, first, includes(statement.overwrites, one));
}

void exchange_throughout(Mutations& mutations, const std::vector<Node>& names, std::size_t one,
                         std::size_t other) {
  std::vector<Edit> all;
  for (const Node& name : names) {
    const std::size_t variable = mutations.variable_at(name);
    if (variable != one && variable != other) continue;
    all.push_back({name, mutations.name_of(variable == one ? other : one)});
  }
  if (all.size() > 2) mutations.add(4, std::move(all));
}

void exchange_names(Mutations& mutations, const Statement& statement) {
  std::vector<Node> names = mutations.in_head(statement, Tag::name);
  const bool has_a_counter = statement.kind == Statement::Kind::loop && !mutations.dialect.indents;
  std::erase_if(names, [&](const Node& name) {
    const std::size_t variable = mutations.variable_at(name);
    return variable == no_index || (has_a_counter && includes(statement.writes, variable));
  });
  std::set<std::pair<std::size_t, std::size_t>> pairs;
  for (std::size_t second = 0; second < std::min(names.size(), most_names); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (!can_exchange(mutations, statement, names[first], names[second])) continue;
      exchange(mutations, statement.reads_input ? 1 : 3, names[first], names[second]);
      const std::size_t one = mutations.variable_at(names[first]);
      const std::size_t other = mutations.variable_at(names[second]);
      if (pairs.emplace(std::minmax(one, other)).second && !mutations.declares(names[first])) {
        exchange_throughout(mutations, names, one, other);
      }
    }
  }
}

void exchange_indices(Mutations& mutations, const Statement& statement) {
  std::vector<Node> indices;
  for (const Node& subscript : mutations.in_head(statement, Tag::subscript)) {
    if (subscript[Part::index].is(Tag::number) && indices.size() < most_names) {
      indices.push_back(subscript[Part::index]);
    }
  }
  for (std::size_t second = 0; second < indices.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      exchange(mutations, 3, indices[first], indices[second]);
    }
  }
}

/// The name that a statement sets, if it sets just one.
Node target_of(const Mutations& mutations, const Statement& statement) {
  if (statement.kind != Statement::Kind::plain || statement.overwrites.size() != 1) return {};
  for (const Node& name : mutations.in_head(statement, Tag::name)) {
    if (mutations.variable_at(name) == statement.overwrites[0]) return name;
  }
  return {};
}

void exchange_sides(Mutations& mutations, const Statement& statement) {
  for (const Node& copy : mutations.in_head(statement, Tag::assignment)) {
    const bool has_an_element =
        copy[Part::right].is(Tag::subscript) || copy[Part::right].is(Tag::member);
    if (has_an_element && copy[Part::left].is(Tag::subscript) &&
        mutations.can_change(copy[Part::right])) {
      exchange(mutations, 3, copy[Part::left], copy[Part::right]);
    }
  }
}

void exchange_values(Mutations& mutations, const Statement& above, const Statement& statement) {
  if (above.node.parent() != statement.node.parent()) return;
  // Two faces of a roll that have each other's numbers.
  const auto sets_an_element = [](const Node& node) {
    return node.is(Tag::assignment) && node[Part::left].is(Tag::subscript);
  };
  if (sets_an_element(above.node.child(0)) && sets_an_element(statement.node.child(0))) {
    exchange(mutations, 3, above.node.child(0)[Part::right], statement.node.child(0)[Part::right]);
  }
  // As x and y are, where each is read by a statement of its own.
  const Node first = target_of(mutations, above);
  const Node second = target_of(mutations, statement);
  if (first && second && above.node.is(Tag::declares) == statement.node.is(Tag::declares) &&
      !includes(statement.reads, mutations.variable_at(first)) &&
      mutations.are_partners(mutations.variable_at(first), mutations.variable_at(second))) {
    exchange(mutations, statement.reads_input ? 1 : 4, first, second);
  }
}

}  // namespace

void edit_exchanges(Mutations& mutations) {
  const std::vector<Statement>& statements = mutations.outline.statements;
  for (std::size_t at = 0; at < statements.size(); ++at) {
    const Statement& statement = statements[at];
    if (statement.kind == Statement::Kind::function) continue;
    exchange_names(mutations, statement);
    exchange_indices(mutations, statement);
    exchange_sides(mutations, statement);
    if (at != 0) exchange_values(mutations, statements[at - 1], statement);
  }
}

}  // namespace dicegrid
