#include <set>

#include "languages/language.hpp"

extern "C" const TSLanguage* tree_sitter_python();

namespace dicegrid {
namespace {

constexpr Dialect dialect{.indents = true,
                          .conjunction = "and",
                          .disjunction = "or",
                          .booleans = {"False", "True"},
                          .temporary = "",
                          .variants = "DICEGRID_VARIANTS",
                          .count_step = "DICEGRID_STEP()"};

const Probes probes{.start = "DICEGRID.start({0}); ",
                    .end = "; DICEGRID.end({0}, [{1}])",
                    .before_test = " DICEGRID.test(DICEGRID.start({0}), (",
                    .after_test = "))",
                    .before_value = "",
                    .head = "DICEGRID.head({0}) and [{1}]",
                    .leave = "DICEGRID.leave({0}) and [{1}]",
                    .before_operand = " DICEGRID.operand({0}, (",
                    .after_operand = "))",
                    .mark = "; DICEGRID.mark({0})",
                    .watch = {"DICEGRID.watch({0}, lambda: {1}), "},
                    .watches_are_safe = true};

/// Each is a name, with the index of the node that is its scope.
using ScopedNames = std::set<std::pair<std::size_t, std::string_view>>;

ScopedNames names_in(const std::vector<Node>& statements) {
  ScopedNames names;
  for (const Node& statement : statements) {
    for (const Node& name : statement.children()) {
      names.emplace(statement.enclosing(Tag::function).index(), name.text());
    }
  }
  return names;
}

std::vector<Variable> variables(const SyntaxTree& tree) {
  const Node root = tree.root();
  std::vector<Variable> found;
  const ScopedNames global = names_in(root.find_all({"global_statement"}));
  ScopedNames known = names_in(root.find_all({"nonlocal_statement"}));
  for (const Node& node : root.find_all({"parameters", "assignment", "augmented_assignment",
                                         "for_statement", "for_in_clause"})) {
    const bool is_comprehension = node.is({"for_in_clause"});
    const Variable::Kind kind =
        node.is({"parameters"}) ? Variable::Kind::parameter : Variable::Kind::local;
    for (const Node& name : names_in_pattern(node.is({"parameters"}) ? node : node["left"])) {
      Node scope = is_comprehension ? node.parent()
                                    : name.enclosing({"function_definition", "class_definition"});
      if (!scope || global.contains({scope.index(), name.text()})) scope = root;
      if (scope.is({"class_definition"}) || !known.emplace(scope.index(), name.text()).second) {
        continue;
      }
      found.push_back({name, scope, scope == root ? Variable::Kind::global : kind, true});
      if (!is_comprehension) found.back().accessors = {{std::string(name.text())}};
    }
  }
  return found;
}

void add_modules_beside(Recipe& recipe, const Request& request, const Node& root,
                        std::size_t line) {
  for (const Node& statement : root.find_all({"import_statement", "import_from_statement"})) {
    const bool is_from = statement.is({"import_from_statement"});
    for (const Node& module : statement.fields(is_from ? "module_name" : "name")) {
      const std::string name((module["name"] ? module["name"] : module).text());
      // A study folder may hold an exercise called queue.py, which a judge would never load.
      if (is_one_of(name, {"array", "bisect", "collections", "copy", "heapq", "itertools", "math",
                           "queue", "random", "string", "sys", "time"})) {
        continue;
      }
      const std::size_t blamed = line != 0 ? line : statement.line();
      if (const auto tree = add_file_beside(recipe, request, name + ".py", blamed)) {
        add_modules_beside(recipe, request, tree->root(), blamed);
      }
    }
  }
}

std::vector<Recipe> recipes(const Request& request) {
  const Node root = request.tree.root();
  Recipe recipe{&python_language(), "solution.py", {}};
  recipe.files["dicegrid_syntax.py"] = runtime_file("syntax.py");
  recipe.files["dicegrid/batch.py"] = runtime_file("batch.py");
  recipe.run = {recipe.file_name};
  recipe.batch = {"../build/dicegrid/batch.py", recipe.file_name};
  if (request.variant == Variant::mutants) {
    recipe.files["dicegrid/mutants.py"] = runtime_file("mutants.py");
    recipe.batch = {"../build/dicegrid/mutants.py", "../build/" + recipe.file_name};
  }
  Patch patch;
  // The copy is UTF-8, whatever a coding comment on its first two lines says.
  for (const Node& comment : root.find_all({"comment"})) {
    if (comment.line() <= 2 && contains(comment.text(), "coding")) patch.overwrite(comment, "#");
  }
  if (request.variant == Variant::traced) {
    recipe.files["dicegrid_recorder.py"] = recorder_file("recorder.py");
    const std::vector<Node> futures = root.find_all({"future_import_statement"});
    patch.insert(futures.empty() ? 0 : futures.back().end(),
                 "\nimport dicegrid_recorder as DICEGRID\n");
  } else {
    recipe.inputs = {"-S", "dicegrid_syntax.py", recipe.file_name};
  }
  add_common_edits(recipe, request, probes, patch);
  recipe.files[recipe.file_name] = patch.applied_to(request.tree.text());
  add_modules_beside(recipe, request, root, 0);
  return {recipe};
}

}  // namespace

const SourceLanguage& python_language() {
  static const SourceLanguage language{
      .id = "python",
      .extensions = {".py"},
      .grammar = grammar_of(tree_sitter_python(), {"python"}, dialect),
      .tool = {{"python3", "python"},
               Tool::Runtime::interpreter,
               "Python.Python.3.12",
               "python3",
               "brew install python",
               "py"},
      .time_factor = 3,
      .extra_seconds = 2,
      .extra_memory_mb = 32,
      .trivial_program = "print(1)",
      .variables = variables,
      .recipes = recipes,
      .deepest_frame_is_last = true};
  return language;
}

}  // namespace dicegrid
