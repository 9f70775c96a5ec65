#include "workspace/workspace.hpp"

#include <utf8.h>

#include <utility>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"

namespace dicegrid {

Workspace::Workspace(const Solution& solution, Toolchain& toolchain, bool starts_checked_build)
    : solution_(solution),
      toolchain_(toolchain),
      language_(solution.language),
      source_(clean_source(solution.bytes, language_->grammar)) {
  if (language_->really_in != nullptr) language_ = &language_->really_in(source_.tree);
  if (language_ != solution.language) source_ = clean_source(solution.bytes, language_->grammar);
  const std::vector<Recipe> recipes = recipes_for(source_.tree, Variant::plain, nullptr);
  recipe_ = recipes[0];
  programs_[Variant::plain] = toolchain.build(recipe_);
  // This takes a while, and so is done while the compiler works.
  language_->grammar.tags.compile();
  if (starts_checked_build && language_->has_checked_build) start(Variant::checked);
  if (plain().built().succeeded() || passed_a_limit(plain().built())) return;
  try_other_recipes(recipes);
  if (!plain().built().succeeded()) rule_out_tool();
}

Workspace::Workspace(const Workspace& original, std::string text)
    : solution_(original.solution_),
      toolchain_(original.toolchain_),
      language_(original.language_),
      source_{SyntaxTree(std::move(text), language_->grammar), {}},
      chosen_(original.chosen_),
      recipe_(original.recipe_) {}

std::unique_ptr<Workspace> Workspace::edited(std::string text) const {
  return std::unique_ptr<Workspace>(new Workspace(*this, std::move(text)));
}

void Workspace::try_other_recipes(const std::vector<Recipe>& recipes) {
  std::map<std::size_t, std::unique_ptr<Program>> others;
  for (std::size_t at = 1; at < recipes.size(); ++at) {
    if (recipes[at].may_help(plain().built().errors)) others[at] = toolchain_.build(recipes[at]);
  }
  for (auto& [at, program] : others) {
    if (!program->built().succeeded()) continue;
    chosen_ = at;
    recipe_ = recipes[at];
    programs_.clear();
    programs_[Variant::plain] = std::move(program);
    return;
  }
}

/// A program is not at fault if the tool refuses even the simplest use of a feature that it has.
void Workspace::rule_out_tool() {
  const std::string& errors = plain().built().errors;
  if (language_->rule_out_compiler != nullptr) language_->rule_out_compiler(errors);
  const std::vector<std::size_t> lines = lines_named(errors, recipe_.file_name);
  for (const Match& match : language_->grammar.slips.matches(source_.tree)) {
    const Node feature = match["modern"];
    if (!feature || std::ranges::count(lines, feature.line()) == 0) continue;
    if (toolchain_.build(recipe_of(*language_, match.replacement))->built().succeeded()) return;
    std::string_view code = feature.text();
    throw Failure(say(
        {"line {0} uses \"{1}\", and this {2} is too old for that. Install a newer one, or write it another way.",
         "{0}번 줄의 \"{1}\" 문법을 쓰기에는 이 {2}의 버전이 너무 낮습니다. 새 버전을 설치하거나 다른 방법으로 쓰세요."},
        feature.line(), escape_for_terminal(take_line(code).substr(0, 60)),
        language_->tool.names[0]));
  }
}

std::vector<Recipe> Workspace::recipes_for(const SyntaxTree& tree, Variant variant,
                                           const Outline* outline) const {
  return language_->recipes(
      {tree, extension_of(solution_.name), solution_.beside, variant, outline});
}

Program& Workspace::start(Variant variant) {
  std::unique_ptr<Program>& program = programs_[variant];
  if (!program) {
    program = toolchain_.build(
        recipes_for(source_.tree, variant, is_traced(variant) ? &outline() : nullptr).at(chosen_));
  }
  return *program;
}

Program* Workspace::built(Variant variant) {
  return start(variant).built().succeeded() ? &start(variant) : nullptr;
}

Recipe Workspace::recipe_for_mutants(std::string text) const {
  const SyntaxTree tree(std::move(text), language_->grammar);
  return recipes_for(tree, Variant::mutants, nullptr).at(chosen_);
}

const Outline& Workspace::outline() {
  if (!outline_) outline_ = outline_of(source_.tree, language_->variables(source_.tree));
  return *outline_;
}

std::size_t Workspace::line_of_crash(const Outcome& outcome) const {
  const std::vector<std::size_t> frames = lines_named(outcome.errors, recipe_.file_name);
  if (frames.empty()) return 0;
  return language_->deepest_frame_is_last ? frames.back() : frames.front();
}

std::string Workspace::in_users_terms(std::string_view message) const {
  std::string text = replaced(message, recipe_.file_name, file_name_of(solution_.name));
  if (language_->in_users_terms != nullptr) text = language_->in_users_terms(text);
  return utf8::replace_invalid(text);
}

std::string extension_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return lower_case(std::string(name.substr(std::min(name.size(), name.rfind('.')))));
}

}  // namespace dicegrid
