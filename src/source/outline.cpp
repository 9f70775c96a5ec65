#include "source/outline.hpp"

#include <optional>
#include <utility>

#include "source/uses.hpp"

namespace dicegrid {
namespace {

using Kind = Statement::Kind;

/// What a node hands on to those below it.
struct Context {
  std::size_t statement = no_index;
  std::size_t guard = no_index;
  std::size_t function = no_index;
};

std::optional<Kind> kind_of(const Node& node, const Context& context, bool runs_at_the_top) {
  const Node parent = node.parent();
  if (node.is(Tag::function)) {
    return node[Part::body] ? std::optional(Kind::function) : std::nullopt;
  }
  if (context.statement != no_index) return std::nullopt;
  if (node.is(Tag::loop)) return Kind::loop;
  if (node.is(Tag::choice)) return Kind::switch_head;
  if (node.is(Tag::inert)) return Kind::declaration;
  // The body of a lambda that is one expression returns it.
  const bool is_returned =
      parent.is(Tag::function) && parent[Part::body] == node && !node.is(Tag::block);
  if (node.is(Tag::jump) || is_returned) return Kind::jump;
  if (node.is(Tag::statement)) {
    return context.function != no_index || runs_at_the_top ? Kind::plain : Kind::declaration;
  }
  const bool is_test = node.is(Tag::value) && node.enclosing(Tag::branch)[Part::condition] == node;
  return is_test || node.is(Tag::test) ? std::optional(Kind::condition) : std::nullopt;
}

/// The context of a node, before any statement that it starts itself.
Context context_of(const Node& node, const Outline& outline, Context context) {
  if (node.is(Tag::list)) context.statement = no_index;
  const std::size_t owner = outline.statement_of[node.parent().index()];
  if (owner == no_index || outline.statements[owner].node != node.parent() ||
      node.parent()[Part::body] != node) {
    return context;
  }
  if (outline.statements[owner].kind == Kind::function) return {no_index, no_index, owner};
  return {no_index, owner, context.function};
}

Node innermost_name(const Node& function) {
  Node name = function[Part::name];
  while (name[Part::name]) name = name[Part::name];
  return name;
}

void find_statements(Outline& outline) {
  const SyntaxTree& tree = outline.tree;
  std::vector<Context> contexts(tree.size());
  for (std::size_t at = 1; at < tree.size(); ++at) {
    const Node node = tree.node(at);
    Context& context = contexts[at] = context_of(node, outline, contexts[node.parent().index()]);
    if (const std::optional<Kind> kind = kind_of(node, context, tree.root().is(Tag::list))) {
      const bool has_body =
          kind == Kind::function || kind == Kind::loop || kind == Kind::switch_head;
      const Node body = has_body ? node[Part::body] : Node();
      context.statement = outline.statements.size();
      outline.statements.push_back(
          {*kind, node, body ? body.start() : node.end(), context.guard, context.function});
      if (kind == Kind::function) {
        outline.statements.back().name = innermost_name(node).text();
      }
      if (kind == Kind::condition && !node.is(Tag::test)) {
        // What follows in the branch is guarded by it. Python lists each elif beside the others.
        const Node branch = node.enclosing(Tag::branch);
        contexts[branch.index()].guard = context.statement;
        if (branch.parent().is(Tag::branch) && branch.parent()[Part::consequence] != branch) {
          contexts[branch.parent().index()].guard = context.statement;
        }
      }
    }
    outline.statement_of[at] = context.statement;
  }
}

}  // namespace

std::size_t Outline::root_of(Node node) const {
  while (node && variable_of[node.index()] == no_index) {
    const Node field = node.is(Tag::member) ? node[Part::name] : Node();
    if (field && variable_of[field.index()] != no_index) return variable_of[field.index()];
    const bool has_object = node.is(Tag::member) || node.is(Tag::subscript);
    node = has_object ? node[Part::object] : node.is(Tag::wrapper) ? node.child(0) : Node();
  }
  return node ? variable_of[node.index()] : no_index;
}

Outline outline_of(const SyntaxTree& tree, std::vector<Variable> variables) {
  Outline outline{tree, std::move(variables)};
  outline.statement_of.assign(tree.size(), no_index);
  outline.variable_of.assign(tree.size(), no_index);
  find_statements(outline);
  find_uses(outline);
  return outline;
}

std::vector<Node> names_in_pattern(const Node& pattern) {
  if (pattern.is(Tag::name)) return {pattern};
  std::vector<Node> names;
  if (!pattern.is(Tag::pattern)) return names;
  for (const Node& part :
       pattern[Part::left] ? std::vector{pattern[Part::left]} : pattern.children()) {
    for (const Node& name : names_in_pattern(part)) names.push_back(name);
  }
  return names;
}

std::size_t header_size_read(const Outline& outline) {
  std::size_t count = 0;
  bool has_read = false;
  for (const Statement& statement : outline.statements) {
    if (count != 0 && statement.kind != Kind::plain) break;
    has_read |= statement.reads_input;
    if (statement.kind != Kind::plain) continue;
    const std::size_t written = statement.writes.size();
    // "[n, m] = lines[0]" may take apart what an earlier statement read.
    if (has_read && written > 1 && !statement.node.find_all(Tag::pattern).empty()) return written;
    if (!statement.node.find_all(Tag::input).empty()) count += written;
  }
  return count;
}

}  // namespace dicegrid
