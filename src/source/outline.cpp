// The five grammars name most nodes alike, so each list of types here serves them all.
#include "source/outline.hpp"

#include <algorithm>
#include <utility>

#include "source/uses.hpp"

namespace dicegrid {
namespace {

using Kind = Statement::Kind;

// No solution nests this deep, and a generated file must not overflow the stack.
constexpr int deepest_nesting = 200;

bool is_loop(const Node& node) {
  return node.is({"for_statement", "while_statement", "do_statement", "for_range_loop",
                  "enhanced_for_statement", "for_in_statement"});
}

std::string_view function_name(const Node& function) {
  if (function["name"]) return function["name"].text();
  // A lambda takes the name of the variable that holds it.
  Node name = function.is({"function_definition"}) ? function : function.parent();
  if (name["name"]) return name["name"].text();
  while (name["declarator"]) name = name["declarator"];
  return name.is({"identifier", "field_identifier", "qualified_identifier"})
             ? name.text().substr(name.text().rfind(':') + 1)
             : "";
}

class Outliner {
 public:
  explicit Outliner(Outline& outline) : outline_(outline) {}

  struct Context {
    std::size_t guard = no_index;
    std::size_t function = no_index;
    int depth = 0;
  };

  void visit(const Node& node, Context context) {
    if (++context.depth > deepest_nesting) return;
    if (is_function(node)) return visit_function(node, context);
    if (is_loop(node)) return visit_headed(Kind::loop, node, context);
    if (node.is({"switch_statement", "switch_expression"})) {
      return visit_headed(Kind::switch_head, node, context);
    }
    if (node.is({"if_statement", "elif_clause"})) return visit_condition(node, context);
    if (node.is({"return_statement", "break_statement", "continue_statement", "throw_statement",
                 "raise_statement"})) {
      return visit_simple(Kind::jump, node, context);
    }
    if (node.is({"field_declaration", "preproc_def", "preproc_function_def"}) ||
        (node.is({"declaration"}) && context.function == no_index) ||
        // An array of function pointers parses as an expression, where C has none.
        (node.is({"expression_statement"}) && node.parent().is({"translation_unit"}))) {
      return visit_simple(Kind::declaration, node, context);
    }
    if (node.is({"expression_statement", "declaration", "local_variable_declaration",
                 "lexical_declaration", "variable_declaration"})) {
      return visit_simple(Kind::plain, node, context);
    }
    for (const Node& child : node.children()) visit(child, context);
  }

 private:
  std::size_t add(Kind kind, const Node& node, const Node& body, const Context& context) {
    const std::size_t index = outline_.statements.size();
    Statement statement{kind, node, body ? body.start() : node.end(), context.guard,
                        context.function};
    for (Variable& variable : outline_.variables) {
      const std::size_t at = variable.name.start();
      if (node.covers(at) && !body.covers(at)) variable.declaration = index;
    }
    find_uses(statement, body, outline_.variables);
    outline_.statements.push_back(std::move(statement));
    return index;
  }

  void visit_simple(Kind kind, const Node& node, const Context& context) {
    add(kind, node, {}, context);
    visit_functions_in(node, context);
  }

  void visit_functions_in(const Node& node, Context context) {
    if (++context.depth > deepest_nesting) return;
    for (const Node& child : node.children()) {
      if (is_function(child) || child.is({"field_declaration_list"})) {
        visit(child, context);
      } else {
        visit_functions_in(child, context);
      }
    }
  }

  void visit_function(const Node& node, Context context) {
    const Node body = node["body"];
    if (!body) return;
    context.guard = no_index;
    context.function = add(Kind::function, node, body, context);
    outline_.statements.back().name = function_name(node);
    if (is_block(body)) return visit(body, context);
    visit_simple(Kind::jump, body, context);
  }

  void visit_headed(Kind kind, const Node& node, Context context) {
    context.guard = add(kind, node, node["body"], context);
    visit(node["body"], context);
  }

  /// Python lists each elif beside the others, where the rest nest them.
  void visit_condition(const Node& node, Context& context) {
    Node test = node["condition"];
    if (test.is({"condition_clause"})) {
      test = test["value"];
    } else if (test.is({"parenthesized_expression"})) {
      test = test.child(0);
    }
    if (test) context.guard = add(Kind::condition, test, {}, context);
    visit(node["consequence"], context);
    for (const Node& other : node.fields("alternative")) {
      if (other.is({"elif_clause"})) {
        visit_condition(other, context);
      } else {
        visit(other, context);
      }
    }
  }

  Outline& outline_;
};

}  // namespace

bool Statement::prints() const {
  const std::string_view text = head();
  if (kind == Kind::function || contains_any(text, {"stderr", "System.err"})) return false;
  const auto writes_out = [](std::string_view call) {
    return is_one_of(call,
                     {"print", "println", "printf", "puts", "putchar", "write", "log", "pprint"});
  };
  return std::ranges::any_of(calls, writes_out) || (contains(text, "cout") && contains(text, "<<"));
}

bool Statement::reads_input() const {
  const auto takes_in = [](std::string_view call) {
    return is_one_of(call, {"input", "readline", "readLine", "read", "scanf", "scanf_s", "nextInt",
                            "nextToken", "parseInt", "readFileSync", "split"});
  };
  return std::ranges::any_of(calls, takes_in) ||
         (contains(head(), "cin") && contains(head(), ">>"));
}

Outline outline_of(const SyntaxTree& tree, std::vector<Variable> variables) {
  Outline outline{tree, std::move(variables), {}};
  Outliner(outline).visit(tree.root(), {});
  return outline;
}

Node enclosing_function(const Node& node) {
  Node above = node.parent();
  while (above && !is_function(above)) above = above.parent();
  return above;
}

std::vector<Node> names_in_pattern(const Node& pattern) {
  if (pattern.is({"identifier", "shorthand_property_identifier_pattern"})) return {pattern};
  if (pattern.is({"assignment_pattern"})) return names_in_pattern(pattern["left"]);
  if (pattern.is({"default_parameter", "typed_parameter", "typed_default_parameter"})) {
    return names_in_pattern(pattern.child(0));
  }
  std::vector<Node> names;
  if (!contains_any(pattern.type(), {"pattern", "parameters", "structured_binding"})) return names;
  for (const Node& part : pattern.children()) {
    for (const Node& name : names_in_pattern(part)) names.push_back(name);
  }
  return names;
}

std::size_t header_size_read(const Outline& outline) {
  std::size_t count = 0;
  bool has_read = false;
  for (const Statement& statement : outline.statements) {
    if (count != 0 && statement.kind != Kind::plain) break;
    has_read |= statement.reads_input();
    const std::string_view text = statement.head();
    const std::size_t written = statement.writes.size();
    // "[n, m] = lines[0]" takes apart what an earlier statement read.
    const bool unpacks = has_read && written > 1 && contains_any(text, {"] =", "]="});
    if (unpacks || (statement.reads_input() && contains(text, "split") && written > 1)) {
      return written;
    }
    const bool is_whole_line = contains_any(text, {"split", "Tokenizer", "readLine", "readFile"});
    if (statement.reads_input() && !is_whole_line) count += written;
  }
  return count;
}

}  // namespace dicegrid
