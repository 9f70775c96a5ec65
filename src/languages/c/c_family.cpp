// C and C++, which share a compiler's ways, and which learners mix freely.
#include <algorithm>
#include <map>
#include <utility>

#include "core/say.hpp"
#include "languages/c/clashes.hpp"
#include "languages/c/messages.hpp"
#include "languages/c/portability.hpp"
#include "languages/c/variables.hpp"
#include "languages/language.hpp"

extern "C" const TSLanguage* tree_sitter_c();
extern "C" const TSLanguage* tree_sitter_cpp();

namespace dicegrid {
namespace {

constexpr std::string_view all_headers = "bits/stdc++.h";

constexpr Dialect dialect_with(std::string_view clear_table) {
  return {.is_compiled = true,
          .clear_table = clear_table,
          .variants = "dicegrid_variants",
          .count_step = " DICEGRID_STEP; ",
          .most_variant_bytes = 150000};
}

constexpr Dialect c_dialect = dialect_with("memset({0}, 0, sizeof({0}));");
// This needs no header, and suits a vector too.
constexpr Dialect cpp_dialect =
    dialect_with("for (auto& cells : {0}) for (auto&& cell : cells) cell = 0;");

const Probes probes{
    .start = "dicegrid_start({0});",
    .end = "{1}dicegrid_end({0});",
    .before_test = "dicegrid_test({0},(dicegrid_start({0}),(",
    .after_test = ")?1:0))",
    .before_value = "",
    .head = "if(dicegrid_head({0})){{1}}",
    .leave = "if(dicegrid_leave({0})){{1}}",
    .before_operand = "DICEGRID_OPERAND({0},(",
    .after_operand = "))",
    .mark = "dicegrid_mark({0});",
    .mark_in_stream = R"(if(dicegrid_open()){({1}<<"\1" "{0}" "\2").flush();})",
    // In the order of CForm.
    .watch = {"dicegrid_integers({0},&{1},sizeof({1}),0,0);",
              "dicegrid_integers({0},{1},sizeof({1}[0]),sizeof({1}),0);",
              "dicegrid_integers({0},{1},sizeof({1}[0][0]),sizeof({1}[0]),sizeof({1}));",
              "dicegrid_integers({0},{1},sizeof({1}[0]),7*sizeof({1}[0]),0);",
              "dicegrid_integers({0},{1},sizeof({1}[0][0]),sizeof({1}[0]),4*sizeof({1}[0]));",
              "DICEGRID_OBJECT({0},{1});"}};

std::string included_name(const Node& include) {
  const std::string_view path = include["path"].text();
  return path.size() < 2 ? "" : std::string(path.substr(1, path.size() - 2));
}

const SourceLanguage& c_or_cpp(const SyntaxTree& tree) {
  const auto is_of_cpp = [](const Node& include) {
    const std::string name = included_name(include);
    return name == all_headers ||
           (include["path"].is({"system_lib_string"}) && !contains(name, "."));
  };
  return std::ranges::any_of(tree.root().find_all({"preproc_include"}), is_of_cpp) ? cpp_language()
                                                                                   : c_language();
}

void add_headers_beside(Recipe& recipe, const Request& request, const Node& root,
                        std::size_t line) {
  for (const Node& include : root.find_all({"preproc_include"})) {
    const std::string name = included_name(include);
    if (is_one_of(name, {"stdafx.h", "pch.h", "conio.h", "windows.h", "Windows.h"})) {
      if (is_left_out_by_a_judge(include)) continue;
      recipe.files["stand-ins/" + name] = "";
      recipe.notes.push_back(not_portable(include, say({"remove that line", "그 줄을 지우세요"})));
    } else if (include["path"].is({"string_literal"})) {
      const std::size_t blamed = line != 0 ? line : include.line();
      if (const auto header = add_file_beside(recipe, request, name, blamed)) {
        add_headers_beside(recipe, request, header->root(), blamed);
      }
    }
  }
}

/// A header can be compiled ahead only if nothing above it could change its meaning.
bool starts_with_all_headers(const Node& root) {
  for (const Node& node : root.children()) {
    if (included_name(node) == all_headers) return true;
    const bool is_inert =
        node["path"].is({"system_lib_string"}) || node["name"].text() == "_CRT_SECURE_NO_WARNINGS";
    if (!is_inert) return false;
  }
  return false;
}

/// The stand-in builds in half the time of the real one. It gains a header that the source needs.
std::string stand_in_for(const Node& root) {
  static const std::map<std::string_view, std::string_view> rarer{
      {"any", "any"},           {"complex", "complex"},
      {"mt19937", "random"},    {"nullopt", "optional"},
      {"optional", "optional"}, {"regex", "regex"},
      {"span", "span"},         {"string_view", "string_view"},
      {"valarray", "valarray"}, {"variant", "variant"},
      {"views", "ranges"}};
  std::string text(runtime_file("all_headers.hpp"));
  for (const Node& name : root.find_all({"type_identifier", "namespace_identifier"})) {
    if (const auto header = rarer.find(name.text()); header != rarer.end()) {
      text.append("#include <").append(header->second) += ">\n";
    }
  }
  return text;
}

/// Puts this header of the runtime before the source, and the rest beside it.
void add_runtime(Recipe& recipe, const std::string& header) {
  const std::string folder = "dicegrid/";
  for (const char* name : {"batch.c", "mutants.c", "mutants.h", "recorder.c", "recorder.h"}) {
    recipe.files[folder + name] = recorder_file(name);
  }
  recipe.shared_source = folder + "runtime" + std::string(recipe.language->extensions[0]);
  recipe.files[recipe.shared_source] = runtime_file("runtime.c");
  recipe.inputs.insert(recipe.inputs.begin(), {"-include", folder + header, recipe.shared_source});
  recipe.batch.emplace();
  recipe.batch_needs_fork = true;
}

/// A compiler that lacks one of these flags goes without it.
void add_variant(Recipe& recipe, Variant variant) {
  const auto add = [&](Words flags) {
    recipe.flags.insert(recipe.flags.end(), flags.begin(), flags.end());
  };
  // GCC takes half a minute over the errors in 100 KB of garbage.
  if (variant != Variant::mutants) add({"-fmax-errors=20"});
  if (variant == Variant::plain) return add({"-O2", "-Wall"});
  // A variable with no value gets the same one in every copy, so that two can be compared.
  add({"-O0", "-w", "-pipe", "-ftrivial-auto-var-init=pattern"});
  // With the trap, no check needs a run-time library, which MinGW lacks.
  if (variant != Variant::traced) {
    add({"-fsanitize-undefined-trap-on-error", "-fsanitize=return"});
  }
  if (variant == Variant::checked) {
    add({"-fsanitize=bounds", "-D_GLIBCXX_ASSERTIONS"});
  }
  if (is_traced(variant)) {
    if (recipe.language == &cpp_language()) add({"-fno-access-control"});
    return add_runtime(recipe, "recorder.h");
  }
  add_runtime(recipe, "mutants.h");
  // A variant may be copied over a constant table.
  if (recipe.language == &c_language()) add({"-Dconst="});
}

Recipe recipe_for(const Request& request, const SourceLanguage& language,
                  std::string_view standard) {
  const bool is_cpp = &language == &cpp_language();
  const Node root = request.tree.root();
  Recipe recipe{&language, is_cpp ? "solution.cpp" : "solution.c", {}};
  recipe.flags = {"-std=" + std::string(standard), "-DONLINE_JUDGE", "-DBOJ"};
  if (!is_cpp) {
    // The judge's GCC only warned of what newer compilers refuse.
    recipe.flags.insert(
        recipe.flags.end(),
        {"-fpermissive", "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
         "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types"});
  }
  recipe.inputs = {recipe.file_name, "-o", "solution.exe", "-lm"};
  // The judge's stack is far larger than Windows' own, and another MinGW's DLLs may be on PATH.
  recipe.windows_flags = {"-static", "-Wl,--stack,268435456"};

  Patch patch;
  add_common_edits(recipe, request, probes, patch);
  allow_visual_studio(recipe, root, patch);
  keep_temporary_files_inside(recipe, root, patch);
  if constexpr (sizeof(long) < 8) widen_long(root, patch);
  std::string& copy = recipe.files[recipe.file_name] = patch.applied_to(request.tree.text());
  if (request.variant != Variant::plain) copy = with_own_names_apart(copy, request.tree, is_cpp);
  if (is_cpp && request.extension == ".c") {
    recipe.notes.push_back(
        {"not-portable",
         say({"this is C++ in a .c file. It was judged as C++, so choose C++ when you submit.",
              ".c 파일이지만 내용은 C++입니다. C++로 채점했으니, 제출할 때도 언어를 C++로 고르세요."})});
  }
  add_headers_beside(recipe, request, root, 0);
  add_variant(recipe, request.variant);
  // Apple's Clang has no bits/stdc++.h. Only the copy that is judged needs the real one.
  recipe.files["stand-ins/" + std::string(all_headers)] = stand_in_for(root);
  const bool is_judged = request.variant == Variant::plain;
  recipe.inputs.insert(recipe.inputs.begin(), {is_judged ? "-idirafter" : "-I", "stand-ins"});
  if (is_cpp && is_judged && starts_with_all_headers(root)) recipe.shared_header = all_headers;
  return recipe;
}

Recipe for_lenient_clang(Recipe recipe) {
  recipe.flags.insert(
      recipe.flags.end(),
      {"-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal",
       "-Wno-non-pod-varargs", "-Wno-error=parentheses", "-Wno-error=return-type"});
  recipe.may_help = needs_lenient_clang;
  return recipe;
}

std::vector<Recipe> cpp_recipes(const Request& request) {
  const Recipe usual = recipe_for(request, cpp_language(), "gnu++17");
  // MinGW-w64 8.1 cannot build its own bits/stdc++.h as C++17.
  Recipe with_stand_in = usual;
  with_stand_in.inputs[0] = "-I";
  with_stand_in.shared_header = "";
  with_stand_in.may_help = has_a_broken_header;
  std::vector<Recipe> recipes{usual, with_stand_in, for_lenient_clang(usual)};
  for (const std::string year : {"14", "20"}) {
    Recipe& other = recipes.emplace_back(usual);
    // Older compilers know C++20 only by its working name.
    other.flags[0] = year == "20" ? "-std=gnu++2a" : "-std=gnu++14";
    other.notes.push_back(
        {"other-standard",
         say({"it builds as C++{0} and not as C++17, so choose C++{0} when you submit.",
              "C++17에서는 컴파일되지 않고 C++{0}에서만 됩니다. 제출할 때 언어를 C++{0} 버전으로 고르세요."},
             year)});
  }
  return recipes;
}

std::vector<Recipe> c_recipes(const Request& request) {
  const Recipe usual = recipe_for(request, c_language(), "gnu11");
  return {usual, for_lenient_clang(usual)};
}

Tool compiler(std::vector<std::string_view> names) {
  const std::string_view package = names.front();
  return {std::move(names), Tool::Runtime::built_file, "BrechtSanders.WinLibs.POSIX.UCRT", package,
          "xcode-select --install"};
}

}  // namespace

const SourceLanguage& c_language() {
  static const SourceLanguage language{
      .id = "c",
      .extensions = {".c"},
      .grammar = grammar_of(tree_sitter_c(), {"c_family", "c"}, c_dialect, with_plain_loops),
      .tool = compiler({"gcc", "cc", "clang"}),
      .trivial_program = runtime_file("trivial.c"),
      .variables = c_variables,
      .recipes = c_recipes,
      .has_checked_build = true,
      .in_users_terms = without_flag_warnings,
      .warnings = c_warnings,
      .really_in = c_or_cpp,
      .rule_out_compiler = rule_out_clang};
  return language;
}

const SourceLanguage& cpp_language() {
  static const SourceLanguage language{
      .id = "cpp",
      .extensions = {".cpp", ".cc", ".cxx", ".c++"},
      .grammar = grammar_of(tree_sitter_cpp(), {"c_family", "cpp"}, cpp_dialect, with_plain_loops),
      .tool = compiler({"g++", "c++", "clang++"}),
      .trivial_program = runtime_file("trivial.cpp"),
      .variables = c_variables,
      .recipes = cpp_recipes,
      .has_checked_build = true,
      .in_users_terms = without_flag_warnings,
      .warnings = c_warnings,
      .rule_out_compiler = rule_out_clang};
  return language;
}

}  // namespace dicegrid
