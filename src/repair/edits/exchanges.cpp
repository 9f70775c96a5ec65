// Exchanges two names or indices in a statement, the two sides of a copy, or the values of two.
#include <set>

#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

// More than this makes too many pairs.
constexpr std::size_t most_names = 14;

void exchange(Mutations& mutations, int cost, const Node& first, const Node& second) {
  mutations.add(cost, {{first, mutations.text_of(second)}, {second, mutations.text_of(first)}});
}

void exchange_names(Mutations& mutations, const Statement& statement) {
  std::vector<Node> names = mutations.in_head(statement, Tag::name);
  std::erase_if(names, [&](const Node& name) { return mutations.variable_at(name) == no_index; });
  const auto is_declared = [&](const Node& name) { return mutations.declares(name); };
  if (statement.kind == Statement::Kind::loop) {
    std::erase_if(names, [&](const Node& name) {
      return !mutations.dialect.indents && includes(statement.writes, mutations.variable_at(name));
    });
  }
  std::set<std::pair<std::size_t, std::size_t>> pairs;
  for (std::size_t second = 0; second < std::min(names.size(), most_names); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      const std::size_t one = mutations.variable_at(names[first]);
      const std::size_t other = mutations.variable_at(names[second]);
      if (!mutations.are_partners(one, other) ||
          is_declared(names[first]) != is_declared(names[second]))
        continue;
      if (is_declared(names[first]) && !statement.reads_input &&
          !names[first].parent().is(Tag::pattern))
        continue;
      const bool is_safe =
          is_declared(names[first]) ||
          (mutations.can_use(one, names[second], includes(statement.overwrites, other)) &&
           mutations.can_use(other, names[first], includes(statement.overwrites, one)));
      const bool is_constant =
          (mutations.outline.variables[one].is_constant ||
           mutations.outline.variables[other].is_constant) &&
          (includes(statement.may_change, one) || includes(statement.may_change, other));
      if (!is_safe || (is_constant && !is_declared(names[first]))) continue;
      exchange(mutations, statement.reads_input ? 1 : 3, names[first], names[second]);
      if (!pairs.emplace(std::minmax(one, other)).second || is_declared(names[first])) continue;
      std::vector<Edit> all;
      for (const Node& name : names) {
        const std::size_t variable = mutations.variable_at(name);
        if (variable == one || variable == other)
          all.push_back({name, mutations.name_of(variable == one ? other : one)});
      }
      if (all.size() > 2) mutations.add(4, std::move(all));
    }
  }
}

void exchange_indices(Mutations& mutations, const Statement& statement) {
  std::vector<Node> indices;
  for (const Node& subscript : mutations.in_head(statement, Tag::subscript)) {
    if (subscript[Part::index].is(Tag::number) && indices.size() < most_names)
      indices.push_back(subscript[Part::index]);
  }
  for (std::size_t second = 0; second < indices.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first)
      exchange(mutations, 3, indices[first], indices[second]);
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

}  // namespace

void edit_exchanges(Mutations& mutations) {
  const std::vector<Statement>& statements = mutations.outline.statements;
  for (std::size_t at = 0; at < statements.size(); ++at) {
    const Statement& statement = statements[at];
    if (statement.kind == Statement::Kind::function) continue;
    exchange_names(mutations, statement);
    exchange_indices(mutations, statement);
    for (const Node& copy : mutations.in_head(statement, Tag::assignment)) {
      const bool has_an_element =
          copy[Part::right].is(Tag::subscript) || copy[Part::right].is(Tag::member);
      const std::size_t source = mutations.outline.root_of(copy[Part::right]);
      if (has_an_element && copy[Part::left].is(Tag::subscript) && source != no_index &&
          !mutations.outline.variables[source].is_constant)
        exchange(mutations, 3, copy[Part::left], copy[Part::right]);
    }
    // Two faces of a roll that have each other's numbers.
    const Node above = at == 0 ? Node() : statements[at - 1].node.child(0);
    const Node own = statement.node.child(0);
    if (above.is(Tag::assignment) && own.is(Tag::assignment) &&
        own[Part::left].is(Tag::subscript) && above[Part::left].is(Tag::subscript) &&
        above.parent().parent() == own.parent().parent())
      exchange(mutations, 3, above[Part::right], own[Part::right]);
    // As x and y are, where each is read by a statement of its own.
    const Node first = at == 0 ? Node() : target_of(mutations, statements[at - 1]);
    const Node second = target_of(mutations, statement);
    if (first && second && statements[at - 1].node.parent() == statement.node.parent() &&
        statements[at - 1].node.is(Tag::declares) == statement.node.is(Tag::declares) &&
        !includes(statement.reads, mutations.variable_at(first)) &&
        mutations.are_partners(mutations.variable_at(first), mutations.variable_at(second))) {
      exchange(mutations, statement.reads_input ? 1 : 4, first, second);
    }
  }
}

}  // namespace dicegrid
