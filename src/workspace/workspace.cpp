#include "workspace/workspace.hpp"

#include <utility>

#include "core/unicode.hpp"

namespace dicegrid {

Builds::Builds(const Solution& solution, Toolchain& toolchain)
    : solution_(solution),
      toolchain_(toolchain),
      source_(clean_source(solution.bytes, language().grammar)),
      outline_(outline_of(source_.tree, language().variables(source_.tree))),
      recipes_(recipes_for({})),
      plain_(toolchain.build(recipes_[0])) {
  if (language().has_checked_build) start({.checked = true});
  if (!plain_->built().succeeded() && !passed_a_limit(plain_->built())) try_other_recipes();
}

void Builds::try_other_recipes() {
  std::vector<std::unique_ptr<Program>> others;
  for (const Recipe& other : std::span(recipes_).subspan(1)) {
    others.push_back(toolchain_.build(other));
  }
  for (std::size_t at = 0; at < others.size(); ++at) {
    if (!others[at]->built().succeeded()) continue;
    chosen_ = at + 1;
    plain_ = std::move(others[at]);
    variants_ = {};
    return;
  }
}

std::vector<Recipe> Builds::recipes_for(Variant variant) const {
  std::vector<Recipe> recipes =
      language().recipes({outline_, extension_of(solution_.name), solution_.beside, variant});
  for (Recipe& each : recipes) each.local_files = find_local_files(source_.tree);
  return recipes;
}

std::unique_ptr<Program>& Builds::slot(Variant variant) {
  return variants_.at((variant.checked ? 1U : 0U) + (variant.traced ? 2U : 0U));
}

void Builds::start(Variant variant) {
  if (!slot(variant)) slot(variant) = toolchain_.build(recipes_for(variant).at(chosen_));
}

Program* Builds::built(Variant variant) {
  start(variant);
  return slot(variant)->built().succeeded() ? slot(variant).get() : nullptr;
}

std::string Builds::in_users_terms(std::string message) const {
  message = replaced(std::move(message), recipe().file_name, file_name_of(solution_.name));
  if (language().restore_names != nullptr) message = language().restore_names(message);
  return readable(message);
}

std::string extension_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return lower_case(std::string(name.substr(std::min(name.size(), name.rfind('.')))));
}

}  // namespace dicegrid
