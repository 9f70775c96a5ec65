// Java as people keep it: in a package, with any class name, in Korean, under any file name.
#include <utf8.h>

#include <algorithm>
#include <charconv>

#include "core/say.hpp"
#include "languages/language.hpp"

extern "C" const TSLanguage* tree_sitter_java();

namespace dicegrid {
namespace {

// A character in a name is spelt as this, its code in decimal, and an underscore.
constexpr std::string_view escape = "_u0";

const Words classes{"class_declaration", "enum_declaration", "record_declaration",
                    "interface_declaration"};

// A method holds at most 64 KB of code.
constexpr Dialect dialect{.is_compiled = true,
                          .can_shadow = false,
                          .variants = "dicegrid.Mutants.variants",
                          .count_step = "dicegrid.Mutants.step();",
                          .most_variant_bytes = 120000,
                          .most_function_bytes = 75000};

const Probes probes{.start = "dicegrid.Recorder.start({0});",
                    .end = "{1}dicegrid.Recorder.end({0});",
                    .before_test = "dicegrid.Recorder.test(dicegrid.Recorder.start({0}),",
                    .after_test = ")",
                    .before_value = "",
                    .head = "if(dicegrid.Recorder.head({0})){{1}}",
                    .leave = "if(dicegrid.Recorder.leave({0})){{1}}",
                    .before_operand = "dicegrid.Recorder.operand({0},",
                    .after_operand = ")",
                    .mark = "",
                    .mark_in_stream = "dicegrid.Recorder.mark({0},{1});",
                    .watch = {"dicegrid.Recorder.watch({0},{1});"}};

/// Class names become file names, which LC_ALL=C cannot spell in Hangul.
std::string in_ascii(std::string_view name) {
  std::string text;
  for (const char32_t code : utf8::utf8to32(name)) {
    if (code < 0x80) {
      text += static_cast<char>(code);
    } else {
      text.append(escape).append(std::to_string(std::uint32_t{code})) += '_';
    }
  }
  return text;
}

std::string with_ascii_names(const std::string& source) {
  if (in_ascii(source) == source) return source;
  const SyntaxTree tree(source, java_language().grammar);
  Patch patch;
  for (const Node& name : tree.root().find_all({"identifier", "type_identifier"})) {
    patch.replace(name.start(), name.end(), in_ascii(name.text()));
  }
  return patch.applied_to(source);
}

std::string with_original_names(std::string_view message) {
  std::string text;
  while (!message.empty()) {
    std::uint32_t code = 0;
    const char* const end = message.data() + message.size();
    const char* const stop = message.starts_with(escape)
                                 ? std::from_chars(message.data() + escape.size(), end, code).ptr
                                 : end;
    if (stop != end && *stop == '_' && code >= 0x80 && code < 0xD800) {
      utf8::append(code, std::back_inserter(text));
      message.remove_prefix(static_cast<std::size_t>(stop + 1 - message.data()));
    } else {
      text += message[0];
      message.remove_prefix(1);
    }
  }
  return text;
}

bool has_modifier(const Node& declaration, std::string_view word) {
  const Node modifiers = declaration.child(0);
  if (!modifiers.is({"modifiers"})) return false;
  // Keywords have no type.
  return std::ranges::count(modifiers.find_all({""}), word, &Node::text) != 0;
}

Node public_class(const Node& root) {
  for (const Node& node : root.children()) {
    if (node.is(classes) && has_modifier(node, "public")) return node;
  }
  return {};
}

/// Of several, the judge would run Main's; failing that, an editor would run the public one.
std::string class_with_main(const Node& root) {
  std::string best = "Main";
  int best_claim = -1;
  for (const Node& method : root.find_all({"method_declaration"})) {
    if (method["name"].text() != "main" || !method.enclosing(classes)) continue;
    std::string name;
    for (Node owner = method.enclosing(classes); owner; owner = owner.enclosing(classes)) {
      name.insert(0, std::string(owner["name"].text()) + (name.empty() ? "" : "$"));
    }
    const int claim = (has_modifier(method, "static") ? 4 : 0) + (name == "Main" ? 2 : 0) +
                      (name == public_class(root)["name"].text() ? 1 : 0);
    if (claim > best_claim) best = name;
    best_claim = std::max(best_claim, claim);
  }
  return best;
}

Variable field(const Node& name, const Node& declaration) {
  const bool is_static = has_modifier(declaration, "static");
  Variable variable{name, declaration.parent(),
                    is_static ? Variable::Kind::global : Variable::Kind::instance_field, true};
  const Node owner = declaration.parent().parent();
  // A final field without a value cannot be read until its constructor has set it.
  const bool is_blank = has_modifier(declaration, "final") && !name.parent()["value"];
  if (owner.is(classes) && !is_blank) {
    variable.accessors = {{std::string(owner["name"].text()) + (is_static ? "." : ".this.") +
                           std::string(name.text())}};
  }
  return variable;
}

std::vector<Variable> variables(const SyntaxTree& tree) {
  std::vector<Variable> found;
  for (const Node& node : tree.root().find_all(
           {"variable_declarator", "formal_parameter", "enhanced_for_statement"})) {
    const Node name = node["name"];
    const Node parent = node.parent();
    const std::vector<Accessor> plain{{std::string(name.text())}};
    if (node.is({"enhanced_for_statement"})) {
      found.push_back({name, node, Variable::Kind::local, false, plain});
    } else if (node.is({"formal_parameter"})) {
      found.push_back({name, parent.parent(), Variable::Kind::parameter, false, plain});
    } else if (parent.is({"field_declaration"})) {
      found.push_back(field(name, parent));
    } else if (parent.is({"local_variable_declaration"})) {
      const Node scope =
          node.enclosing({"block", "constructor_body", "for_statement", "switch_block"});
      const bool is_blank = has_modifier(parent, "final") && !node["value"];
      found.push_back(
          {name, scope, Variable::Kind::local, false, is_blank ? std::vector<Accessor>{} : plain});
    } else {
      continue;
    }
    const Node type = node["type"] ? node["type"] : parent["type"];
    found.back().type.append(type.text()).append(node["dimensions"].text());
    std::erase(found.back().type, ' ');
    found.back().is_constant = has_modifier(parent, "final");
  }
  return found;
}

/// Java refuses to read a local that may not be assigned, as a watch or a mutant would.
void give_locals_values(const Node& root, Patch& patch) {
  for (const Node& declaration : root.find_all({"local_variable_declaration"})) {
    const Node type = declaration["type"];
    const char* value = type.is({"boolean_type"}) ? "=false" : "=0";
    const bool is_primitive = type.is({"integral_type", "floating_point_type", "boolean_type"});
    for (const Node& declarator : declaration.fields("declarator")) {
      if (declarator["value"] || has_modifier(declaration, "final")) continue;
      patch.insert(declarator.end(), is_primitive && !declarator["dimensions"] ? value : "=null");
    }
  }
}

/// A mutant may lack its return, and must not end the process that the others share.
void make_room_for_mutants(const Node& root, Patch& patch) {
  for (const Node& method : root.find_all({"method_declaration"})) {
    if (!method["body"] || method["type"].is({"void_type"})) continue;
    patch.insert(method["body"].start(), "{if(true)");
    patch.insert(method["body"].end(), "throw new Error();}");
  }
  for (const Node& call : root.find_all({"method_invocation"})) {
    if (call["object"].text() == "System" && call["name"].text() == "exit") {
      patch.overwrite(call["object"], "dicegrid.Mutants");
    }
  }
}

/// Java 25 also starts a main that is not public or not static, or has no parameter (JEP 512).
std::vector<ReportNote> notes_on_main(const Node& root) {
  std::size_t line = 0;
  for (const Node& method : root.find_all({"method_declaration"})) {
    if (method["name"].text() != "main") continue;
    const bool is_public = has_modifier(method, "public") || method.parent().is({"interface_body"});
    if (is_public && has_modifier(method, "static") && method["parameters"].child(0) &&
        method.enclosing(classes)) {
      return {};
    }
    line = method["name"].line();
  }
  if (line == 0) return {};
  return {
      {"not-portable",
       say({"only Java 25 and later start the main on line {0}. Before you submit, write it in a class as public static void main(String[] args).",
            "{0}번 줄의 main은 Java 25부터만 실행됩니다. 제출하기 전에 클래스 안의 public static void main(String[] args) 형태로 바꾸세요."},
           line),
       line}};
}

std::optional<Text> tip_for(const std::string& main_class, bool has_package) {
  std::vector<Text> steps;
  if (main_class != "Main") {
    steps.push_back(say({"name the class Main", "클래스 이름을 Main으로 바꾸세요"}));
  }
  if (has_package) steps.push_back(say({"remove the package line", "package 줄을 지우세요"}));
  if (steps.empty()) return std::nullopt;
  return say({"before you submit it: {0}.", "제출하기 전에: {0}."}, join(steps, ", "));
}

void add_classes_beside(Recipe& recipe, const Request& request, const Node& root,
                        std::size_t line) {
  std::vector<std::string_view> declared;
  for (const Node& type : root.find_all(classes)) declared.push_back(type["name"].text());
  for (const Node& name : root.find_all({"type_identifier", "identifier"})) {
    const std::string_view word = name.text();
    const bool could_be_a_class = name.is({"type_identifier"}) || name.parent()["object"] == name;
    if (!could_be_a_class || std::ranges::count(declared, word) != 0) continue;
    declared.push_back(word);
    const std::string file = std::string(word) + ".java";
    const std::size_t blamed = line != 0 ? line : name.line();
    if (const std::optional<SyntaxTree> tree = add_file_beside(recipe, request, file, blamed)) {
      recipe.files[in_ascii(file)] = with_ascii_names(tree->text());
      recipe.inputs.push_back(in_ascii(file));
      add_classes_beside(recipe, request, tree->root(), blamed);
    }
  }
}

std::vector<Recipe> recipes(const Request& request) {
  const Node root = request.tree.root();
  const Variant variant = request.variant;
  const Node name = public_class(root)["name"];
  Recipe recipe{&java_language(), in_ascii(name ? name.text() : "Main") + ".java", {}};
  recipe.inputs = {recipe.file_name};
  const auto add_runtime = [&](const std::string& file) {
    recipe.files[recipe.inputs.emplace_back("dicegrid/" + file)] = recorder_file(file);
  };
  add_runtime("Batch.java");
  add_runtime("Mutants.java");
  Patch patch;
  if (variant != Variant::plain) give_locals_values(root, patch);
  if (variant == Variant::traced) add_runtime("Recorder.java");
  if (variant == Variant::mutants) {
    make_room_for_mutants(root, patch);
    recipe.flags = {"-Xmaxerrs", "9999"};
  }
  // Their runs are too short to repay the optimising compiler.
  if (variant != Variant::plain) recipe.run = {"-XX:TieredStopAtLevel=1"};
  add_common_edits(recipe, request, probes, patch);
  recipe.files[recipe.file_name] = with_ascii_names(patch.applied_to(request.tree.text()));

  // Verifying classes takes a fifth of a build, and most of a short run. They are all javac's own.
  for (const std::string option :
       {"-XX:+IgnoreUnrecognizedVMOptions", "-XX:-PrintWarnings", "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-BytecodeVerificationRemote", "-XX:+UseSerialGC", "-XX:-UsePerfData",
        "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
        "-Dsun.stderr.encoding=UTF-8"}) {
    recipe.flags.push_back("-J" + option);
    recipe.run.push_back(option);
  }
  // Joining strings the newer way costs every start of a JVM tens of milliseconds.
  recipe.flags.insert(recipe.flags.end(),
                      {"-J-XX:TieredStopAtLevel=1", "-J-XX:NewSize=64m", "-XDstringConcat=inline",
                       "-proc:none", "-encoding", "UTF-8", "-cp", ".", "-d", "."});
  recipe.run.insert(recipe.run.end(), {"-Xmx{heap}m", "-Xss512m", "-DONLINE_JUDGE=1", "-DBOJ=1",
                                       "-Djava.io.tmpdir=.", "-cp", "../build"});
  // getResourceAsStream then finds a file in the run's folder, with no separator to choose.
  if (!recipe.local_files.empty()) recipe.run.emplace_back("-Xbootclasspath/a:.");
  const std::vector<Node> packages = root.find_all({"package_declaration"});
  const std::string main_class = class_with_main(root);
  const std::string package =
      packages.empty() ? "" : std::string(packages[0].child(0).text()) + '.';
  recipe.batch = recipe.run;
  recipe.run.push_back(in_ascii(package + main_class));
  recipe.batch->insert(recipe.batch->end(), {"dicegrid.Batch", recipe.run.back()});
  recipe.tip = tip_for(main_class, !packages.empty());
  recipe.notes = notes_on_main(root);

  // A study folder may hold an unrelated Queue.java, so the file is tried alone first.
  Recipe with_others = recipe;
  add_classes_beside(with_others, request, root, 0);
  if (with_others.notes.size() == recipe.notes.size()) return {recipe};
  return {recipe, with_others};
}

}  // namespace

const SourceLanguage& java_language() {
  static const SourceLanguage language{.id = "java",
                                       .extensions = {".java"},
                                       .grammar = grammar_of(tree_sitter_java(), {"java"}, dialect),
                                       // Homebrew's own openjdk is never put on the PATH.
                                       .tool = {{"javac"},
                                                Tool::Runtime::java,
                                                "Microsoft.OpenJDK.17",
                                                "default-jdk-headless",
                                                "brew install --cask temurin",
                                                "",
                                                "JAVA_HOME"},
                                       .time_factor = 2,
                                       .extra_seconds = 1,
                                       .extra_memory_mb = 256,
                                       .trivial_program = runtime_file("Trivial.java"),
                                       .variables = variables,
                                       .recipes = recipes,
                                       .in_users_terms = with_original_names};
  return language;
}

}  // namespace dicegrid
