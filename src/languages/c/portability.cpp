#include "languages/c/portability.hpp"

#include <algorithm>
#include <set>

#include "core/say.hpp"

namespace dicegrid {

ReportNote not_portable(const Node& place, const Text& advice) {
  return {
      "not-portable",
      say({"line {0} works in Visual Studio and not on a judge. The logic was judged here; before you submit, {1}.",
           "{0}번 줄은 Visual Studio에서만 되고 채점기에서는 안 됩니다. 여기서는 풀이만 채점했으니, 제출하기 전에 {1}."},
          place.line(), advice),
      place.line()};
}

bool is_left_out_by_a_judge(const Node& node) {
  Node root = node;
  while (root.parent()) root = root.parent();
  const std::vector<Node> macros = root.find_all({"preproc_def"});
  const Words conditionals{"preproc_if", "preproc_ifdef"};
  for (Node test = node.enclosing(conditionals); test; test = test.enclosing(conditionals)) {
    std::string_view rest = test.text();
    const std::string_view line = take_line(rest);
    const bool is_defined =
        contains_any(line, {"ONLINE_JUDGE", "BOJ", "linux", "unix", "__GNUC__", "__cplusplus"}) ||
        test["condition"].text() == "1" || std::ranges::any_of(macros, [&](const Node& macro) {
          return macro.start() < test.start() && contains(line, macro["name"].text());
        });
    const bool holds = is_defined != contains_any(line, {"ifndef", "!"});
    if (holds == test["alternative"].holds(node)) return true;
  }
  return false;
}

void keep_temporary_files_inside(Recipe& recipe, const Node& root, Patch& patch) {
  const std::string header = "dicegrid_temporary.h";
  for (const Node& call : root.find_all({"call_expression"})) {
    if (!is_one_of(call["function"].text(), {"tmpfile", "std::tmpfile"})) continue;
    patch.overwrite(call["function"], "dicegrid_tmpfile");
    if (recipe.files.emplace(header, runtime_file("temporary.h")).second) {
      recipe.inputs.insert(recipe.inputs.begin(), {"-include", header});
    }
  }
}

void allow_visual_studio(Recipe& recipe, const Node& root, Patch& patch) {
  std::set<std::string_view> seen;
  bool needs_header = false;
  for (const Node& name : root.find_all({"identifier", "type_identifier"})) {
    const std::string_view word = name.text();
    const Node type = word == "main" ? name.parent().parent()["type"] : Node();
    const std::string_view command = word == "system" ? name.parent()["arguments"].text() : "";
    Text advice;
    if (is_one_of(word, {"scanf_s", "printf_s", "fscanf_s", "freopen_s", "fopen_s", "__int64"})) {
      const std::string_view plain = word[0] == '_' ? "long long" : word.substr(0, word.size() - 2);
      advice = say({"write {1} in place of {0}", "{0} 대신 {1} 표기를 쓰세요"}, word, plain);
    } else if (is_one_of(command, {"(\"pause\")", "(\"PAUSE\")", "(\"cls\")"})) {
      advice = say({"remove that line", "그 줄을 지우세요"});
    } else if (type.text() == "void" && recipe.language == &cpp_language()) {
      advice = say({"make main return int", "main의 반환형을 int로 바꾸세요"});
      patch.overwrite(type, "int");
    }
    if (advice.english.empty() || name.enclosing({"preproc_def"})) continue;
    // This machine may still compile what a judge leaves out, as under #ifdef _WIN32.
    needs_header = true;
    if (!is_left_out_by_a_judge(name) && seen.insert(word).second) {
      recipe.notes.push_back(not_portable(name, advice));
    }
  }
  if (!needs_header) return;
  recipe.files["dicegrid_visual_studio.h"] = runtime_file("visual_studio.h");
  recipe.inputs.insert(recipe.inputs.begin(), {"-include", "dicegrid_visual_studio.h"});
}

void widen_long(const Node& root, Patch& patch) {
  for (const Node& node : root.find_all({"sized_type_specifier", "preproc_arg", "number_literal",
                                         "identifier", "string_content"})) {
    const std::string_view text = trimmed(node.text());
    const bool has_one_long = node.is({"sized_type_specifier"}) &&
                              node["type"].text() != "double" &&
                              std::ranges::count(node.find_all({""}), "long", &Node::text) == 1;
    if (has_one_long || (node.is({"preproc_arg"}) && text == "long")) {
      patch.insert(node.start(), "long ");
    } else if (node.is({"number_literal"}) && text.find_first_of("lL") == text.size() - 1) {
      patch.insert(node.end(), std::string(1, text.back()));
    } else if (is_one_of(text, {"LONG_MAX", "LONG_MIN"})) {
      patch.insert(node.start(), "L");
    } else if (node.is({"string_content"}) && contains_any(text, {"%ld", "%lu"})) {
      patch.replace(node.start(), node.end(),
                    replaced(replaced(node.text(), "%ld", "%lld"), "%lu", "%llu"));
    }
  }
}

namespace {

/// Those that stand for the head of a for loop.
std::set<std::string_view> loop_macros_in(const SyntaxTree& tree) {
  std::set<std::string_view> macros;
  for (const Node& macro : tree.root().find_all({"preproc_function_def"})) {
    const std::string_view body = trimmed(macro["value"].text());
    if (trimmed(body.substr(0, body.find('('))) == "for" && body.ends_with(')')) {
      macros.insert(macro["name"].text());
    }
  }
  return macros;
}

}  // namespace

std::optional<std::string> with_plain_loops(const SyntaxTree& tree) {
  const std::set<std::string_view> macros = loop_macros_in(tree);
  if (macros.empty()) return std::nullopt;
  std::string text = tree.text();
  for (const Node& name : tree.root().find_all({"identifier", "type_identifier"})) {
    if (!macros.contains(name.text()) || name.parent().is({"preproc_function_def"})) continue;
    std::size_t end = text.find_first_not_of(' ', name.end());
    if (end == std::string::npos || text[end] != '(') continue;
    for (int depth = 0; end < text.size() && text[end] != '\n'; ++end) {
      depth += (text[end] == '(' ? 1 : 0) - (text[end] == ')' ? 1 : 0);
      if (depth == 0) break;
    }
    std::string head = "for(;;";
    if (end - name.start() < head.size()) continue;
    head.resize(end - name.start(), ' ');
    text.replace(name.start(), head.size(), head);
  }
  return text;
}

}  // namespace dicegrid
