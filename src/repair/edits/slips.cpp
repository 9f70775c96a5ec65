// Slips of the language itself, which its slips.scm finds. In the text that a pattern sets, {name}
// stands for a capture. The captures that have a meaning are these:
//   @edit     is replaced by the text
//   @hides    must declare a name that another variable has outside
//   @changed  must be a parameter that its function changes
//   @hiding   is a function, and {hidden} those of its variables that have a global's name
//   @writer   makes the text a statement to add after the last print
//   @size     is an array's size, to make larger
//   @modern   needs a recent version of the language, and the text is a program that tests for one
#include <charconv>
#include <set>

#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

bool hides_another(const Outline& outline, const Variable& variable) {
  return std::ranges::any_of(outline.variables, [&](const Variable& other) {
    return other.name.text() == variable.name.text() && other.scope != variable.scope &&
           other.scope.holds(variable.scope);
  });
}

bool holds(const Mutations& mutations, const Match& match) {
  // The text is a value, and cannot be assigned to.
  if (match["edit"].is(Tag::written)) return false;
  const Outline& outline = mutations.outline;
  const Node name = match["hides"] ? match["hides"] : match["changed"];
  const std::size_t variable = name ? mutations.variable_at(name) : no_index;
  if (variable == no_index) return !name;
  if (match["hides"]) return hides_another(outline, outline.variables[variable]);
  return std::ranges::any_of(outline.statements, [&](const Statement& each) {
    const bool is_an_object = mutations.type_of(variable) != "int";
    return each.kind == Statement::Kind::plain &&
           includes(is_an_object ? each.may_change : each.writes, variable);
  });
}

void add_globals(Mutations& mutations, const Match& match, const std::string& text) {
  std::vector<std::string> names;
  std::string all;
  for (const Variable& variable : mutations.outline.variables) {
    if (variable.scope != match["hiding"] || variable.kind != Variable::Kind::local ||
        !hides_another(mutations.outline, variable)) {
      continue;
    }
    all.append(all.empty() ? "" : ", ").append(names.emplace_back(variable.name.text()));
  }
  if (names.size() > 1) names.push_back(all);
  for (const std::string& name : names) {
    // No choice at run time can undo the word, so the whole function is another.
    const Node function = match["hiding"];
    const std::vector<Edit> inner{{match["edit"], replaced(text, "{hidden}", name)}};
    const std::string whole =
        patch_of(mutations.tree, inner)
            .applied_to(mutations.tree.text(), function.start(), function.end());
    const std::string indent = '\n' + std::string(mutations.tree.indent_of(function));
    mutations.add(name == all ? 2 : 1, {{function, replaced(whole, indent, "\n")}}).family =
        name == all ? "global" : "";
  }
}

void add_flushes(Mutations& mutations, const std::string& text) {
  Node last;
  for (const Statement& statement : mutations.outline.statements) {
    if (statement.prints) last = statement.node;
  }
  for (int cost = 4; last && !last.is(Tag::function); last = last.parent()) {
    if (last.parent().is(Tag::list) && !last.is(Tag::endless)) {
      mutations.add(std::max(--cost, 0), {{last, text, Edit::Kind::after}});
    }
  }
}

/// Those that are too small for the judge's limits, even with a row and a column to spare.
void enlarge(Mutations& mutations, const std::vector<Node>& sizes) {
  std::vector<Edit> edits;
  for (const Node& size : sizes) {
    const std::string_view text = trimmed(size.text());
    int number = 0;
    if (std::from_chars(text.data(), std::to_address(text.end()), number).ptr !=
        std::to_address(text.end())) {
      continue;
    }
    for (const int needed : {22, 402, 1002}) {
      if (number < needed && 10 * number > 4 * needed) {
        edits.push_back({size, replaced(size.text(), text, std::to_string(needed))});
      }
    }
  }
  Mutant& mutant = mutations.add(3, std::move(edits));
  mutant.may_build_alone = mutant.is_divisible = true;
  mutant.family = larger_arrays;
}

}  // namespace

void edit_slips(Mutations& mutations) {
  std::vector<Node> sizes;
  for (const Match& match : mutations.tree.grammar().slips.matches(mutations.tree)) {
    std::string text(match.replacement);
    for (const auto& [name, node] : match.captures) {
      text = replaced(text, '{' + std::string(name) + '}', mutations.text_of(node));
    }
    if (match["size"]) {
      sizes.push_back(match["size"]);
    } else if (match["writer"]) {
      add_flushes(mutations, text);
    } else if (match["hiding"]) {
      add_globals(mutations, match, text);
    } else if (match["edit"] && holds(mutations, match)) {
      Mutant& mutant = mutations.add(1, {{match["edit"], text}});
      mutant.repeats(std::string(match.replacement), Mutant::Reach::function);
      mutant.may_build_alone = static_cast<bool>(match["changed"]);
    }
  }
  enlarge(mutations, sizes);
}

}  // namespace dicegrid
