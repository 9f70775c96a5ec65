// C and C++, which share a compiler's ways, and which learners mix freely.
#include <algorithm>
#include <utility>

#include "core/say.hpp"
#include "languages/c/variables.hpp"
#include "languages/language.hpp"
#include "source/instrument.hpp"

extern "C" const TSLanguage* tree_sitter_c();
extern "C" const TSLanguage* tree_sitter_cpp();

namespace dicegrid {
namespace {

constexpr std::string_view all_headers = "bits/stdc++.h";

const Probes probes{
    .start = "dicegrid_start({0});",
    .end = "{1}dicegrid_end({0});",
    .before_test = "dicegrid_test({0},(dicegrid_start({0}),(",
    .after_test = ")?1:0))",
    .before_value = "",
    .head = "if(dicegrid_head({0})){{1}}",
    .leave = "if(dicegrid_leave({0})){{1}}",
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

bool is_written_in_cpp(const Node& root) {
  return std::ranges::any_of(root.find_all({"preproc_include"}), [](const Node& include) {
    const std::string name = included_name(include);
    return name == all_headers ||
           (include["path"].is({"system_lib_string"}) && !contains(name, "."));
  });
}

ReportNote not_portable(const Node& place, const Text& advice) {
  return {
      "not-portable",
      say({"line {0} works in Visual Studio and not on a judge. The logic was judged here; before you submit, {1}.",
           "{0}번 줄은 Visual Studio에서만 되고 채점기에서는 안 됩니다. 여기서는 풀이만 채점했으니, 제출하기 전에 {1}."},
          place.line(), advice),
      place.line()};
}

/// Finds what only Microsoft's compiler takes. runtime/visual_studio.h lets it build unchanged.
std::vector<ReportNote> visual_studio_habits(const Node& root, bool is_cpp) {
  std::vector<ReportNote> notes;
  std::vector<std::string_view> seen;
  for (const Node& name : root.find_all({"identifier", "type_identifier"})) {
    const std::string_view word = name.text();
    if (std::ranges::count(seen, word) != 0 || name.enclosing({"preproc_def"})) continue;
    const std::size_t before = notes.size();
    if (is_one_of(word, {"scanf_s", "printf_s", "fscanf_s", "freopen_s", "fopen_s", "__int64"})) {
      const std::string_view plain = word[0] == '_' ? "long long" : word.substr(0, word.size() - 2);
      notes.push_back(not_portable(
          name, say({"write {1} in place of {0}", "{0} 대신 {1} 표기를 쓰세요"}, word, plain)));
    } else if (word == "system" && contains_any(name.parent().text(), {"pause", "PAUSE", "cls"})) {
      notes.push_back(not_portable(name, say({"remove that line", "그 줄을 지우세요"})));
    } else if (word == "main" && is_cpp && name.parent().parent()["type"].text() == "void") {
      notes.push_back(
          not_portable(name, say({"make main return int", "main의 반환형을 int로 바꾸세요"})));
    }
    if (notes.size() != before) seen.push_back(word);
  }
  return notes;
}

void add_headers_beside(Recipe& recipe, const Request& request, const Node& root,
                        std::size_t line) {
  for (const Node& include : root.find_all({"preproc_include"})) {
    const std::string name = included_name(include);
    if (is_one_of(name, {"stdafx.h", "pch.h", "conio.h", "windows.h", "Windows.h"})) {
      if (include.enclosing({"preproc_ifdef", "preproc_if"})) continue;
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
        node["path"].is({"system_lib_string"}) || contains(node.text(), "_CRT_SECURE");
    if (!is_inert) return false;
  }
  return false;
}

/// The stand-in builds in half the time of the real one, and holds what solutions use.
bool needs_real_all_headers(std::string_view source, std::string_view standard) {
  return standard == "gnu++2a" ||
         contains_any(source, {"random", "mt19937", "regex", "complex", "valarray", "thread",
                               "mutex", "variant", "atomic", "future", "locale", "setjmp", "signal",
                               "va_list", "typeid", "wchar", "_chars", "any", "__"});
}

void add_variant(Recipe& recipe, Variant variant, bool is_cpp) {
  std::vector<std::string>& flags = recipe.flags;
  if (!variant.checked && !variant.traced) {
    flags.insert(flags.end(), {"-O2", "-Wall"});
    return;
  }
  flags.insert(flags.end(), {"-O0", "-w"});
  if (variant.checked) {
    // None of these needs a run-time library, which MinGW lacks.
    flags.insert(flags.end(), {"-ftrivial-auto-var-init=pattern", "-fsanitize=bounds,return",
                               "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS"});
  }
  if (!variant.traced) return;
  if (is_cpp) flags.emplace_back("-fno-access-control");
  const std::string recorder = is_cpp ? "dicegrid_recorder.cpp" : "dicegrid_recorder.c";
  recipe.files["dicegrid_recorder.h"] = runtime_file("recorder.h");
  recipe.files[recorder] = runtime_file("recorder.c");
  recipe.inputs.insert(recipe.inputs.begin(), {"-include", "dicegrid_recorder.h", recorder});
}

Recipe recipe_for(const Request& request, const SourceLanguage& language,
                  std::string_view standard) {
  const bool is_cpp = &language == &cpp_language();
  const Node root = request.outline.tree.root();
  Recipe recipe{&language, is_cpp ? "solution.cpp" : "solution.c", {}};
  recipe.flags = {"-std=" + std::string(standard), "-DONLINE_JUDGE", "-DBOJ"};
  if (!is_cpp) {
    // The judge's GCC only warned of what newer compilers refuse.
    recipe.flags.insert(
        recipe.flags.end(),
        {"-fpermissive", "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
         "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types"});
  }
  // Apple's Clang has no bits/stdc++.h.
  recipe.files["stand-ins/" + std::string(all_headers)] = runtime_file("all_headers.hpp");
  recipe.inputs = {recipe.file_name, "-o", "solution.exe", "-lm"};
  // The judge's stack is far larger than Windows' own, and another MinGW's DLLs may be on PATH.
  recipe.windows_flags = {"-static", "-Wl,--stack,268435456"};

  Edits edits;
  recipe.notes = visual_studio_habits(root, is_cpp);
  if (!recipe.notes.empty()) {
    recipe.files["dicegrid_visual_studio.h"] = runtime_file("visual_studio.h");
    recipe.inputs.insert(recipe.inputs.begin(), {"-include", "dicegrid_visual_studio.h"});
  }
  for (const Statement& function : request.outline.statements) {
    const Node type = function.node["type"];
    if (is_cpp && function.name == "main" && type.text() == "void") edits.replace(type, "int");
  }
  add_headers_beside(recipe, request, root, 0);
  if (is_cpp && starts_with_all_headers(root)) recipe.shared_header = all_headers;
  add_variant(recipe, request.variant, is_cpp);
  const bool is_judged = !request.variant.checked && !request.variant.traced;
  const bool prefers_stand_in = !is_judged && !needs_real_all_headers(root.text(), standard);
  recipe.inputs.insert(recipe.inputs.begin(),
                       {prefers_stand_in ? "-I" : "-idirafter", "stand-ins"});
  if (request.variant.traced) instrument(request.outline, probes, edits);
  recipe.files[recipe.file_name] = edits.applied_to(request.outline.tree.text());
  return recipe;
}

std::vector<Recipe> cpp_recipes(const Request& request) {
  std::vector<Recipe> recipes{recipe_for(request, cpp_language(), "gnu++17")};
  for (const std::string year : {"14", "20"}) {
    // Older compilers know C++20 only by its working name.
    recipes.push_back(recipe_for(request, cpp_language(), year == "20" ? "gnu++2a" : "gnu++14"));
    recipes.back().notes.push_back(
        {"other-standard",
         say({"it builds as C++{0} and not as C++17, so choose C++{0} when you submit.",
              "C++17에서는 컴파일되지 않고 C++{0}에서만 됩니다. 제출할 때 언어를 C++{0} 버전으로 고르세요."},
             year)});
  }
  return recipes;
}

std::vector<Recipe> c_recipes(const Request& request) {
  if (!is_written_in_cpp(request.outline.tree.root())) {
    return {recipe_for(request, c_language(), "gnu11")};
  }
  const SyntaxTree tree(request.outline.tree.text(), tree_sitter_cpp);
  std::vector<Recipe> recipes = cpp_recipes(
      {outline_of(tree, c_variables(tree)), request.extension, request.beside, request.variant});
  for (Recipe& recipe : recipes) {
    recipe.notes.push_back(
        {"not-portable",
         say({"this is C++ in a .c file. It was judged as C++, so choose C++ when you submit.",
              ".c 파일이지만 내용은 C++입니다. C++로 채점했으니, 제출할 때도 언어를 C++로 고르세요."})});
  }
  return recipes;
}

std::optional<Text> meaning_of_warning(std::string_view message) {
  const auto has = [&](Words signs) { return contains_any(message, signs); };
  if (has({"-Wreturn-type"})) {
    return say({"this function can end without returning a value",
                "이 함수가 값을 반환하지 않고 끝날 수 있습니다"});
  }
  if (has({"-Wuninitialized"})) {
    return say(
        {"this reads a variable that has no value yet", "아직 값을 넣지 않은 변수를 읽습니다"});
  }
  if (has({"-Wformat"}) && has({"int*", "int *"})) {
    return say({"the format does not fit its argument; is an & missing?",
                "서식과 인자가 맞지 않습니다. &를 빠뜨리지 않았나요?"});
  }
  if (has({"-Wmisleading-indentation"}) && has({"does not guard", "not part of"})) {
    return say({"without braces, this governs only the first statement after it",
                "중괄호가 없어서 바로 뒤의 한 문장에만 적용됩니다"});
  }
  if (has({"-Waddress]", "-Wpointer-bool-conversion"})) {
    return say(
        {"this names a function or array without calling or indexing it, so it is always true",
         "함수나 배열의 이름만 쓰고 호출하지 않아 항상 참입니다"});
  }
  if (has({"-Wparentheses"}) && has({"assignment"})) {
    return say({"this condition assigns with =; did you mean ==?",
                "조건 안에서 =로 대입합니다. ==를 쓰려던 것 아닌가요?"});
  }
  if (has({"-Wbool-compare"}) || (has({"-Wparentheses"}) && has({"mathematical meaning"}))) {
    return say({"a < b < c does not test a range in C or C++; join two tests with &&",
                "C와 C++에서 a < b < c는 범위 검사가 아닙니다. 두 비교를 &&로 이으세요"});
  }
  if (has({"-Wunused-value", "-Wunused-comparison"})) {
    return say({"this works out a value and then drops it; is == meant to be =?",
                "값을 계산만 하고 버립니다. = 대신 ==를 쓰지 않았나요?"});
  }
  if (has({"-Wmemset-elt-size", "-Wsizeof-pointer-memaccess", "-Wsizeof-array-argument"})) {
    return say({"this size is not that of the whole array in bytes",
                "이 크기는 배열 전체의 바이트 수가 아닙니다"});
  }
  return std::nullopt;
}

std::vector<LineFinding> warnings(std::string_view messages, std::string_view file) {
  std::vector<LineFinding> found;
  while (!messages.empty()) {
    const std::string_view message = take_line(messages);
    const std::vector<std::size_t> lines = lines_named(message, file);
    const std::optional<Text> meaning = meaning_of_warning(message);
    if (lines.empty() || !meaning) continue;
    found.push_back({lines[0], say({"The compiler warns: {0}", "컴파일러 경고: {0}"}, *meaning)});
  }
  return found;
}

Tool compiler(std::vector<std::string_view> names) {
  const std::string_view package = names.front();
  return {std::move(names), Tool::Runtime::built_file, "BrechtSanders.WinLibs.POSIX.UCRT", package,
          "xcode-select --install"};
}

}  // namespace

const SourceLanguage& c_language() {
  static const SourceLanguage language{.id = "c",
                                       .extensions = {".c"},
                                       .grammar = tree_sitter_c,
                                       .tool = compiler({"gcc", "cc", "clang"}),
                                       .trivial_program = runtime_file("trivial.c"),
                                       .variables = c_variables,
                                       .recipes = c_recipes,
                                       .has_checked_build = true,
                                       .warnings = warnings};
  return language;
}

const SourceLanguage& cpp_language() {
  static const SourceLanguage language{.id = "cpp",
                                       .extensions = {".cpp", ".cc", ".cxx", ".c++"},
                                       .grammar = tree_sitter_cpp,
                                       .tool = compiler({"g++", "c++", "clang++"}),
                                       .trivial_program = runtime_file("trivial.cpp"),
                                       .variables = c_variables,
                                       .recipes = cpp_recipes,
                                       .has_checked_build = true,
                                       .warnings = warnings};
  return language;
}

}  // namespace dicegrid
