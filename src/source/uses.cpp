#include "source/uses.hpp"

#include <algorithm>
#include <optional>

namespace dicegrid {
namespace {

constexpr int deepest_expression = 200;

template <typename Value>
void add_once(std::vector<Value>& list, const Value& value) {
  if (std::ranges::find(list, value) == list.end()) list.push_back(value);
}

bool is_member(const Node& node) {
  return node.is({"field_expression", "field_access", "attribute", "member_expression"});
}

bool is_subscript(const Node& node) {
  return node.is({"subscript_expression", "array_access", "subscript"});
}

bool is_call(const Node& node) { return node.is({"call_expression", "call", "method_invocation"}); }

class UseFinder {
 public:
  UseFinder(Statement& statement, const Node& body, const std::vector<Variable>& variables)
      : statement_(statement), body_(body), variables_(variables) {}

  void visit(const Node& node) {
    if (node == body_ || depth_ > deepest_expression) return;
    if (is_function(node) && node != statement_.node) return;
    ++depth_;
    if (!visit_declared(node) && !visit_assignment(node) && !visit_variable(node)) {
      if (is_call(node)) note_call(node);
      const std::string_view sign =
          node[node.is({"comparison_operator"}) ? "operators" : "operator"].text();
      statement_.compares |= is_one_of(sign, {"<", "<=", ">", ">="});
      for (const Node& child : node.children()) {
        if (!node.is({"method_invocation", "keyword_argument"}) || child != node["name"]) {
          visit(child);
        }
      }
    }
    --depth_;
  }

 private:
  /// The variable of the innermost scope. After "this" or a class's name, only fields count.
  [[nodiscard]] std::size_t resolve(const Node& name, bool fields_only = false) const {
    std::size_t best = no_index;
    for (std::size_t at = 0; at < variables_.size(); ++at) {
      const Variable& variable = variables_[at];
      const bool is_field = variable.kind >= Variable::Kind::instance_field;
      if (variable.name.text() != name.text() || (fields_only && !is_field)) continue;
      if (variable.name == name) return at;
      if (!is_in_scope(variable, name.start())) continue;
      if (best == no_index || variable.scope.end() - variable.scope.start() <=
                                  variables_[best].scope.end() - variables_[best].scope.start()) {
        best = at;
      }
    }
    return best;
  }

  /// The variable at the root of "a", "a.b[i]" or "*a".
  [[nodiscard]] std::optional<Use> root_of(const Node& node) const {
    if (node.is({"identifier", "this"})) {
      const std::size_t variable = resolve(node);
      return variable == no_index ? std::nullopt : std::optional(Use{variable, ""});
    }
    if (is_subscript(node) || node.is({"pointer_expression", "parenthesized_expression"})) {
      return root_of(node.child(0));
    }
    if (node.is({"qualified_identifier"})) return field_named(node["name"]);
    if (!is_member(node)) return std::nullopt;
    const Node member = node.children().back();
    std::optional<Use> use = root_of(node.child(0));
    if (!use) return node.child(0).is({"identifier", "this"}) ? field_named(member) : use;
    const bool is_method = node.parent()["function"] == node;
    if (use->member.empty() && !is_method) use->member = member.text();
    return use;
  }

  [[nodiscard]] std::optional<Use> field_named(const Node& name) const {
    const std::size_t variable = resolve(name, true);
    return variable == no_index ? std::nullopt : std::optional(Use{variable, ""});
  }

  /// The indices and calls inside "a.b[i]" are read, whatever is done to the whole.
  void visit_inner_parts(const Node& node) {
    if (!is_member(node) && !is_subscript(node)) {
      if (!root_of(node)) visit(node);
      return;
    }
    const std::vector<Node> parts = node.children();
    visit_inner_parts(parts.front());
    for (std::size_t at = 1; is_subscript(node) && at < parts.size(); ++at) visit(parts[at]);
  }

  bool visit_variable(const Node& node) {
    if (!node.is({"identifier", "this"}) && !is_member(node) && !is_subscript(node)) return false;
    if (const std::optional<Use> use = root_of(node)) add_once(statement_.reads, *use);
    if (is_member(node) || is_subscript(node)) visit_inner_parts(node);
    return true;
  }

  bool visit_declared(const Node& node) {
    const auto found = std::ranges::find(variables_, node, &Variable::name);
    if (found == variables_.end() || node.is({"this"})) return false;
    write({static_cast<std::size_t>(found - variables_.begin()), ""}, true);
    return true;
  }

  bool visit_assignment(const Node& node) {
    const std::string_view sign = node["operator"].text();
    if (node.is({"assignment", "assignment_expression", "augmented_assignment",
                 "augmented_assignment_expression"})) {
      assign(node["left"], !sign.empty() && sign != "=");
      visit(node["right"]);
    } else if (node.is({"update_expression"})) {
      assign(node.child(0), true);
    } else if (sign == ">>" && contains(node["left"].text(), "in")) {
      visit(node["left"]);
      assign(node["right"], false);
    } else if (sign == "&" && node.is({"pointer_expression"}) &&
               contains(node.parent().parent()["function"].text(), "scanf")) {
      assign(node.child(0), false);
    } else if (node == statement_.node["left"] && statement_.kind == Statement::Kind::loop) {
      assign(node, false);
    } else {
      return false;
    }
    return true;
  }

  void assign(const Node& target, bool also_read) {
    if (const std::optional<Use> use = root_of(target)) {
      write(*use, !also_read && target.is({"identifier"}));
      if (also_read) add_once(statement_.reads, *use);
      if (is_member(target) || is_subscript(target)) visit_inner_parts(target);
      return;
    }
    // A pattern, or std::tie's arguments.
    for (const Node& part : (is_call(target) ? target["arguments"] : target).children()) {
      assign(part, also_read);
    }
  }

  void write(const Use& use, bool whole) {
    add_once(statement_.writes, use);
    add_once(statement_.may_change, use.variable);
    if (whole) add_once(statement_.overwrites, use.variable);
  }

  void note_call(const Node& call) {
    const Node function = call["function"];
    const std::string_view name = (function ? function : call["name"]).text();
    const std::string_view last_name = name.substr(name.find_last_of(".:>") + 1);
    add_once(statement_.calls, last_name);
    std::vector<Node> given = call["arguments"].children();
    // These change the container, and not what is put into it.
    if (fills_a_container(last_name)) {
      given.resize(is_one_of(last_name, {"memset", "fill"}) ? 1 : 0);
    }
    given.push_back(is_member(function) ? function.child(0) : call["object"]);
    for (const Node& argument : given) {
      // As in std::rotate(ring.begin(), ...) and std::fill(row + 1, ...).
      const bool is_derived = argument.is({"call_expression", "binary_expression"});
      if (const std::optional<Use> use = root_of(is_derived ? argument.child(0) : argument)) {
        add_once(statement_.may_change, use->variable);
      }
    }
  }

  Statement& statement_;
  const Node& body_;
  const std::vector<Variable>& variables_;
  int depth_ = 0;
};

}  // namespace

bool is_function(const Node& node) {
  return node.is({"function_definition", "method_declaration", "constructor_declaration",
                  "function_declaration", "function_expression", "arrow_function",
                  "method_definition", "lambda_expression"});
}

bool is_block(const Node& node) {
  return node.is({"compound_statement", "block", "constructor_body", "statement_block"});
}

bool is_in_scope(const Variable& variable, std::size_t offset) {
  return variable.scope.covers(offset) && (variable.hoisted || variable.name.end() <= offset);
}

void find_uses(Statement& statement, const Node& body, const std::vector<Variable>& variables) {
  UseFinder(statement, body, variables).visit(statement.node);
}

}  // namespace dicegrid
