// Each kind of edit has a small program in tests/programs/edits, and a snapshot of the mutants
// that it makes there. UPDATE_SNAPSHOTS=1 writes the snapshots anew.
#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "languages/language.hpp"
#include "repair/mutations.hpp"
#include "source/diff.hpp"
#include "system/files.hpp"
#include "system/terminal.hpp"

namespace dicegrid {
namespace {

/// As if the bounce of steps.py had been seen to go wrong.
Checklist checklist_for(const std::filesystem::path& file) {
  Checklist checklist = unchecked(ProblemId::boj_23288);
  if (file.stem() != "steps") return checklist;
  *std::ranges::find(checklist.steps, RuleStep::edge, &StepResult::step) = {
      RuleStep::edge, Status::wrong, {3, 4}};
  checklist.watched = {.loop = 0,
                       .row = "x",
                       .col = "y",
                       .rows = "n",
                       .cols = "m",
                       .heading = "d",
                       .row_step = "dx[d]",
                       .col_step = "dy[d]"};
  std::int64_t number = 0;
  for (const Direction way :
       {Direction::east, Direction::south, Direction::west, Direction::north}) {
    checklist.watched.headings.at(index_of(way)) = number++;
  }
  return checklist;
}

/// A line for each mutant of this kind: its cost, and the lines that it removes and adds.
std::string mutants_as_text(const std::filesystem::path& file) {
  const SourceLanguage& language = *language_for(file.extension().string());
  const SyntaxTree tree(read_file(file), language.grammar);
  std::set<std::string> rows;
  for (const Mutant& mutant :
       mutants_of(outline_of(tree, language.variables(tree)), checklist_for(file))) {
    if ((mutant.is_parallel ? "parallels" : mutant.kind) != file.stem()) continue;
    const std::string diff = unified_diff("", tree.text(), tree.text(),
                                          patch_of(tree, mutant.edits).applied_to(tree.text()));
    std::string row = std::to_string(mutant.cost);
    for (const std::string_view line : lines_of(diff)) {
      if ((line[0] == '+' || line[0] == '-') && line[1] != line[0]) {
        row.append("  ").append(1, line[0]).append(" ").append(trimmed(line.substr(1)));
      }
    }
    rows.insert(row);
  }
  std::string text;
  for (const std::string& row : rows) text += row + '\n';
  return text;
}

TEST(Edits, MatchTheirSnapshots) {
  const std::filesystem::path tests = DICEGRID_TESTS;
  std::set<std::filesystem::path> kinds;
  for (const auto& entry : std::filesystem::directory_iterator(tests / "../src/repair/edits")) {
    if (entry.path().extension() == ".cpp") kinds.insert(entry.path().stem());
  }
  for (const auto& entry : std::filesystem::directory_iterator(tests / "programs/edits")) {
    const std::filesystem::path kind = entry.path().stem();
    const std::filesystem::path snapshot = tests / "snapshots/edits" / (kind.string() + ".txt");
    const std::string made = mutants_as_text(entry.path());
    if (environment_variable("UPDATE_SNAPSHOTS")) write_file(snapshot, made);
    EXPECT_NE(made, "") << kind;
    EXPECT_EQ(made, read_file(snapshot)) << kind;
    kinds.erase(kind);
  }
  EXPECT_EQ(kinds, std::set<std::filesystem::path>()) << "these kinds have no snapshot";
}

std::vector<std::string> mutated_texts(const SourceLanguage& language, std::string text) {
  const SyntaxTree tree(std::move(text), language.grammar);
  std::vector<std::string> texts;
  for (const Mutant& mutant :
       mutants_of(outline_of(tree, language.variables(tree)), checklist_for({}))) {
    texts.push_back(patch_of(tree, mutant.edits).applied_to(tree.text()));
  }
  EXPECT_FALSE(texts.empty());
  return texts;
}

// One mutant that does not build costs all the others a second build.
TEST(Edits, AssignNoConstantAndCallNoVariable) {
  for (const std::string& text : mutated_texts(cpp_language(), R"(
    const int step[] = {1, 2};
    int die() { return 1; }
    int main() {
      int x = 0, d = 0, die[6];
      const int next = x + d;
      if (next > 0) { x = step[d]; }
      return die[x];
    })")) {
    EXPECT_FALSE(contains_any(replaced(text, "int next =", ""), {"next =", "step[d] =", "die()["}))
        << text;
  }
}

TEST(Edits, PassOnlyVariablesByReferenceAndMultiplyNoArray) {
  for (const std::string& text : mutated_texts(cpp_language(), R"(
    void turn(int& d, int by) { d += by; }
    int main() {
      int d = 0, k = 1, die[6];
      turn(d, k);
      std::rotate(die, die + k, die + 4);
      return die[d];
    })")) {
    EXPECT_FALSE(contains_any(text, {"turn(d + 1", "turn(d - 1", "die * ", "die, k,"})) << text;
  }
}

TEST(Edits, MoveNoJavaLoopIntoOneWithTheSameCounter) {
  for (const std::string& text : mutated_texts(java_language(), R"(
    class Main {
      static int sum, count;
      public static void main(String[] args) {
        for (int i = 0; i < 3; i++) { sum += i; }
        for (int i = 0; i < 5; i++) { count += sum; }
      }
    })")) {
    const SyntaxTree tree(text, java_language().grammar);
    for (const Node& loop : tree.root().find_all(Tag::loop)) {
      EXPECT_FALSE(loop.parent().enclosing(Tag::loop)) << text;
    }
  }
}

TEST(Edits, AssignNoPythonComprehension) {
  for (const std::string& text :
       mutated_texts(python_language(), "die = [1, 2]\ndie[:] = [2, 1]\nprint(die[0])\n")) {
    EXPECT_FALSE(contains(text, "in die] =")) << text;
  }
}

TEST(Edits, PutNoCodeIntoAComment) {
  for (const std::string& text : mutated_texts(cpp_language(), R"(
    int main() {
      int x = 0, d = 0;
      for (int k = 0; k < 3; k++) x += d;
      if (x > 2) {
        // turn round
        d = x;
      }
      return d;
    })")) {
    EXPECT_TRUE(!contains(text, "// turn round") || contains(text, "// turn round\n")) << text;
  }
}

}  // namespace
}  // namespace dicegrid
