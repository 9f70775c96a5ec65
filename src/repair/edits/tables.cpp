// Puts a table's entries in another order: of one table, of two that go together, or of a die.
// For example, `{0, 1, 0, -1}` becomes `{1, 0, -1, 0}`.
#include <array>
#include <numeric>
#include <set>

#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

std::vector<Node> entries_of(const Node& table) {
  std::vector<Node> entries = table.children();
  for (Node& entry : entries) {
    if (!entry.is(Tag::items) && !entry.is(Tag::subscript) && entry[Part::value]) {
      entry = entry[Part::value];
    }
  }
  return entries;
}

std::vector<Node> numbers_in(const Node& node) {
  std::vector<Node> numbers = node.find_all(Tag::number);
  std::erase_if(numbers, [&](const Node& number) {
    return number != node && number.parent().is(Tag::number);
  });
  return numbers;
}

/// A row is changed number by number, since C cannot choose a whole one at run time.
void put(const Mutations& mutations, const Node& entry, const Node& place,
         std::vector<Edit>& edits) {
  const std::vector<Node> from = numbers_in(entry);
  const std::vector<Node> to = numbers_in(place);
  if (!entry.is(Tag::items) || from.size() != to.size() || from.size() != entry.children().size()) {
    return edits.push_back({place, mutations.text_of(entry)});
  }
  for (std::size_t at = 0; at < to.size(); ++at) {
    edits.push_back({to[at], std::string(from[at].text())});
  }
}

/// Every order of the last four entries, the same in each table. Any before them are fillers.
void reorder(Mutations& mutations, const std::vector<Node>& tables) {
  std::array<std::size_t, 4> order{0, 1, 2, 3};
  while (std::ranges::next_permutation(order).found) {
    std::vector<Edit> edits;
    int moved = 0;
    for (std::size_t at = 0; at < order.size(); ++at) {
      moved += order.at(at) != at ? 1 : 0;
      for (const Node& table : tables) {
        const std::vector<Node> entries = entries_of(table);
        const std::size_t first = entries.size() - order.size();
        put(mutations, entries[first + order.at(at)], entries[first + at], edits);
      }
    }
    mutations.add(moved + static_cast<int>(tables.size()) - 1, std::move(edits));
  }
}

/// In a table that says where each face comes from, the opposite roll undoes a roll.
void undo_another_row(Mutations& mutations, const std::vector<Node>& rows) {
  for (const Node& other : rows) {
    const std::vector<Node> sources = other.children();
    std::vector<std::string> undone;
    for (std::size_t face = 0; other.is(Tag::items) && face < sources.size(); ++face) {
      const auto place = std::ranges::find(sources, std::to_string(face), &Node::text);
      if (place != sources.end()) undone.push_back(std::to_string(place - sources.begin()));
    }
    for (const Node& row : rows) {
      if (row == other || undone.size() < 6 || undone.size() != row.children().size()) continue;
      std::vector<Edit> edits;
      for (const Node& entry : row.children()) edits.push_back({entry, undone[edits.size()]});
      mutations.add(2, std::move(edits));
    }
  }
}

/// The 48 ways to turn or mirror a die keep opposite faces adding up to 7. 14499 starts with zeros.
void renumber_die(Mutations& mutations, const Statement& statement, const Node& holder) {
  std::vector<Node> faces = numbers_in(holder);
  std::erase_if(faces, [&](const Node& number) {
    return number.text().size() != 1 || number.text() < "1" || number.text() > "6" ||
           !(number.is(Tag::value) || number.parent().is(Tag::items) ||
             number.parent()[Part::value] == number);
  });
  std::set<std::string_view> different;
  for (const Node& face : faces) different.insert(face.text());
  if (different.size() < 3 || faces.size() > 8 || statement.kind == Statement::Kind::loop) return;
  const auto add = [&](int cost, const auto& number_for) {
    std::vector<Edit> edits;
    edits.reserve(faces.size());
    for (const Node& face : faces) {
      edits.push_back({face, std::to_string(number_for(face.text()[0] - '0'))});
    }
    Mutant& mutant = mutations.add(cost, std::move(edits));
    mutant.cost += static_cast<int>(mutant.edits.size()) / 2;
  };
  add(0, [](int) { return 0; });
  std::array axes{1, 2, 3};
  do {
    for (unsigned flips = 0; flips < 8; ++flips) {
      add(3, [&](int face) {
        const auto axis = static_cast<std::size_t>(std::min(face, 7 - face) - 1);
        return ((flips >> axis & 1U) != 0) == (face > 3) ? axes.at(axis) : 7 - axes.at(axis);
      });
    }
  } while (std::ranges::next_permutation(axes).found);
}

}  // namespace

void edit_tables(Mutations& mutations) {
  Node previous;
  for (const Node& table : mutations.all(Tag::items)) {
    const std::vector<Node> entries = entries_of(table);
    const bool is_of_steps =
        (entries.size() == 4 || entries.size() == 5) && table.find_all(Tag::name).empty();
    if (is_of_steps) reorder(mutations, {table});
    if (is_of_steps) undo_another_row(mutations, entries);
    if (is_of_steps && previous && entries_of(previous).size() == entries.size() &&
        !previous.holds(table)) {
      reorder(mutations, {previous, table});
      std::vector<Edit> edits;
      put(mutations, previous, table, edits);
      put(mutations, table, previous, edits);
      mutations.add(3, std::move(edits));
    }
    if (is_of_steps) previous = table;
    for (std::size_t first = 0; !is_of_steps && entries.size() <= 8 && first < entries.size();
         ++first) {
      for (std::size_t second = 0; second < first; ++second) {
        std::vector<Edit> edits;
        put(mutations, entries[first], entries[second], edits);
        put(mutations, entries[second], entries[first], edits);
        mutations.add(2, std::move(edits));
      }
    }
  }
  for (const Statement& statement : mutations.outline.statements) {
    const bool is_simple =
        statement.kind == Statement::Kind::plain || statement.kind == Statement::Kind::declaration;
    if (is_simple && !statement.writes.empty()) renumber_die(mutations, statement, statement.node);
  }
}

}  // namespace dicegrid
