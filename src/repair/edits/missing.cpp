// Adds a statement that the code around it suggests: a jump, a copy, a mark or a cleared cell.
// For example, `board[x][y] = 0` follows `bottom = board[x][y]`.
#include <set>

#include "core/say.hpp"
#include "repair/mutations.hpp"
#include "source/uses.hpp"

namespace dicegrid {
namespace {

void add_beside(Mutations& mutations, int cost, const Node& place, const std::string& code,
                Edit::Kind side = Edit::Kind::after) {
  const bool is_unreachable =
      side == Edit::Kind::after && (place.is(Tag::jump) || place.is(Tag::endless));
  if (is_unreachable || place.has_error()) return;
  if (place.parent().is(Tag::list)) {
    mutations.add(cost, {{place, code, side}});
  } else if (side == Edit::Kind::after && !contains(code, "\n")) {
    mutations.add(cost, {{place, "{ " + mutations.text_of(place) + ' ' + code + " }"}}).family =
        code;
  }
}

Text stale_step() {
  return say(
      {"After the change in this branch, what was worked out before it has to be worked out again.",
       "이 분기에서 값을 바꾼 뒤에는 그 앞에서 구한 값을 다시 구해야 합니다."});
}

void add_jumps(Mutations& mutations, const Node& last) {
  const Node list = last.parent();
  if (list.is(Tag::label)) return add_beside(mutations, 2, last, "break;");
  if (list.parent().is(Tag::function)) {
    const Statement& function =
        mutations.outline.statements[mutations.outline.statement_of[list.parent().index()]];
    const bool must_have_one =
        !mutations.tree.root().is(Tag::list) && !function.head().starts_with("int");
    for (std::size_t at = 0;
         !must_have_one && function.name != "main" && at < mutations.outline.variables.size();
         ++at) {
      const Variable& variable = mutations.outline.variables[at];
      const bool is_its_own = variable.scope == list || variable.scope == list.parent();
      if (is_its_own && (variable.type.empty() || mutations.type_of(at) == "int")) {
        add_beside(mutations, 3, last, mutations.statement("return " + mutations.name_of(at)));
      }
    }
  } else if (const Node loop = last.enclosing(Tag::loop);
             loop && loop.enclosing(Tag::function) == last.enclosing(Tag::function) &&
             list.parent() != loop) {
    add_beside(mutations, 4, last, mutations.statement("continue"));
    add_beside(mutations, 6, last, mutations.statement("break"));
  }
}

/// A statement such as "nx = x + dx[d]", with its two variables.
struct Offset {
  Node source;
  std::size_t from;
  std::size_t to;
};

std::vector<Offset> offsets_in(const Mutations& mutations) {
  std::vector<Offset> offsets;
  for (const Statement& statement : mutations.outline.statements) {
    std::vector<Node> sums = mutations.in_head(statement, Tag::operation);
    std::erase_if(sums, [&](const Node& sum) {
      return sum[Part::operator_].text() != "+" || mutations.variable_at(sum.child(0)) == no_index;
    });
    if (statement.kind != Statement::Kind::plain || sums.size() != statement.overwrites.size()) {
      continue;
    }
    for (std::size_t at = 0; at < sums.size(); ++at) {
      offsets.push_back(
          {statement.node, mutations.variable_at(sums[at].child(0)), statement.overwrites[at]});
    }
  }
  return offsets;
}

/// After an offset, the position has to be taken over with "x = nx". `before` is the offset above.
void add_updates(Mutations& mutations, const Offset& offset, const Offset* before) {
  const Outline& outline = mutations.outline;
  const auto copy = [&](const Offset& each) {
    return mutations.statement(mutations.name_of(each.from) + " = " + mutations.name_of(each.to));
  };
  for (const std::vector<Node>& list : mutations.lists()) {
    for (const Node& place : list) {
      const bool follows =
          offset.source.parent().holds(place) && place.start() > offset.source.start();
      if (!follows || offset.from == offset.to || !mutations.can_use(offset.from, place, true)) {
        continue;
      }
      // Beside its partner's, if that is there.
      const std::size_t index = outline.statement_of[place.index()];
      const bool is_partner =
          index != no_index && outline.statements[index].overwrites.size() == 1 &&
          mutations.are_partners(outline.statements[index].overwrites[0], offset.from);
      add_beside(mutations, is_partner ? 2 : 5, place, copy(offset));
      if (before != nullptr && before->source.parent() == offset.source.parent()) {
        add_beside(mutations, 5, place, copy(*before) + '\n' + copy(offset));
      }
    }
  }
}

/// After a branch changes the heading, what was worked out from it has to be worked out again.
void add_repeats(Mutations& mutations, const std::vector<Node>& list, std::size_t at) {
  const std::vector<Node> inside = Mutations::statements_in(list[at][Part::consequence]);
  if (!list[at].is(Tag::branch) || inside.empty()) return;
  std::string again;
  for (std::size_t above = at; above-- > 0 && at - above <= 2 && list[above].is(Tag::statement);) {
    std::string own = list[above].is(Tag::declares) ? "" : mutations.text_of(list[above]) + '\n';
    for (const Node& part :
         list[above].is(Tag::declares) ? list[above].children() : std::vector<Node>()) {
      if (part[Part::value] && mutations.can_change(part.child(0))) {
        own += mutations.statement(mutations.text_of(part)) + '\n';
      }
    }
    again.insert(0, own);
    if (!again.empty()) add_beside(mutations, 5, inside.back(), std::string(trimmed(again)));
  }
}

/// After a bounce, "nx += dx[d]" only undoes the step. It has to be worked out as it was at first.
void work_out_again(Mutations& mutations, const Statement& statement) {
  const Node step = statement.node.child(0);
  const std::size_t variable = mutations.variable_at(step[Part::left]);
  if (variable == no_index || step[Part::operator_].text() == "=") return;
  for (const Node& sum : mutations.all(Tag::operation)) {
    const bool is_its_first_value = includes(
        mutations.outline.statements[mutations.outline.statement_of[sum.index()]].overwrites,
        variable);
    if (is_its_first_value && sum.child(1).text() == step[Part::right].text() &&
        mutations.can_move(sum, step)) {
      mutations.add(3, {{step, mutations.name_of(variable) + " = " + mutations.text_of(sum)}})
          .family = "again";
    }
  }
}

/// What has been copied from an array, or handed on in a branch, may have to be cleared there.
void add_clears(Mutations& mutations, const Statement& statement) {
  const Node code = statement.node.child(0);
  for (const Node& cell : mutations.in_head(statement, Tag::subscript)) {
    const std::size_t table = mutations.outline.root_of(cell);
    const bool is_taken =
        code.is(Tag::call)
            ? cell[Part::object].is(Tag::subscript) && statement.node.enclosing(Tag::branch)
            : code.is(Tag::assignment) && code[Part::right] == cell;
    if (is_taken && mutations.can_change(cell) && contains(mutations.type_of(table), "int")) {
      add_beside(mutations, 3, statement.node,
                 mutations.statement(mutations.text_of(cell) + " = 0"));
    }
  }
}

void add_after_a_copy(Mutations& mutations, const Statement& statement,
                      const std::vector<Node>& elements) {
  const Node copy = statement.node.child(0);
  // A die that is kept as two rings has its top and its bottom in both.
  const std::vector<Node> list = Mutations::statements_in(
      statement.node.parent().is(Tag::list) ? statement.node.parent() : statement.node);
  const std::size_t ring = mutations.outline.root_of(copy[Part::left]);
  for (const Node& source : elements) {
    const bool is_at_hand = source.text() == copy[Part::left].text() ||
                            (!list.empty() && list.back() == statement.node &&
                             mutations.outline.root_of(source) == ring);
    for (const Node& target : is_at_hand ? elements : std::vector<Node>()) {
      if (mutations.outline.root_of(target) == ring ||
          !mutations.can_move(target, statement.node)) {
        continue;
      }
      add_beside(
          mutations, 7, statement.node,
          mutations.statement(mutations.text_of(target) + " = " + mutations.text_of(source)));
    }
  }
}

/// What follows a cell of the table in order to mark it, as the program writes that elsewhere.
std::string mark_for(const Mutations& mutations, std::size_t table) {
  for (const Node& other : mutations.all(Tag::assignment)) {
    const bool is_a_mark = mutations.outline.root_of(other[Part::left]) == table &&
                           other[Part::left].is(Tag::subscript);
    if (is_a_mark && is_one_of(other[Part::right].text(), {"true", "True"})) {
      return " = " + mutations.text_of(other[Part::right]);
    }
  }
  return mutations.type_of(table).starts_with("bool") ? " = true" : " = 1";
}

/// A search marks a cell once it has tested it, and marks its first cell before it starts.
void add_marks(Mutations& mutations, const Statement& test) {
  for (const Node& cell : mutations.in_head(test, Tag::subscript)) {
    const std::size_t table = mutations.outline.root_of(cell);
    if (!cell[Part::object].is(Tag::subscript) || !mutations.can_change(cell)) continue;
    const std::string mark = mark_for(mutations, table);
    const Node branch = test.node.enclosing(Tag::branch);
    const std::vector<Node> inside = Mutations::statements_in(branch[Part::consequence]);
    const std::string own = mutations.statement(mutations.text_of(cell) + mark);
    if (inside.empty()) continue;
    inside[0].is(Tag::jump) ? add_beside(mutations, 4, branch, own)
                            : add_beside(mutations, 4, inside[0], own, Edit::Kind::before);
    for (Node loop = branch.enclosing(Tag::loop); loop; loop = loop.enclosing(Tag::loop)) {
      const std::vector<std::size_t> visible = visible_at(mutations.outline, loop);
      for (std::size_t at = 1; at < visible.size() && mutations.can_use(table, loop); ++at) {
        if (mutations.type_of(visible[at]) != "int" ||
            !mutations.are_partners(visible[at - 1], visible[at])) {
          continue;
        }
        const std::string start = mutations.name_of(table) + '[' +
                                  mutations.name_of(visible[at - 1]) + "][" +
                                  mutations.name_of(visible[at]) + ']';
        // Before the loop over the queue, once, sooner than before each turn of the four ways.
        add_beside(mutations, loop == branch.enclosing(Tag::loop) ? 6 : 5, loop,
                   mutations.statement(start + mark), Edit::Kind::before);
      }
    }
  }
}

}  // namespace

void edit_missing(Mutations& mutations) {
  for (const std::vector<Node>& list : mutations.lists()) {
    mutations.because({});
    add_jumps(mutations, list.back());
    mutations.because(stale_step());
    for (std::size_t at = 0; at < list.size(); ++at) add_repeats(mutations, list, at);
  }
  mutations.because(say({"The next cell is worked out, but is never stored as the die's position.",
                         "다음 칸을 구하기만 하고 주사위의 위치에 저장하지 않습니다."}));
  const std::vector<Offset> offsets = offsets_in(mutations);
  for (std::size_t at = 0; at < offsets.size(); ++at) {
    add_updates(mutations, offsets[at], at == 0 ? nullptr : &offsets[at - 1]);
  }
  // Each element with a fixed index that is ever set, once.
  std::vector<Node> elements;
  std::set<std::string_view> seen;
  for (const Node& element : mutations.all(Tag::subscript)) {
    const bool is_fixed =
        element[Part::index].is(Tag::number) && element[Part::object].is(Tag::name);
    if (is_fixed && (element.is(Tag::written) || element.parent().is(Tag::pattern)) &&
        seen.insert(element.text()).second) {
      elements.push_back(element);
    }
  }
  for (const Statement& statement : mutations.outline.statements) {
    mutations.because(
        say({"A cell has to be marked as soon as it is reached, or it is counted again.",
             "칸에 닿는 즉시 방문 표시를 하지 않으면 그 칸을 또 세게 됩니다."}));
    if (statement.kind == Statement::Kind::condition) add_marks(mutations, statement);
    if (statement.kind != Statement::Kind::plain) continue;
    mutations.because(say({"The cell has to become 0 once its number has been taken.",
                           "칸의 수를 가져온 뒤에는 그 칸이 0이 되어야 합니다."}));
    add_clears(mutations, statement);
    if (!statement.node.child(0).is(Tag::assignment)) continue;
    mutations.because(stale_step());
    work_out_again(mutations, statement);
    mutations.because(say({"This face is kept in two places, and both have to change.",
                           "이 면은 두 곳에 저장되어 있어서 둘 다 바꿔야 합니다."}));
    add_after_a_copy(mutations, statement, elements);
  }
}

}  // namespace dicegrid
