// Writes a step anew, in the names that were found by watching, and removes the code that it
// replaces. A bounce becomes `if (x + dx[d] < 0 || ...) d = (d + 2) % 4;` before the move.
#include <fmt/format.h>

#include "core/format.hpp"
#include "core/say.hpp"
#include "problems/problem.hpp"
#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

/// The outermost branches whose tests belong to this step. One that asks only for the heading picks
/// a roll or a step.
std::vector<Node> branches_of(const Mutations& mutations, RuleStep step) {
  std::vector<Node> branches;
  for (const std::size_t at : mutations.statements_of(step)) {
    const Statement& test = mutations.outline.statements[at];
    const Node branch = test.node.enclosing(Tag::branch);
    const auto holds_it = [&](const Node& other) { return other.holds(branch); };
    const bool picks_a_way = test.reads.size() == 1 && test.calls.empty() &&
                             mutations.name_of(test.reads[0]) == mutations.watched.heading;
    if (test.kind == Statement::Kind::condition && !picks_a_way && branch &&
        branch.parent().is(Tag::list) && std::ranges::none_of(branches, holds_it)) {
      branches.push_back(branch);
    }
  }
  return branches;
}

/// Whether the next cell is off the board.
std::string edge_test(const Mutations& mutations) {
  const Watched& seen = mutations.watched;
  std::vector<std::string> tests;
  // A table that only the search uses may be out of reach here.
  const std::string table = seen.row_step.substr(0, seen.row_step.find('[') + 1);
  const bool has_tables =
      !seen.row_step.empty() && !seen.col_step.empty() &&
      std::ranges::any_of(mutations.statements_of(RuleStep::move), [&](std::size_t at) {
        return contains(mutations.outline.statements[at].head(), table);
      });
  for (const Direction way :
       {Direction::north, Direction::south, Direction::west, Direction::east}) {
    const Position step = neighbour({}, way);
    const bool is_low = step.row + step.col < 0;
    const std::string& place = step.row != 0 ? seen.row : seen.col;
    const std::string limit =
        is_low ? std::to_string(seen.origin) : (step.row != 0 ? seen.rows : seen.cols);
    const char* const beyond = seen.origin == 0 ? ">=" : ">";
    tests.push_back(
        has_tables
            ? fmt::format("{} + {} {} {}", place, step.row != 0 ? seen.row_step : seen.col_step,
                          is_low ? "<" : beyond, limit)
            : fmt::format("({} == {} {} {} == {}{})", seen.heading, seen.headings.at(index_of(way)),
                          mutations.dialect.conjunction, place, limit,
                          is_low || seen.origin == 1 ? "" : " - 1"));
  }
  return fmt::format("{1} {0} {2} {0} {3} {0} {4}", mutations.dialect.disjunction, tests[0],
                     tests[1], tests[2], tests[3]);
}

/// The heading after a turn, in the program's own numbering. Empty if no short formula gives it.
std::string turned_heading(const Watched& seen, Direction (*turn)(Direction)) {
  using Formula = std::pair<const char*, std::int64_t (*)(std::int64_t)>;
  const std::array formulas{
      Formula("({} + 2) % 4", [](std::int64_t d) { return (d + 2) % 4; }),
      Formula("({} + 1) % 4", [](std::int64_t d) { return (d + 1) % 4; }),
      Formula("({} + 3) % 4", [](std::int64_t d) { return (d + 3) % 4; }),
      Formula("{} % 4 + 1", [](std::int64_t d) { return d % 4 + 1; }),
      Formula("({} + 2) % 4 + 1", [](std::int64_t d) { return (d + 2) % 4 + 1; }),
      Formula("{} ^ 1", [](std::int64_t d) { return d ^ 1; }),
      Formula("3 - {}", [](std::int64_t d) { return 3 - d; }),
      Formula("5 - {}", [](std::int64_t d) { return 5 - d; }),
      Formula("({} + 1) % 4 + 1", [](std::int64_t d) { return (d + 1) % 4 + 1; }),
      Formula("(({} - 1) ^ 1) + 1", [](std::int64_t d) { return ((d - 1) ^ 1) + 1; })};
  for (const Formula& formula : formulas) {
    const auto fits = [&](Direction way) {
      return formula.second(seen.headings.at(index_of(way))) ==
             seen.headings.at(index_of(turn(way)));
    };
    if (std::ranges::all_of(all_directions, fits)) {
      return replaced(formula.first, "{}", seen.heading);
    }
  }
  return {};
}

/// Each way to take the branches out: whole, or leaving what one of their two sides does.
std::vector<std::vector<Edit>> removals_of_branches(const Mutations& mutations,
                                                    const std::vector<Node>& branches) {
  std::vector<std::vector<Edit>> ways(branches.empty() ? 1 : 3);
  for (const Node& branch : branches) {
    const std::vector<Node> bodies = Mutations::bodies_of(branch);
    for (std::size_t way = 0; way < ways.size(); ++way) {
      const Node body = way == 1 ? bodies.front() : bodies.back();
      const bool keeps_nothing = way == 0 || (way == 2 && bodies.size() == 1);
      ways[way].push_back({branch, keeps_nothing ? "" : mutations.unwrapped(body)});
    }
  }
  return ways;
}

/// The edge is tested first in a move, after any command has been read, or any turn that was left
/// over from the move before.
std::vector<Node> starts_of_a_move(const Mutations& mutations) {
  const Node loop = mutations.outline.statements[mutations.watched.loop].node;
  std::vector<Node> places = Mutations::statements_in(loop[Part::body]);
  const auto steps = std::ranges::find_if(places, [&](const Node& place) {
    return std::ranges::any_of(mutations.statements_of(RuleStep::move), [&](std::size_t at) {
      return place.holds(mutations.outline.statements[at].node) &&
             !mutations.statements_of(RuleStep::turn).contains(at);
    });
  });
  if (!mutations.watched.has_commands && steps != places.end() && steps != places.begin()) {
    return {places[0], *steps};
  }
  places.resize(std::min<std::size_t>(places.size(), mutations.watched.has_commands ? 3 : 1));
  return places;
}

void write_edge(Mutations& mutations) {
  const Watched& seen = mutations.watched;
  const std::string back = turned_heading(seen, opposite);
  if (seen.heading.empty() || seen.rows.empty() || seen.cols.empty() ||
      (back.empty() && !seen.has_commands)) {
    return;
  }
  const std::string code = mutations.guarded(
      mutations.if_head("if", edge_test(mutations)),
      mutations.statement(seen.has_commands ? "continue" : seen.heading + " = " + back));
  for (const Node& place : starts_of_a_move(mutations)) {
    for (std::vector<Edit> edits :
         removals_of_branches(mutations, branches_of(mutations, RuleStep::edge))) {
      const auto same = std::ranges::find(edits, place, &Edit::node);
      if (same == edits.end()) {
        edits.insert(edits.begin(), {place, code, Edit::Kind::before});
      } else {
        same->text = code + (same->text.empty() ? "" : "\n") + same->text;
      }
      mutations.add_step(
          RuleStep::edge, std::move(edits),
          seen.has_commands
              ? say({"The edge has to be tested before anything else, so that an ignored command changes nothing.",
                     "무시할 명령이 아무것도 바꾸지 않으려면 가장자리를 가장 먼저 확인해야 합니다."})
              : say({"The bounce has to reverse `{0}` itself, before the die steps or rolls.",
                     "주사위가 움직이거나 구르기 전에 `{0}` 자체를 반대 방향으로 바꿔야 합니다."},
                    seen.heading));
    }
  }
}

/// The cell that a branch tests, if any.
Node cell_tested_by(const Node& branch) {
  for (const Node& each : branch[Part::condition].find_all(Tag::subscript)) {
    if (each[Part::object].is(Tag::subscript)) return each;
  }
  return {};
}

/// The branch, with any statements of the exchange that follow it, as when its `else` is missing.
Edit exchange_at(const Mutations& mutations, const Node& branch, const std::string& bottom) {
  const std::vector<Node> list = Mutations::statements_in(branch.parent());
  const std::string cell = mutations.text_of(cell_tested_by(branch));
  Node last;
  for (auto next = std::ranges::find(list, branch) + 1;
       next != list.end() && next->child(0).is(Tag::assignment) && contains(next->text(), cell);
       ++next) {
    last = *next;
  }
  const char* const form =
      mutations.dialect.indents
          ? "if {0} == 0:\n{2}{0} = {1}\nelse:\n{2}{1} = {0}\n{2}{0} = 0"
          : "if ({0} == 0) {{\n{2}{0} = {1};\n}} else {{\n{2}{1} = {0};\n{2}{0} = 0;\n}}";
  return {branch, fmt::format(fmt::runtime(form), cell, bottom, mutations.indent_step()),
          Edit::Kind::replace, last};
}

void write_exchange(Mutations& mutations) {
  const std::vector<Node> branches = branches_of(mutations, RuleStep::exchange);
  if (branches.empty() || !std::ranges::all_of(branches, [](const Node& each) {
        return static_cast<bool>(cell_tested_by(each));
      })) {
    return;
  }
  // What the program trades with its cell is its own way to write the bottom face.
  std::vector<std::string> bottoms;
  for (const Node& copy : branches[0].find_all(Tag::assignment)) {
    for (const Node& side : {copy[Part::left], copy[Part::right]}) {
      if (side && !side.is(Tag::number) && side.text() != cell_tested_by(branches[0]).text()) {
        bottoms.push_back(mutations.text_of(side));
      }
    }
  }
  bottoms.push_back(mutations.watched.faces.at(index_of(Face::bottom)));
  std::erase(bottoms, "");
  for (const std::string& bottom : bottoms) {
    std::vector<Edit> edits;
    edits.reserve(branches.size());
    for (const Node& branch : branches) edits.push_back(exchange_at(mutations, branch, bottom));
    mutations.add_step(
        RuleStep::exchange, std::move(edits),
        say({"The bottom face is `{0}`. An empty cell copies it, and any other cell gives it its number and becomes 0.",
             "바닥면은 `{0}`입니다. 칸이 0이면 바닥면의 수를 복사하고, 아니면 칸의 수를 바닥면에 주고 칸은 0이 됩니다."},
            bottom));
  }
}

/// A loop that numbers the faces in order gives way to a number for each.
void write_start(Mutations& mutations) {
  const StepResult& start = mutations.checklist.of(RuleStep::start);
  const Die& right = problem_for(start.input.problem).rules.start_faces;
  std::string code;
  for (const Face face : all_faces) {
    const std::string& name = mutations.watched.faces.at(index_of(face));
    if (name.empty() || name[0] == '7') return;
    code.append(code.empty() ? "" : "\n") +=
        mutations.statement(fmt::format("{} = {}", name, right[face]));
  }
  for (const std::size_t at : start.statements) {
    const Node loop = mutations.outline.statements[at].node.enclosing(Tag::loop);
    if (loop && Mutations::statements_in(loop[Part::body]).size() == 1) {
      mutations.add_step(
          RuleStep::start, {{loop, code}},
          say({"The faces have to start with the problem's numbers, in the layout that the rolls use.",
               "각 면의 처음 값은 굴리는 코드가 쓰는 배치에 맞춰 문제에 나온 수로 넣어야 합니다."}));
    }
  }
}

/// The branches that compare the bottom with the cell give way to one that does both turns.
void write_turn(Mutations& mutations) {
  const Watched& seen = mutations.watched;
  const std::string right = turned_heading(seen, clockwise);
  const std::string left = turned_heading(seen, counter_clockwise);
  std::vector<Node> branches = branches_of(mutations, RuleStep::turn);
  std::erase_if(branches, [](const Node& branch) {
    const Node test = branch[Part::condition];
    return !is_one_of(test[Part::operator_].text(), {"<", ">", "<=", ">=", "==", "!="}) ||
           test.children().size() != 2 || test.child(1).is(Tag::number);
  });
  if (right.empty() || left.empty() || branches.empty()) return;
  const Node test = branches[0][Part::condition];
  const std::string first = mutations.text_of(test.child(0));
  const std::string second = mutations.text_of(test.child(1));
  const std::string& bottom = seen.faces.at(index_of(Face::bottom));
  // Either side may be the cell, and the other may be the wrong face.
  for (const auto& sides :
       {std::pair(first, second), {second, first}, {bottom, second}, {bottom, first}}) {
    if (sides.first.empty()) continue;
    const auto turn = [&](std::string_view word, char sign, const std::string& heading) {
      return mutations.guarded(
          mutations.if_head(word, fmt::format("{} {} {}", sides.first, sign, sides.second)),
          mutations.statement(seen.heading + " = " + heading));
    };
    std::vector<Edit> edits;
    edits.reserve(branches.size());
    for (const Node& branch : branches) edits.push_back({branch, ""});
    edits[0].text = turn("if", '>', right) + '\n' +
                    turn(mutations.dialect.indents ? "elif" : "else if", '<', left);
    mutations.add_step(
        RuleStep::turn, std::move(edits),
        say({"`{0}` has to turn clockwise when the bottom is more than the cell, counter-clockwise when it is less, and stay when they are equal.",
             "바닥면이 칸의 수보다 크면 `{0}` 방향을 시계 방향으로, 작으면 반시계 방향으로 돌리고, 같으면 그대로 둬야 합니다."},
            seen.heading));
  }
}

/// Each test of a neighbour gets the comparison with the first cell's number that it lacks.
void compare_numbers(Mutations& mutations) {
  const Watched& seen = mutations.watched;
  for (const std::size_t at : mutations.statements_of(RuleStep::search)) {
    const Statement& test = mutations.outline.statements[at];
    const Node parameters = test.node.enclosing(Tag::function)[Part::parameters];
    std::vector<std::string> first{seen.row, seen.col};
    for (std::size_t place = 0; parameters.child(1) && place < first.size(); ++place) {
      const std::vector<Node> names = parameters.child(place).find_all(Tag::name);
      if (!names.empty()) first[place] = names.back().text();
    }
    const std::vector<Node> cells = mutations.in_head(test, Tag::subscript);
    const auto cell = std::ranges::find_if(
        cells, [](const Node& each) { return each[Part::object].is(Tag::subscript); });
    if (test.kind != Statement::Kind::condition || cell == cells.end() ||
        contains(test.head(), seen.board + '[')) {
      continue;
    }
    const Dialect& dialect = mutations.dialect;
    for (const auto& [joint, sign] :
         {std::pair(dialect.conjunction, "=="), {dialect.disjunction, "!="}}) {
      Mutant& mutant = mutations.add(
          4, {{test.node,
               fmt::format("{0} {1} {2}[{3}][{4}] {5} {2}[{6}][{7}]", mutations.text_of(test.node),
                           joint, seen.board, (*cell)[Part::object][Part::index].text(),
                           (*cell)[Part::index].text(), sign, first[0], first[1])}});
      mutant.why = say({"This test never asks whether the neighbour has the same number.",
                        "이 조건은 이웃 칸의 수가 같은지를 확인하지 않습니다."});
    }
  }
}

/// Removes each print that was seen to be no part of the answer. A function that only prints goes
/// with its calls.
void remove_stray_prints(Mutations& mutations) {
  const StepResult& output = mutations.checklist.steps.back();
  const std::vector<Statement>& statements = mutations.outline.statements;
  std::vector<Node> strays;
  for (const Statement& print : statements) {
    if (!print.prints || print.kind != Statement::Kind::plain ||
        (std::ranges::count(output.lines, print.node.start(), &Finding::start) == 0 &&
         (strays.empty() || strays.back().line() != print.line()))) {
      continue;
    }
    const bool has_its_own_function =
        !mutations.removal_of(print.node) && print.function != no_index;
    strays.push_back(has_its_own_function ? statements[print.function].node : print.node);
    for (const Statement& call :
         has_its_own_function ? std::span(statements) : std::span<const Statement>()) {
      if (std::ranges::count(call.calls, statements[print.function].name) != 0) {
        strays.push_back(call.node);
      }
    }
  }
  std::vector<Edit> edits;
  for (const Node& stray : strays) {
    if (const std::optional<Edit> removal = mutations.removal_of(stray)) edits.push_back(*removal);
  }
  if (edits.empty()) return;
  mutations.add_step(
      RuleStep::output, std::move(edits),
      say({"A judge compares all that is printed, so what is no part of the answer has to go.",
           "채점할 때는 출력 전체를 비교하므로, 답이 아닌 출력은 지워야 합니다."}));
  mutations.mutants.back().may_build_alone = true;
}

/// Removes `import numpy`, if that is where the program stops.
void remove_failing_import(Mutations& mutations) {
  const StepResult& reading = mutations.checklist.of(RuleStep::reading);
  for (const Node& node : mutations.tree.root().children()) {
    if (reading.crashes && is_an_import(node) &&
        std::ranges::count(reading.lines, node.line(), &Finding::line) != 0) {
      mutations.add_step(RuleStep::reading, {{node, ""}},
                         say({"This import fails, which stops the program.",
                              "이 import가 실패해서 프로그램이 멈춥니다."}));
    }
  }
}

}  // namespace

void edit_steps(Mutations& mutations) {
  if (mutations.dialect.indents) remove_failing_import(mutations);
  if (mutations.checklist.steps.back().mistake == "debug-output") remove_stray_prints(mutations);
  if (mutations.watched.row.empty()) return;
  if (mutations.checklist.status_of(RuleStep::search) == Status::wrong &&
      !mutations.watched.board.empty()) {
    compare_numbers(mutations);
  }
  if (mutations.checklist.status_of(RuleStep::edge) == Status::wrong) write_edge(mutations);
  if (mutations.checklist.status_of(RuleStep::exchange) == Status::wrong) write_exchange(mutations);
  if (mutations.checklist.status_of(RuleStep::turn) == Status::wrong) write_turn(mutations);
  if (mutations.checklist.of(RuleStep::start).mistake == "wrong-start-faces") {
    write_start(mutations);
  }
}

}  // namespace dicegrid
