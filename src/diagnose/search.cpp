#include "diagnose/search.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace dicegrid {
namespace {

// In moves simulated, so that a search ends alike on any machine. It is about half a second.
constexpr std::uint64_t most_work = 12'000'000;
// More than this fit only where the runs say too little to choose among them.
constexpr std::size_t most_forms_of_an_open_mistake = 24;
// A slip of the pen gets one face wrong, and an exchange two.
constexpr int wrong_faces_in_two_slips = 3;

/// The faces in the order that the rules come to look at them, so that a wrong guess shows soon.
std::array<Face, 6> settling_order(const OpenMistake& mistake) {
  using enum Face;
  const bool rolls_north_or_south = mistake.right[east] == face_places[east];
  if (rolls_north_or_south) return {bottom, north, south, top, east, west};
  return {bottom, east, west, top, north, south};
}

class ModelSearch {
 public:
  ModelSearch(const Catalogue& catalogue, Scorer& scorer, Depth depth)
      : catalogue_(catalogue), scorer_(scorer), depth_(depth) {}

  std::vector<Hypothesis> run(const Rules& right) {
    // The forms of a wrong pair can take all the work, so small slips have their turn first.
    if (depth_.open > 1) add_listed(*right.clone(), 0);
    wrong_faces_left_ = std::numeric_limits<int>::max();
    if (found_.empty()) add_listed(*right.clone(), 0);
    return std::move(found_);
  }

 private:
  struct Open {
    const OpenMistake* mistake;
    Die values;
  };

  [[nodiscard]] bool out_of_work() const { return scorer_.work() > work_limit_; }

  /// Two forms of one mistake would overwrite each other, except in two different rolls.
  [[nodiscard]] bool clashes(std::string_view id) const {
    return id != "wrong-roll" &&
           std::ranges::any_of(listed_, [&](const Mistake* other) { return other->id == id; });
  }

  void add_listed(Rules& rules, std::size_t from) {
    if (std::cmp_equal(listed_.size(), depth_.listed)) return add_open(rules, 0);
    for (std::size_t at = from; at < catalogue_.listed.size() && !out_of_work(); ++at) {
      const Mistake& mistake = catalogue_.listed[at];
      // A pair with a look-alike in it has no name either, and would hide a single mistake that
      // has. Once the die is off the board, some second mistake steers it to any total.
      const bool stands_alone = mistake.id == look_alike || mistake.id == "no-bounce";
      if (clashes(mistake.id) || (stands_alone && depth_.listed + depth_.open > 1)) continue;
      const std::unique_ptr<Rules> changed = rules.clone();
      mistake.change(*changed);
      listed_.push_back(&mistake);
      add_listed(*changed, at + 1);
      listed_.pop_back();
    }
  }

  void add_open(Rules& rules, std::size_t from) {
    if (std::cmp_equal(open_.size(), depth_.open)) {
      forms_found_ = 0;
      return settle(rules, 0);
    }
    for (std::size_t at = from; at < catalogue_.open.size(); ++at) {
      const OpenMistake& mistake = catalogue_.open[at];
      if (clashes(mistake.id)) continue;
      Open& open = open_.emplace_back(Open{&mistake, {}});
      open.values.faces.fill(unknown);
      const std::unique_ptr<Rules> changed = rules.clone();
      mistake.change(*changed, open.values);
      add_open(*changed, at + 1);
      open_.pop_back();
    }
  }

  /// Gives the open mistakes their numbers one at a time. The model carries `unknown` through
  /// its walk, so a choice that is already contradicted cuts off all that would follow it.
  void settle(Rules& rules, std::size_t settled) {
    if (out_of_work() || forms_found_ >= most_forms_of_an_open_mistake) return;
    if (scorer_.contradicts(rules)) return;
    if (settled == open_.size() * all_faces.size()) return keep(rules);
    const OpenMistake* mistake = open_[settled % open_.size()].mistake;
    Die& values = open_[settled % open_.size()].values;
    const Face face = settling_order(*mistake).at(settled / open_.size());
    const auto attempt = [&](std::uint8_t value) {
      values[face] = value;
      mistake->change(rules, values);
      settle(rules, settled + 1);
    };
    attempt(mistake->right[face]);
    --wrong_faces_left_;
    for (std::uint8_t value = mistake->lowest; value <= mistake->highest; ++value) {
      if (value != mistake->right[face] && wrong_faces_left_ >= 0) attempt(value);
    }
    ++wrong_faces_left_;
    values[face] = unknown;
    mistake->change(rules, values);
  }

  void keep(const Rules& rules) {
    Hypothesis hypothesis{{}, rules.clone(), {}};
    hypothesis.fits = scorer_.weigh(*hypothesis.rules);
    if (!hypothesis.fits.plausible()) return;
    for (const Mistake* mistake : listed_) hypothesis.mistakes.push_back(*mistake);
    for (const auto& [mistake, values] : open_) {
      if (values == mistake->right) return;
      Mistake& form = hypothesis.mistakes.emplace_back(mistake->settled(values));
      for (const Face face : all_faces) form.rarity += values[face] == mistake->right[face] ? 0 : 1;
    }
    ++forms_found_;
    found_.push_back(std::move(hypothesis));
  }

  const Catalogue& catalogue_;
  Scorer& scorer_;
  Depth depth_;
  std::uint64_t work_limit_ = scorer_.work() + most_work;
  std::vector<const Mistake*> listed_;
  std::vector<Open> open_;
  std::size_t forms_found_ = 0;
  int wrong_faces_left_ = wrong_faces_in_two_slips;
  std::vector<Hypothesis> found_;
};

}  // namespace

std::vector<std::string_view> Hypothesis::ids() const {
  std::vector<std::string_view> names;
  names.reserve(mistakes.size());
  for (const Mistake& mistake : mistakes) names.push_back(mistake.id);
  std::ranges::sort(names);
  return names;
}

std::vector<Hypothesis> search(const Problem& problem, const Catalogue& catalogue, Scorer& scorer,
                               Depth depth) {
  return ModelSearch(catalogue, scorer, depth).run(problem.rules);
}

void rank(std::vector<Hypothesis>& hypotheses, Scorer& scorer) {
  for (Hypothesis& hypothesis : hypotheses) {
    hypothesis.fits = scorer.weigh(*hypothesis.rules);
  }

  // The one that foretells the most, and leaves the least undefined.
  std::ranges::stable_sort(hypotheses, {}, [](const Hypothesis& each) {
    int rarity = 0;
    for (const Mistake& mistake : each.mistakes) rarity += mistake.rarity;
    return std::tuple(each.fits.excused, each.fits.broke, each.fits.guessed, rarity);
  });
}

}  // namespace dicegrid
