#include "source/instrument.hpp"

#include <algorithm>
#include <set>

#include "source/grammar.hpp"
#include "source/uses.hpp"

namespace dicegrid {
namespace {

using Kind = Statement::Kind;

std::string filled(std::string_view pattern, std::size_t number, std::string_view text = "") {
  return replaced(replaced(pattern, "{0}", std::to_string(number)), "{1}", text);
}

/// Text to put round nodes, which may nest and meet.
class Wrappers {
 public:
  explicit Wrappers(const SyntaxTree& tree)
      : tree_(tree), indents_(tree.grammar().dialect.indents) {}

  void wrap(const Node& node, std::string before, std::string after) {
    openers_.emplace_back(node.start(), std::move(before));
    closers_.emplace_back(node.end(), std::move(after));
  }

  /// Puts statements round one, in braces if it stands alone under a condition or a loop.
  void surround(const Node& node, const std::string& before, const std::string& after) {
    if (indents_ || node.parent().is(Tag::list)) return wrap(node, before, after);
    wrap(node, '{' + before, after + '}');
  }

  void open_body(const Node& body, std::string probe) {
    if (const Node first = indents_ ? body.child(0) : Node()) {
      const std::string indent(tree_.indent_of(first));
      openers_.emplace_back(first.start(),
                            probe + (tree_.starts_its_line(first) ? '\n' + indent : "; "));
    } else if (body.is(Tag::block)) {
      openers_.emplace_back(body.start() + 1, std::move(probe));
    } else {
      wrap(body, '{' + probe, "}");
    }
  }

  /// Where they meet, what ends comes first, from the inside out.
  void add_to(Patch& patch) {
    std::ranges::reverse(closers_);
    for (auto& [at, text] : closers_) patch.insert(at, std::move(text));
    for (auto& [at, text] : openers_) patch.insert(at, std::move(text));
  }

 private:
  const SyntaxTree& tree_;
  bool indents_;
  std::vector<std::pair<std::size_t, std::string>> openers_;
  std::vector<std::pair<std::size_t, std::string>> closers_;
};

bool is_fixed(const Node& node) { return node.is(Tag::fixed) || node.enclosing(Tag::fixed); }

/// A constructor that calls another must do so first.
bool can_open(const Node& body) { return body.is(Tag::block) && !body.child(0).is(Tag::fixed); }

class Instrumenter {
 public:
  Instrumenter(const Outline& outline, const Probes& probes)
      : outline_(outline), probes_(probes), wrappers_(outline.tree) {
    std::size_t count = 0;
    for (const Variable& variable : outline.variables) {
      first_watch_.push_back(count);
      count += variable.accessors.size();
    }
    for (const Statement& statement : outline.statements) {
      if (statement.function != no_index &&
          std::ranges::count(statement.calls, outline.statements[statement.function].name) != 0) {
        recursive_.insert(statement.function);
      }
    }
  }

  void add_to(Patch& patch) {
    for (std::size_t index = 0; index < outline_.statements.size(); ++index) {
      const Statement& statement = outline_.statements[index];
      const bool is_headed = statement.kind == Kind::function || statement.kind == Kind::loop;
      if ((is_headed || !statement.node.has_error()) && !is_fixed(statement.node)) {
        add_probes(index);
        if (!is_headed && statement.kind != Kind::declaration) add_operand_probes(index);
      }
    }
    wrappers_.add_to(patch);
  }

 private:
  void add_probes(std::size_t index) {
    const Statement& statement = outline_.statements[index];
    const Node& node = statement.node;
    const std::string start = filled(probes_.start, index);
    switch (statement.kind) {
      case Kind::plain:
        return wrappers_.surround(
            node, start, filled(probes_.end, index, watches(statement.may_change)) + mark(index));
      case Kind::jump:
        if (node.is(Tag::jump)) return wrappers_.surround(node, start, "");
        if (!probes_.before_value.empty()) {
          wrappers_.wrap(node, filled(probes_.before_value, index), ")");
        }
        return;
      case Kind::switch_head:
        return wrappers_.surround(node, start, "");
      case Kind::condition:
        return wrappers_.wrap(node, filled(probes_.before_test, index),
                              filled(probes_.after_test, index));
      case Kind::loop:
        return add_loop_probes(index);
      case Kind::function:
        return add_function_probes(index);
      case Kind::declaration:
        return;
    }
  }

  [[nodiscard]] std::string mark(std::size_t index) const {
    const Statement& statement = outline_.statements[index];
    if (!statement.prints) return "";
    const Node stream = statement.node.find_all(Tag::print).at(0)[Part::object];
    if (!stream || probes_.mark_in_stream.empty()) return filled(probes_.mark, index);
    // Any other name may be that of a class, which is no value.
    const bool is_a_stream = stream.is(Tag::stream) || outline_.root_of(stream) != no_index;
    return is_a_stream ? filled(probes_.mark_in_stream, index, stream.text()) : "";
  }

  /// A constant may size an array, and what names no variable may be a type that was misparsed.
  [[nodiscard]] bool varies(const Node& operand) const {
    return !operand.find_all(Tag::call).empty() ||
           std::ranges::any_of(operand.find_all(Tag::name), [&](const Node& name) {
             const std::size_t variable = outline_.variable_of[name.index()];
             return variable != no_index &&
                    !(outline_.variables[variable].is_constant &&
                      outline_.variables[variable].kind == Variable::Kind::global);
           });
  }

  void add_operand_probes(std::size_t index) {
    for (const Node& operation : outline_.statements[index].node.find_all(Tag::operation)) {
      const std::vector<Node> operands = operation.children();
      if (outline_.statement_of[operation.index()] != index || operands.size() != 2 ||
          !is_one_of(operation[Part::operator_].text(), {"<", ">", "<=", ">=", "-"}) ||
          !varies(operands[0]) || !varies(operands[1])) {
        continue;
      }
      for (const Node& operand : operands) {
        wrappers_.wrap(operand, filled(probes_.before_operand, operand.index()),
                       std::string(probes_.after_operand));
      }
    }
  }

  void add_loop_probes(std::size_t index) {
    const Node loop = outline_.statements[index].node;
    const Node whole =
        loop.parent()[Part::body] == loop && loop.parent().is(Tag::label) ? loop.parent() : loop;
    const std::string leave = filled(probes_.leave, index, watches(in_reach(whole)));
    if (outline_.tree.grammar().dialect.indents) {
      wrappers_.wrap(loop, "", '\n' + std::string(outline_.tree.indent_of(loop)) + leave);
    } else if (!loop.is(Tag::endless)) {
      wrappers_.surround(whole, "", leave);
    }
    const Node body = loop[Part::body];
    wrappers_.open_body(body, filled(probes_.head, index, watches(in_reach(body))));
  }

  void add_function_probes(std::size_t index) {
    const Statement& function = outline_.statements[index];
    const Node body = function.node[Part::body];
    if (!can_open(body)) return;
    // Only recursion and a callback, as of forEach, can stand in for the loop over the moves.
    const bool may_loop = recursive_.contains(index) || function.name.empty();
    wrappers_.open_body(body, filled(probes_.head, index, may_loop ? watches(in_reach(body)) : "") +
                                  filled(probes_.end, index, watches(function.may_change)));
  }

  [[nodiscard]] bool can_reach(const Variable& variable, const Node& function) const {
    if (probes_.watches_are_safe || variable.kind == Variable::Kind::global) return true;
    if (variable.kind == Variable::Kind::instance_field) {
      return function.parent() == variable.scope && !function.is(Tag::ownerless);
    }
    // A lambda may not have captured it, and a case label may have jumped past its first value.
    return variable.name.enclosing(Tag::function) == function &&
           !variable.scope.parent().is(Tag::choice);
  }

  [[nodiscard]] std::vector<std::size_t> in_reach(const Node& node) const {
    std::vector<std::size_t> visible = visible_at(outline_, node);
    const Node function = node.enclosing(Tag::function);
    std::erase_if(visible,
                  [&](std::size_t at) { return !can_reach(outline_.variables[at], function); });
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
  Wrappers wrappers_;
  std::vector<std::size_t> first_watch_;
  std::set<std::size_t> recursive_;
};

}  // namespace

void instrument(const Outline& outline, const Probes& probes, Patch& patch) {
  Instrumenter(outline, probes).add_to(patch);
}

void count_steps(const SyntaxTree& tree, Patch& patch) {
  Wrappers wrappers(tree);
  for (std::size_t at = 0; at < tree.size(); ++at) {
    const Node node = tree.node(at);
    const bool repeats =
        node.is(Tag::loop) || (node.is(Tag::function) && can_open(node[Part::body]));
    if (repeats && !is_fixed(node)) {
      wrappers.open_body(node[Part::body], std::string(tree.grammar().dialect.count_step));
    }
  }
  wrappers.add_to(patch);
}

}  // namespace dicegrid
