#include "observe/moves.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "source/instrument.hpp"

namespace dicegrid {
namespace {

// The recorders take every watch only in a loop's first turns, and a later state may be stale.
constexpr std::size_t most_moves = first_turns - 1;

std::vector<Scene> scenes_of(const Rules& rules, const Case& input) {
  const std::unique_ptr<Walk> walk = rules.walk(input);
  std::vector<Scene> scenes;
  do {
    scenes.push_back(walk->scene());
  } while (scenes.size() <= most_moves && walk->undefined() == Undefined::none && walk->advance() &&
           !walk->abandoned());
  return scenes;
}

bool crashed(const TracedRun& run) { return !run.finished && !run.recording.running_when_full; }

/// Each of the loop's heads, and then the moment when it was left.
std::vector<std::size_t> turns_of(const TracedRun& run, std::size_t loop) {
  const std::vector<Execution>& executions = run.recording.executions;
  std::vector<std::size_t> turns;
  for (std::size_t at = 0; at < executions.size(); ++at) {
    const Execution& each = executions[at];
    if (each.statement != loop || (!each.is_head && !each.is_leave)) continue;
    turns.push_back(at);
    if (each.is_leave) return turns;
  }
  if (run.finished) turns.push_back(executions.size());
  return turns;
}

/// What the runs show of one loop or function.
struct Turning {
  std::size_t fitting_runs = 0;
  bool has_spare_turns = false;
  bool is_one_short = false;
  bool is_ever_left = false;
};

void count_turns(const TracedRun& run, std::map<std::size_t, Turning>& turnings) {
  std::map<std::size_t, std::uint64_t> heads;
  std::set<std::size_t> still_running;
  for (const Execution& each : run.recording.executions) {
    if (each.is_leave) turnings[each.statement].is_ever_left = true;
    if (!each.is_head) continue;
    ++heads[each.statement];
    if (each.end == no_index) still_running.insert(each.statement);
  }
  for (const auto& [statement, count] : heads) {
    // After an early crash any helper has few turns. The move loop was cut off, or was through.
    const bool is_a_helper = crashed(run) && !still_running.contains(statement) &&
                             count != run.input.moves && count != run.input.moves + 1;
    Turning& turning = turnings[statement];
    if (!is_a_helper && count <= 2 * run.input.moves + 2) ++turning.fitting_runs;
    turning.has_spare_turns |= count > run.input.moves && run.input.commands.empty();
    turning.is_one_short |= count + 1 == run.input.moves;
  }
}

}  // namespace

std::vector<MoveLoop> possible_move_loops(const std::vector<TracedRun>& runs) {
  std::map<std::size_t, Turning> turnings;
  for (const TracedRun& run : runs) count_turns(run, turnings);
  std::vector<MoveLoop> loops;
  for (const auto& [statement, turning] : turnings) {
    if (2 * turning.fitting_runs < runs.size()) continue;
    const bool is_a_function = !turning.is_ever_left;
    loops.push_back({statement, false, false, is_a_function});
    if (turning.has_spare_turns) loops.push_back({statement, true, false, is_a_function});
    if (turning.is_one_short) loops.push_back({statement, false, true, is_a_function});
  }
  return loops;
}

Moves moves_of(const TracedRun& run, MoveLoop loop, const Rules& rules, std::size_t locations) {
  Moves moves{&run, scenes_of(rules, run.input)};
  const std::vector<std::size_t> turns = turns_of(run, loop.statement);
  const std::vector<Change>& changes = run.recording.changes;
  auto change = changes.begin();
  State state(locations, unset);
  if (loop.is_peeled) moves = {&run, moves.scenes, {0}, {state}, 1};
  for (std::size_t turn = 0; turn <= most_moves; ++turn) {
    const std::size_t move = moves.ends.size();
    if (loop.bounce_takes_a_turn && move < moves.scenes.size() &&
        meets_an_edge(moves.scenes[move].step)) {
      ++turn;
    }
    if (turn >= turns.size() || turn > most_moves) break;
    // A head's own snapshot follows it.
    for (; change != changes.end() && change->time <= turns[turn] + 1; ++change) {
      state[change->location] = change->value;
    }
    moves.ends.push_back(turns[turn]);
    moves.states.push_back(state);
  }
  return moves;
}

bool meets_an_edge(const Step& step) {
  return step.exchange ? step.exchange->ignored : step.score->bounced;
}

}  // namespace dicegrid
