#include "languages/c/clashes.hpp"

#include <set>

#include "languages/language.hpp"

namespace dicegrid {
namespace {

bool is_called_by_the_runtime(std::string_view name) {
  return std::ranges::any_of(
      Words{"batch.c", "mutants.c", "recorder.c", "runtime.c"}, [&](std::string_view file) {
        const std::string call = std::string(name) + '(';
        return contains_any(runtime_file(file), {' ' + call, '(' + call, ')' + call});
      });
}

std::set<std::string_view> clashing_names(const Node& root, bool is_cpp) {
  std::set<std::string_view> names;
  for (const Node& global : root.find_all({"declaration", "function_definition"})) {
    if (global.enclosing({"function_definition", "field_declaration_list"})) continue;
    for (Node name : global.fields("declarator")) {
      bool is_a_function = false;
      for (; name["declarator"]; name = name["declarator"]) {
        is_a_function |= name.is({"function_declarator"});
      }
      // A prototype defines nothing, and the linker knows a C++ function by its parameters too.
      if (is_a_function && (is_cpp || global.is({"declaration"}))) continue;
      if (is_called_by_the_runtime(name.text())) names.insert(name.text());
    }
  }
  return names;
}

}  // namespace

std::string with_own_names_apart(const std::string& copy, const SyntaxTree& source, bool is_cpp) {
  const std::set<std::string_view> names = clashing_names(source.root(), is_cpp);
  if (names.empty()) return copy;
  const SyntaxTree tree(copy, source.grammar());
  Patch patch;
  for (const Node& node : tree.root().find_all({"identifier", "type_identifier", "preproc_arg"})) {
    // A macro's body is not parsed, so there only a call or an index is known for a use.
    for (const std::string_view name : names) {
      const std::string_view text = node.text();
      for (std::size_t at = text.find(name); at != std::string_view::npos;
           at = text.find(name, at + 1)) {
        const std::string_view next = text.substr(at + name.size(), 1);
        const bool is_a_use = node.is({"preproc_arg"}) && is_one_of(next, {"(", "["}) &&
                              (at == 0 || contains(" (;{,!", text.substr(at - 1, 1)));
        if (text == name || is_a_use) patch.insert(node.start() + at, "dicegrid_own_");
      }
    }
  }
  return patch.applied_to(copy);
}

}  // namespace dicegrid
