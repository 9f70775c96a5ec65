// Exchanges the tests of two branches, and adds or takes away an `else`.
// For example, a second `if` becomes `else if`.
#include <fmt/format.h>

#include <utility>

#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

/// Exchanges two tests or labels, or else the bodies under them, as a roll under another's number.
void exchange_among(Mutations& mutations, const std::vector<Node>& heads,
                    const std::vector<Node>& bodies) {
  for (std::size_t first = 0; first < bodies.size(); ++first) {
    for (std::size_t second = first + 1; second < bodies.size() && second < first + 5; ++second) {
      const bool has_heads = second < heads.size();
      const Node one = has_heads ? heads[first] : bodies[first];
      const Node other = has_heads ? heads[second] : bodies[second];
      if (!one || !other ||
          mutations.tree.starts_its_line(one) != mutations.tree.starts_its_line(other)) {
        continue;
      }
      mutations.add(has_heads ? 2 : 3,
                    {{one, mutations.text_of(other)}, {other, mutations.text_of(one)}});
    }
  }
}

void exchange_tests(Mutations& mutations) {
  for (const std::vector<Node>& list : mutations.lists()) {
    std::vector<Node> tests;
    std::vector<Node> bodies;
    for (std::size_t at = 0; at <= list.size(); ++at) {
      const Node statement = at < list.size() ? list[at] : Node();
      for (const Node& body :
           statement.is(Tag::branch) ? Mutations::bodies_of(statement) : std::vector<Node>()) {
        if (body.parent()[Part::consequence] == body) {
          tests.push_back(body.parent()[Part::condition]);
        }
        bodies.push_back(body);
      }
      // Several ifs in a row act as one chain.
      if (statement.is(Tag::branch) && tests.size() == bodies.size()) continue;
      exchange_among(mutations, std::exchange(tests, {}), std::exchange(bodies, {}));
    }
  }
}

void exchange_labels(Mutations& mutations) {
  for (const Node& choice : mutations.tree.root().find_all(Tag::choice)) {
    std::vector<Node> labels;
    for (const Node& label : choice[Part::body].children()) {
      if (label[Part::value]) labels.push_back(label[Part::value]);
    }
    exchange_among(mutations, labels, labels);
  }
}

/// The statements of a body with their comments, as they would stand outside it.
std::string unwrapped(const Mutations& mutations, const Node& body) {
  if (!body.is(Tag::block) || mutations.dialect.indents) return mutations.text_of(body);
  const std::string_view inside = trimmed(body.text().substr(1, body.text().size() - 2));
  return body.child(0) ? mutations.unindented(inside, body.child(0)) : "";
}

/// The branch up to its `else`, and then what that held, to run in either case.
void take_away_else(Mutations& mutations, const Node& branch) {
  const auto [word, other] = Mutations::else_of(branch);
  if (!word || !branch.parent().is(Tag::list)) return;
  const std::string indent = '\n' + std::string(mutations.tree.indent_of(branch));
  const std::string_view before = trimmed(branch.text().substr(0, word.start() - branch.start()));
  std::string rest =
      other.is(Tag::branch)
          ? replaced(branch.text().substr(other.start() - branch.start()), indent, "\n")
          : unwrapped(mutations, other);
  if (word.text() == "elif") rest.erase(0, 2);
  if (!rest.empty()) {
    mutations.add(3, {{branch, replaced(before, indent, "\n") + '\n' + rest}}).family = "no else";
  }
}

/// A second `if` that should have been an `else`, so that it does not see what the first has done.
void join_to_the_one_before(Mutations& mutations, const Node& before, const Node& branch) {
  const std::vector<Node> bodies = Mutations::bodies_of(before);
  if (!before.is(Tag::branch) || !branch.is(Tag::branch) ||
      !bodies.back().parent().is(Tag::branch) ||
      bodies.back().parent()[Part::consequence] != bodies.back()) {
    return;
  }
  const std::string joint = mutations.dialect.indents ? "\nel" : "\nelse ";
  mutations
      .add(2,
           {{before, mutations.text_of(before) + joint + mutations.text_of(branch)}, {branch, ""}})
      .family = "else if";
}

/// `if (a > b) … else …` also takes the case of equal numbers.
void add_the_opposite_test(Mutations& mutations, const Node& branch) {
  const auto [word, other] = Mutations::else_of(branch);
  const Node test = branch[Part::condition];
  const Node sign = test[Part::operator_];
  if (!word || other.is(Tag::branch) || !is_one_of(sign.text(), {"<", ">"})) return;
  std::string opposite(test.text());
  opposite[sign.start() - test.start()] = sign.text() == "<" ? '>' : '<';
  mutations.replace(3, word,
                    mutations.if_head(mutations.dialect.indents ? "elif" : "else if", opposite));
}

/// `if (cell != 0) face = cell` lacks its `else cell = face`.
void add_the_mirrored_else(Mutations& mutations, const Node& branch) {
  if (Mutations::else_of(branch).first || !branch.parent().is(Tag::list)) return;
  for (const Node& statement : Mutations::statements_in(branch[Part::consequence])) {
    const Node copy = statement.child(0);
    if (!copy.is(Tag::assignment) || !mutations.can_change(copy[Part::right]) ||
        !mutations.can_move(copy, branch)) {
      continue;
    }
    const std::string from = mutations.text_of(copy[Part::right]);
    const std::string to = mutations.text_of(copy[Part::left]);
    const auto add = [&](const std::string& body, std::string_view family) {
      const std::string whole = mutations.text_of(branch) + '\n' + mutations.guarded("else", body);
      mutations.add(4, {{branch, whole}}).family = family;
    };
    const std::string back = mutations.statement(fmt::format("{} = {}", from, to));
    add(back, "else copy");
    if (!copy[Part::left].is(Tag::subscript)) continue;
    add(mutations.dialect.indents ? fmt::format("{}; {} = 0", back, to)
                                  : fmt::format("{{ {} {} = 0; }}", back, to),
        "else move");
  }
}

/// Where the step is inside `if (it stays on the board)`, the rest of the turn has to be skipped.
void add_else_continue(Mutations& mutations, const Node& branch) {
  const Node loop = branch.enclosing(Tag::loop);
  if (!loop || Mutations::else_of(branch).first || !branch.parent().is(Tag::list)) return;
  const std::string skip = mutations.guarded("else", mutations.statement("continue"));
  mutations.add(4, {{branch, mutations.text_of(branch) + '\n' + skip}})
      .repeats("else continue", Mutant::Reach::sibling_branches);
}

}  // namespace

void edit_branches(Mutations& mutations) {
  exchange_tests(mutations);
  exchange_labels(mutations);
  for (const std::vector<Node>& list : mutations.lists()) {
    for (std::size_t at = 1; at < list.size(); ++at) {
      join_to_the_one_before(mutations, list[at - 1], list[at]);
    }
  }
  for (const Node& branch : mutations.tree.root().find_all(Tag::branch)) {
    const Node test = branch[Part::condition];
    if (branch.has_error() || !test.is(Tag::value)) continue;
    take_away_else(mutations, branch);
    add_the_opposite_test(mutations, branch);
    add_the_mirrored_else(mutations, branch);
    add_else_continue(mutations, branch);
    const std::string text =
        test.is(Tag::operation) ? '(' + mutations.text_of(test) + ')' : mutations.text_of(test);
    mutations.replace(5, test, (mutations.dialect.indents ? "not " : "!") + text);
    const std::string inside = unwrapped(mutations, branch[Part::consequence]);
    const std::vector<Node> statements = Mutations::statements_in(branch[Part::consequence]);
    if (!Mutations::else_of(branch).first && branch.parent().is(Tag::list) && !statements.empty() &&
        !statements.back().is(Tag::jump)) {
      // It comes before the edits to the test, which could only make that test always hold.
      mutations.replace(2, branch, inside);
    }
  }
}

}  // namespace dicegrid
