// Puts one variable or member for another, and a variable for a name that does not exist.
// For example, `ny < n` becomes `ny < m`.
#include <map>
#include <set>

#include "core/say.hpp"
#include "repair/mutations.hpp"
#include "source/uses.hpp"

namespace dicegrid {
namespace {

void replace_variable(Mutations& mutations, const Node& name, const Statement& statement) {
  const std::size_t variable = mutations.variable_at(name);
  const bool is_set =
      access_from(name) == name && (name.is(Tag::updated) || is_target(name, statement));
  const Node access = access_from(name);
  const bool changes_a_part =
      access.is(Tag::updated) || is_target(access, statement) ||
      mutations.is_passed_by_reference(access) ||
      (access != name && access.is(Tag::lent) && statement.kind == Statement::Kind::plain);
  if (mutations.declares(name) || mutations.type_of(variable) == "int." ||
      (is_set && statement.kind == Statement::Kind::loop)) {
    return;
  }
  // Without declared types, a list may stand where a number was meant.
  const bool is_an_operand = mutations.outline.variables[variable].type.empty() && access == name &&
                             name.parent().is(Tag::operation);
  const std::string type = is_an_operand ? "int" : mutations.type_of(variable);
  for (const std::size_t other : visible_at(mutations.outline, name)) {
    if (other == variable || mutations.type_of(other) != type ||
        !mutations.can_use(other, name, is_set)) {
      continue;
    }
    if (changes_a_part && mutations.outline.variables[other].is_constant) continue;
    mutations.replace(mutations.are_partners(variable, other) ? 3 : 6, name,
                      mutations.name_of(other));
  }
}

/// As "board[x][y]" is written for "board[nx][ny]", or "search(x, y)" for "search(nx, ny)".
void replace_cells(Mutations& mutations) {
  std::vector<std::pair<Node, Node>> cells;
  for (const Node& cell : mutations.all(Tag::subscript)) {
    cells.emplace_back(cell[Part::object][Part::index], cell[Part::index]);
  }
  for (const Node& call : mutations.all(Tag::call)) {
    cells.emplace_back(call[Part::arguments].child(0), call[Part::arguments].child(1));
  }
  std::erase_if(cells, [&](const auto& cell) {
    return !cell.first || !cell.second || mutations.variable_at(cell.first) == no_index ||
           mutations.variable_at(cell.second) == no_index ||
           mutations.type_of(mutations.variable_at(cell.first)) != "int" ||
           mutations.type_of(mutations.variable_at(cell.second)) != "int";
  });
  std::set<std::pair<std::size_t, std::size_t>> pairs;
  for (const auto& [row, col] : cells) {
    pairs.emplace(mutations.variable_at(row), mutations.variable_at(col));
  }
  for (const auto& [row, col] : cells) {
    for (const auto& [other_row, other_col] : pairs) {
      if (!mutations.can_use(other_row, row) || !mutations.can_use(other_col, row)) continue;
      Mutant& mutant = mutations.add(
          2, {{row, mutations.name_of(other_row)}, {col, mutations.name_of(other_col)}});
      mutant.family = std::string(row.text()).append(col.text()) + ' ' + std::to_string(other_row) +
                      ' ' + std::to_string(other_col);
    }
  }
}

void replace_members(Mutations& mutations) {
  // By the type of their owner.
  std::map<std::string, std::set<std::string_view>> known;
  std::vector<std::pair<Node, std::string>> uses;
  for (const Node& member : mutations.all(Tag::member)) {
    const std::size_t owner = mutations.outline.root_of(member[Part::object]);
    const Node name = member[Part::name];
    if (owner == no_index || member.parent()[Part::name] == name ||
        member.parent().is(Tag::subscript) || member.parent().is(Tag::member) ||
        member.parent()[Part::object] == member) {
      continue;
    }
    known[mutations.type_of(owner)].insert(name.text());
    uses.emplace_back(name, mutations.type_of(owner));
  }
  for (const auto& [name, type] : uses) {
    for (const std::string_view other : known[type]) mutations.replace(3, name, std::string(other));
  }
}

/// Only a language without declared types gets as far as running with such a name.
void replace_unknown_names(Mutations& mutations) {
  std::map<std::string_view, std::vector<Node>> unknown;
  for (const Node& name : mutations.all(Tag::name)) {
    const Node parent = name.parent();
    const bool is_a_value =
        parent[Part::name] != name && !parent.is(Tag::member) && parent[Part::right] != name;
    const bool is_an_operand = parent.is(Tag::operation) || parent.is(Tag::assignment);
    if (mutations.variable_at(name) == no_index && (is_a_value || is_an_operand)) {
      unknown[name.text()].push_back(name);
    }
  }
  for (const auto& [text, uses] : unknown) {
    for (const std::size_t other : visible_at(mutations.outline, uses[0])) {
      if (!mutations.outline.variables[other].type.empty()) return;
      std::vector<Edit> edits;
      for (const Node& use : uses) edits.push_back({use, mutations.name_of(other)});
      mutations.add(3, std::move(edits));
    }
  }
}

/// A cell such as `board[i][j]`, where neither name exists, may be the die's own.
void replace_unknown_cells(Mutations& mutations) {
  std::vector<Edit> edits;
  for (const Node& cell : mutations.all(Tag::subscript)) {
    const Node row = cell[Part::object][Part::index];
    const Node col = cell[Part::index];
    if (row.is(Tag::name) && col.is(Tag::name) && mutations.variable_at(row) == no_index &&
        mutations.variable_at(col) == no_index) {
      edits.insert(edits.end(), {{row, mutations.watched.row}, {col, mutations.watched.col}});
    }
  }
  mutations.add_step(RuleStep::exchange, std::move(edits),
                     say({"These names do not exist. The die is at `{0}`, `{1}`.",
                          "없는 이름입니다. 주사위의 위치는 `{0}`, `{1}`입니다."},
                         mutations.watched.row, mutations.watched.col));
}

/// In Python a loop has no variables of its own, so its `k` or its `x, y` may spoil the program's.
void rename_in_loops(Mutations& mutations) {
  mutations.because(say(
      {"This loop overwrites a variable that is still needed outside it, and so needs a name of its own.",
       "이 반복문이 바깥에서 쓰는 변수를 덮어쓰므로 다른 이름을 써야 합니다."}));
  for (const Statement& statement : mutations.outline.statements) {
    const auto is_set_elsewhere = [&](std::size_t variable, const Node& loop) {
      return std::ranges::any_of(mutations.outline.statements, [&](const Statement& other) {
        return !loop.holds(other.node) && includes(other.writes, variable);
      });
    };
    Node loop = statement.kind == Statement::Kind::loop ? statement.node
                                                        : statement.node.enclosing(Tag::loop);
    for (; loop && !statement.overwrites.empty(); loop = loop.enclosing(Tag::loop)) {
      std::vector<Edit> edits;
      for (const Node& name : loop.find_all(Tag::name)) {
        const std::size_t variable = mutations.variable_at(name);
        if (includes(statement.overwrites, variable) && !includes(statement.reads, variable) &&
            is_set_elsewhere(variable, loop)) {
          edits.push_back({name, std::string(name.text()) + '2'});
        }
      }
      mutations.add(4, std::move(edits)).is_a_slip = true;
    }
  }
}

/// What was read from the input and never used may belong where a number stands.
void use_what_was_read(Mutations& mutations) {
  const std::vector<Statement>& statements = mutations.outline.statements;
  Uses unused;
  for (const Statement& statement : statements) {
    for (const std::size_t variable : statement.reads_input ? statement.writes : Uses()) {
      const auto reads_it = [&](const Statement& other) { return includes(other.reads, variable); };
      const bool is_a_counter = statement.node.holds(mutations.outline.variables[variable].scope);
      if (mutations.type_of(variable) == "int" && !is_a_counter &&
          std::ranges::none_of(statements, reads_it)) {
        unused.push_back(variable);
      }
    }
  }
  std::vector<Node> zeros = mutations.all(Tag::number);
  std::erase_if(zeros, [&](const Node& zero) {
    return unused.empty() || zero.text() != "0" || zero.parent().is(Tag::operation) ||
           !mutations.can_use(unused.back(), zero);
  });
  for (std::size_t at = 0; at < zeros.size(); ++at) {
    for (std::size_t read = 0; read < unused.size(); ++read) {
      const Edit edit{zeros[at], mutations.name_of(unused[read])};
      mutations.add(4, {edit});
      if (read != 0 && at != 0) {
        mutations.add(4, {{zeros[at - 1], mutations.name_of(unused[read - 1])}, edit});
      }
    }
  }
}

/// As `nx < 4` is written for `nx < n`, from the size of an example.
void use_the_sides(Mutations& mutations) {
  for (const Node& number : mutations.all(Tag::number)) {
    for (const std::size_t variable : visible_at(mutations.outline, number)) {
      const std::string side = mutations.name_of(variable);
      if (is_one_of(side, {mutations.watched.rows, mutations.watched.cols}) &&
          mutations.can_use(variable, number) && !is_one_of(number.text(), {"0", "1", "-1"}) &&
          !number.parent().is(Tag::items) && !number.parent().is(Tag::subscript)) {
        mutations.replace(4, number, side);
      }
    }
  }
}

}  // namespace

void edit_names(Mutations& mutations) {
  for (const Node& name : mutations.all(Tag::name)) {
    const Statement& statement =
        mutations.outline.statements[mutations.outline.statement_of[name.index()]];
    const bool is_code = statement.kind != Statement::Kind::function &&
                         statement.kind != Statement::Kind::declaration;
    if (is_code && mutations.variable_at(name) != no_index) {
      replace_variable(mutations, name, statement);
    }
  }
  replace_cells(mutations);
  replace_members(mutations);
  replace_unknown_names(mutations);
  if (mutations.watched.has_commands && !mutations.watched.row.empty() &&
      mutations.tree.root().is(Tag::list)) {
    replace_unknown_cells(mutations);
  }
  use_what_was_read(mutations);
  use_the_sides(mutations);
  if (mutations.dialect.indents) rename_in_loops(mutations);
}

}  // namespace dicegrid
