#include "source/uses.hpp"

#include <map>

namespace dicegrid {
namespace {

template <typename Value>
void add_once(std::vector<Value>& list, const Value& value) {
  if (std::ranges::find(list, value) == list.end()) list.push_back(value);
}

class Resolver {
 public:
  explicit Resolver(const std::vector<Variable>& variables) : variables_(variables) {
    for (std::size_t at = 0; at < variables.size(); ++at) {
      by_name_[variables[at].name.text()].emplace(variables[at].scope.index(), at);
    }
  }

  /// The variable of the innermost scope. After "this" or a class's name, only fields count.
  [[nodiscard]] std::size_t resolve(const Node& name, bool fields_only) const {
    const auto named = by_name_.find(name.text());
    if (named == by_name_.end()) return no_index;
    auto each = std::make_reverse_iterator(named->second.upper_bound(name.index()));
    for (; each != named->second.rend(); ++each) {
      const Variable& variable = variables_[each->second];
      const bool is_field = variable.kind >= Variable::Kind::instance_field;
      if (variable.is_in_scope(name.start()) && (is_field || !fields_only)) return each->second;
    }
    return no_index;
  }

 private:
  const std::vector<Variable>& variables_;
  /// For each name, its variables by where their scopes start.
  std::map<std::string_view, std::multimap<std::size_t, std::size_t>> by_name_;
};

void resolve_names(Outline& outline) {
  const Resolver resolver(outline.variables);
  for (std::size_t at = 0; at < outline.variables.size(); ++at) {
    outline.variable_of[outline.variables[at].name.index()] = at;
  }
  for (const Node& name : outline.tree.root().find_all(Tag::name)) {
    std::size_t& variable = outline.variable_of[name.index()];
    const Node parent = name.parent();
    // A method, a keyword argument or a member is named in its owner's terms.
    const bool is_owned =
        parent[Part::name] == name && (parent[Part::object] || parent[Part::value]);
    const bool is_field = is_owned && parent.is(Tag::member) &&
                          parent[Part::object].is(Tag::name) &&
                          outline.root_of(parent[Part::object]) == no_index;
    if (variable == no_index && (!is_owned || is_field)) {
      variable = resolver.resolve(name, is_field);
    }
  }
}

void note_use(const Node& name, std::size_t index, const Outline& outline, Statement& statement) {
  const Node access = access_from(name);
  const Variable& variable = outline.variables[index];
  // JavaScript's "this" is declared by its first use.
  const bool is_declared = variable.name == name && access == name;
  const bool is_updated = access.is(Tag::updated);
  if (is_declared || is_updated || is_target(access, statement)) {
    add_once(statement.writes, index);
    add_once(statement.may_change, index);
    if (!is_updated && access == name) add_once(statement.overwrites, index);
    if (!is_updated) return;
  }
  add_once(statement.reads, index);
  // As in std::rotate(ring.begin(), ...) and std::fill(row + 1, ...).
  if (access.is(Tag::lent) || access.parent().is(Tag::lent)) add_once(statement.may_change, index);
}

}  // namespace

Node access_from(Node name) {
  for (;; name = name.parent()) {
    const Node parent = name.parent();
    const bool goes_on = parent.is(Tag::wrapper) || parent.is(Tag::member) ||
                         (parent.is(Tag::subscript) && parent[Part::object] == name);
    if (!goes_on) return name;
  }
}

bool is_target(const Node& access, const Statement& statement) {
  Node whole = access;
  while (!whole.is(Tag::written) && whole.parent().is(Tag::pattern)) whole = whole.parent();
  return whole.is(Tag::written) || (statement.reads_input && access.is(Tag::filled));
}

void find_uses(Outline& outline) {
  resolve_names(outline);
  for (const bool are_names_due : {false, true}) {
    for (std::size_t at = 0; at < outline.tree.size(); ++at) {
      if (outline.statement_of[at] == no_index) continue;
      const Node node = outline.tree.node(at);
      Statement& statement = outline.statements[outline.statement_of[at]];
      statement.prints |= node.is(Tag::print);
      statement.reads_input |= node.is(Tag::input) || node.is(Tag::line_input);
      if (node.is(Tag::call)) add_once(statement.calls, node[Part::name].text());
      if (are_names_due && outline.variable_of[at] != no_index) {
        note_use(node, outline.variable_of[at], outline, statement);
      }
    }
  }
}

std::vector<std::size_t> visible_at(const Outline& outline, const Node& node) {
  std::map<std::string_view, std::size_t> innermost;
  for (std::size_t at = 0; at < outline.variables.size(); ++at) {
    const Variable& variable = outline.variables[at];
    if (!variable.is_in_scope(node.start())) continue;
    std::size_t& best = innermost.emplace(variable.name.text(), at).first->second;
    if (variable.scope.index() > outline.variables[best].scope.index()) best = at;
  }
  std::vector<std::size_t> visible;
  visible.reserve(innermost.size());
  for (const auto& [name, variable] : innermost) visible.push_back(variable);
  std::ranges::sort(visible);
  return visible;
}

}  // namespace dicegrid
