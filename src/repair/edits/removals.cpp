// Removes a statement, an operand, or the test round some statements.
// For example, `k - 1` becomes `k`.
#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

void remove_operands(Mutations& mutations) {
  for (const Node& operation : mutations.all(Tag::operation)) {
    const std::string_view sign = operation[Part::operator_].text();
    const std::vector<Node> operands = operation.children();
    const bool joins_tests =
        sign == mutations.dialect.conjunction || sign == mutations.dialect.disjunction;
    if (operands.size() != 2 || (!joins_tests && !is_one_of(sign, {"+", "-", "*", "%", "**"}))) {
      continue;
    }
    if (!operation.find_all(Tag::string).empty()) continue;
    for (const std::size_t kept : {0U, 1U}) {
      const bool drops_a_number = operands[1 - kept].is(Tag::number);
      if (operands[kept].is(Tag::number) || (kept == 1 && sign == "%") ||
          mutations.is_an_array(operands[1 - kept])) {
        continue;
      }
      mutations.replace(drops_a_number ? 3 : 5, operation, mutations.text_of(operands[kept]));
    }
  }
}

void remove_from(Mutations& mutations, const std::vector<Node>& list, std::size_t at) {
  const Node& statement = list[at];
  if (statement.is(Tag::declares)) return;
  // A whole loop or branch is seldom there by mistake.
  const bool is_simple = statement.is(Tag::statement) || statement.is(Tag::jump);
  if (const std::optional<Edit> removal = mutations.removal_of(statement)) {
    mutations.add(is_simple ? 2 : 6, {*removal});
  }
  // A stray swap or a stray step takes several statements.
  std::vector<Edit> run{{statement, ""}};
  for (std::size_t next = at + 1;
       next < list.size() && run.size() < 3 && run.size() + 1 < list.size(); ++next) {
    if (!is_simple || list[next].is(Tag::loop) || list[next].is(Tag::declares)) break;
    run.push_back({list[next], ""});
    mutations.add(list[next].is(Tag::statement) ? 4 : 7, run);
  }
}

}  // namespace

void edit_removals(Mutations& mutations) {
  for (const std::vector<Node>& list : mutations.lists()) {
    for (std::size_t at = 0; at < list.size(); ++at) {
      remove_from(mutations, list, at);
    }
  }
  for (const Statement& statement : mutations.outline.statements) {
    const bool stands_alone =
        statement.node.is(Tag::statement) && !statement.node.parent().is(Tag::list);
    if (const auto removal = stands_alone ? mutations.removal_of(statement.node) : std::nullopt) {
      mutations.add(2, {*removal});
    }
  }
  for (const Node& last : mutations.all(Tag::assignment)) {
    const Node pair = last.parent();
    if (pair.is({"comma_expression", "sequence_expression"}) && pair.child(1) == last &&
        pair.children().size() == 2) {
      mutations.replace(2, pair, mutations.text_of(pair.child(0)));
    }
  }
  remove_operands(mutations);
}

}  // namespace dicegrid
