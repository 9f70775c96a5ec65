// Many mutants in one source, so that one build serves them all (mutant schemata: Untch, Offutt and
// Harrold, 1993). Each place that some mutant changes is a site with numbered variants, and 0 is
// the original. A run's input starts with a line "STEPS SITE VARIANT SITE VARIANT ...", which gives
// the most loop turns and calls that it may take, and chooses its mutant.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "repair/mutant.hpp"
#include "source/outline.hpp"

namespace dicegrid {

/// The exit status of a run that has used up its steps.
inline constexpr int out_of_steps = 97;

class Schemata {
 public:
  /// Pairs of a site and a variant.
  using Choice = std::vector<std::pair<std::size_t, std::size_t>>;

  explicit Schemata(const Outline& outline);

  /// Nothing if the mutant cannot be chosen at run time, as a new size for an array cannot.
  std::optional<Choice> add(const Mutant& mutant);

  /// About how many bytes the variants take.
  [[nodiscard]] std::size_t size() const { return size_; }
  /// Whether one build should take no more.
  [[nodiscard]] bool is_full() const { return is_full_; }
  [[nodiscard]] std::string text() const;

  /// Drops the variants on these lines of a copy of the text, which did not build. False if there
  /// are none.
  bool drop_lines(std::string_view copy, const std::vector<std::size_t>& lines);
  [[nodiscard]] bool has(const Choice& choice) const;

 private:
  struct Site {
    std::size_t number;
    std::map<std::string, std::size_t> variants{};
  };
  using Numbered = std::pair<std::size_t, std::string>;
  /// By a node's index, and then by Edit::Kind.
  using Sites = std::map<std::size_t, std::map<Edit::Kind, Site>>;

  [[nodiscard]] bool is_expression(const Node& node) const;
  [[nodiscard]] bool is_site(const Node& node) const;
  [[nodiscard]] std::pair<Node, Edit::Kind> site_for(const Edit& edit) const;
  void grow(const Node& place, std::size_t bytes);
  [[nodiscard]] std::string render(const Node& node, Sites::const_iterator& next,
                                   std::string& constants) const;
  [[nodiscard]] std::string choice_of_statements(const Site& site, const Node& node,
                                                 const std::string* original) const;
  [[nodiscard]] std::string choice_of_values(const Site& site, const Node& node,
                                             const std::string& original) const;
  [[nodiscard]] std::vector<Numbered> variants_of(const Site& site) const;
  [[nodiscard]] std::string marker(const Site& site) const;

  const Outline& outline_;
  Sites sites_;
  /// By the index of a function's first statement, what goes before it.
  std::map<std::size_t, std::string> preambles_;
  std::size_t site_count_ = 0;
  std::size_t size_ = 0;
  /// By a function's index.
  std::map<std::size_t, std::size_t> function_sizes_;
  bool is_full_ = false;
  std::set<std::pair<std::size_t, std::size_t>> dropped_;
};

}  // namespace dicegrid
