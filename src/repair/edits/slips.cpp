// Slips of the language itself, which its slips.scm finds. In the text that a pattern sets, {name}
// stands for a capture. `slip` names the reason that is given. The captures that have a
// meaning are these:
//   @edit     is replaced by the text
//   @hides    must declare a name that another variable has outside
//   @changed  must be a parameter that its function changes
//   @hiding   is a function, and {hidden} those of its variables that have a global's name
//   @writer   makes the text a statement to add after the last print
//   @size     is an array's size, to make larger
//   @modern   needs a recent version of the language, and the text is a program that tests for one
#include <charconv>
#include <map>

#include "core/say.hpp"
#include "core/unicode.hpp"
#include "render/layout.hpp"
#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

Text reason_for(std::string_view slip, std::string_view code) {
  const std::string name = clipped(escape_for_terminal(take_line(code).substr(0, 200)), 30);
  const std::map<std::string_view, Text> reasons{
      {"size", say({"This size counts bytes, so only a part of the array is set.",
                    "이 크기는 바이트 수라서 배열의 일부만 바뀝니다."})},
      {"unset", say({"`{0}` starts with whatever was in its memory.",
                     "`{0}`에는 메모리에 남아 있던 쓰레기 값이 들어 있습니다."},
                    name)},
      {"hides", say({"This declares a new variable, so the one outside never changes.",
                     "여기서 변수를 새로 선언하므로 바깥의 변수는 바뀌지 않습니다."})},
      {"shift", say({"This loop overwrites each element before it has been copied.",
                     "이 반복문은 아직 옮기지 않은 원소를 먼저 덮어씁니다."})},
      {"semicolon", say({"This semicolon is the whole body, so the code after it always runs once.",
                         "이 세미콜론이 본문 전체라서 뒤의 코드는 언제나 한 번 실행됩니다."})},
      {"copy", say({"This is a copy, so changing it leaves the original as it was.",
                    "이것은 복사본이라서 바꿔도 원본은 그대로입니다."})},
      {"alias", say({"`{0}` shares its elements with the original, so it changes too.",
                     "`{0}` 값은 원본과 원소를 함께 쓰므로 원본이 바뀌면 같이 바뀝니다."},
                    name)},
      {"text", say({"This does not print the number as text on a line of its own.",
                    "이렇게 하면 수가 한 줄에 하나씩 글자로 출력되지 않습니다."})},
      {"flush", say({"What is written stays in the writer until it is flushed.",
                     "flush를 하기 전에는 쓴 내용이 버퍼에 남아 있습니다."})},
      {"rows", say({"All these rows are one and the same, so a change to one shows in each.",
                    "이 행들은 모두 같은 하나라서 한 행을 바꾸면 모든 행이 바뀝니다."})},
      {"number", say({"This is not yet a list of numbers.", "이 값은 아직 수의 목록이 아닙니다."})},
      {"brackets", say({"A whole list is printed with its brackets and commas.",
                        "목록을 통째로 출력하면 괄호와 쉼표까지 나옵니다."})},
      {"indices", say({"`in` gives the indices as text, and not the items.",
                       "`in`은 원소가 아니라 인덱스를 문자열로 줍니다."})},
      {"default", say({"A default value is made once, and every call shares it.",
                       "기본값은 한 번만 만들어져서 모든 호출이 함께 씁니다."})},
      {"global",
       say({"An assignment in a function makes a new variable, so the one outside never changes.",
            "함수 안에서 대입하면 새 변수가 생기므로 바깥의 변수는 바뀌지 않습니다."})},
      {"recursion",
       say({"Python stops after about 1,000 nested calls, unless that limit is raised first.",
            "Python은 한도를 먼저 늘려 두지 않으면 재귀 호출 약 1,000번에서 멈춥니다."})},
      {"trim",
       say({"The input ends with a line break, which leaves an empty last line unless it is trimmed.",
            "입력은 줄바꿈으로 끝나므로, trim을 하지 않으면 마지막에 빈 줄이 생깁니다."})},
      {"not", say({"`not` takes only the first of the two tests.",
                   "`not`은 두 조건 가운데 앞의 것에만 걸립니다."})}};
  return reasons.at(slip);
}

bool hides_another(const Outline& outline, const Variable& variable) {
  return std::ranges::any_of(outline.variables, [&](const Variable& other) {
    return other.name.text() == variable.name.text() && other.scope != variable.scope &&
           other.scope.holds(variable.scope);
  });
}

/// Gives a local variable another name up to some statement, after which the one outside was meant.
void uncover(Mutations& mutations, std::size_t variable) {
  const Node& scope = mutations.outline.variables[variable].scope;
  const std::string name = mutations.name_of(variable);
  const std::string other = mutations.unused_name(name);
  std::vector<Edit> renamed;
  for (const Node& statement : Mutations::statements_in(scope)) {
    std::vector<Node> uses = statement.find_all(Tag::name);
    std::erase_if(uses, [&](const Node& use) { return mutations.variable_at(use) != variable; });
    if (!uses.empty() && renamed.size() > 1) {
      mutations.add(2, renamed).why = say(
          {"This `{0}` hides the `{0}` outside, which the code below it means.",
           "이 `{0}` 변수가 바깥의 `{0}` 변수를 가립니다. 아래 코드에 필요한 것은 바깥의 변수입니다."},
          name);
    }
    for (const Node& use : uses) renamed.push_back({use, other});
  }
}

bool holds(const Mutations& mutations, const Match& match) {
  // The text is a value, and cannot be assigned to.
  if (match["edit"].is(Tag::written)) return false;
  const Outline& outline = mutations.outline;
  const Node name = match["hides"] ? match["hides"] : match["changed"];
  const std::size_t variable = name ? mutations.variable_at(name) : no_index;
  if (variable == no_index) return !name;
  if (match["hides"]) return hides_another(outline, outline.variables[variable]);
  return std::ranges::any_of(outline.statements, [&](const Statement& each) {
    const bool is_an_object = mutations.type_of(variable) != "int";
    return each.kind == Statement::Kind::plain &&
           includes(is_an_object ? each.may_change : each.writes, variable);
  });
}

void add_globals(Mutations& mutations, const Match& match, const std::string& text) {
  std::vector<std::string> names;
  std::string all;
  for (const Variable& variable : mutations.outline.variables) {
    if (variable.scope != match["hiding"] || variable.kind != Variable::Kind::local ||
        !hides_another(mutations.outline, variable)) {
      continue;
    }
    all.append(all.empty() ? "" : ", ").append(names.emplace_back(variable.name.text()));
  }
  if (names.size() > 1) names.push_back(all);
  for (const std::string& name : names) {
    // No choice at run time can undo the word, so the whole function is another.
    const Node function = match["hiding"];
    const std::vector<Edit> inner{{match["edit"], replaced(text, "{hidden}", name)}};
    const std::string whole =
        patch_of(mutations.tree, inner)
            .applied_to(mutations.tree.text(), function.start(), function.end());
    const std::string indent = '\n' + std::string(mutations.tree.indent_of(function));
    mutations.add(name == all ? 2 : 1, {{function, replaced(whole, indent, "\n")}}).family =
        name == all ? "global" : "";
  }
}

void add_flushes(Mutations& mutations, const std::string& text) {
  Node last;
  for (const Statement& statement : mutations.outline.statements) {
    if (statement.prints) last = statement.node;
  }
  for (int cost = 4; last && !last.is(Tag::function); last = last.parent()) {
    if (last.parent().is(Tag::list) && !last.is(Tag::endless)) {
      mutations.add(std::max(--cost, 0), {{last, text, Edit::Kind::after}});
    }
  }
}

/// Those that are too small for the judge's limits, even with a row and a column to spare.
void enlarge(Mutations& mutations, const std::vector<Node>& sizes,
             const std::vector<std::pair<int, int>>& ranges) {
  std::vector<Edit> edits;
  for (const Node& size : sizes) {
    const std::string_view text = trimmed(size.text());
    int number = 0;
    if (std::from_chars(text.data(), std::to_address(text.end()), number).ptr !=
        std::to_address(text.end())) {
      continue;
    }
    for (const auto& [least, needed] : ranges) {
      if (number >= least && number < needed) {
        edits.push_back({size, replaced(size.text(), text, std::to_string(needed))});
      }
    }
  }
  Mutant& mutant = mutations.add(3, std::move(edits));
  mutant.is_divisible = true;
  mutant.family = more_room;
  mutant.why = say(
      {"This is too small for the largest input.", "가장 큰 입력을 담기에는 이 크기가 작습니다."});
}

}  // namespace

void edit_slips(Mutations& mutations) {
  std::vector<Node> sizes;
  for (const Match& match : mutations.tree.grammar().slips.matches(mutations.tree)) {
    const std::size_t known = mutations.mutants.size();
    std::string text(match.replacement);
    for (const auto& [name, node] : match.captures) {
      text = replaced(text, '{' + std::string(name) + '}', mutations.text_of(node));
    }
    if (match["size"]) {
      sizes.push_back(match["size"]);
    } else if (match["writer"]) {
      add_flushes(mutations, text);
    } else if (match["hiding"]) {
      add_globals(mutations, match, text);
    } else if (match["edit"] && holds(mutations, match)) {
      Mutant& mutant = mutations.add(1, {{match["edit"], text}});
      mutant.repeats(std::string(match.replacement), Mutant::Reach::function);
      mutant.may_build_alone = static_cast<bool>(match["changed"]);
      if (match.slip == "recursion") mutant.family = more_room;
    }
    for (Mutant& mutant : std::span(mutations.mutants).subspan(known)) {
      mutant.why = reason_for(match.slip, match["edit"] ? match["edit"].text() : "");
    }
  }
  for (std::size_t at = 0; at < mutations.outline.variables.size() && !mutations.dialect.indents;
       ++at) {
    const Variable& variable = mutations.outline.variables[at];
    if (variable.scope.is(Tag::block) && hides_another(mutations.outline, variable)) {
      uncover(mutations, at);
    }
  }
  // A side of the board, its cells, or the commands.
  enlarge(mutations, sizes, {{9, 22}, {161, 402}, {402, 1002}});
  enlarge(mutations, sizes, {{50, 1002}});
}

}  // namespace dicegrid
