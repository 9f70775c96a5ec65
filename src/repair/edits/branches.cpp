// Exchanges the tests of two branches, and adds or takes away an `else`.
// For example, a second `if` becomes `else if`.
#include <fmt/format.h>

#include <utility>

#include "core/say.hpp"
#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

/// Puts one body's statements in the place of another's. A comment beside the brace stays.
Edit refilled(const Mutations& mutations, const Node& body, const Node& source) {
  const std::vector<Node> old = Mutations::statements_in(body);
  const std::vector<Node> taken = Mutations::statements_in(source);
  if (!body.is(Tag::block) || !source.is(Tag::block) || old.empty() || taken.empty()) {
    return {body, mutations.text_of(source)};
  }
  const std::string code =
      mutations.tree.text().substr(taken[0].start(), taken.back().end() - taken[0].start());
  return {old[0], mutations.unindented(code, taken[0]), Edit::Kind::replace, old.back()};
}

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
                    {refilled(mutations, one, other), refilled(mutations, other, one)});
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

/// The branch up to its `else`, and then what that held, to run in either case.
void take_away_else(Mutations& mutations, const Node& branch) {
  const auto [word, other] = Mutations::else_of(branch);
  if (!word || !branch.parent().is(Tag::list)) return;
  const std::string indent = '\n' + std::string(mutations.tree.indent_of(branch));
  const std::string_view before = trimmed(branch.text().substr(0, word.start() - branch.start()));
  std::string rest =
      other.is(Tag::branch)
          ? replaced(branch.text().substr(other.start() - branch.start()), indent, "\n")
          : mutations.unwrapped(other);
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
  mutations.because(say({"This case and another have each other's code.",
                         "이 경우와 다른 경우의 코드가 서로 바뀌었습니다."}));
  exchange_tests(mutations);
  exchange_labels(mutations);
  mutations.because(
      say({"Without `else`, the second test sees what the first branch has just changed.",
           "`else`가 없으면 두 번째 조건이 첫 번째 분기에서 방금 바꾼 값을 보게 됩니다."}));
  for (const std::vector<Node>& list : mutations.lists()) {
    for (std::size_t at = 1; at < list.size(); ++at) {
      join_to_the_one_before(mutations, list[at - 1], list[at]);
    }
  }
  for (const Node& branch : mutations.tree.root().find_all(Tag::branch)) {
    const Node test = branch[Part::condition];
    if (branch.has_error() || !test.is(Tag::value)) continue;
    mutations.because(say({"What stands under this `else` has to run in either case.",
                           "이 `else` 아래의 코드는 어느 경우에나 실행되어야 합니다."}));
    take_away_else(mutations, branch);
    mutations.because(say({"This `else` also runs when the two numbers are equal.",
                           "이 `else`는 두 수가 같을 때에도 실행됩니다."}));
    add_the_opposite_test(mutations, branch);
    mutations.because(say({"When this test fails, the number has to be copied the other way.",
                           "이 조건이 거짓일 때는 수를 반대 방향으로 복사해야 합니다."}));
    add_the_mirrored_else(mutations, branch);
    mutations.because(say({"When this test fails, the rest of the move has to be skipped.",
                           "이 조건이 거짓이면 이번 이동의 나머지를 건너뛰어야 합니다."}));
    add_else_continue(mutations, branch);
    mutations.because(
        say({"This test is the wrong way round.", "이 조건은 참과 거짓이 거꾸로입니다."}));
    const std::string text =
        test.is(Tag::operation) ? '(' + mutations.text_of(test) + ')' : mutations.text_of(test);
    mutations.replace(5, test, (mutations.dialect.indents ? "not " : "!") + text);
    const std::string inside = mutations.unwrapped(branch[Part::consequence]);
    const std::vector<Node> statements = Mutations::statements_in(branch[Part::consequence]);
    if (!Mutations::else_of(branch).first && branch.parent().is(Tag::list) && !statements.empty() &&
        !statements.back().is(Tag::jump)) {
      mutations.because(say({"What stands under this test has to run every time.",
                             "이 조건 아래의 코드는 언제나 실행되어야 합니다."}));
      // It comes before the edits to the test, which could only make that test always hold.
      mutations.replace(2, branch, inside);
    }
  }
}

}  // namespace dicegrid
