// Builds some mutants of one source together, and runs them on the test set's cases.
#pragma once

#include <atomic>
#include <map>
#include <memory>

#include "repair/schemata.hpp"
#include "repair/test_set.hpp"
#include "workspace/workspace.hpp"

namespace dicegrid {

/// A search is limited by runs and steps, and not by time, so it ends alike on any machine.
struct Budget {
  RunSettings settings;
  std::size_t runs;
  /// Of runs that had to be stopped, each of which is slow.
  std::size_t stopped_runs;
  const Deadline& deadline;
  /// Counts the mutants that have been tried, for another thread to watch.
  std::atomic<std::size_t>& tried;

  [[nodiscard]] bool is_spent() const {
    return runs == 0 || stopped_runs == 0 || (deadline && deadline());
  }
};

class MutantRunner {
 public:
  /// Takes mutants from the front, for as long as they fit in one build. Those that cannot be
  /// chosen at run time go to `left_out`.
  MutantRunner(Workspace& source, std::span<const Mutant>& mutants, std::vector<Mutant>& left_out,
               Budget& budget);

  struct Entry {
    const Mutant* mutant;
    Schemata::Choice choice;
    /// By the cases that it has been run on.
    std::map<std::size_t, int> scores{};
    /// It has once used up its steps. Such runs are the slowest, so it gets no more.
    bool hangs = false;
  };

  /// Those that built. None if the copy could not be made to build.
  std::vector<Entry> entries;

  /// Finds how many steps each case may take, and returns the score of the program as it is.
  std::vector<int> calibrate(const TestSet& tests, std::vector<std::uint64_t>& steps,
                             Budget& budget);

  /// Gives each a score on each of these cases, until the budget is spent.
  void run(const std::vector<Entry*>& chosen, const std::vector<std::size_t>& cases,
           const TestSet& tests, const std::vector<std::uint64_t>& steps, Budget& budget);

 private:
  std::vector<Outcome> run_all(const std::vector<std::string>& inputs, Budget& budget);

  std::unique_ptr<Program> program_;
  std::uint64_t spare_steps_a_move_;
};

}  // namespace dicegrid
