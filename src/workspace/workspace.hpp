// A source file, and the copies of it that are built.
#pragma once

#include <memory>
#include <string>

#include "check/check.hpp"
#include "source/source_text.hpp"

namespace dicegrid {

class Builds {
 public:
  /// Starts the plain build, and any checked one beside it.
  Builds(const Solution& solution, Toolchain& toolchain);

  /// The copy that gets the verdict: the first recipe that builds, or else the first of all.
  Program& plain() { return *plain_; }
  [[nodiscard]] const Recipe& recipe() const { return recipes_[chosen_]; }

  /// Starts another variant of that recipe, unless it has been started.
  void start(Variant variant);
  /// Null if it does not build.
  Program* built(Variant variant);

  [[nodiscard]] const SourceLanguage& language() const { return *solution_.language; }
  [[nodiscard]] const SourceText& source() const { return source_; }
  [[nodiscard]] const Outline& outline() const { return outline_; }

  /// A compiler's or runtime's message, with the user's own names in place of the copy's.
  [[nodiscard]] std::string in_users_terms(std::string message) const;

 private:
  [[nodiscard]] std::vector<Recipe> recipes_for(Variant variant) const;
  std::unique_ptr<Program>& slot(Variant variant);
  void try_other_recipes();

  const Solution& solution_;
  Toolchain& toolchain_;
  SourceText source_;
  Outline outline_;
  std::vector<Recipe> recipes_;
  std::size_t chosen_ = 0;
  std::unique_ptr<Program> plain_;
  std::array<std::unique_ptr<Program>, 4> variants_;
};

/// With its dot, in lower case.
std::string extension_of(std::string_view path);

}  // namespace dicegrid
