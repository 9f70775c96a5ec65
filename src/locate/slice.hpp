// Walks back from a wrong value to the statements behind it: a dynamic slice (Korel and Laski),
// with conditions that kept a write from running. Suspicion fades with each step.
#pragma once

#include <dicegrid/text.hpp>
#include <map>
#include <set>

#include "observe/recording.hpp"

namespace dicegrid {

struct Suspect {
  double weight = 0;
  Text reason{};
  /// Its execution in the recording, or `no_index` if it did not run.
  std::size_t execution = no_index;
};

/// By statement.
using Suspects = std::map<std::size_t, Suspect>;

class Slice {
 public:
  /// The move that went wrong is the executions from `start` to `end`.
  Slice(const Outline& outline, const Recording& recording, std::size_t start, std::size_t end)
      : outline_(outline), executions_(recording.executions), start_(start), end_(end) {}

  /// The variable was right before the move. If it is still right after it, it matters little.
  void vouch_for(std::size_t variable, bool after_too);

  /// Suspects an execution, and whatever it depends on.
  void suspect(std::size_t execution, double weight, const Text& reason);

  /// Suspects what made the arrays that an execution writes into.
  void suspect_target(std::size_t execution, double weight);

  /// Suspects a statement alone.
  void suspect_statement(std::size_t statement, double weight, const Text& reason);

  /// Suspects what kept a statement from running in the move. It sets this name, or else prints.
  void suspect_skipping(std::size_t statement, std::string_view name, double weight);

  void discount(std::size_t statement, double share) {
    if (suspects_.contains(statement)) suspects_[statement].weight *= share;
  }

  /// The statement's last execution in the move, or `no_index`.
  [[nodiscard]] std::size_t in_move(std::size_t statement) const;

  [[nodiscard]] Suspects suspects() const;

 private:
  /// How much of a value the writes that were found account for.
  enum class Writes { none, some, all };

  [[nodiscard]] const Statement& statement_of(std::size_t execution) const;
  [[nodiscard]] std::size_t last_before(std::size_t statement, std::size_t time) const;
  /// The "else if" that was true after this test was false, or else the test itself.
  [[nodiscard]] std::size_t branch_taken(std::size_t test) const;
  [[nodiscard]] bool writes(std::size_t execution, const Use& use) const;
  [[nodiscard]] bool guards_a_jump(std::size_t statement) const;
  Writes follow_writes(std::size_t execution, const Use& use, std::size_t earliest, double weight,
                       const Text& reason);
  void follow_data(std::size_t execution, const Use& use, double weight);
  void follow_control(std::size_t execution, double weight);
  void follow_calls(std::size_t execution, double weight);
  void suspect_test(std::size_t execution, std::size_t line, double weight);

  const Outline& outline_;
  const std::vector<Execution>& executions_;
  std::size_t start_;
  std::size_t end_;
  std::set<std::size_t> right_before_;
  std::set<std::size_t> wrong_after_;
  Suspects suspects_;
};

}  // namespace dicegrid
