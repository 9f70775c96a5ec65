// Starts a count or a table of marks afresh, before the code that fills it.
// For example, `count = 0` comes before the search.
#include "core/say.hpp"
#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

bool adds_to(const Statement& statement, const std::string& name) {
  return statement.kind == Statement::Kind::plain &&
         contains_any(statement.head(), {name + ".add(", name + ".insert(", name + ".append("});
}

/// The statements that change a variable, and the calls that lead to them.
std::vector<Node> fillers_of(const Outline& outline, std::size_t variable) {
  std::vector<Node> fillers;
  std::vector<std::string_view> functions;
  for (int depth = 0; depth < 3; ++depth) {
    for (const Statement& statement : outline.statements) {
      const bool fills =
          statement.kind == Statement::Kind::plain && includes(statement.may_change, variable) &&
          (includes(statement.reads, variable) || !includes(statement.overwrites, variable));
      const bool leads_there =
          std::ranges::find_first_of(statement.calls, functions) != statement.calls.end();
      const bool adds = adds_to(statement, std::string(outline.variables[variable].name.text()));
      if ((!fills && !adds && !leads_there) || std::ranges::count(fillers, statement.node) != 0) {
        continue;
      }
      fillers.push_back(statement.node);
      if (statement.function != no_index) {
        functions.push_back(outline.statements[statement.function].name);
      }
    }
  }
  return fillers;
}

std::vector<std::string> resets_of(const Mutations& mutations, std::size_t variable,
                                   const Node& place) {
  const std::string name = mutations.name_of(variable);
  std::vector<std::string> resets;
  const auto add = [&](const std::string& value) {
    const std::string reset = mutations.statement(name + " = " + value);
    if (mutations.can_use(variable, place, true) && std::ranges::count(resets, reset) == 0) {
      resets.push_back(reset);
    }
  };
  if (mutations.type_of(variable) == "int") {
    add("0");
    add("1");
  }
  if (std::ranges::any_of(mutations.outline.statements,
                          [&](const Statement& each) { return adds_to(each, name); })) {
    resets.push_back(mutations.statement(name + ".clear()"));
  }
  const std::string_view clear = mutations.dialect.clear_table;
  if (!clear.empty()) {
    const std::string& type = mutations.type_of(variable);
    if (type.ends_with("[][]") || contains(type, "<vector<")) {
      resets.push_back(replaced(clear, "{0}", name));
    }
    return resets;
  }
  // Elsewhere it is made again as it was at first.
  for (const Node& use : mutations.all(Tag::name)) {
    const Node value = use.parent()[use.is(Tag::written) ? Part::right : Part::value];
    const bool is_set_here =
        use.is(Tag::written) || use == mutations.outline.variables[variable].name;
    if (mutations.variable_at(use) != variable || !is_set_here || !value) continue;
    // A loop's variable takes the parts of that value, and not the whole.
    if (use.parent().is(Tag::loop)) continue;
    // Java's bare braces can only start a variable off.
    if (value.is(Tag::items) && !mutations.tree.root().is(Tag::list)) continue;
    const bool reads_input =
        mutations.outline.statements[mutations.outline.statement_of[use.index()]].reads_input;
    if (!reads_input && mutations.type_of(variable) != "int" && mutations.can_move(value, place)) {
      add(mutations.text_of(value));
    }
  }
  return resets;
}

/// Whether this is a loop that only clears the elements of a table.
bool only_clears(const Mutations& mutations, const Node& loop, std::size_t variable) {
  return loop.is(Tag::loop) &&
         std::ranges::all_of(mutations.outline.statements, [&](const Statement& each) {
           return !loop.holds(each.node) || each.kind == Statement::Kind::loop ||
                  (includes(each.writes, variable) &&
                   is_one_of(each.node.child(0)[Part::right].text(), {"0", "false", "False"}));
         });
}

void add_resets(Mutations& mutations, std::size_t variable, const Node& place, int cost) {
  if (!mutations.can_use(variable, place)) return;
  const std::string name = mutations.name_of(variable);
  for (const std::string& reset : resets_of(mutations, variable, place)) {
    if (only_clears(mutations, place, variable)) {
      mutations.add(cost - 1, {{place, reset}}).why = say(
          {"This loop does not clear all of `{0}`.", "이 반복문은 `{0}` 전체를 지우지 못합니다."},
          name);
    } else {
      mutations.add(cost, {{place, reset, Edit::Kind::before}}).why =
          say({"`{0}` has to start afresh here, or it keeps what earlier code left in it.",
               "여기서 `{0}` 값을 초기화하지 않으면 앞에서 넣은 값이 그대로 남습니다."},
              name);
    }
  }
}

}  // namespace

void edit_resets(Mutations& mutations) {
  for (std::size_t variable = 0; variable < mutations.outline.variables.size(); ++variable) {
    const std::vector<Node> fillers = fillers_of(mutations.outline, variable);
    for (const std::vector<Node>& list : mutations.lists()) {
      const auto first = std::ranges::find_if(list, [&](const Node& statement) {
        return std::ranges::any_of(fillers,
                                   [&](const Node& filler) { return statement.holds(filler); });
      });
      if (first == list.end() || !mutations.can_use(variable, *first)) continue;
      add_resets(mutations, variable, *first, 3);
      // It may have been read since, by a test above the one that fills it.
      if (first != list.begin()) add_resets(mutations, variable, list[0], 4);
    }
  }
}

}  // namespace dicegrid
