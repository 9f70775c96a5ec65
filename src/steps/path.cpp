#include "steps/path.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "steps/cases.hpp"

namespace dicegrid {
namespace {

using Timing = Tracking::Timing;

constexpr std::size_t most_pairs = 3;
constexpr std::size_t fewest_steps = 8;
// A number this far off is no position. It stands for one, so that the die is seen to leave.
constexpr Value far_away = 99;

Position position_in(const State& state, const Tracking& tracking) {
  const auto coordinate = [&](std::size_t location) {
    if (location == no_index) return 0;
    return static_cast<int>(std::clamp(state[location], -far_away, far_away)) - tracking.origin;
  };
  return {coordinate(tracking.row), coordinate(tracking.col)};
}

/// The numbers outside any table, and whether each changes. With `are_set`, only those that have a
/// value when the loop starts.
std::vector<std::pair<std::size_t, bool>> coordinates_in(const std::vector<Turns>& all,
                                                         const std::vector<Location>& locations,
                                                         bool are_set) {
  std::vector<std::pair<std::size_t, bool>> found;
  for (std::size_t at = 0; at < locations.size(); ++at) {
    bool is_set = locations[at].indices.size() < 2 && !locations[at].is_boolean;
    bool changes = false;
    std::set<Value> starts;
    for (const Turns& turns : all) {
      if (turns.states.empty() || !is_set) continue;
      is_set = !are_set || turns.states[0][at] != unset;
      starts.insert(turns.states[0][at]);
      for (const State& state : turns.states) changes |= state[at] != turns.states[0][at];
    }
    const bool may_be_the_start = starts.size() > 1 && !all[0].run->input.commands.empty();
    if (is_set && (changes || may_be_the_start)) found.emplace_back(at, changes);
  }
  return found;
}

std::size_t fitting_steps(const std::map<Direction, std::array<std::size_t, 4>>& steps,
                          bool has_commands) {
  std::size_t fitting = 0;
  for (const auto& [command, ways] : steps) {
    fitting += has_commands ? std::ranges::max(ways) : ways[0] + ways[1] + ways[2] + ways[3];
  }
  return fitting;
}

/// How like a position a pair is. With commands, each must mostly move it in one way, or else it
/// starts where the input says.
std::size_t likeness_of(const std::vector<Turns>& all, const Tracking& pair) {
  std::map<Direction, std::array<std::size_t, 4>> steps;
  std::map<int, std::size_t> starts;
  std::size_t turn_count = 0;
  std::size_t runs = 0;
  for (const Turns& turns : all) {
    if (turns.states.empty()) continue;
    const Case& input = turns.run->input;
    const Position first = position_in(turns.states[0], pair);
    const auto [low, high] = std::minmax(input.start.row, input.start.col);
    const int origin = std::min(first.row, first.col) - low;
    if (!input.commands.empty() && std::max(first.row, first.col) - high == origin) {
      ++starts[origin];
    }
    ++runs;

    for (std::size_t at = turns.states[0][pair.col] == unset ? 1 : 0; at + 1 < turns.states.size();
         ++at) {
      const Position from = position_in(turns.states[at], pair);
      const Position to = position_in(turns.states[at + 1], pair);
      const Direction command = at < input.commands.size() ? input.commands[at] : Direction::east;

      ++turn_count;
      if (const std::optional<Direction> way = way_between(from, to)) {
        ++steps[command].at(index_of(*way));
      } else if (std::abs(to.row) + std::abs(to.col) > 2 * widest_traced_board + 2) {
        break;
      }
    }
  }
  const std::size_t fitting = fitting_steps(steps, !all[0].run->input.commands.empty());
  const bool starts_as_given = starts[0] == runs || starts[1] == runs;
  if (!starts_as_given && (fitting < fewest_steps || 3 * fitting < turn_count)) return 0;
  return fitting + (starts_as_given ? 1 + turn_count : 0);
}

/// A counter goes up by one each turn, and never comes back.
bool is_a_counter(const std::vector<Turns>& all, std::size_t location) {
  const auto is_long = [](const Turns& turns) { return turns.states.size() >= 5; };
  return location != no_index && std::ranges::any_of(all, is_long) &&
         std::ranges::all_of(all, [&](const Turns& turns) {
           return !is_long(turns) ||
                  std::abs(turns.states[3][location] - turns.states[1][location]) == 2;
         });
}

std::vector<Timing> possible_timings(const std::vector<Turns>& all, bool are_set) {
  std::vector timings{Timing::usual};
  if (!are_set) return timings;
  const auto is_one_short = [](const Turns& turns) {
    return turns.run->finished() && turns.states.size() == turns.run->input.moves;
  };
  if (std::ranges::any_of(all, is_one_short)) timings.push_back(Timing::peeled);
  timings.push_back(all[0].run->input.commands.empty() ? Timing::leading : Timing::lagging);
  return timings;
}

/// The state that shows where a turn took the die. Null if the run ended before that.
const State* landing_of(const Turns& turns, std::size_t turn, Timing timing) {
  if (timing != Timing::leading) turn += timing == Timing::lagging ? 2 : 1;
  return turn < turns.states.size() ? &turns.states[turn] : nullptr;
}

}  // namespace

std::optional<Direction> way_between(Position from, Position to) {
  for (const Direction direction : all_directions) {
    if (neighbour(from, direction) == to) return direction;
  }
  return std::nullopt;
}

std::vector<Tracking> possible_trackings(const std::vector<Turns>& all,
                                         const std::vector<Location>& locations, bool are_set) {
  const bool has_commands = !all[0].run->input.commands.empty();
  const auto coordinates = coordinates_in(all, locations, are_set);
  std::vector<std::pair<std::size_t, Tracking>> pairs;
  for (const auto& [col, col_changes] : coordinates) {
    if (!has_commands) pairs.push_back({likeness_of(all, {no_index, col}), {no_index, col}});
    for (const auto& [row, row_changes] : coordinates) {
      if (row < col && (row_changes || col_changes)) {
        pairs.push_back({likeness_of(all, {row, col}), {row, col}});
      }
    }
  }
  std::erase_if(pairs, [&](const auto& each) {
    return each.first == 0 || is_a_counter(all, each.second.row) ||
           is_a_counter(all, each.second.col);
  });
  std::ranges::stable_sort(pairs, std::greater(), [](const auto& each) { return each.first; });
  pairs.resize(std::min(pairs.size(), most_pairs));
  std::vector<Tracking> trackings;
  for (const auto& [likeness, pair] : pairs) {
    for (const Timing timing : possible_timings(all, are_set)) {
      for (const int origin : {0, 1}) {
        trackings.push_back({pair.row, pair.col, origin, timing});
        if (pair.row != no_index) trackings.push_back({pair.col, pair.row, origin, timing});
      }
    }
  }
  return trackings;
}

std::optional<Path> path_of(const Turns& turns, const Tracking& tracking, std::size_t total) {
  if (turns.states.empty()) return std::nullopt;
  const Case& input = turns.run->input;
  const Position first = position_in(turns.states[0], tracking);
  Path path{&turns, (tracking.timing == Timing::usual || tracking.timing == Timing::lagging) &&
                            turns.states[0][tracking.col] != unset
                        ? first
                        : input.start};
  if (tracking.timing == Timing::peeled) {
    if (first != path.start && !way_between(path.start, first)) return std::nullopt;
    path.moves.push_back({1, 0, turns.starts[0], nullptr, turns.states.data(), path.start, first});
  }
  Position at = path.moves.empty() ? path.start : first;
  std::size_t idle_turns = 0;
  for (std::size_t turn = 0; turn + 1 < turns.states.size(); ++turn) {
    if (!input.board.contains(at)) return path;
    const State& before = turns.states[turn];
    const State& after = turns.states[turn + 1];
    const State* landed = landing_of(turns, turn, tracking.timing);
    if (landed == nullptr) return path;
    const Position to = (*landed)[tracking.col] == unset ? at : position_in(*landed, tracking);
    const bool is_cut = turns.is_cut && turn + 2 == turns.states.size();
    const bool is_spare = input.commands.empty() || path.moves.size() >= input.commands.size();
    if (is_spare && to == at && !is_cut && (total == no_index || before[total] == after[total])) {
      ++idle_turns;
      continue;
    }
    path.moves.push_back({path.moves.size() + 1, turns.starts[turn - idle_turns],
                          turns.starts[turn + 1], &turns.states[turn - idle_turns], &after, at, to,
                          is_cut, idle_turns});
    idle_turns = 0;
    at = to;
  }
  path.is_whole = turns.run->finished() && !turns.has_more && input.board.contains(at);
  return path;
}

}  // namespace dicegrid
