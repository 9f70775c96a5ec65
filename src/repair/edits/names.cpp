// Puts one variable or member for another, and a variable for a name that does not exist.
#include <map>
#include <set>

#include "repair/mutations.hpp"
#include "source/uses.hpp"

namespace dicegrid {
namespace {

void replace_variable(Mutations& mutations, const Node& name, const Statement& statement) {
  const std::size_t variable = mutations.variable_at(name);
  const Variable& declared = mutations.outline.variables[variable];
  const bool is_set =
      access_from(name) == name && (name.is(Tag::updated) || is_target(name, statement));
  const bool is_declared = declared.name == name && (!is_set || statement.node.is(Tag::declares));
  if (is_declared || mutations.type_of(variable) == "int." ||
      (is_set && statement.kind == Statement::Kind::loop))
    return;
  for (const std::size_t other : visible_at(mutations.outline, name)) {
    if (other == variable || mutations.type_of(other) != mutations.type_of(variable) ||
        !mutations.can_use(other, name, is_set))
      continue;
    // A macro cannot be set, and one that is declared here has no value yet.
    const std::size_t home =
        mutations.outline.statement_of[mutations.outline.variables[other].name.index()];
    if (is_set && home != no_index && mutations.outline.variables[other].accessors.empty())
      continue;
    if (statement.node.is(Tag::declares) && includes(statement.overwrites, other) &&
        statement.overwrites.size() == 1)
      continue;
    mutations.replace(mutations.are_partners(variable, other) ? 3 : 6, name,
                      mutations.name_of(other));
  }
}

void replace_members(Mutations& mutations) {
  // By the type of their owner.
  std::map<std::string, std::set<std::string_view>> known;
  std::vector<std::pair<Node, std::string>> uses;
  for (const Node& member : mutations.all(Tag::member)) {
    const std::size_t owner = mutations.outline.root_of(member[Part::object]);
    const Node name = member[Part::name];
    if (owner == no_index || member.parent()[Part::name] == name ||
        member.parent().is(Tag::subscript) || member.parent().is(Tag::member) ||
        member.parent()[Part::object] == member) {
      continue;
    }
    known[mutations.type_of(owner)].insert(name.text());
    uses.emplace_back(name, mutations.type_of(owner));
  }
  for (const auto& [name, type] : uses) {
    for (const std::string_view other : known[type]) mutations.replace(3, name, std::string(other));
  }
}

/// Only a language without declared types gets as far as running with such a name.
void replace_unknown_names(Mutations& mutations) {
  std::map<std::string_view, std::vector<Node>> unknown;
  for (const Node& name : mutations.all(Tag::name)) {
    const Node parent = name.parent();
    const bool is_a_value =
        parent[Part::name] != name && !parent.is(Tag::member) && parent[Part::right] != name;
    const bool is_an_operand = parent.is(Tag::operation) || parent.is(Tag::assignment);
    if (mutations.variable_at(name) == no_index && (is_a_value || is_an_operand))
      unknown[name.text()].push_back(name);
  }
  for (const auto& [text, uses] : unknown) {
    for (const std::size_t other : visible_at(mutations.outline, uses[0])) {
      if (!mutations.outline.variables[other].type.empty()) return;
      std::vector<Edit> edits;
      for (const Node& use : uses) edits.push_back({use, mutations.name_of(other)});
      mutations.add(3, std::move(edits));
    }
  }
}

/// What was read from the input and never used may belong where a number stands.
void use_what_was_read(Mutations& mutations) {
  const std::vector<Statement>& statements = mutations.outline.statements;
  Uses unused;
  for (const Statement& statement : statements) {
    for (const std::size_t variable : statement.reads_input ? statement.writes : Uses()) {
      const auto reads_it = [&](const Statement& other) { return includes(other.reads, variable); };
      if (mutations.type_of(variable) == "int" && std::ranges::none_of(statements, reads_it))
        unused.push_back(variable);
    }
  }
  std::vector<Node> zeros = mutations.all(Tag::number);
  std::erase_if(zeros, [&](const Node& zero) {
    return unused.empty() || zero.text() != "0" || zero.parent().is(Tag::operation) ||
           !mutations.can_use(unused.back(), zero);
  });
  for (std::size_t at = 0; at < zeros.size(); ++at) {
    for (const std::size_t variable : unused)
      mutations.replace(4, zeros[at], mutations.name_of(variable));
    if (unused.size() == 2 && at != 0) {
      mutations.add(4, {{zeros[at - 1], mutations.name_of(unused[0])},
                        {zeros[at], mutations.name_of(unused[1])}});
    }
  }
}

}  // namespace

void edit_names(Mutations& mutations) {
  for (const Node& name : mutations.all(Tag::name)) {
    const Statement& statement =
        mutations.outline.statements[mutations.outline.statement_of[name.index()]];
    const bool is_code = statement.kind != Statement::Kind::function &&
                         statement.kind != Statement::Kind::declaration;
    if (is_code && mutations.variable_at(name) != no_index)
      replace_variable(mutations, name, statement);
  }
  replace_members(mutations);
  replace_unknown_names(mutations);
  use_what_was_read(mutations);
}

}  // namespace dicegrid
