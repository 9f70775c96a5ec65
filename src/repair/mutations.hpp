// Gathers a program's mutants. Each file of edits/ adds one kind, with the help of this class.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "repair/mutant.hpp"
#include "source/grammar.hpp"
#include "source/outline.hpp"
#include "steps/checklist.hpp"

namespace dicegrid {

/// In no order. None is ranked by what a variable is called, so renaming one changes nothing.
std::vector<Mutant> mutants_of(const Outline& outline, const Checklist& checklist);

class Mutations {
 public:
  Mutations(const Outline& program, const Checklist& steps);

  const Outline& outline;
  const SyntaxTree& tree;
  const Dialect& dialect;
  const Checklist& checklist;
  const Watched& watched;
  std::vector<Mutant> mutants;

  /// Gives the reason for the mutants that this kind of edit adds next. With none, a report says
  /// only what the edit changes.
  void because(Text why) { why_ = std::move(why); }
  Mutant& add(int cost, std::vector<Edit> edits);
  void replace(int cost, const Node& node, std::string text) {
    add(cost, {{node, std::move(text)}});
  }

  void add_step(RuleStep step, std::vector<Edit> edits, Text why);

  [[nodiscard]] const Statements& statements_of(RuleStep step) const {
    return checklist.of(step).statements;
  }

  /// The nodes with this tag that belong to a statement's own head.
  [[nodiscard]] std::vector<Node> all(Tag tag) const;
  [[nodiscard]] std::vector<Node> in_head(const Statement& statement, Tag tag) const;
  /// The statements of each list that runs.
  [[nodiscard]] const std::vector<std::vector<Node>>& lists() const { return lists_; }
  /// Those of a block, or a lone statement by itself.
  [[nodiscard]] static std::vector<Node> statements_in(const Node& body);
  /// A branch's `else` or `elif`, and the statement or block that follows it.
  [[nodiscard]] static std::pair<Node, Node> else_of(const Node& branch);
  /// The blocks directly under a loop or a branch, and under the branch's alternatives.
  [[nodiscard]] static std::vector<Node> bodies_of(const Node& statement);

  /// With its later lines no longer indented by its own.
  [[nodiscard]] std::string text_of(const Node& node) const {
    return unindented(node.text(), node);
  }
  /// The same for any code that starts at this node.
  [[nodiscard]] std::string unindented(std::string_view code, const Node& first) const;
  /// The statements of a body with their comments, as they would stand outside it.
  [[nodiscard]] std::string unwrapped(const Node& body) const;
  /// An expression as a statement, and a statement that runs only if a test holds.
  [[nodiscard]] std::string statement(const std::string& expression) const;
  [[nodiscard]] std::string guarded(const std::string& head, const std::string& body) const;
  /// The file's own, which is that of its first block.
  [[nodiscard]] std::string indent_step() const;
  [[nodiscard]] std::string if_head(std::string_view word, const std::string& test) const;

  /// Removes a statement with whatever it leaves empty. Nothing if that would take more with it.
  [[nodiscard]] std::optional<Edit> removal_of(Node statement) const;

  [[nodiscard]] std::size_t variable_at(const Node& name) const {
    return outline.variable_of[name.index()];
  }
  /// Whether this use of a name brings its variable into being, and no other could stand there.
  [[nodiscard]] bool declares(const Node& name) const;
  [[nodiscard]] std::string name_of(std::size_t variable) const {
    return std::string(outline.variables[variable].name.text());
  }
  /// This name, with a number if the program has it already.
  [[nodiscard]] std::string unused_name(const std::string& name) const;
  /// "int", "int[][]" and so on. Without declared types, it is told by how the variable is used.
  [[nodiscard]] const std::string& type_of(std::size_t variable) const { return types_[variable]; }
  /// Whether this is a variable, or a part of one, that may be changed.
  [[nodiscard]] bool can_change(const Node& access) const {
    const std::size_t variable = outline.root_of(access);
    return variable != no_index && !outline.variables[variable].is_constant;
  }

  /// Whether this argument goes to a parameter that is a reference.
  [[nodiscard]] bool is_passed_by_reference(const Node& argument) const;
  /// Whether this is an array or a row of one, as its declared type shows.
  [[nodiscard]] bool is_an_array(const Node& access) const;
  /// Two variables of one type that are set together, or used in one statement, as x and y are.
  [[nodiscard]] bool are_partners(std::size_t first, std::size_t second) const;
  /// Whether its name means this variable there, even when it is assigned.
  [[nodiscard]] bool can_use(std::size_t variable, const Node& place, bool to_assign = false) const;
  /// Whether all that a piece of code names means the same there.
  [[nodiscard]] bool can_move(const Node& code, const Node& place) const;

 private:
  Text why_;
  std::vector<std::vector<Node>> lists_;
  std::vector<std::string> types_;
  std::vector<std::vector<bool>> partners_;
};

// The kinds of edit. The last makes new mutants from those before it.
void edit_prints(Mutations& mutations);
void edit_slips(Mutations& mutations);
void edit_removals(Mutations& mutations);
void edit_operators(Mutations& mutations);
void edit_branches(Mutations& mutations);
void edit_moves(Mutations& mutations);
void edit_numbers(Mutations& mutations);
void edit_tables(Mutations& mutations);
void edit_exchanges(Mutations& mutations);
void edit_names(Mutations& mutations);
void edit_calls(Mutations& mutations);
void edit_missing(Mutations& mutations);
void edit_resets(Mutations& mutations);
void edit_rolls(Mutations& mutations);

void edit_points(Mutations& mutations);
void edit_steps(Mutations& mutations);
void edit_parallels(Mutations& mutations);

}  // namespace dicegrid
