#include "source/instrument.hpp"

#include <algorithm>
#include <tuple>

#include "source/uses.hpp"

namespace dicegrid {
namespace {

using Kind = Statement::Kind;

std::string filled(std::string_view pattern, std::size_t number, std::string_view text = "") {
  return replaced(replaced(std::string(pattern), "{0}", std::to_string(number)), "{1}", text);
}

bool is_static(const Node& function) {
  const std::string_view head = function.text().substr(0, function.text().find('('));
  return contains_any(head, {"static ", "friend "});
}

bool stands_in_a_list(const Node& node) {
  return is_block(node.parent()) ||
         node.parent().is({"program", "module", "case_statement", "switch_block_statement_group",
                           "switch_case", "switch_default", "preproc_ifdef", "preproc_if",
                           "preproc_else"});
}

class Instrumenter {
 public:
  Instrumenter(const Outline& outline, const Probes& probes, Edits& edits)
      : outline_(outline), probes_(probes), edits_(edits) {
    std::size_t count = 0;
    for (const Variable& variable : outline.variables) {
      first_watch_.push_back(count);
      count += variable.accessors.size();
    }
  }

  void run() {
    for (std::size_t index = 0; index < outline_.statements.size(); ++index) {
      if (can_be_probed(outline_.statements[index])) add_probes(index);
    }
    // Where they meet, what ends comes first, from the inside out.
    std::ranges::reverse(closers_);
    for (auto& [at, text] : closers_) edits_.insert(at, std::move(text));
    for (auto& [at, text] : openers_) edits_.insert(at, std::move(text));
  }

 private:
  [[nodiscard]] bool can_be_probed(const Statement& statement) const {
    const bool is_headed = statement.kind == Kind::function || statement.kind == Kind::loop;
    if (statement.node.has_error() && !is_headed) return false;
    const Statement& function =
        statement.function == no_index ? statement : outline_.statements[statement.function];
    return !contains(function.head(), "constexpr");
  }

  void add_probes(std::size_t index) {
    const Statement& statement = outline_.statements[index];
    const Node& node = statement.node;
    const std::string start = filled(probes_.start, index);
    switch (statement.kind) {
      case Kind::plain:
        return surround(node, start, filled(probes_.end, index, watches(statement.may_change)));
      case Kind::jump:
        if (node.type().ends_with("_statement")) return surround(node, start, "");
        if (!probes_.before_value.empty()) wrap(node, filled(probes_.before_value, index), ")");
        return;
      case Kind::switch_head:
        return surround(node, start, "");
      case Kind::condition:
        if (node.is({"declaration", "true", "false"})) return;
        return wrap(node, filled(probes_.before_test, index), filled(probes_.after_test, index));
      case Kind::loop:
        return add_loop_probes(index);
      case Kind::function:
        return add_function_probes(index);
      case Kind::declaration:
        return;
    }
  }

  void add_loop_probes(std::size_t index) {
    const Node loop = outline_.statements[index].node;
    const Node whole = loop.parent().is({"labeled_statement"}) ? loop.parent() : loop;
    const std::string leave = filled(probes_.leave, index, watches(visible_at(whole)));
    // Java refuses a statement after a loop that cannot end.
    const bool is_endless = loop.is({"while_statement", "do_statement", "for_statement"}) &&
                            is_one_of(trimmed(loop["condition"].text()), {"", "(true)"});
    if (probes_.indents) {
      wrap(loop, "", '\n' + indent_of(loop) + leave);
    } else if (!is_endless) {
      surround(whole, "", leave);
    }
    const Node body = loop["body"];
    open_body(body, filled(probes_.head, index, watches(visible_at(body))));
  }

  void add_function_probes(std::size_t index) {
    const Statement& function = outline_.statements[index];
    const Node body = function.node["body"];
    if (!is_block(body) || body.child(0).is({"explicit_constructor_invocation"})) return;
    const bool is_recursive = std::ranges::any_of(outline_.statements, [&](const Statement& each) {
      return each.function == index && std::ranges::count(each.calls, function.name) != 0;
    });
    // Only recursion and a callback, as of forEach, can stand in for the loop over the moves.
    const bool may_loop = is_recursive || function.name.empty();
    open_body(body, filled(probes_.head, index, may_loop ? watches(visible_at(body)) : "") +
                        filled(probes_.end, index, watches(function.may_change)));
  }

  void open_body(const Node& body, std::string probe) {
    if (probes_.indents) {
      const Node first = body.child(0);
      const std::string indent = indent_of(first);
      const bool starts_its_line = trimmed(indent).empty();
      if (first) {
        openers_.emplace_back(first.start(), probe + (starts_its_line ? '\n' + indent : "; "));
      }
    } else if (is_block(body)) {
      openers_.emplace_back(body.start() + 1, std::move(probe));
    } else {
      wrap(body, '{' + probe, "}");
    }
  }

  void surround(const Node& node, const std::string& before, const std::string& after) {
    if (probes_.indents || stands_in_a_list(node)) return wrap(node, before, after);
    wrap(node, '{' + before, after + '}');
  }

  void wrap(const Node& node, std::string before, std::string after) {
    openers_.emplace_back(node.start(), std::move(before));
    closers_.emplace_back(node.end(), std::move(after));
  }

  [[nodiscard]] std::string indent_of(const Node& node) const {
    const std::string_view before = std::string_view(outline_.tree.text()).substr(0, node.start());
    return std::string(before.substr(before.rfind('\n') + 1));
  }

  [[nodiscard]] bool can_reach(const Variable& variable, const Node& function) const {
    if (probes_.watches_are_safe || variable.kind == Variable::Kind::global) return true;
    if (variable.kind == Variable::Kind::instance_field) {
      return function.parent() == variable.scope && !is_static(function);
    }
    // A lambda may not have captured it, and a case label may have jumped past its first value.
    return enclosing_function(variable.name) == function && !variable.scope.is({"switch_block"});
  }

  [[nodiscard]] std::vector<std::size_t> visible_at(const Node& node) const {
    const std::vector<Variable>& variables = outline_.variables;
    const Node function = enclosing_function(node);
    std::vector<std::size_t> visible;
    for (std::size_t at = 0; at < variables.size(); ++at) {
      const Variable& variable = variables[at];
      if (!is_in_scope(variable, node.start())) continue;
      const bool is_shadowed = std::ranges::any_of(variables, [&](const Variable& other) {
        return other.name.text() == variable.name.text() && is_in_scope(other, node.start()) &&
               other.scope.start() > variable.scope.start();
      });
      const bool is_qualified = !variable.accessors.empty() &&
                                !variable.accessors[0].expression.starts_with(variable.name.text());
      if ((is_qualified || !is_shadowed) && can_reach(variable, function)) visible.push_back(at);
    }
    return visible;
  }

  [[nodiscard]] std::string watches(const std::vector<std::size_t>& variables) const {
    std::string text;
    for (const std::size_t variable : variables) {
      std::size_t number = first_watch_[variable];
      for (const Accessor& accessor : outline_.variables[variable].accessors) {
        text += filled(probes_.watch.at(accessor.form), number++, accessor.expression);
      }
    }
    return text;
  }

  const Outline& outline_;
  const Probes& probes_;
  Edits& edits_;
  std::vector<std::size_t> first_watch_;
  std::vector<std::pair<std::size_t, std::string>> openers_;
  std::vector<std::pair<std::size_t, std::string>> closers_;
};

}  // namespace

void instrument(const Outline& outline, const Probes& probes, Edits& edits) {
  Instrumenter(outline, probes, edits).run();
}

}  // namespace dicegrid
