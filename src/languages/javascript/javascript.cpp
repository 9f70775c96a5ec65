#include "languages/language.hpp"

extern "C" const TSLanguage* tree_sitter_javascript();

namespace dicegrid {
namespace {

constexpr Dialect dialect{
    .temporary = "const ", .variants = "DICEGRID_VARIANTS", .count_step = "DICEGRID_STEP();"};

// Each starts with a semicolon where the statement before it may lack one.
const Probes probes{.start = ";DICEGRID.start({0});",
                    .end = ";{1}DICEGRID.end({0});",
                    .before_test = "DICEGRID.test(DICEGRID.start({0}),(",
                    .after_test = "))",
                    .before_value = "(DICEGRID.start({0}),",
                    .head = "if(DICEGRID.head({0})){{1}}",
                    .leave = ";if(DICEGRID.leave({0})){{1}}",
                    .before_operand = " DICEGRID.operand({0},(",
                    .after_operand = "))",
                    .mark = "DICEGRID.mark({0});",
                    .watch = {"DICEGRID.watch({0},()=>{1});"},
                    .watches_are_safe = true};

/// The names that a node declares, and where they live.
std::pair<Node, Node> declared_by(const Node& node, const Node& root) {
  if (node.is({"formal_parameters"})) return {node, node.parent()};
  if (node.is({"arrow_function"})) return {node["parameter"], node};
  if (node.is({"for_in_statement"})) return {node["kind"] ? node["left"] : Node(), node};
  const Node scope = node.parent().is({"variable_declaration"})
                         ? node.enclosing(Tag::function)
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

/// A module as the body of a function: its imports become calls of require, on as many lines.
std::string as_function_body(const std::string& text, bool is_module) {
  if (!is_module) return text.starts_with("#!") ? "//" + text : text;
  const SyntaxTree tree(text, javascript_language().grammar);
  Patch patch;
  patch.insert(0, text.starts_with("#!") ? "'use strict';//" : "'use strict';");
  for (const Node& import : tree.root().find_all({"import_statement"})) {
    std::string calls;
    for (const Node& name : import.find_all({"identifier"})) {
      const Node member = name.parent()["name"];
      if (member == name && name.parent()["alias"]) continue;
      calls.append("const ")
          .append(name.text())
          .append("=require(")
          .append(import["source"].text());
      calls.append(member ? ")." : ")").append(member.text()) += ';';
    }
    patch.overwrite(import, calls);
  }
  for (const Node& exported : tree.root().find_all({"export_statement"})) {
    const Node kept = exported["declaration"] ? exported["declaration"] : exported["value"];
    kept ? patch.replace(exported.start(), kept.start(), "") : patch.overwrite(exported, "");
  }
  return patch.applied_to(text);
}

std::vector<Recipe> recipes(const Request& request) {
  const Node root = request.tree.root();
  const bool is_module = request.extension == ".mjs" ||
                         !root.find_all({"import_statement", "export_statement"}).empty();
  Recipe recipe{&javascript_language(), is_module ? "solution.mjs" : "solution.cjs", {}};
  recipe.files["dicegrid_stdin.cjs"] = runtime_file("stdin.cjs");
  recipe.files["dicegrid_batch.cjs"] = runtime_file("batch.cjs");
  recipe.run = {"-r", "./dicegrid_stdin.cjs", recipe.file_name};
  recipe.batch = {"dicegrid_batch.cjs", recipe.file_name};
  Patch patch;
  // Programs choose between the judge's input and a local file by this.
  for (const Node& member : root.find_all({"member_expression"})) {
    if (member.text() == "process.platform") patch.overwrite(member, "'linux'");
  }
  if (request.variant == Variant::traced) {
    recipe.files["dicegrid_recorder.cjs"] = recorder_file("recorder.cjs");
    recipe.run.insert(recipe.run.begin(), {"-r", "./dicegrid_recorder.cjs"});
  } else {
    recipe.inputs = {"--check", recipe.file_name};
  }
  add_common_edits(recipe, request, probes, patch);
  const std::string& copy = recipe.files[recipe.file_name] = patch.applied_to(request.tree.text());
  // runtime/script.ts runs this form of it.
  recipe.files[request.variant == Variant::mutants ? "dicegrid_mutants.js" : "dicegrid_body.js"] =
      as_function_body(copy, is_module);
  add_modules_beside(recipe, request, root, 0);
  if (!recipe.notes.empty()) recipe.batch.reset();
  return {recipe};
}

}  // namespace

const SourceLanguage& javascript_language() {
  static const SourceLanguage language{
      .id = "javascript",
      .extensions = {".js", ".cjs", ".mjs"},
      .grammar = grammar_of(tree_sitter_javascript(), {"javascript"}, dialect),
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
