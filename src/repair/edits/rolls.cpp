// Writes the wrong rolls anew in the program's own layout of faces, or gives a roll the temporary
// that it lacks.
// For example, `a = b; b = a;` becomes `int kept = a; a = b; b = kept;`.
#include <fmt/format.h>

#include <map>
#include <set>

#include "core/say.hpp"
#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

/// Four faces, each of which takes the number of the next.
using Ring = std::vector<std::string>;

/// A statement such as `a[1] = b`.
bool is_a_copy(const Node& statement) {
  return statement.is(Tag::statement) && statement.child(0).is(Tag::assignment) &&
         statement.child(0)[Part::operator_].text().size() <= 1;
}

/// Whether this is a name, a member or an element with a fixed index.
bool is_fixed(const Mutations& mutations, const Node& place) {
  return mutations.outline.root_of(place) != no_index &&
         std::ranges::all_of(place.find_all(Tag::subscript), [](const Node& each) {
           return each[Part::index].is(Tag::number) || each[Part::index].is(Tag::string);
         });
}

/// A case of a switch may not declare a variable outside braces.
std::string with_a_declaration(const Node& first, const std::string& code) {
  return first.parent().is(Tag::label) ? "{ " + replaced(code, "\n", " ") + " }" : code;
}

/// Puts the ring in the place of some statements in a row.
Edit rolled(const Mutations& mutations, const std::vector<Node>& statements, const Ring& ring) {
  const Node& first = statements.front();
  std::string text =
      fmt::format("{0}, {1}, {2}, {3} = {1}, {2}, {3}, {0}", ring[0], ring[1], ring[2], ring[3]);
  if (!mutations.dialect.indents) {
    text = with_a_declaration(
        first, fmt::format("{4}{5} = {0};{6}{0} = {1};{6}{1} = {2};{6}{2} = {3};{6}{3} = {5};",
                           ring[0], ring[1], ring[2], ring[3], mutations.dialect.temporary,
                           mutations.unused_name("kept"),
                           first.line() == statements.back().line() ? ' ' : '\n'));
  }
  return {first, text, Edit::Kind::replace, statements.back()};
}

/// The statements that roll the die this way and no other. None unless they are of one list.
std::vector<Node> roll_towards(const Mutations& mutations, Direction way) {
  std::vector<Node> own;
  for (const std::size_t at : mutations.watched.only_going.at(index_of(way))) {
    const Statement& each = mutations.outline.statements[at];
    const bool copies = (each.kind == Statement::Kind::plain && !each.writes.empty()) ||
                        each.kind == Statement::Kind::loop;
    if (copies && mutations.statements_of(RuleStep::roll).contains(at) &&
        !mutations.statements_of(RuleStep::move).contains(at) &&
        (own.empty() || !own.back().holds(each.node))) {
      own.push_back(each.node);
    }
  }
  const auto is_beside = [&](const Node& each) { return each.parent() == own[0].parent(); };
  return std::ranges::all_of(own, is_beside) ? own : std::vector<Node>();
}

void write_rolls(Mutations& mutations) {
  const std::array<std::string, 6>& faces = mutations.watched.faces;
  const std::set<Direction>& wrong = mutations.checklist.of(RuleStep::roll).ways;
  if (std::ranges::any_of(faces,
                          [](const std::string& face) { return face.empty() || face[0] == '7'; })) {
    return;
  }
  const auto name = [&](Face face) { return faces.at(index_of(face)); };
  std::vector<Edit> edits;
  for (const Direction way : all_directions) {
    const std::vector<Node> roll = roll_towards(mutations, way);
    if (roll.empty() || (!wrong.empty() && !wrong.contains(way))) continue;
    edits.push_back(rolled(mutations, roll,
                           {name(Face::top), name(face_towards(opposite(way))), name(Face::bottom),
                            name(face_towards(way))}));
  }
  mutations.add_step(
      RuleStep::roll, std::move(edits),
      say({"Four faces have to move one place round: `{0}` goes to the side that the die rolls towards, and that side goes to `{1}`.",
           "윗면 `{0}`은(는) 구르는 쪽 옆면으로, 그 옆면은 바닥면 `{1}`(으)로, 이렇게 네 면이 한 자리씩 돌아야 합니다."},
          name(Face::top), name(Face::bottom)));
}

/// `b = a; c = b; d = c; a = d;` was meant to happen all at once.
void copy_at_once(Mutations& mutations, const std::vector<Node>& copies) {
  std::map<std::string, std::string> sources;
  for (const Node& copy : copies) {
    sources.emplace(copy.child(0)[Part::left].text(), copy.child(0)[Part::right].text());
  }
  Ring ring{mutations.text_of(copies[0].child(0)[Part::left])};
  while (ring.size() <= 4) ring.push_back(sources[ring.back()]);
  if (copies.size() != 4 || ring[4] != ring[0] || ring[2] == ring[0]) return;
  mutations.add(3, {rolled(mutations, copies, ring)})
      .repeats("at once", Mutant::Reach::sibling_branches);
}

/// A roll may read, at its end, the face that it overwrote first.
void save_the_first_face(Mutations& mutations, const std::vector<Node>& copies) {
  const Node face = copies[0].child(0)[Part::left];
  const std::string saved = mutations.unused_name("kept");
  std::vector<Edit> reads;
  for (const Node& statement : std::span(copies).subspan(1)) {
    for (const Tag tag : {Tag::name, Tag::subscript, Tag::member}) {
      for (const Node& read : statement.child(0)[Part::right].find_all(tag)) {
        if (read.text() == face.text()) reads.push_back({read, saved});
      }
    }
  }
  if (reads.empty()) return;
  const std::string rest = mutations.unindented(
      patch_of(mutations.tree, reads)
          .applied_to(mutations.tree.text(), copies[0].start(), copies.back().end()),
      copies[0]);
  const std::string copy = mutations.statement(std::string(mutations.dialect.temporary) + saved +
                                               " = " + mutations.text_of(face));
  const char between = mutations.tree.starts_its_line(copies[0]) ? '\n' : ' ';
  if (between == ' ' && mutations.dialect.indents) return;
  mutations
      .add(4, {{copies[0], with_a_declaration(copies[0], copy + between + rest),
                Edit::Kind::replace, copies.back()}})
      .repeats("temporary", Mutant::Reach::sibling_branches);
}

}  // namespace

void edit_rolls(Mutations& mutations) {
  if (mutations.checklist.status_of(RuleStep::roll) == Status::wrong) write_rolls(mutations);
  for (std::vector<Node> list : mutations.lists()) {
    std::erase_if(list, [](const Node& statement) { return statement.is(Tag::jump); });
    if (list.size() < 2 || !std::ranges::all_of(list, is_a_copy) ||
        !is_fixed(mutations, list[0].child(0)[Part::left])) {
      continue;
    }
    mutations.because(
        say({"A face is overwritten here, and its old number is still needed after that.",
             "여기서 면을 덮어쓰는데, 그 뒤에 그 면의 원래 값이 필요합니다."}));
    copy_at_once(mutations, list);
    save_the_first_face(mutations, list);
  }
}

}  // namespace dicegrid
