// One round of the search: every mutant of one source, the likeliest first.
#pragma once

#include <deque>
#include <functional>

#include "repair/mutant_runner.hpp"
#include "repair/mutations.hpp"

namespace dicegrid {

class Round {
 public:
  /// The source and the test set must outlive it.
  Round(Workspace& source, std::vector<Mutant> mutants, TestSet& tests, Budget& budget);

  /// Offers each mutant that passes the whole test set, until one is taken. The test set may grow
  /// meanwhile.
  bool find_fix(const std::function<bool(const Mutant&)>& take);

  struct Partial {
    const Mutant* mutant;
    /// How much of the way to passing every case it goes, in hundredths.
    int gain;
  };

  /// After `find_fix`: the mutants that come nearest, the best first.
  std::vector<Partial> partial_fixes();

 private:
  using Entries = std::vector<MutantRunner::Entry*>;

  bool calibrate(MutantRunner& runner);
  Entries passing(MutantRunner& runner, Entries entries, const std::vector<std::size_t>& cases);
  bool offer(MutantRunner& runner, Entries entries, const std::function<bool(const Mutant&)>& take);
  [[nodiscard]] int gain_of(const MutantRunner::Entry& entry) const;
  /// The entries that gain the most on these cases, the best first.
  Entries nearest(const std::vector<std::size_t>& cases);

  Workspace& source_;
  std::vector<Mutant> mutants_;

  TestSet& tests_;
  Budget& budget_;
  std::deque<MutantRunner> runners_;
  /// By case: the steps that it may take, and the score of the source as it is.
  std::vector<std::uint64_t> steps_;
  std::vector<int> scores_;
  /// The cases, those that the source fails first.
  std::vector<std::size_t> order_;
};

}  // namespace dicegrid
