// Debug output: removes one print, all but one, or a part of one.
// For example, `print("sum", sum)` becomes `print(sum)`.
#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

/// Removes the prints, with any block that holds nothing else.
std::vector<Edit> removals_of(const Mutations& mutations, std::vector<Node> prints) {
  std::vector<Edit> edits;
  while (!prints.empty()) {
    const Node print = prints.back();
    prints.pop_back();
    const std::vector<Node> siblings =
        Mutations::statements_in(print.parent().is(Tag::block) ? print.parent() : print);
    const Node owner = print.parent().is(Tag::block) ? print.parent().parent() : print.parent();
    const auto goes = [&](const Node& node) {
      return node == print || std::ranges::count(prints, node) != 0;
    };
    if (Mutations::bodies_of(owner).size() == 1 && owner.parent().is(Tag::list) &&
        std::ranges::all_of(siblings, goes)) {
      std::erase_if(prints, [&](const Node& node) { return owner.holds(node); });
      prints.push_back(owner);
    } else if (const std::optional<Edit> removal = mutations.removal_of(print)) {
      edits.push_back(*removal);
    }
  }
  return edits;
}

/// As in `cout << "answer: " << sum`, `print("total", sum)` and `printf("sum = %d", sum)`.
void keep_one_value(Mutations& mutations, const Statement& print) {
  for (const Node& text : mutations.in_head(print, Tag::string)) {
    const Node whole = text.parent();
    const std::vector<Node> parts = whole.children();
    if (whole.is(Tag::operation) && parts.size() == 2) {
      mutations.replace(2, whole, mutations.text_of(parts[parts[0] == text ? 1 : 0]));
    } else if (parts.size() == 2 && parts[0] == text) {
      const bool is_a_format = contains(text.text(), "%");
      mutations.add(2, {is_a_format ? Edit{text, R"("%d\n")"}
                                    : Edit{text, mutations.text_of(parts[1]), Edit::Kind::replace,
                                           parts[1]}});
    }
  }
}

}  // namespace

void edit_prints(Mutations& mutations) {
  std::vector<Node> prints;
  for (const Statement& statement : mutations.outline.statements) {
    if (!statement.prints || statement.kind != Statement::Kind::plain) continue;
    prints.push_back(statement.node);
    keep_one_value(mutations, statement);
  }
  for (std::size_t kept = 0; prints.size() > 1 && kept < prints.size(); ++kept) {
    mutations.add(0, removals_of(mutations, {prints[kept]}));
    // Each branch may have its own print of the answer.
    std::vector<Node> others = prints;
    std::erase_if(others, [&](const Node& other) { return other.text() == prints[kept].text(); });
    mutations.add(1, removals_of(mutations, others)).is_divisible = others.size() > 1;
    others = prints;
    std::erase(others, prints[kept]);
    mutations.add(1, removals_of(mutations, others)).is_divisible = others.size() > 1;
  }
}

}  // namespace dicegrid
