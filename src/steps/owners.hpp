// Which statements do which step: those that wrote its values, the tests around them, and what they
// read.
#pragma once

#include "steps/code.hpp"
#include "steps/evidence.hpp"

namespace dicegrid {

class Owners {
 public:
  /// The evidence must outlive it. It may have no paths, and even no loop.
  explicit Owners(const Evidence& evidence);

  [[nodiscard]] const Statements& of(RuleStep step) const {
    return owned_.at(static_cast<std::size_t>(step));
  }
  /// The step that a statement belongs to most, if any.
  [[nodiscard]] std::optional<RuleStep> step_of(std::size_t statement) const;
  /// The statements that did the step in the move that shows this fault.
  [[nodiscard]] Statements behind(const Fault& fault) const;

 private:
  Statements& operator[](RuleStep step) { return owned_.at(static_cast<std::size_t>(step)); }

  [[nodiscard]] std::set<std::size_t> variables_of(const std::vector<std::size_t>& locations) const;
  [[nodiscard]] Statements seen_to_change(const std::vector<std::size_t>& locations,
                                          bool is_in_loop) const;
  [[nodiscard]] Statements writers_of(const std::vector<std::size_t>& locations,
                                      bool is_in_loop) const;
  [[nodiscard]] Statements set_up_of(const std::vector<std::size_t>& locations) const;
  [[nodiscard]] Statements only_at_edges() const;
  [[nodiscard]] Statements searching_code() const;
  void find_search();
  void find_exchange();
  void find_turn();
  void find_edge();
  [[nodiscard]] Statements behind_the_crash(const Fault& fault) const;
  /// `ran` is what ran in the faulty move.
  [[nodiscard]] Statements behind_one_way(const Fault& fault, const Statements& ran) const;
  [[nodiscard]] Statements behind_the_edge(const Fault& fault, const Statements& ran) const;
  [[nodiscard]] Statements behind_the_start(const Fault& fault) const;
  [[nodiscard]] Statements behind_the_search(const Fault& fault) const;

  const Evidence& evidence_;
  const Variables& found_;
  Code code_;
  /// What the move loop holds or calls, and the tables and constants that it never changes.
  Statements in_loop_;
  Statements tables_;
  /// Those of them that work out a value on the way, and change no part of the state.
  Statements working_;
  Statements moving_;
  Statements rolling_;
  std::array<Statements, 11> owned_;
};

}  // namespace dicegrid
