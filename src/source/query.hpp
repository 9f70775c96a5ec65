// A tree-sitter query. Its patterns may use #eq?, #not-eq?, #any-of? and #not-any-of?, which
// compare the whole text of a capture, and `#set! to "TEXT"`, which says what to put in place of
// `@edit`.
#pragma once

#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "source/syntax.hpp"

struct TSLanguage;

namespace dicegrid {

struct Match {
  std::vector<std::pair<std::string_view, Node>> captures;
  std::string_view replacement;
  /// The name of a slip, by which its reason is found.
  std::string_view slip;

  /// The first capture of that name, if there is one.
  [[nodiscard]] Node operator[](std::string_view name) const;
};

class Query {
 public:
  /// Compiling takes time, so it waits for the first match.
  Query(const TSLanguage* language, std::string text);
  /// Compiles it now, for a caller who has time to spare.
  void compile() const;

  /// In the order of the nodes at which they start. Throws std::logic_error if the text is no
  /// query.
  [[nodiscard]] std::vector<Match> matches(const Tree& tree) const;
  [[nodiscard]] std::vector<Match> matches(const SyntaxTree& tree) const {
    return matches(*tree.tree_);
  }

  /// Whether a predicate has this very string. It costs far less than compiling the query.
  [[nodiscard]] bool mentions(std::string_view word) const;

 private:
  struct Compiled;
  std::shared_ptr<Compiled> compiled_;
};

}  // namespace dicegrid
