// Moves a statement or two: along their list, out of their block, or into the one beside them.
// For example, `roll(d)` goes below the bounce.
#include "core/say.hpp"
#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

using Kind = Edit::Kind;

constexpr std::size_t farthest_move = 10;

class Mover {
 public:
  Mover(Mutations& mutations, std::span<const Node> moved) : mutations_(mutations), moved_(moved) {
    for (const Node& statement : moved) {
      text_.append(text_.empty() ? "" : "\n") += mutations.text_of(statement);
      has_a_comment_ |= !statement.find_all(Tag::comment).empty();
    }
  }

  void to(const Node& place, Kind side) {
    const bool is_unreachable =
        side == Kind::after && (place.is(Tag::jump) || place.is(Tag::endless));
    const bool shares_a_line =
        mutations_.dialect.indents && !mutations_.tree.starts_its_line(place);
    if (is_unreachable || shares_a_line || !fits(place)) return;
    std::vector<Edit> edits{{place, text_, side}};
    // A lone statement under an if or a loop gets its braces.
    if (!place.parent().is(Tag::list)) {
      // On one line, a comment would take in the code after it.
      if (has_a_comment_) return;
      edits[0] = {place,
                  "{ " + mutations_.text_of(place) + ' ' + replaced(text_, "\n", " ") + " }"};
    }
    for (const Node& statement : moved_) edits.push_back({statement, ""});
    const bool keeps_its_order = place.parent() != moved_[0].parent();
    mutations_.add((keeps_its_order ? 2 : 3) + static_cast<int>(moved_.size()), std::move(edits));
  }

 private:
  [[nodiscard]] bool fits(const Node& place) const {
    return std::ranges::all_of(moved_, [&](const Node& statement) {
      const bool leaves_its_loop = statement.enclosing(Tag::loop) != place.enclosing(Tag::loop) ||
                                   statement.enclosing(Tag::choice) != place.enclosing(Tag::choice);
      return mutations_.can_move(statement, place) &&
             (!leaves_its_loop || statement.find_all(Tag::jump).empty());
    });
  }

  Mutations& mutations_;
  std::span<const Node> moved_;
  std::string text_;
  bool has_a_comment_ = false;
};

void move_run(Mutations& mutations, const std::vector<Node>& list, std::size_t first,
              std::size_t end) {
  Mover mover(mutations, std::span(list).subspan(first, end - first));
  if (end - first == list.size()) return;
  for (std::size_t at = first - std::min(first, farthest_move); at < first; ++at) {
    mover.to(list[at], Kind::before);
  }
  for (std::size_t at = end; at < list.size() && at < end + farthest_move; ++at) {
    mover.to(list[at], Kind::after);
  }

  Node owner = list[0].parent();
  for (int level = 0; level < 2; ++level) {
    do {
      owner = owner.parent();
    } while (owner && !owner.parent().is(Tag::list) && !owner.is(Tag::function));
    if (!owner.is(Tag::loop) && !owner.is(Tag::branch)) break;
    mover.to(owner, Kind::before);
    mover.to(owner, Kind::after);
  }
  for (const std::size_t beside : {first - 1, end}) {
    for (const Node& body :
         beside < list.size() ? Mutations::bodies_of(list[beside]) : std::vector<Node>()) {
      const std::vector<Node> inner = Mutations::statements_in(body);
      if (inner.empty()) continue;
      mover.to(inner.back(), Kind::after);
      if (body.is(Tag::list)) mover.to(inner.front(), Kind::before);
    }
  }
}

/// `if (seen[x][y]) continue;` reads outside its table if the test of the edge comes after it. Only
/// a checked build can tell, so this is tried by itself.
void test_the_edge_first(Mutations& mutations, const Node& first, const Node& second) {
  const auto cells_tested_by = [](const Node& skip) {
    const std::vector<Node> body = Mutations::statements_in(skip[Part::consequence]);
    const bool skips = skip.is(Tag::branch) && body.size() == 1 && body[0].is(Tag::jump);
    return skips ? std::ssize(skip[Part::condition].find_all(Tag::subscript)) : -1;
  };
  if (!first.is(Tag::branch) || !second.is(Tag::branch) || cells_tested_by(first) < 2 ||
      cells_tested_by(second) != 0) {
    return;
  }
  Mutant& mutant = mutations.add(2, {{second, mutations.text_of(first), Kind::after}, {first, ""}});
  mutant.family = more_room;
  mutant.why = say({"This reads the table before the test of the edge, and so reads outside it.",
                    "범위를 확인하기 전에 배열을 읽기 때문에 배열 밖을 읽게 됩니다."});
}

}  // namespace

void edit_moves(Mutations& mutations) {
  for (const std::vector<Node>& list : mutations.lists()) {
    for (std::size_t at = 1; at < list.size(); ++at) {
      test_the_edge_first(mutations, list[at - 1], list[at]);
    }
    for (std::size_t first = 0; first < list.size(); ++first) {
      for (std::size_t end = first + 1; end <= list.size() && end <= first + 2; ++end) {
        const Node& last = list[end - 1];
        // What is long is the frame of the program, and not a step in it.
        if (last.is(Tag::declares) || last.is(Tag::jump) ||
            std::ranges::count(last.text(), '\n') > 40) {
          break;
        }
        // Two go together if they are alike, as "x = nx" and "y = ny" are.
        if (last != list[first] && last.is(Tag::statement) != list[first].is(Tag::statement)) break;
        move_run(mutations, list, first, end);
      }
    }
  }
}

}  // namespace dicegrid
