#include "languages/language.hpp"

#include <algorithm>
#include <charconv>

#include "core/say.hpp"
#include "source/source_text.hpp"

namespace dicegrid {

const SourceLanguage* language_for(std::string_view extension) {
  for (const SourceLanguage* language : {&c_language(), &cpp_language(), &java_language(),
                                         &python_language(), &javascript_language()}) {
    if (std::ranges::count(language->extensions, extension) != 0) return language;
  }
  return nullptr;
}

Recipe recipe_of(const SourceLanguage& language, std::string_view program) {
  const SyntaxTree tree(std::string(program), language.grammar);
  const FileBeside nothing = [](const std::string&) { return std::nullopt; };
  return language.recipes({tree, language.extensions[0], nothing}).at(0);
}

std::vector<std::size_t> lines_named(std::string_view message, std::string_view file) {
  std::vector<std::size_t> lines;
  for (std::size_t at = message.find(file); at != std::string_view::npos;
       at = message.find(file, at + 1)) {
    const std::string_view rest = message.substr(at + file.size());
    for (const std::string_view joint : {":", "\", line "}) {
      std::size_t line = 0;
      if (!rest.starts_with(joint)) continue;
      std::from_chars(rest.data() + joint.size(), rest.data() + rest.size(), line);
      if (line != 0) lines.push_back(line);
    }
  }
  return lines;
}

std::optional<SyntaxTree> add_file_beside(Recipe& recipe, const Request& request,
                                          const std::string& name, std::size_t line) {
  // The copy's folder is ours to write in, and no other.
  if (name.starts_with('/') || contains_any(name, {"..", ":", "\\"})) return std::nullopt;
  if (recipe.files.contains(name)) return std::nullopt;
  const std::optional<std::string> bytes = request.beside(name);
  if (!bytes) return std::nullopt;
  const SyntaxTree tree = clean_source(*bytes, recipe.language->grammar).tree;
  recipe.files[name] = tree.text();
  recipe.has_a_hazard_beside |= !tree.root().find_all(Tag::hazard).empty();
  constexpr std::string_view id = "several-files";
  if (std::ranges::count(recipe.notes, id, &ReportNote::id) == 0) {
    recipe.notes.push_back(
        {id,
         say({"it uses {0}, which is beside it. A judge takes one file, so move that code into this one before you submit.",
              "같은 폴더의 {0} 파일을 사용합니다. 채점기는 파일을 하나만 받으니, 제출하기 전에 그 코드를 이 파일로 옮기세요."},
             name),
         line});
  }
  return tree;
}

void add_common_edits(Recipe& recipe, const Request& request, const Probes& probes, Patch& patch) {
  if (request.variant == Variant::mutants) {
    // A mutant's runtime gives it its input, and takes its output.
    for (const Node& redirect : request.tree.root().find_all(Tag::redirect)) {
      // The value of C's call is the stream, which is its last argument.
      const std::vector<Node> arguments = redirect[Part::arguments].children();
      patch.overwrite(redirect, arguments.empty() ? ";" : std::string(arguments.back().text()));
    }
    count_steps(request.tree, patch);
  }
  recipe.local_files = redirect_local_files(request.tree, patch);
  if (request.variant == Variant::mutants) recipe.local_files.clear();
  if (is_traced(request.variant)) instrument(*request.outline, probes, patch);
}

std::string recorder_file(std::string_view name) {
  return replaced(replaced(runtime_file(name), "MOST_EVENTS = 0",
                           "MOST_EVENTS = " + std::to_string(most_events)),
                  "FIRST_TURNS = 0", "FIRST_TURNS = " + std::to_string(first_turns));
}

Grammar grammar_of(const TSLanguage* language, Words names, Dialect dialect,
                   decltype(Grammar::disguise) disguise) {
  const auto query = [&](std::string_view ending) {
    std::string text;
    for (const std::string_view name : names) {
      text += runtime_file(std::string(name).append(ending));
    }
    return Query(language, text);
  };
  return {language, query("_files.scm"), query("_tags.scm"), query("_slips.scm"), dialect,
          disguise};
}

}  // namespace dicegrid
