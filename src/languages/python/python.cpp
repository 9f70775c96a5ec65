#include <algorithm>

#include "languages/language.hpp"
#include "source/instrument.hpp"

extern "C" const TSLanguage* tree_sitter_python();

namespace dicegrid {
namespace {

const Probes probes{.start = "DICEGRID.start({0}); ",
                    .end = "; DICEGRID.end({0}, [{1}])",
                    .before_test = " DICEGRID.test(DICEGRID.start({0}), (",
                    .after_test = "))",
                    .before_value = "",
                    .head = "DICEGRID.head({0}) and [{1}]",
                    .leave = "DICEGRID.leave({0}) and [{1}]",
                    .watch = {"DICEGRID.watch({0}, lambda: {1}), "},
                    .indents = true,
                    .watches_are_safe = true};

/// Where a name lives that is assigned at this node.
Node scope_of(const Node& name, const Node& root) {
  const Node scope = name.enclosing({"function_definition", "class_definition"});
  for (const Node& statement : scope.find_all({"global_statement", "nonlocal_statement"})) {
    if (statement.enclosing({"function_definition"}) != scope) continue;
    for (const Node& listed : statement.children()) {
      if (listed.text() != name.text()) continue;
      return statement.is({"global_statement"}) ? root : Node();
    }
  }
  return scope ? scope : root;
}

std::vector<Variable> variables(const SyntaxTree& tree) {
  const Node root = tree.root();
  std::vector<Variable> found;
  const auto declare = [&](const Node& name, const Node& scope, Variable::Kind kind, bool is_read) {
    const bool is_known = std::ranges::any_of(found, [&](const Variable& other) {
      return other.scope == scope && other.name.text() == name.text();
    });
    if (!scope || is_known || scope.is({"class_definition"})) return;
    found.push_back({name, scope, scope == root ? Variable::Kind::global : kind, true});
    if (is_read) found.back().accessors = {{std::string(name.text())}};
  };
  for (const Node& node : root.find_all({"parameters", "assignment", "augmented_assignment",
                                         "for_statement", "for_in_clause"})) {
    for (const Node& name : names_in_pattern(node.is({"parameters"}) ? node : node["left"])) {
      if (node.is({"for_in_clause"})) {
        declare(name, node.parent(), Variable::Kind::local, false);
      } else {
        declare(name, scope_of(name, root),
                node.is({"parameters"}) ? Variable::Kind::parameter : Variable::Kind::local, true);
      }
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
  const Node root = request.outline.tree.root();
  Recipe recipe{&python_language(), "solution.py", {}};
  for (const char* helper : {"batch.py", "syntax.py"}) {
    recipe.files[std::string("dicegrid_") + helper] = runtime_file(helper);
  }
  recipe.run = {recipe.file_name};
  recipe.batch = {"../build/dicegrid_batch.py", recipe.file_name};
  Edits edits;
  // The copy is UTF-8, whatever a coding comment on its first two lines says.
  for (const Node& comment : root.find_all({"comment"})) {
    if (comment.line() <= 2 && contains(comment.text(), "coding")) edits.replace(comment, "#");
  }
  if (request.variant.traced) {
    recipe.files["dicegrid_recorder.py"] = runtime_file("recorder.py");
    const std::vector<Node> futures = root.find_all({"future_import_statement"});
    edits.insert(futures.empty() ? 0 : futures.back().end(),
                 "\nimport dicegrid_recorder as DICEGRID\n");
    instrument(request.outline, probes, edits);
  } else {
    recipe.inputs = {"-S", "dicegrid_syntax.py", recipe.file_name};
  }
  recipe.files[recipe.file_name] = edits.applied_to(request.outline.tree.text());
  add_modules_beside(recipe, request, root, 0);
  return {recipe};
}

}  // namespace

const SourceLanguage& python_language() {
  static const SourceLanguage language{.id = "python",
                                       .extensions = {".py"},
                                       .grammar = tree_sitter_python,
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
