// Writes one roll anew in the program's own layout, with four of its faces moving one place round a
// ring, or gives a roll the temporary that it lacks.
// For example, `a = b; b = a;` becomes `int kept = a; a = b; b = kept;`.
#include <set>

#include "core/say.hpp"
#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

using Faces = std::vector<std::string>;

/// Statements in a row that only copy numbers among fixed places.
struct Roll {
  std::vector<Node> statements;
  /// What it sets, without a temporary that it sets before it reads.
  std::set<std::string> faces{};
  std::set<std::string> temporaries{};
};

/// The places on one side of a copy. None unless each is a name, a member or a fixed element.
std::vector<Node> places_in(const Mutations& mutations, const Node& side) {
  const std::vector<Node> places =
      side.is(Tag::items) || side.is(Tag::pattern) ? side.children() : std::vector{side};
  const bool are_fixed = std::ranges::all_of(places, [&](const Node& place) {
    return mutations.outline.root_of(place) != no_index &&
           std::ranges::all_of(place.find_all(Tag::subscript), [](const Node& each) {
             return each[Part::index].is(Tag::number) || each[Part::index].is(Tag::string);
           });
  });
  return are_fixed ? places : std::vector<Node>();
}

bool extend(const Mutations& mutations, const Node& statement, Roll& roll) {
  const bool declares = statement.is(Tag::declares);
  const Node copy = declares ? statement.children().back() : statement.child(0);
  if (!statement.is(Tag::statement) || (!declares && !copy.is(Tag::assignment))) return false;
  const std::vector<Node> targets =
      places_in(mutations, declares ? copy.child(0) : copy[Part::left]);
  const std::vector<Node> sources =
      places_in(mutations, copy[declares ? Part::value : Part::right]);
  if (targets.empty() || sources.size() != targets.size()) return false;
  for (const Node& target : targets) {
    const bool is_temporary = declares || (roll.statements.empty() && targets.size() == 1 &&
                                           target.is(Tag::name) && !sources[0].is(Tag::name));
    (is_temporary ? roll.temporaries : roll.faces).emplace(target.text());
  }
  roll.statements.push_back(statement);
  return true;
}

std::vector<Roll> rolls_in(const Mutations& mutations) {
  std::vector<Roll> rolls;
  for (const std::vector<Node>& list : mutations.lists()) {
    Roll roll;
    for (std::size_t at = 0; at <= list.size(); ++at) {
      if (at < list.size() && extend(mutations, list[at], roll)) continue;
      // With named faces, the temporary is the one of five that is set first.
      if (roll.faces.size() == 5) {
        roll.faces.erase(std::string(roll.statements[0].child(0)[Part::left].text()));
      }
      if (roll.faces.size() >= 2 && roll.faces.size() + roll.temporaries.size() >= 3) {
        rolls.push_back(roll);
      }
      roll = {};
    }
  }
  return rolls;
}

std::string unused_name(const Mutations& mutations) {
  const std::vector<Node> names = mutations.tree.root().find_all(Tag::name);
  std::string name = "kept";
  for (int number = 2; std::ranges::count(names, name, &Node::text) != 0; ++number) {
    name = "kept" + std::to_string(number);
  }
  return name;
}

/// A case of a switch may not declare a variable outside braces.
std::string with_a_declaration(const Node& first, const std::string& code) {
  return first.parent().is(Tag::label) ? "{ " + replaced(code, "\n", " ") + " }" : code;
}

/// Each face of the ring takes the number of the next.
std::string rolled(const Mutations& mutations, const Roll& roll, const Faces& ring) {
  if (mutations.dialect.indents) {
    return ring[0] + ", " + ring[1] + ", " + ring[2] + ", " + ring[3] + " = " + ring[1] + ", " +
           ring[2] + ", " + ring[3] + ", " + ring[0];
  }
  const Node& first = roll.statements[0];
  const bool has_own = roll.temporaries.size() == 1 && !first.is(Tag::declares);
  const std::string saved = has_own ? *roll.temporaries.begin() : unused_name(mutations);
  const char* const between = first.line() == roll.statements.back().line() ? "; " : ";\n";
  std::string text = (has_own ? "" : std::string(mutations.dialect.temporary)) + saved;
  for (const std::string& face : ring) text.append(" = ").append(face).append(between).append(face);
  text += " = " + saved + ';';
  return has_own ? text : with_a_declaration(first, text);
}

/// A branch that is only assignments may read, at its end, the face that it overwrote first.
void save_the_first_face(Mutations& mutations, std::vector<Node> list) {
  std::erase_if(list, [](const Node& statement) { return statement.is(Tag::jump); });
  const auto assigns = [](const Node& statement) { return statement.child(0).is(Tag::assignment); };
  if (list.size() < 2 || !std::ranges::all_of(list, assigns)) return;
  const Node face = list[0].child(0)[Part::left];
  if (places_in(mutations, face).size() != 1) return;
  const std::string saved = unused_name(mutations);
  std::vector<Edit> reads;
  for (const Node& statement : std::span(list).subspan(1)) {
    for (const Tag tag : {Tag::name, Tag::subscript, Tag::member}) {
      for (const Node& read : statement.child(0)[Part::right].find_all(tag)) {
        if (read.text() == face.text()) reads.push_back({read, saved});
      }
    }
  }
  if (reads.empty()) return;
  const std::string rest = mutations.unindented(
      patch_of(mutations.tree, reads)
          .applied_to(mutations.tree.text(), list[0].start(), list.back().end()),
      list[0]);
  const std::string copy = mutations.statement(std::string(mutations.dialect.temporary) + saved +
                                               " = " + mutations.text_of(face));
  const char between = mutations.tree.starts_its_line(list[0]) ? '\n' : ' ';
  if (between == ' ' && mutations.dialect.indents) return;
  Mutant& mutant = mutations.add(4, {{list[0], with_a_declaration(list[0], copy + between + rest),
                                      Edit::Kind::replace, list.back()}});
  mutant.repeats("temporary", Mutant::Reach::sibling_branches);
  mutant.why = say({"The first face is overwritten here, and its old number is still needed below.",
                    "여기서 첫 면을 덮어쓰는데, 아래에서 그 면의 원래 값이 필요합니다."});
}

}  // namespace

void edit_rolls(Mutations& mutations) {
  for (const std::vector<Node>& list : mutations.lists()) save_the_first_face(mutations, list);
  const std::vector<Roll> rolls = rolls_in(mutations);
  std::set<std::set<std::string>> rings;
  for (const Roll& roll : rolls) {
    if (roll.faces.size() == 4) rings.insert(roll.faces);
  }
  const std::array<std::string, 6>& seen = mutations.watched.faces;
  if (!seen[0].empty() &&
      std::ranges::none_of(seen, [](const std::string& face) { return face.starts_with('7'); })) {
    const auto name = [&](Face face) { return seen.at(index_of(face)); };
    for (const auto& [side, across] :
         {std::pair(Face::north, Face::south), {Face::east, Face::west}}) {
      rings.insert({name(Face::top), name(Face::bottom), name(side), name(across)});
    }
  }
  for (const Roll& roll : rolls) {
    for (const std::set<std::string>& faces : rings) {
      if (std::ranges::find_first_of(faces, roll.faces) == faces.end()) continue;
      Faces ring(faces.begin(), faces.end());
      do {
        mutations
            .add(6, {{roll.statements[0], rolled(mutations, roll, ring), Edit::Kind::replace,
                      roll.statements.back()}})
            .family.clear();
      } while (std::next_permutation(ring.begin() + 1, ring.end()));
    }
  }
}

}  // namespace dicegrid
