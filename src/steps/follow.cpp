#include "steps/follow.hpp"

#include "steps/answers.hpp"
#include "steps/cases.hpp"

namespace dicegrid {
namespace {

using enum Direction;

// A table of steps in the wrong order mirrors the die's path, in one of these ways.
constexpr std::array<std::array<Direction, 4>, 4> mirror_images{{{east, west, south, north},
                                                                 {west, east, north, south},
                                                                 {south, north, west, east},
                                                                 {north, south, east, west}}};

/// How one number changes, over all the runs.
struct Growth {
  /// The runs with an answer, and those in which it is that answer.
  std::size_t runs = 0;
  std::size_t printed = 0;
  std::size_t turns = 0;
  std::size_t gains = 0;
  std::set<Value> sizes{};
  bool only_grows = true;

  void add(const Turns& run, std::size_t location, const Numbers& answer) {
    const std::vector<State>& states = run.states;
    if (states.empty() || states[0][location] == unset) return;
    if (!answer.empty() && !run.has_more) ++runs;
    if (!answer.empty() && answer.back() == states.back()[location]) ++printed;
    only_grows &= states[0][location] == 0;
    for (std::size_t turn = 1; turn < states.size() && states[turn][location] != unset;
         ++turn, ++turns) {
      const Value gain = states[turn][location] - states[turn - 1][location];
      if (gain != 0) ++gains;
      only_grows &= gain >= 0;
      sizes.insert(gain);
    }
  }
};

/// The number that ends up printed. Failing that, one that starts at 0 and grows unevenly.
std::size_t total_in(const std::vector<Turns>& all, const Evidence& evidence) {
  std::vector<Numbers> answers;
  answers.reserve(all.size());
  for (const Turns& turns : all) answers.push_back(answer_of(evidence, *turns.run));
  std::pair<std::size_t, std::size_t> best{0, no_index};
  for (std::size_t at = 0; at < evidence.locations().size(); ++at) {
    const Location& location = evidence.locations()[at];
    if (location.indices.size() >= 2) continue;
    Growth growth;
    for (std::size_t run = 0; run < all.size(); ++run) growth.add(all[run], at, answers[run]);
    const bool is_named = std::ranges::any_of(evidence.answering, [&](std::size_t print) {
      return print != no_index &&
             includes(evidence.outline().statements[print].reads, location.variable);
    });
    const std::size_t sizes = growth.sizes.size();
    const bool is_printed =
        growth.runs >= 3 && 3 * growth.printed >= 2 * growth.runs &&
        (sizes >= 4 || (is_named && sizes == 1 && location.name == location.array));
    const bool grows = growth.only_grows && sizes >= 4 && 2 * growth.gains > growth.turns;
    if (is_printed || grows) {
      best = std::max(best, {1 + growth.gains + (is_printed ? growth.turns : 0), at});
    }
  }
  return best.second;
}

/// Whether its value on this side of a move always goes with one direction.
bool tells_the_way(const Evidence& evidence, std::size_t location, const State* Move::*side) {
  std::map<Value, std::set<Direction>> ways;
  std::set<Direction> all;
  std::set<std::pair<Value, std::size_t>> times;
  for (const Path& path : evidence.paths) {
    for (const Move& move : path.moves) {
      if (move.is_cut || move.before == nullptr || !move.way() || move.way() != move.set_out) {
        continue;
      }
      ways[(*(move.*side))[location]].insert(*move.way());
      all.insert(*move.way());
      times.emplace((*(move.*side))[location], move.number);
    }
  }
  // The number of the move may happen to tell the way too.
  return all.size() >= 3 && ways.size() <= 16 && times.size() != ways.size() &&
         std::ranges::all_of(ways, [](const auto& each) { return each.second.size() == 1; });
}

std::vector<std::size_t> headings_in(const Evidence& evidence) {
  std::vector<std::size_t> found;
  for (std::size_t at = 0; at < evidence.locations().size(); ++at) {
    if (evidence.locations()[at].indices.size() >= 2 || at == evidence.variables.total) continue;
    if (!tells_the_way(evidence, at, &Move::before) && !tells_the_way(evidence, at, &Move::after)) {
      continue;
    }
    // One that lasts from the start is the program's own, and the others are copies.
    found.insert(evidence.paths[0].first_state()[at] != unset ? found.begin() : found.end(), at);
  }
  return found;
}

void blame_misreading(Evidence& evidence, const Turns& turns, Position cell) {
  const Table& table = *evidence.variables.board;
  const Value seen = table.at(turns.states[0], cell);
  const Value right = turns.run->input.board[cell];
  const std::string& name = evidence.locations()[table.location].array;
  Fault& fault = evidence.faults.emplace_back(Fault{
      RuleStep::reading, Aspect::input, turns.run, 0,
      seen == unset || is_filler(seen)
          ? say({"The input has {1} at {0}. Before the first move, {2} has no number there.",
                 "입력에서 {0} 칸의 수는 {1}인데, 첫 이동 전에 {2}의 그 자리에는 값이 없습니다."},
                evidence.place(cell), right, name)
          : say({"The input has {1} at {0}. Before the first move, {2} has {3} there.",
                 "입력에서 {0} 칸의 수는 {1}인데, 첫 이동 전에 {2}의 그 자리에는 {3}이(가) 있습니다."},
                evidence.place(cell), right, name, seen)});
  fault.moves_needed = turns.run->input.moves;
}

/// A position is where the board is read: the program compares or scores the cell that it is on.
bool reads_the_board_there(const Evidence& evidence) {
  std::size_t moves = 0;
  std::size_t fitting = 0;
  for (const Path& path : evidence.paths) {
    for (const Move& move : path.moves) {
      const std::size_t total = evidence.variables.total;
      if (!path.board().contains(move.to) || path.board()[move.to] < 2 || move.before == nullptr ||
          move.is_cut) {
        continue;
      }
      const Value gain = total == no_index ? 0 : (*move.after)[total] - (*move.before)[total];
      ++moves;
      fitting += gain != 0 && gain % path.board()[move.to] == 0 ? 1U : 0U;
    }
  }
  return !evidence.comparing.empty() || evidence.is_right(RuleStep::search) ||
         (moves >= 10 && 4 * fitting >= 3 * moves);
}

/// Nothing if the guess cannot be right.
std::optional<Evidence> gather(Evidence evidence, const std::vector<Turns>& all,
                               const Tracking& tracking) {
  evidence.tracking = tracking;
  const std::optional<Table>& board = evidence.variables.board;
  for (const Turns& turns : all) {
    const Board& cells = turns.run->input.board;
    if (turns.states.empty() || std::max(cells.rows(), cells.cols()) > widest_traced_board) {
      continue;
    }
    // A first move that is made before the loop has changed the board of 14499 already.
    const bool is_fresh =
        board && (tracking.timing != Tracking::Timing::peeled || !evidence.format().has_commands);
    if (const std::optional<Position> cell =
            is_fresh ? misread_cell(*board, turns.states[0], cells) : std::nullopt) {
      blame_misreading(evidence, turns, *cell);
    } else if (std::optional<Path> path = path_of(turns, tracking, evidence.variables.total)) {
      evidence.paths.push_back(std::move(*path));
    }
  }
  if (evidence.paths.empty()) return evidence;
  if (evidence.format().has_commands) {
    check_commands(evidence);
    // A start that is wrong only when counted from another origin than the board's is a wrong
    // guess.
    if (board && board->origin != tracking.origin && evidence.is_wrong(RuleStep::start)) {
      return std::nullopt;
    }
    check_exchanges(evidence);
  } else {
    find_bottoms(evidence);
    check_headings(evidence);
    check_rolls(evidence);
    check_points(evidence);
    // One number that walks could as well be the row, and two that often jump may be no position at
    // all. Only right points bear such a guess out.
    const bool is_doubtful = tracking.row == no_index ||
                             (evidence.comparing.empty() && evidence.is_wrong(RuleStep::move));
    const bool scores_wrongly =
        evidence.is_wrong(RuleStep::score) || evidence.is_wrong(RuleStep::search);
    if (!reads_the_board_there(evidence) || (is_doubtful && scores_wrongly)) {
      return std::nullopt;
    }
  }
  evidence.cover(RuleStep::reading, board || evidence.is_right(RuleStep::search) ||
                                        evidence.is_right(RuleStep::exchange));
  return evidence;
}

/// Whether the cells that change are, for a good part, those that the die is taken to be on.
bool changes_the_board_there(const Evidence& evidence) {
  const std::optional<Table>& board = evidence.variables.board;
  std::size_t changes = 0;
  std::size_t fitting = 0;
  if (!board || !evidence.format().has_commands) return true;
  for (const Path& path : evidence.paths) {
    for (const Move& move : path.moves) {
      if (move.before == nullptr) continue;
      for (const Position cell : cells_of(path.board())) {
        if (board->at(*move.before, cell) == board->at(*move.after, cell)) continue;
        ++changes;
        fitting += cell == move.to || cell == move.from ? 1U : 0U;
      }
    }
  }
  return 3 * fitting >= 2 * changes;
}

/// More steps that are right, fewer that are wrong, and then fewer moves that go wrong.
std::tuple<bool, int, std::ptrdiff_t> merit_of(const Evidence& evidence) {
  int merit = 0;
  for (const StepResult& each : unchecked(evidence.format().problem).steps) {
    merit += evidence.is_wrong(each.step) ? -1 : (evidence.is_right(each.step) ? 2 : 0);
  }
  return {changes_the_board_there(evidence), merit, -std::ssize(evidence.faults)};
}

/// The outermost loop that a run was in when it ended badly, for a program that never gets to walk.
std::size_t loop_left_open(const Traces& traces) {
  for (const TracedRun& run : traces.runs) {
    std::vector<std::size_t> open;
    for (const Execution& each :
         run.finished() ? std::span<const Execution>() : run.recording.executions) {
      if (each.is_leave) std::erase(open, each.statement);
      if (each.is_head && each.end == no_index && !includes(open, each.statement)) {
        open.push_back(each.statement);
      }
    }
    const std::vector<std::size_t> loops = possible_move_loops(traces);
    const auto found = std::ranges::find_first_of(open, loops);
    if (found != open.end()) return *found;
  }
  return no_index;
}

/// The best evidence of all the guesses at the position, if this loop is that of the moves.
std::optional<Evidence> best_for_loop(Evidence base, const std::vector<Turns>& all) {
  const std::vector<Location>& locations = base.locations();
  const bool has_commands = base.format().has_commands;
  const std::vector<Tracking> trackings = possible_trackings(all, locations, true);
  const std::vector<Tracking> unset_at_first =
      has_commands ? std::vector<Tracking>() : possible_trackings(all, locations, false);
  if (trackings.empty() && unset_at_first.empty()) return std::nullopt;
  base.variables.board =
      board_in(all, base.traces->reader, base.outline().statements[base.loop].node);
  if (!has_commands) base.variables.total = total_in(all, base);
  std::optional<Evidence> best;
  const auto consider = [&](const Tracking& tracking) {
    std::optional<Evidence> evidence = gather(base, all, tracking);
    if (evidence && (!best || merit_of(*evidence) > merit_of(*best))) best = std::move(evidence);
  };
  std::ranges::for_each(trackings, consider);
  if (!best) std::ranges::for_each(unset_at_first, consider);
  if (!best || !best->is_wrong(RuleStep::turn) || !best->is_wrong(RuleStep::roll)) return best;
  for (Tracking mirrored = best->tracking; const auto& image : mirror_images) {
    mirrored.meant = image;
    consider(mirrored);
  }
  return best;
}

}  // namespace

Followed follow(const Traces& traces) {
  Followed followed{{}, {&traces}};
  Evidence& evidence = followed.evidence;
  find_answer(evidence);
  Evidence unfollowed = evidence;
  const std::vector<Turns>* best_turns = nullptr;
  for (const std::size_t loop : possible_move_loops(traces)) {
    const std::vector<Turns>& all = followed.turns.emplace_back(turns_of(traces, loop));
    unfollowed.loop = loop;
    std::optional<Evidence> found = best_for_loop(unfollowed, all);
    if (!found || (best_turns != nullptr && merit_of(*found) <= merit_of(evidence))) continue;
    evidence = std::move(*found);
    best_turns = &all;
  }
  if (best_turns == nullptr) {
    evidence.loop = loop_left_open(traces);
    return followed;
  }
  if (!evidence.paths.empty()) evidence.variables.headings = headings_in(evidence);
  followed.first_path =
      !evidence.paths.empty() && &evidence.paths[0].run() == traces.runs.data()
          ? evidence.paths[0]
          : path_of(best_turns->front(), evidence.tracking, evidence.variables.total);
  return followed;
}

}  // namespace dicegrid
