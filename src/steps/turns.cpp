#include "steps/turns.hpp"

#include <map>
#include <set>

#include "source/instrument.hpp"

namespace dicegrid {
namespace {

bool may_loop(const Outline& outline, std::size_t index) {
  const Statement& head = outline.statements[index];
  return head.kind == Statement::Kind::loop || head.name.empty() ||
         std::ranges::any_of(outline.statements, [&](const Statement& each) {
           return each.function == index && std::ranges::count(each.calls, head.name) != 0;
         });
}

Turns turns_in(const TracedRun& run, std::size_t loop, std::size_t locations) {
  const std::vector<Execution>& executions = run.recording.executions;
  Turns turns{&run};
  bool is_left = false;
  for (std::size_t at = 0; at < executions.size() && !is_left && !turns.has_more; ++at) {
    const Execution& each = executions[at];
    if (each.statement != loop || (!each.is_head && !each.is_leave)) continue;
    turns.starts.push_back(at);
    is_left = each.is_leave;
    turns.has_more = !is_left && turns.starts.size() == first_turns;
  }
  if (!is_left && !turns.has_more && !turns.starts.empty()) {
    turns.starts.push_back(executions.size());
    turns.is_cut = !run.finished();
  }
  State state(locations, unset);
  auto change = run.recording.changes.begin();
  for (const std::size_t start : turns.starts) {
    // A head's own snapshot follows it.
    for (; change != run.recording.changes.end() && change->time <= start + 1; ++change) {
      state[change->location] = change->value;
    }
    turns.states.push_back(state);
  }
  return turns;
}

}  // namespace

std::vector<std::size_t> possible_move_loops(const Traces& traces) {
  std::map<std::size_t, std::size_t> fitting_runs;
  for (const TracedRun& run : traces.runs) {
    std::map<std::size_t, std::uint64_t> heads;
    std::set<std::size_t> left;
    for (const Execution& each : run.recording.executions) {
      if (each.is_leave) left.insert(each.statement);
      // The loop over the moves is never entered again.
      if (each.is_head) heads[each.statement] += left.contains(each.statement) ? most_events : 1;
    }
    for (const auto& [statement, count] : heads) {
      if (count <= 2 * run.input.moves + 2) ++fitting_runs[statement];
    }
  }
  std::vector<std::size_t> loops;
  for (const auto& [statement, runs] : fitting_runs) {
    if (3 * runs >= traces.runs.size() && may_loop(traces.reader.outline(), statement)) {
      loops.push_back(statement);
    }
  }
  return loops;
}

std::vector<Turns> turns_of(const Traces& traces, std::size_t loop) {
  std::vector<Turns> all;
  all.reserve(traces.runs.size());
  for (const TracedRun& run : traces.runs) {
    all.push_back(turns_in(run, loop, traces.reader.locations().size()));
  }
  return all;
}

}  // namespace dicegrid
