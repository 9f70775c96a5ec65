// Where moves score: the face that the program takes for its bottom. It is the other operand of the
// comparison with the die's cell, whatever form the die has.
#include "problems/problem.hpp"
#include "steps/evidence.hpp"

namespace dicegrid {
namespace {

/// One operand of one operation. With `lag`, the turn is left for the start of the next move.
struct Site {
  std::size_t operation;
  std::size_t side;
  std::size_t lag;

  bool operator<(const Site& other) const {
    return std::tie(operation, side, lag) < std::tie(other.operation, other.side, other.lag);
  }
};

struct Tally {
  std::size_t cells = 0;
  std::size_t others = 0;
  std::size_t unequal = 0;
  std::set<Value> numbers{};
};

/// Null for one that ran more than once.
std::map<std::size_t, const Operands*> operations_in(const Path& path, const Move& move) {
  const std::vector<Operands>& all = path.run().recording.operands;
  const auto first = std::ranges::upper_bound(all, move.begin, {}, &Operands::time);
  const auto last = std::ranges::upper_bound(all, move.end, {}, &Operands::time);
  std::map<std::size_t, const Operands*> once;
  for (const Operands& each : std::span(first, last)) {
    if (const auto [known, is_new] = once.emplace(each.operation, &each); !is_new) {
      known->second = nullptr;
    }
  }
  return once;
}

/// Calls `use` with each site that ran once in a move, the move whose cell it may have compared,
/// and its operands.
void for_each_comparison(
    Evidence& evidence,
    const std::function<void(const Site&, const Path&, Move&, const Operands&)>& use) {
  for (Path& path : evidence.paths) {
    for (const Move& move : path.moves) {
      for (const auto& [operation, operands] : operations_in(path, move)) {
        for (std::size_t form = 0; operands != nullptr && form < 4; ++form) {
          const Site site{operation, form % 2, form / 2};
          if (site.lag >= move.number) continue;
          Move& landing = path.moves[move.number - 1 - site.lag];
          if (path.board().contains(landing.to) && landing.shows_its_step()) {
            use(site, path, landing, *operands);
          }
        }
      }
    }
  }
}

/// A program that never compares may still roll rightly, which some number of its then shows.
void take_real_bottoms(Evidence& evidence) {
  std::map<std::pair<std::size_t, Face>, std::size_t> following;
  std::vector<std::pair<Move*, Value>> bottoms;
  for (Path& path : evidence.paths) {
    Die die = problem_for(path.input().problem).rules.start_faces;
    for (Move& move : path.moves) {
      if (!move.way() || move.is_cut) break;
      die = die.rolled(evidence.meant(*move.way()));
      bottoms.emplace_back(&move, die[Face::bottom]);
      for (const std::size_t location : evidence.variables.stored_faces) {
        for (const Face face : {Face::top, Face::bottom}) {
          if ((*move.after)[location] == die[face]) ++following[{location, face}];
        }
      }
    }
  }
  if (std::ranges::none_of(following,
                           [&](const auto& each) { return each.second == bottoms.size(); })) {
    return;
  }
  for (const auto& [move, bottom] : bottoms) move->bottom = bottom;
}

}  // namespace

void find_bottoms(Evidence& evidence) {
  evidence.variables.stored_faces = possible_faces(evidence);
  std::map<Site, Tally> tallies;
  for_each_comparison(
      evidence, [&](const Site& site, const Path& path, Move& move, const Operands& operands) {
        Tally& tally = tallies[site];
        ++(operands.values.at(site.side) == path.board()[move.to] ? tally.cells : tally.others);
        tally.unequal += operands.values[0] != operands.values[1] ? 1U : 0U;
        tally.numbers.insert(operands.values.at(site.side));
      });
  std::erase_if(tallies, [](const auto& each) {
    const Tally& tally = each.second;
    return tally.cells < 4 * tally.others || tally.numbers.size() < 3 ||
           3 * tally.unequal < tally.cells;
  });
  for_each_comparison(
      evidence, [&](const Site& site, const Path& path, Move& move, const Operands& operands) {
        if (!tallies.contains(site) || operands.values.at(site.side) != path.board()[move.to]) {
          return;
        }
        move.bottom = operands.values.at(1 - site.side);
        evidence.comparing.insert(evidence.outline().statement_of[site.operation]);
      });
  if (tallies.empty()) take_real_bottoms(evidence);
}

}  // namespace dicegrid
