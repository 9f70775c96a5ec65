// One source text, and the copies of it that are built. Tracing, checking and mending are all
// patches to that text, and the user's own file is never touched.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "source/source_text.hpp"
#include "workspace/toolchain.hpp"

namespace dicegrid {

struct Solution {
  /// A path or a command, as the user gave it.
  std::string name;
  /// With the folders above it, whose names may tell the problem.
  std::string full_path{};
  /// Either a source file, in a language that its name tells,
  const SourceLanguage* language = nullptr;
  std::string bytes{};
  FileBeside beside = [](const std::string&) { return std::nullopt; };
  /// or something that runs as it is.
  std::shared_ptr<Program> program{};
};

class Workspace {
 public:
  /// Builds the solution's source, with the first recipe that can. Both must outlive it.
  Workspace(const Solution& solution, Toolchain& toolchain, bool starts_checked_build);

  /// Another text, to be built with the same recipe.
  [[nodiscard]] std::unique_ptr<Workspace> edited(std::string text) const;

  Program& plain() { return start(Variant::plain); }
  [[nodiscard]] const Recipe& recipe() const { return recipe_; }

  /// Starts to build a variant, unless that has been started.
  Program& start(Variant variant);
  /// Null if it does not build.
  Program* built(Variant variant);
  /// For a text that holds many mutants of this one.
  [[nodiscard]] Recipe recipe_for_mutants(std::string text) const;
  [[nodiscard]] Toolchain& toolchain() const { return toolchain_; }

  [[nodiscard]] const SourceLanguage& language() const { return *language_; }
  [[nodiscard]] const SourceText& source() const { return source_; }
  [[nodiscard]] const std::string& text() const { return source_.tree.text(); }
  /// It is made when it is first needed.
  const Outline& outline();

  /// The line at which a stack trace says that a run crashed, or 0.
  [[nodiscard]] std::size_t line_of_crash(const Outcome& outcome) const;

  /// A compiler's or runtime's message, with the user's own names in place of the copy's.
  [[nodiscard]] std::string in_users_terms(std::string_view message) const;

 private:
  Workspace(const Workspace& original, std::string text);

  [[nodiscard]] std::vector<Recipe> recipes_for(const SyntaxTree& tree, Variant variant,
                                                const Outline* outline) const;
  void try_other_recipes(const std::vector<Recipe>& recipes);
  void rule_out_tool();

  const Solution& solution_;
  Toolchain& toolchain_;
  const SourceLanguage* language_;
  SourceText source_;
  std::optional<Outline> outline_;
  std::size_t chosen_ = 0;
  Recipe recipe_{};
  std::map<Variant, std::unique_ptr<Program>> programs_;
};

/// With its dot, in lower case.
std::string extension_of(std::string_view path);

}  // namespace dicegrid
