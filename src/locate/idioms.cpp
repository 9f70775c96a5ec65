#include "locate/idioms.hpp"

#include <algorithm>

#include "core/say.hpp"

namespace dicegrid {
namespace {

using Kind = Statement::Kind;
using Findings = std::vector<LineFinding>;

/// What a variable that is written in one place holds, or nothing if it ever holds anything else.
std::vector<Value> constant_values(const IdiomContext& context, std::size_t variable) {
  const auto sets = [&](const Statement& each) { return includes(each.writes, variable); };
  if (context.recording == nullptr ||
      std::ranges::count_if(context.outline.statements, sets) != 1) {
    return {};
  }
  std::map<std::size_t, Value> values;
  for (const Change& change : context.recording->changes) {
    if (context.locations[change.location].variable != variable) continue;
    if (!values.emplace(change.location, change.value).second) return {};
  }
  std::vector<Value> list;
  list.reserve(values.size());
  for (const auto& [location, value] : values) list.push_back(value);
  return list;
}

bool is_read_by_a_suspect(const IdiomContext& context, std::size_t variable) {
  return std::ranges::any_of(context.suspects, [&](const auto& suspect) {
    return includes(context.outline.statements[suspect.first].reads, variable);
  });
}

bool sets_an_element(const Statement& statement, std::size_t variable) {
  // "sum += 1" does not replace its variable whole either.
  const std::string_view target = statement.head().substr(0, statement.head().find('='));
  return includes(statement.writes, variable) && contains_any(target, {"[", "."}) &&
         std::ranges::count(statement.overwrites, variable) == 0;
}

std::size_t dimensions_of(const IdiomContext& context, std::size_t variable) {
  std::size_t most = 0;
  for (const Location& location : context.locations) {
    if (location.variable == variable) most = std::max(most, location.indices.size());
  }
  return most;
}

/// Python's "[[0] * 3] * 4".
void repeated_row(const IdiomContext& context, const Statement& statement, Findings& found) {
  if (statement.kind != Kind::plain || statement.overwrites.size() != 1) return;
  const std::size_t table = statement.overwrites[0];
  const bool is_written =
      std::ranges::any_of(context.outline.statements, [&](const Statement& each) {
        return sets_an_element(each, table) &&
               contains(each.head().substr(0, each.head().find('=')), "][");
      });
  for (const Node& product : statement.node.find_all({"binary_operator"})) {
    const Node row = product["left"].child(0);
    if (!is_written || product["operator"].text() != "*" || !product["left"].is({"list"}) ||
        !(row.is({"list"}) || row["left"].is({"list"}))) {
      continue;
    }
    found.push_back(finding_at(
        product,
        say({"This repeats one list, so all the rows are the same row, and a write to one changes all.",
             "리스트 하나를 반복한 것이라 모든 행이 같은 리스트입니다. 한 행을 바꾸면 전부 바뀝니다."})));
  }
}

/// "old = net", or "old = net[:]" of a table, and then "net[i] = old[j]".
void false_copy(const IdiomContext& context, const Statement& statement, Findings& found) {
  if (context.copies_objects || statement.kind != Kind::plain || statement.overwrites.size() != 1 ||
      statement.reads.size() != 1) {
    return;
  }
  const std::size_t copy = statement.overwrites[0];
  const std::size_t original = statement.reads[0].variable;
  const std::string_view name = context.outline.variables[original].name.text();
  std::string_view value = trimmed(statement.head().substr(statement.head().find('=') + 1));
  if (value.ends_with(';')) value.remove_suffix(1);
  const bool is_shallow =
      contains_any(value, {"[:]", ".copy(", ".clone(", ".slice(", "...", "list("}) &&
      !contains_any(value, {" for ", "map(", "deepcopy"});
  if (value != name && !(is_shallow && dimensions_of(context, original) >= 2)) return;
  const bool is_misused =
      std::ranges::any_of(context.outline.statements, [&](const Statement& later) {
        return later.line() > statement.line() && later.function == statement.function &&
               ((sets_an_element(later, original) && includes(later.reads, copy)) ||
                (sets_an_element(later, copy) && includes(later.reads, original)));
      });
  if (!is_misused) return;
  const std::string_view other = context.outline.variables[copy].name.text();
  found.push_back(finding_at(
      statement.node,
      value == name
          ? say({"This makes no copy: {0} and {1} are one array, so a write to one changes both.",
                 "복사가 아닙니다. {0}, {1} 두 이름이 같은 배열을 가리켜서, 한쪽을 바꾸면 다른 쪽도 바뀝니다."},
                other, name)
          : say({"This copies only the outer list: {0} and {1} still share their rows.",
                 "바깥 리스트만 복사합니다. {0}, {1} 두 배열은 안쪽 행을 여전히 함께 씁니다."},
                other, name)));
}

/// "dx = {0, 0, 1, 1}". Opposite steps cancel in any order, and some tables start with a filler.
void lopsided_steps(const IdiomContext& context, const Statement& statement, Findings& found) {
  if (!statement.reads.empty() || statement.reads_input()) return;
  for (const std::size_t table : statement.overwrites) {
    const std::vector<Value> steps = constant_values(context, table);
    const auto count = [&](Value step) { return std::ranges::count(steps, step); };
    const Value sum = count(1) - count(-1);
    if (count(0) < 2 || count(1) + count(-1) < 2 ||
        count(0) + count(1) + count(-1) != std::ssize(steps) || sum == 0 ||
        (steps.size() == 5 && sum == steps[0]) || !is_read_by_a_suspect(context, table)) {
      continue;
    }
    found.push_back(finding_at(
        statement.node,
        say({"The steps in {0} add up to {1}. Those of opposite directions should cancel.",
             "{0}의 값을 모두 더하면 {1}입니다. 반대 방향끼리는 더해서 0이 되어야 합니다."},
            context.outline.variables[table].name.text(), sum)));
  }
}

/// Python's "cell == 0" where "cell = 0" was meant. Compilers warn of it in the other languages.
void dropped_comparison(const IdiomContext& context, const Statement& statement, Findings& found) {
  const Node value = statement.node.child(0);
  if (statement.kind != Kind::plain || context.copies_objects ||
      !is_one_of(value[value.is({"comparison_operator"}) ? "operators" : "operator"].text(),
                 {"==", "==="})) {
    return;
  }
  found.push_back(
      finding_at(value, say({"This compares and changes nothing. Is == meant to be =?",
                             "비교만 하고 아무것도 바꾸지 않습니다. = 대신 ==를 쓰지 않았나요?"})));
}

/// A case without a break, when both it and the next ran in the wrong move.
void fall_through(const IdiomContext& context, const Statement& statement, Findings& found) {
  if (statement.kind != Kind::switch_head) return;
  const auto is_suspect = [&](const Node& label) {
    return std::ranges::any_of(context.suspects, [&](const auto& suspect) {
      return suspect.second.execution != no_index &&
             label.covers(context.outline.statements[suspect.first].node.start());
    });
  };
  const std::vector<Node> cases = statement.node["body"].children();
  for (std::size_t at = 0; at + 1 < cases.size(); ++at) {
    if (cases[at].is({"switch_rule"}) || !is_suspect(cases[at]) || !is_suspect(cases[at + 1]) ||
        !cases[at]
             .find_all({"break_statement", "return_statement", "continue_statement"})
             .empty()) {
      continue;
    }
    found.push_back(finding_at(cases[at].children().back(),
                               say({"No break follows this, so the next case runs as well.",
                                    "뒤에 break가 없어서 다음 case까지 이어서 실행됩니다."})));
  }
}

bool changes_a_copy(const IdiomContext& context, const Statement& statement, std::size_t changed) {
  const Variable& variable = context.outline.variables[changed];
  if (variable.kind > Variable::Kind::parameter) return false;
  if (!context.copies_objects) return std::ranges::count(statement.overwrites, changed) != 0;
  const std::string_view declaration =
      variable.name.enclosing({"parameter_declaration", "declaration"}).text();
  const bool is_array_parameter =
      variable.kind == Variable::Kind::parameter && contains(declaration, "[");
  return !is_array_parameter &&
         !contains_any(declaration.substr(0, declaration.find('=')), {"&", "*"});
}

/// A function that returns nothing, and changes only its own parameters and locals.
void changes_only_copies(const IdiomContext& context, const Statement& function, Findings& found) {
  if (function.kind != Kind::function || is_one_of(function.name, {"", "main"})) return;
  const Outline& outline = context.outline;
  std::string_view lost;
  for (const Statement& each : outline.statements) {
    if (each.function == no_index || &outline.statements[each.function] != &function) continue;
    const bool only_swaps = std::ranges::count(each.calls, "swap") == std::ssize(each.calls);
    if (!only_swaps || each.prints() || (each.kind == Kind::jump && !each.reads.empty())) return;
    for (const std::size_t at : each.may_change) {
      const Variable& variable = outline.variables[at];
      if (!function.node.covers(variable.name.start()) || !changes_a_copy(context, each, at)) {
        return;
      }
      if (lost.empty() || variable.kind == Variable::Kind::parameter) lost = variable.name.text();
    }
  }
  if (lost.empty() || contains(function.node.text(), "return ")) return;
  found.push_back(
      {function.line(),
       say({"{0} changes only its own copy of {1}, so calling it has no effect.",
            "{0} 함수는 자기만의 복사본({1})만 바꾸므로, 호출해도 달라지는 것이 없습니다."},
           function.name, lost),
       function.node.start(), function.node.start() + function.head().size()});
}

/// "int N = read();" in main, while other functions use a global N that nothing sets.
void shadowed_global(const IdiomContext& context, const Statement& statement, Findings& found) {
  const Outline& outline = context.outline;
  for (const std::size_t local : statement.overwrites) {
    const Variable& inner = outline.variables[local];
    // The counter of a comprehension ends with its statement.
    if (statement.kind != Kind::plain || inner.kind != Variable::Kind::local ||
        !statement.reads_input() || statement.node.covers(inner.scope.start())) {
      continue;
    }
    for (std::size_t global = 0; global < outline.variables.size(); ++global) {
      const Variable& outer = outline.variables[global];
      if (outer.kind != Variable::Kind::global || outer.name.text() != inner.name.text()) continue;
      const bool is_set = std::ranges::any_of(outline.statements, [&](const Statement& each) {
        return includes(each.writes, global) && (each.kind == Kind::loop || each.reads_input() ||
                                                 !each.node.covers(outer.name.start()));
      });
      if (is_set || !is_read_by_a_suspect(context, global)) continue;
      found.push_back(finding_at(
          statement.node,
          say({"This makes a new {0}. The {0} of line {1}, which the rest of the program uses, is never set.",
               "여기서 {0} 변수를 새로 만듭니다. 다른 곳에서 쓰는 {1}번 줄의 {0}에는 값이 들어가지 않습니다."},
              inner.name.text(), outer.name.line())));
    }
  }
}

/// A Python function assigns to a name that was meant to be the global one.
void missing_global(const IdiomContext& context, const Statement& function, Findings& found) {
  const std::string& errors = context.failed.outcome.errors;
  if (function.kind != Kind::function || !contains(errors, "UnboundLocalError")) return;
  for (const Variable& variable : context.outline.variables) {
    const std::string name(variable.name.text());
    if (variable.scope != function.node || !contains(errors, "variable '" + name + '\'') ||
        !contains(errors, ", in " + std::string(function.name) + '\n')) {
      continue;
    }
    found.push_back(
        {function.line(),
         say({"{0} assigns to {1} on line {2}, so it has a {1} of its own, which starts with no value.",
              "{0} 함수가 {2}번 줄에서 {1}에 대입하므로, {1} 변수는 값이 없는 지역 변수가 됩니다."},
             function.name, name, variable.name.line()),
         function.node.start(), function.node.start() + function.head().size()});
  }
}

void unflushed_writer(const IdiomContext& context, Findings& found) {
  const std::vector<Statement>& statements = context.outline.statements;
  const bool flushes = std::ranges::any_of(statements, [](const Statement& each) {
    return std::ranges::count(each.calls, "flush") != 0 ||
           (std::ranges::count(each.calls, "close") != 0 && !contains(each.head(), "br."));
  });
  if (!context.failed.outcome.output.empty() || !context.failed.outcome.succeeded() || flushes ||
      !contains_any(context.outline.tree.text(), {"new BufferedWriter", "new PrintWriter"})) {
    return;
  }
  const auto last = std::find_if(statements.rbegin(), statements.rend(),
                                 [](const Statement& each) { return each.prints(); });
  if (last == statements.rend() || last->function == no_index) return;
  const std::size_t end = statements[last->function].node.end();
  found.push_back({line_at(context.outline.tree.text(), end - 1),
                   say({"This ends without a flush(), so what line {0} wrote never comes out.",
                        "flush() 없이 끝나서, {0}번 줄에서 쓴 내용이 출력되지 않습니다."},
                       last->line())});
}

}  // namespace

std::vector<LineFinding> find_idioms(const IdiomContext& context) {
  Findings found;
  unflushed_writer(context, found);
  for (const auto idiom : {missing_global, shadowed_global, changes_only_copies, repeated_row,
                           false_copy, lopsided_steps, fall_through, dropped_comparison}) {
    for (const Statement& statement : context.outline.statements) idiom(context, statement, found);
  }
  return found;
}

}  // namespace dicegrid
