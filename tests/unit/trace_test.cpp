// Observing and locating, from logs that are written here in place of a traced copy's.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "languages/language.hpp"
#include "locate/slice.hpp"
#include "observe/alignment.hpp"
#include "observe/roles.hpp"
#include "trace/traces.hpp"

namespace dicegrid {
namespace {

/// A Python program, and a log of it that names statements by line and variables by name.
class Script {
 public:
  explicit Script(const std::string& text) : outline(outlined(text)), reader(outline) {}

  [[nodiscard]] std::size_t statement(std::size_t line) const {
    return static_cast<std::size_t>(std::ranges::find(outline.statements, line, &Statement::line) -
                                    outline.statements.begin());
  }

  void event(char kind, std::size_t line) {
    log_ += fmt::format("\1{}{}\n", kind, statement(line));
  }

  void sets(std::size_t line, std::string_view name, std::int64_t value) {
    const auto found = std::ranges::find(outline.variables, name,
                                         [](const Variable& each) { return each.name.text(); });
    event('S', line);
    log_ += fmt::format("\1V{} {}\n", found - outline.variables.begin(), value);
    event('E', line);
  }

  Recording finish() { return reader.read(std::exchange(log_, "")); }

  Outline outline;
  RecordingReader reader;

 private:
  static Outline outlined(const std::string& text) {
    const SyntaxTree tree(text, python_language().grammar);
    return outline_of(tree, python_language().variables(tree));
  }

  std::string log_;
};

TEST(Slice, FollowsWhatAValueWasMadeFromAndNothingElse) {
  Script script("a = 1\nb = 2\nc = a + 1\nd = c * 2\n");
  script.sets(1, "a", 1);
  script.sets(2, "b", 2);
  script.sets(3, "c", 2);
  script.sets(4, "d", 4);
  std::vector<std::size_t> lines;
  for (const Suspect& suspect :
       slice(script.outline, script.finish(), {.executions = {3}, .to = 4})) {
    lines.push_back(script.outline.statements[suspect.statement].line());
  }
  EXPECT_EQ(lines, (std::vector<std::size_t>{4, 3, 1}));
}

TEST(Slice, ReachesTheTestThatKeptAWriteFromRunning) {
  Script script("a = 1\nb = 0\nif a > 1:\n    b = 5\n");
  script.sets(1, "a", 1);
  script.sets(2, "b", 0);
  script.event('S', 3);
  script.event('F', 3);
  const std::vector<Suspect> suspects =
      slice(script.outline, script.finish(), {.unchanged = {1}, .from = 2, .to = 3});
  EXPECT_EQ(std::ranges::count(suspects, script.statement(3), &Suspect::statement), 1);
}

TEST(Alignment, MatchesStatementsAcrossAnAddedLine) {
  const Script original("a = 1\nb = a\nc = b\n");
  const Script mended("a = 1\na += 1\nb = a\nc = a\n");
  const Alignment alignment(original.reader, mended.reader);
  EXPECT_EQ(alignment.statements, (std::vector<std::size_t>{0, no_index, 1, 2}));
  EXPECT_EQ(alignment.is_edited, (std::vector<bool>{false, false, true}));
}

TEST(Roles, GoToVariablesThatFollowTheRulesWhateverTheyAreCalled) {
  Script script(
      "row = 0\ncol = 0\nx = 0\nfor t in moves:\n    row = f()\n    col = f()\n    x = f()\n");
  const Problem& problem = problem_for(ProblemId::boj_23288);
  std::vector<TracedRun> runs;
  for (const Case& input : cases_to_trace(ProblemId::boj_23288)) {
    script.sets(1, "row", 0);
    script.sets(2, "col", 0);
    script.sets(3, "x", 0);
    script.event('S', 4);
    const TracedRun unlogged{input, {}, true, true, unset};
    const std::vector<Scene> scenes = moves_of(unlogged, {}, problem.rules, 0).scenes;
    for (std::size_t move = 1; move < scenes.size(); ++move) {
      script.event('H', 4);
      // The names are the wrong way round, and the third variable only counts the moves.
      script.sets(5, "row", scenes[move].step.position.col);
      script.sets(6, "col", scenes[move].step.position.row);
      script.sets(7, "x", static_cast<std::int64_t>(move));
    }
    script.event('L', 4);
    runs.push_back({input, script.finish(), true, true, unset});
  }
  const std::vector<Location>& locations = script.reader.locations();
  const Roles roles = find_roles(problem, problem.rules, Agreement::exact, runs, locations);
  ASSERT_EQ(roles.found.size(), 2U);
  EXPECT_EQ(locations.at(roles.found.at(Role::row).location).name, "col");
  EXPECT_EQ(locations.at(roles.found.at(Role::col).location).name, "row");
}

}  // namespace
}  // namespace dicegrid
