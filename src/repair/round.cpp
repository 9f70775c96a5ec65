#include "repair/round.hpp"

#include <algorithm>
#include <set>

namespace dicegrid {
namespace {

// Where each run needs a process, an early fix saves most of them.
constexpr std::size_t mutants_at_first = 125;
constexpr std::size_t mutants_at_once = 500;
// Each costs a build, and the confirming of it.
constexpr std::size_t most_built_alone = 3;
constexpr std::size_t most_forms_of_a_step = 2;
// How many cases a mutant is tried on at each stage. Nearly all fail the first.
constexpr std::array<std::size_t, 3> stages{1, 4, 1000};

std::vector<std::size_t> first_of(const std::vector<std::size_t>& cases, std::size_t count) {
  return {cases.begin(),
          cases.begin() + static_cast<std::ptrdiff_t>(std::min(count, cases.size()))};
}

}  // namespace

Round::Round(Workspace& source, std::vector<Mutant> mutants, TestSet& tests, Budget& budget)
    : source_(source), mutants_(std::move(mutants)), tests_(tests), budget_(budget) {
  std::ranges::stable_sort(mutants_, {}, &Mutant::cost);
}

/// False if the copy with mutants passes every case as it is, so that no case can tell a fix.
bool Round::calibrate(MutantRunner& runner) {
  scores_ = runner.calibrate(tests_, steps_, budget_);
  std::vector<std::size_t> failing;
  std::vector<std::size_t> others;
  for (std::size_t at = 0; at < scores_.size(); ++at) {
    (scores_[at] < TinyTest::passed ? failing : others).push_back(at);
  }
  if (failing.empty()) return false;
  // After the first, the cases that tell the most are a long one, and a long one that passes.
  order_ = {failing[0]};
  for (std::size_t at = 0; order_.size() < scores_.size(); ++at) {
    if (at + 1 < failing.size()) {
      order_.push_back(at % 2 == 0 ? failing[1 + at / 2] : failing[failing.size() - 1 - at / 2]);
    }
    if (at < others.size()) order_.push_back(others[others.size() - 1 - at]);
  }
  // A large case is slow, so it only sees what has passed all the others.
  std::stable_partition(order_.begin(), order_.end(),
                        [&](std::size_t test) { return tests_.cases[test].weight() < 10; });
  return true;
}

Round::Entries Round::passing(MutantRunner& runner, Entries entries,
                              const std::vector<std::size_t>& cases) {
  runner.run(entries, cases, tests_, steps_, budget_);
  std::erase_if(entries, [&](MutantRunner::Entry* entry) {
    return std::ranges::any_of(cases, [&](std::size_t test) {
      return !entry->scores.contains(test) || entry->scores[test] != TinyTest::passed;
    });
  });
  return entries;
}

bool Round::offer(MutantRunner& runner, Entries entries,
                  const std::function<bool(const Mutant&)>& take) {
  const auto small = static_cast<std::size_t>(std::ranges::count_if(
      order_, [&](std::size_t test) { return tests_.cases[test].weight() < 10; }));
  for (const std::size_t count : stages) {
    entries = passing(runner, std::move(entries), first_of(order_, std::min(count, small)));
  }
  while (!entries.empty()) {
    entries = passing(runner, std::move(entries), order_);
    if (entries.empty()) break;
    if (take(*entries[0]->mutant)) return true;
    entries.erase(entries.begin());
    if (tests_.cases.size() != scores_.size()) calibrate(runner);
  }
  return false;
}

bool Round::find_fix(const std::function<bool(const Mutant&)>& take) {
  std::vector<Mutant> alone;
  std::size_t built_alone = 0;
  for (std::span<const Mutant> rest = mutants_; !rest.empty() && !budget_.is_spent();) {
    MutantRunner& runner = runners_.emplace_back(source_, rest, alone, budget_);
    const bool can_tell = !runner.entries.empty() && (!order_.empty() || calibrate(runner));
    std::size_t count = runners_.size() == 1 ? mutants_at_first : mutants_at_once;
    for (std::size_t at = 0; can_tell && at < runner.entries.size();
         count = std::min(2 * count, mutants_at_once)) {
      Entries some;
      while (some.size() < count && at < runner.entries.size()) {
        some.push_back(&runner.entries[at++]);
      }
      if (offer(runner, std::move(some), take)) return true;
    }
    for (; built_alone < std::min(alone.size(), most_built_alone); ++built_alone) {
      if (take(alone[built_alone])) return true;
    }
    if (!runner.entries.empty() && !can_tell) break;
  }
  return false;
}

int Round::gain_of(const MutantRunner::Entry& entry) const {
  int gain = 0;
  // Breaking a case that passed counts double: a true step towards a fix seldom does.
  for (const auto& [test, score] : entry.scores) {
    gain += (score - scores_[test]) * (scores_[test] == TinyTest::passed ? 2 : 1);
  }
  return gain;
}

Round::Entries Round::nearest(const std::vector<std::size_t>& cases) {
  std::vector<std::pair<MutantRunner*, MutantRunner::Entry*>> best;
  for (MutantRunner& runner : runners_) {
    for (MutantRunner::Entry& entry : runner.entries) {
      // A program with a whole step cut out prints mostly zeros, which are often right.
      const Edit& edit = entry.mutant->edits.back();
      const bool cuts_a_step = entry.mutant->kind == "removals" &&
                               (edit.node.is(Tag::loop) || edit.node.is(Tag::branch));
      if (!cuts_a_step) best.emplace_back(&runner, &entry);
    }
  }
  // Each stage runs the best so far on more of the cases.
  for (const auto& [count, kept] :
       {std::pair<std::size_t, std::size_t>(2, 120), {10, 24}, {cases.size(), 24}}) {
    for (MutantRunner& runner : runners_) {
      Entries own;
      for (const auto& [owner, entry] : best) {
        if (owner == &runner) own.push_back(entry);
      }
      if (!own.empty()) runner.run(own, first_of(cases, count), tests_, steps_, budget_);
    }
    // A step that is written from what was watched may be right, though other faults hide it.
    std::erase_if(best, [&](const auto& each) {
      return gain_of(*each.second) <= 0 && !each.second->mutant->step;
    });
    std::ranges::stable_sort(best, std::greater(), [&](const auto& each) {
      // An unlikely edit has to go further, since many of them are tried and one will be lucky.
      const Mutant& mutant = *each.second->mutant;
      return std::pair(mutant.step.has_value(), 1000 * gain_of(*each.second) / (10 + mutant.cost));
    });
    best.resize(std::min(best.size(), kept));
  }
  Entries entries;
  for (const auto& [owner, entry] : best) entries.push_back(entry);
  return entries;
}

std::vector<Round::Partial> Round::partial_fixes() {
  std::vector<std::size_t> cases = order_;
  std::erase_if(cases, [&](std::size_t test) { return tests_.cases[test].weight() >= 10; });
  // The shortest failures are the likeliest to show one fault alone.
  std::ranges::stable_sort(cases, {}, [&](std::size_t test) {
    return std::pair(scores_[test] == TinyTest::passed, test);
  });
  int lacking = 0;
  for (const std::size_t test : cases) lacking += TinyTest::passed - scores_[test];
  std::vector<Partial> partials;
  std::set<std::vector<int>> different;
  std::multiset<RuleStep> written;
  for (MutantRunner::Entry* entry : nearest(cases)) {
    // Two edits with the same scores mostly do the same, and lead to the same end.
    std::vector<int> scores;
    for (const std::size_t test : cases) {
      if (entry->scores.contains(test)) scores.push_back(entry->scores[test]);
    }
    const std::optional<RuleStep> step = entry->mutant->step;
    if (scores.size() != cases.size() ||
        (step && written.count(*written.insert(*step)) > most_forms_of_a_step)) {
      continue;
    }
    const Partial partial{entry->mutant, 100 * gain_of(*entry) / std::max(lacking, 1)};
    // A smaller edit that does as well as a step that is written anew is the better lesson.
    const auto place = std::ranges::find_if(partials, [&](const Partial& other) {
      return other.mutant->step && partial.mutant->cost < other.mutant->cost &&
             partial.gain >= other.gain && other.gain > 0;
    });
    if (different.insert(scores).second || place != partials.end()) partials.insert(place, partial);
  }
  return partials;
}

}  // namespace dicegrid
