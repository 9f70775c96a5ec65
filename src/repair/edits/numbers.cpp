// Changes a small number: an index, an entry of a table, a first value or a bound.
// For example, `dice[3]` becomes `dice[4]`.
#include <charconv>
#include <map>
#include <set>

#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

/// A die that keeps three faces has the others as 7 less each.
void add_sevens(Mutations& mutations) {
  for (const Node& name : mutations.all(Tag::name)) {
    const std::size_t variable = mutations.variable_at(name);
    const Node tuple = name.parent().is(Tag::items) ? name.parent() : name;
    const bool is_a_face =
        tuple.parent()[Part::right] == tuple && tuple.parent().is(Tag::assignment);
    const bool is_in_a_row = tuple != name && tuple.parent().is(Tag::items);
    const bool is_compared =
        name.parent().is(Tag::operation) && name.parent().find_all(Tag::subscript).size() == 2;
    if (variable == no_index || mutations.type_of(variable) != "int" ||
        (!is_a_face && !is_in_a_row && !is_compared)) {
      continue;
    }
    const std::string across = "7 - " + mutations.text_of(name);
    mutations.replace(3, name, across);
    // The other face of that roll then loses its "7 -".
    for (const Node& other : tuple.children()) {
      if (other.is(Tag::operation) && other.child(0).text() == "7") {
        mutations.add(3, {{name, across}, {other, mutations.text_of(other.child(1))}});
      }
    }
  }
}

void change_number(Mutations& mutations, const Node& number, int value, int last_index) {
  const Node subscript = number.enclosing(Tag::subscript);
  std::set<int> likely{value - 1, value + 1};
  std::set<int> others{value - 2, value + 2, -value, 0, 1};
  if (subscript[Part::index] == number) {
    others.clear();
    likely.erase(-1);
    for (int index = 0; index <= std::min(last_index, 6); ++index) likely.insert(index);
  } else if (number.parent().is(Tag::items)) {
    likely.insert(-value);
    for (int entry = 0; number.parent().children().size() >= 6 && entry <= 6; ++entry) {
      others.insert(entry);
    }
  }
  // There are four headings.
  if (number.parent()[Part::operator_].text().starts_with('%')) likely.insert(4);
  // The face across from it.
  if (value >= 1 && value <= 6 && subscript[Part::index] != number) others.insert(7 - value);
  others.insert(likely.begin(), likely.end());
  for (const int other : others) {
    // "a-1" must not become "a--1".
    const bool may_be_negative =
        number.parent()[Part::name] != number &&
        (!number.parent().is(Tag::operation) || mutations.tree.text()[number.start() - 1] == ' ');
    if (other < -1 || (other < 0 && !may_be_negative)) continue;
    mutations.replace(likely.contains(other) ? 3 : 4, number, std::to_string(other));
  }
}

}  // namespace

void edit_numbers(Mutations& mutations) {
  std::vector<std::pair<Node, int>> numbers;
  // For each array, the largest number that indexes it.
  std::map<std::size_t, int> last_index;
  for (const Node& number : mutations.all(Tag::number)) {
    const std::string_view text = number.text();
    int value = 0;
    if (number.parent().is(Tag::number) ||
        std::from_chars(text.data(), std::to_address(text.end()), value).ptr !=
            std::to_address(text.end())) {
      continue;
    }
    numbers.emplace_back(number, value);
    if (const Node subscript = number.enclosing(Tag::subscript); subscript[Part::index] == number) {
      int& last = last_index[mutations.outline.root_of(subscript)];
      last = std::max(last, value);
    }
  }
  if (std::ranges::count(numbers, 7, &std::pair<Node, int>::second) > 1) add_sevens(mutations);
  for (const auto& [number, value] : numbers) {
    const std::size_t array = mutations.outline.root_of(number.enclosing(Tag::subscript));
    change_number(mutations, number, value, last_index[array]);
  }
}

}  // namespace dicegrid
