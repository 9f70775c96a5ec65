// All that the code which serves every language knows of one.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "source/query.hpp"

namespace dicegrid {

/// How the language writes what dicegrid adds to a program.
struct Dialect {
  /// Blocks are marked by indenting, and statements end with their lines.
  bool indents = false;
  /// A program's size costs more time in its build than in its runs.
  bool is_compiled = false;
  /// A block may declare a name that a block around it has.
  bool can_shadow = true;
  std::string_view conjunction = "&&";
  std::string_view disjunction = "||";
  std::array<std::string_view, 2> booleans{"false", "true"};
  /// What declares an integer.
  std::string_view temporary = "int ";
  /// What sets every cell of the table {0} to 0. Empty where a table is simply made again.
  std::string_view clear_table{};
  /// In a copy with mutants: the array of each site's variant, and the statement that counts a
  /// step.
  std::string_view variants;
  std::string_view count_step;
  /// How much text of variants one build takes. A build that is slow to start is worth filling.
  std::size_t most_variant_bytes = 60000;
  /// How much of that one function may hold.
  std::size_t most_function_bytes = most_variant_bytes;
};

struct Grammar {
  const TSLanguage* language;
  /// The first finds the files that a program opens, the second gives the tags, and the third
  /// rewrites the language's own slips.
  Query files;
  Query tags;
  Query slips;
  Dialect dialect;
  /// If the text would be misread, another of the same shape to parse in its place.
  std::optional<std::string> (*disguise)(const SyntaxTree& tree) = nullptr;
};

}  // namespace dicegrid
