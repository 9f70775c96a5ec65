// Makes the same edit in several places: throughout a statement, in statements that look alike, as
// the four branches of a roll do, or wherever a function uses a name.
// For example, each `nx > n` becomes `nx >= n`.
#include <map>
#include <set>

#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t most_places = 8;

/// The statement's tokens, with every name and number alike.
std::string shape_of(const Mutations& mutations, const Node& statement) {
  std::string shape;
  for (std::size_t at = statement.index();
       at < mutations.tree.size() && statement.holds(mutations.tree.node(at)); ++at) {
    const Node node = mutations.tree.node(at);
    if (node.type().empty() && !node.is(Tag::sign)) shape += node.text();
  }
  return shape;
}

/// The groups of places that a mutant's own belongs to.
std::vector<std::string> groups_of(const Mutations& mutations, const Mutant& mutant) {
  const Node& node = mutant.edits[0].node;
  const std::size_t index = mutations.outline.statement_of[node.index()];
  const Node statement = index == no_index ? node : mutations.outline.statements[index].node;
  const std::string function = std::to_string(node.enclosing(Tag::function).index());
  std::vector<std::string> groups{
      "in " + std::to_string(statement.index()), "like " + shape_of(mutations, statement),
      "as " + std::string(node.parent().is(Tag::list) ? node.text() : node.parent().text())};
  if (node.is(Tag::name) || mutant.reach == Mutant::Reach::function) {
    groups.push_back("of " + function);
  }
  if (mutant.reach == Mutant::Reach::sibling_branches) {
    groups.push_back("at " + function + ' ' + std::to_string(node.enclosing(Tag::loop).index()) +
                     std::string(mutations.tree.indent_of(node)));
  }
  // The tests of one chain ask about the same thing.
  if (index != no_index && mutations.outline.statements[index].kind == Statement::Kind::condition) {
    const Node asked = node.parent().is(Tag::subscript) ? node.parent() : node;
    if (asked.is(Tag::subscript) || asked.is(Tag::name)) {
      groups.push_back("tests of " + std::string(asked.text()));
    }
  }
  if (node.is(Tag::number)) groups[1] = "like " + std::string(statement.text());
  return groups;
}

}  // namespace

void edit_parallels(Mutations& mutations) {
  std::map<std::pair<std::string, std::string>, std::vector<std::size_t>> groups;
  for (std::size_t at = 0; at < mutations.mutants.size(); ++at) {
    const Mutant& mutant = mutations.mutants[at];
    if (mutant.family.empty() || mutant.edits.empty()) continue;
    for (const std::string& group : groups_of(mutations, mutant)) {
      groups[{mutant.family, group}].push_back(at);
    }
  }
  // In the order of the text, and not of the names in it.
  std::set<std::vector<std::size_t>> different;
  for (const auto& [key, members] : groups) {
    if (members.size() > 1 && members.size() <= most_places) different.insert(members);
  }
  for (const std::vector<std::size_t>& members : different) {
    std::vector<Edit> edits;
    bool overlaps = false;
    for (const std::size_t member : members) {
      for (const Edit& edit : mutations.mutants[member].edits) {
        overlaps |= std::ranges::any_of(edits, [&](const Edit& other) {
          return other.node.holds(edit.node) || edit.node.holds(other.node);
        });
        edits.push_back(edit);
      }
    }
    if (overlaps) continue;
    const Mutant first = mutations.mutants[members[0]];
    Mutant& joined = mutations.add(first.cost + 2, std::move(edits));
    joined.is_divisible = true;
    joined.kind = first.kind;
    joined.is_parallel = true;
    joined.why = first.why;
    joined.is_a_slip = first.is_a_slip;
    joined.may_build_alone = first.may_build_alone;
  }
}

}  // namespace dicegrid
