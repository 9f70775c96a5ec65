#include "languages/language.hpp"
#include "source/instrument.hpp"
#include "source/uses.hpp"

extern "C" const TSLanguage* tree_sitter_javascript();

namespace dicegrid {
namespace {

// Each starts with a semicolon where the statement before it may lack one.
const Probes probes{.start = ";DICEGRID.start({0});",
                    .end = ";{1}DICEGRID.end({0});",
                    .before_test = "DICEGRID.test(DICEGRID.start({0}),(",
                    .after_test = "))",
                    .before_value = "(DICEGRID.start({0}),",
                    .head = "if(DICEGRID.head({0})){{1}}",
                    .leave = ";if(DICEGRID.leave({0})){{1}}",
                    .watch = {"DICEGRID.watch({0},()=>{1});"},
                    .watches_are_safe = true};

/// The names that a node declares, and where they live.
std::pair<Node, Node> declared_by(const Node& node, const Node& root) {
  if (node.is({"formal_parameters"})) return {node, node.parent()};
  if (node.is({"arrow_function"})) return {node["parameter"], node};
  if (node.is({"for_in_statement"})) return {node["kind"] ? node["left"] : Node(), node};
  const Node scope = node.parent().is({"variable_declaration"})
                         ? enclosing_function(node)
                         : node.enclosing({"statement_block", "for_statement", "switch_body"});
  return {node["name"], scope ? scope : root};
}

std::vector<Variable> variables(const SyntaxTree& tree) {
  const Node root = tree.root();
  std::vector<Variable> found;
  for (const Node& node : root.find_all(
           {"variable_declarator", "formal_parameters", "arrow_function", "for_in_statement"})) {
    const auto [pattern, scope] = declared_by(node, root);
    Variable::Kind kind = scope == root ? Variable::Kind::global : Variable::Kind::local;
    if (node.is({"formal_parameters", "arrow_function"})) kind = Variable::Kind::parameter;
    for (const Node& name : names_in_pattern(pattern)) {
      found.push_back({name, scope, kind, true, {{std::string(name.text())}}});
    }
  }
  for (const Node& body : root.find_all({"class_body"})) {
    const std::vector<Node> uses = body.find_all({"this"});
    if (!uses.empty()) {
      found.push_back({uses[0], body, Variable::Kind::parameter, true, {{"this"}}});
    }
  }
  return found;
}

void add_modules_beside(Recipe& recipe, const Request& request, const Node& root,
                        std::size_t line) {
  for (const Node& path : root.find_all({"string_fragment"})) {
    const Node user = path.parent().parent();
    const bool is_imported =
        user.is({"import_statement"}) || user.parent()["function"].text() == "require";
    if (!is_imported || !path.text().starts_with("./")) continue;
    const std::size_t blamed = line != 0 ? line : path.line();
    const std::string name(path.text().substr(2));
    if (const auto tree =
            add_file_beside(recipe, request, contains(name, ".") ? name : name + ".js", blamed)) {
      add_modules_beside(recipe, request, tree->root(), blamed);
    }
  }
}

std::vector<Recipe> recipes(const Request& request) {
  const Node root = request.outline.tree.root();
  const bool is_module =
      request.extension == ".mjs" || !root.find_all({"import_statement"}).empty();
  Recipe recipe{&javascript_language(), is_module ? "solution.mjs" : "solution.cjs", {}};
  recipe.files["dicegrid_stdin.cjs"] = runtime_file("stdin.cjs");
  recipe.run = {"-r", "./dicegrid_stdin.cjs", recipe.file_name};
  Edits edits;
  // Programs choose between the judge's input and a local file by this.
  for (const Node& member : root.find_all({"member_expression"})) {
    if (member.text() == "process.platform") edits.replace(member, "'linux'");
  }
  if (request.variant.traced) {
    recipe.files["dicegrid_recorder.cjs"] = runtime_file("recorder.cjs");
    recipe.run.insert(recipe.run.begin(), {"-r", "./dicegrid_recorder.cjs"});
    instrument(request.outline, probes, edits);
  } else {
    recipe.inputs = {"--check", recipe.file_name};
  }
  recipe.files[recipe.file_name] = edits.applied_to(request.outline.tree.text());
  add_modules_beside(recipe, request, root, 0);
  return {recipe};
}

}  // namespace

const SourceLanguage& javascript_language() {
  static const SourceLanguage language{.id = "javascript",
                                       .extensions = {".js", ".cjs", ".mjs"},
                                       .grammar = tree_sitter_javascript,
                                       .tool = {{"node", "nodejs"},
                                                Tool::Runtime::interpreter,
                                                "OpenJS.NodeJS.LTS",
                                                "nodejs",
                                                "brew install node"},
                                       .time_factor = 3,
                                       .extra_seconds = 2,
                                       .extra_memory_mb = 64,
                                       .trivial_program = "console.log(1)",
                                       .variables = variables,
                                       .recipes = recipes};
  return language;
}

}  // namespace dicegrid
