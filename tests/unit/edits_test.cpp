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

/// A line for each mutant of this kind: its cost, and the lines that it removes and adds.
std::string mutants_as_text(const std::filesystem::path& file) {
  const SourceLanguage& language = *language_for(file.extension().string());
  const SyntaxTree tree(read_file(file), language.grammar);
  std::set<std::string> rows;
  for (const Mutant& mutant : mutants_of(outline_of(tree, language.variables(tree)))) {
    if (mutant.kind != file.stem()) continue;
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

// One mutant that does not build costs all the others a second build.
TEST(Edits, AssignNoConstantAndCallNoVariable) {
  const SourceLanguage& language = cpp_language();
  const SyntaxTree tree(R"(
    const int step[] = {1, 2};
    int die() { return 1; }
    int main() {
      int x = 0, d = 0, die[6];
      const int next = x + d;
      if (next > 0) { x = step[d]; }
      return die[x];
    })",
                        language.grammar);
  const std::vector<Mutant> mutants = mutants_of(outline_of(tree, language.variables(tree)));
  ASSERT_FALSE(mutants.empty());
  for (const Mutant& mutant : mutants) {
    const std::string text = patch_of(tree, mutant.edits).applied_to(tree.text());
    EXPECT_FALSE(contains_any(replaced(text, "int next =", ""), {"next =", "step[d] =", "die()["}))
        << text;
  }
}

}  // namespace
}  // namespace dicegrid
