// A program as its variables and statements, in terms that all five languages share.
#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <string>
#include <vector>

#include "source/finding.hpp"

namespace dicegrid {

/// In place of an index.
inline constexpr std::size_t no_index = std::numeric_limits<std::size_t>::max();

/// One expression through which a variable, or a member of it, can be read.
struct Accessor {
  /// With whatever keeps it from being shadowed, as in "::left" or "Dice.this.top".
  std::string expression;
  /// Empty, or such as ".top".
  std::string member{};
  /// Which of its language's ways of reading a value to use.
  std::size_t form = 0;
};

struct Variable {
  enum class Kind { local, parameter, instance_field, global };

  Node name;
  /// The name means this variable within this node.
  Node scope;
  Kind kind = Kind::local;
  /// It can be used above the line that declares it.
  bool hoisted = false;
  std::vector<Accessor> accessors{};
  /// As declared, with "[]" for each dimension. Empty in a language without declared types.
  std::string type{};
  /// A compiler refuses to assign it.
  bool is_constant = false;
  /// A parameter that takes only a variable, and no other value.
  bool is_reference = false;

  /// Whether its name can be used at this place, if no other shadows it.
  [[nodiscard]] bool is_in_scope(std::size_t offset) const {
    return scope.covers(offset) && (hoisted || name.end() <= offset);
  }
};

/// Indices of variables, each once.
using Uses = std::vector<std::size_t>;

inline bool includes(const Uses& uses, std::size_t variable) {
  return std::ranges::count(uses, variable) != 0;
}

struct Statement {
  enum class Kind {
    plain,
    condition,
    switch_head,
    loop,
    function,
    /// return, break and continue.
    jump,
    /// Outside any function in C, C++ and Java, where it does not run.
    declaration,
  };

  Kind kind;
  /// All of it, with any body. Of a condition, only the expression.
  Node node;
  /// Where the part ends that is shown to the user: a loop or function without its body.
  std::size_t head_end = 0;
  /// The nearest condition, switch or loop around it, and the function.
  std::size_t guard = no_index;
  std::size_t function = no_index;
  Uses reads{};
  Uses writes{};
  /// The variables that it replaces whole.
  Uses overwrites{};
  /// Its writes, and the variables that it hands to a call, which may change them.
  Uses may_change{};
  std::vector<std::string_view> calls{};
  /// Of a function. Empty if it has none.
  std::string_view name{};
  bool prints = false;
  bool reads_input = false;

  [[nodiscard]] std::size_t line() const { return node.line(); }
  [[nodiscard]] std::string_view head() const {
    return trimmed(node.text().substr(0, head_end - node.start()));
  }
  [[nodiscard]] Finding finding(Certainty certainty, Text text) const {
    return {certainty, line(), std::move(text), node.start(), node.start() + head().size()};
  }
};

struct Outline {
  SyntaxTree tree;
  std::vector<Variable> variables;
  /// In the order of the text.
  std::vector<Statement> statements{};
  /// By a node's index: the statement whose head holds it, and the variable that it names.
  std::vector<std::size_t> statement_of{};
  std::vector<std::size_t> variable_of{};

  /// The variable at the root of "a", "a.b[i]" or "*a", or `no_index`.
  [[nodiscard]] std::size_t root_of(Node node) const;
};

/// `variables` are what the tree's language finds declared in it.
Outline outline_of(const SyntaxTree& tree, std::vector<Variable> variables);

/// The names in a pattern such as "a, (b, c)" or "[a, b]".
std::vector<Node> names_in_pattern(const Node& pattern);

/// How many numbers the program seems to take from its first line, or 0.
std::size_t header_size_read(const Outline& outline);

}  // namespace dicegrid
