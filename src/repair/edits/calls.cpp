// Calls another function, calls one that is only named or never used, or makes a call twice.
// For example, `east()` becomes `west()`.
#include <set>

#include "core/say.hpp"
#include "repair/mutations.hpp"
#include "source/uses.hpp"

namespace dicegrid {
namespace {

std::size_t arity_of(const Statement& function) {
  const std::vector<Node> parameters = function.node[Part::parameters].children();
  return static_cast<std::size_t>(std::ranges::count_if(parameters, [](const Node& each) {
    return !is_one_of(each.text(), {"void", "self"});
  }));
}

/// Lists of arguments that a call might take there: a variable, or two that go together.
std::vector<std::string> arguments_for(const Mutations& mutations, const Statement& function,
                                       const Node& place) {
  const std::size_t arity = arity_of(function);
  std::vector<std::string> lists(arity == 0 ? 1 : 0);
  std::vector<std::size_t> visible = visible_at(mutations.outline, place);
  std::erase_if(visible, [&](std::size_t variable) {
    return mutations.type_of(variable) != "int" || !mutations.can_use(variable, place);
  });
  for (std::size_t at = 0; at < visible.size(); ++at) {
    if (arity == 1) lists.push_back(mutations.name_of(visible[at]));
    if (arity == 2 && at != 0 && mutations.are_partners(visible[at - 1], visible[at])) {
      lists.push_back(mutations.name_of(visible[at - 1]) + ", " + mutations.name_of(visible[at]));
    }
  }
  return lists;
}

std::string signature_of(const Statement& function) {
  return replaced(function.head(), function.name, "");
}

void change_callee(Mutations& mutations, const Node& call,
                   const std::vector<const Statement*>& functions) {
  const Node name = call[Part::name];
  const auto callee = std::ranges::find(functions, name.text(), &Statement::name);
  for (const Statement* other : functions) {
    // Without declared types, a name that is misspelt is found only when it is reached.
    const bool fits = callee != functions.end()
                          ? signature_of(**callee) == signature_of(*other) &&
                                (*callee)->node.parent() == other->node.parent()
                          : mutations.tree.root().is(Tag::list) && !call[Part::object] &&
                                arity_of(*other) == call[Part::arguments].children().size();
    if (fits && name) {
      mutations.replace(callee != functions.end() ? 3 : 6, name, std::string(other->name));
    }
  }
}

/// The call goes before each statement of each long loop.
void call_unused(Mutations& mutations, const Statement& function) {
  for (const std::vector<Node>& list : mutations.lists()) {
    if (!list[0].parent().parent().is(Tag::loop) || function.node.holds(list[0]) ||
        list.size() < 3) {
      continue;
    }
    for (const Node& place : list) {
      for (const std::string& arguments : arguments_for(mutations, function, place)) {
        const std::string call = std::string(function.name) + '(' + arguments + ')';
        Mutant& mutant = mutations.add(3, {{place, mutations.statement(call), Edit::Kind::before}});
        mutant.is_a_slip = true;
        mutant.why = say({"`{0}` is written, but nothing calls it.",
                          "`{0}` 함수를 만들어 놓고 호출하지 않습니다."},
                         function.name);
      }
    }
  }
}

/// A bounce that comes after the roll has to roll back, and then once more.
void repeat_call(Mutations& mutations, const Node& call,
                 const std::vector<const Statement*>& functions) {
  const Node statement = call.parent();
  if (statement.is(Tag::statement) && statement.parent().is(Tag::list) &&
      std::ranges::count(functions, call[Part::name].text(), &Statement::name) != 0) {
    mutations.add(4, {{statement, mutations.text_of(statement), Edit::Kind::after}});
  }
}

}  // namespace

void edit_calls(Mutations& mutations) {
  std::vector<const Statement*> functions;
  for (const Statement& statement : mutations.outline.statements) {
    if (!statement.name.empty() && statement.name != "main") functions.push_back(&statement);
  }
  for (const Node& call : mutations.all(Tag::call)) {
    change_callee(mutations, call, functions);
    repeat_call(mutations, call, functions);
  }
  for (const Statement* function : functions) {
    bool is_used = false;
    for (const Node& name : mutations.all(Tag::name)) {
      const Statement& user =
          mutations.outline.statements[mutations.outline.statement_of[name.index()]];
      if (name.text() != function->name || user.kind == Statement::Kind::function ||
          user.kind == Statement::Kind::declaration) {
        continue;
      }
      is_used = true;
      // With declared types, a variable or a member may share a function's name.
      const bool is_another =
          !mutations.tree.root().is(Tag::list) &&
          (mutations.variable_at(name) != no_index || name.parent().is(Tag::member));
      if (is_another || name.enclosing(Tag::call)[Part::name] == name ||
          includes(user.writes, mutations.variable_at(name))) {
        continue;
      }
      for (const std::string& arguments : arguments_for(mutations, *function, name)) {
        Mutant& mutant =
            mutations.add(1, {{name, std::string(name.text()) + '(' + arguments + ')'}});
        mutant.is_a_slip = true;
        mutant.why = say({"Without brackets, `{0}` is only named, and never called.",
                          "괄호가 없으면 `{0}` 함수는 호출되지 않습니다."},
                         function->name);
      }
    }
    const bool is_a_method = function->node.enclosing(Tag::list) &&
                             function->node.parent() != mutations.tree.root() &&
                             !function->node.is(Tag::ownerless);
    if (!is_used && !is_a_method) call_unused(mutations, *function);
  }
}

}  // namespace dicegrid
