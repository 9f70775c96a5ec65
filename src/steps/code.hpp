// How a program's statements bear on each other, from its text alone.
#pragma once

#include <functional>

#include "steps/checklist.hpp"

namespace dicegrid {

inline Statements operator|(Statements first, const Statements& second) {
  first.insert(second.begin(), second.end());
  return first;
}

inline Statements operator-(Statements first, const Statements& second) {
  std::erase_if(first, [&](std::size_t each) { return second.contains(each); });
  return first;
}

inline Statements operator&(const Statements& first, const Statements& second) {
  return first - (first - second);
}

class Code {
 public:
  explicit Code(const Outline& outline) : outline_(outline) {}

  [[nodiscard]] const Statement& operator[](std::size_t index) const {
    return outline_.statements[index];
  }

  [[nodiscard]] Statements all_that(const std::function<bool(const Statement&)>& holds) const;
  [[nodiscard]] Statements those_that(const Statements& statements,
                                      const std::function<bool(const Statement&)>& holds) const;

  /// These, and all that they hold or call.
  [[nodiscard]] Statements with_insides(Statements statements) const;
  /// These, and all that runs under one of them or under its `else`.
  [[nodiscard]] Statements with_guarded(Statements statements) const;
  /// The tests and loops around these, within their own functions.
  [[nodiscard]] Statements guards_of(const Statements& statements) const;
  /// These, and those among `sources` that set what they read, and so on.
  [[nodiscard]] Statements with_sources(Statements statements, const Statements& sources) const;
  /// Those that may change one of these variables.
  [[nodiscard]] Statements writers_of(const std::set<std::size_t>& variables) const;
  [[nodiscard]] std::set<std::size_t> written_by(const Statements& statements) const;

  /// The nodes with this tag in a statement's own head.
  [[nodiscard]] std::vector<Node> in_head(const Statement& statement, Tag tag) const;
  /// The variables that it indexes twice, as in a[i][j].
  [[nodiscard]] std::set<std::size_t> tables_in(const Statement& statement) const;
  /// Whether it sets a variable or a member of one of these names, or an element of it.
  [[nodiscard]] bool assigns(const Statement& statement,
                             const std::set<std::string_view>& names) const;
  [[nodiscard]] bool mentions(const Statement& statement,
                              const std::set<std::string_view>& names) const;

 private:
  const Outline& outline_;
};

}  // namespace dicegrid
