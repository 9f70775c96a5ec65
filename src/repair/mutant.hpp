// A mutant is a program with one small edit, which may touch several places.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "problems/mistake.hpp"
#include "source/patch.hpp"

namespace dicegrid {

struct Edit {
  enum class Kind { before, replace, after };

  Node node;
  /// Its later lines are indented from the node's own line. Replacing with nothing removes.
  std::string text;
  Kind kind = Kind::replace;
  /// If the change replaces several nodes, the last of them.
  Node last{};
};

struct Mutant {
  /// Where else a person may have made the same slip, besides in statements that look alike.
  enum class Reach { alike, function, sibling_branches };

  std::vector<Edit> edits;
  /// How unlikely a person is to have meant this, from 0 to about 10.
  int cost = 0;
  /// The name of its file in edits/.
  std::string_view kind{};
  /// It makes an edit of that kind in several places.
  bool is_parallel = false;
  /// Mutants of one family make the same edit in different places.
  std::string family{};
  Reach reach = Reach::alike;
  /// It mends a slip of the language, which does its harm far from where it stands.
  bool is_a_slip = false;
  /// It may pass without one of its edits.
  bool is_divisible = false;
  /// It is worth a build of its own, if it cannot be chosen at run time.
  bool may_build_alone = false;
  /// The step that it writes anew, if it does.
  std::optional<RuleStep> step{};
  /// Why it is made, where its kind knows more than that the code is wrong.
  Text why{};

  void repeats(std::string name, Reach how_far) {
    family = std::move(name);
    reach = how_far;
  }
};

/// The family of the mutants that make arrays larger, keep inside them, or let calls go deeper. No
/// tiny case shows what they do, so each takes a build of its own.
inline constexpr std::string_view more_room = "more room";

/// The edits, laid out as the code around them is.
Patch patch_of(const SyntaxTree& tree, std::span<const Edit> edits);

inline bool is_an_import(const Node& node) {
  return node.is({"import_statement", "import_from_statement"});
}

/// Whether only a comment, if anything, follows the node on its last line.
bool ends_its_line(const SyntaxTree& tree, const Node& node);

}  // namespace dicegrid
