#include "trace/stops.hpp"

#include <map>

namespace dicegrid {
namespace {

// No search of a board that a judge sends comes near this many open calls, or turns of one loop.
constexpr std::size_t endless = 500;

}  // namespace

std::size_t last_begun(const Outline& outline, const Recording& recording) {
  for (std::size_t at = recording.executions.size(); at-- > 0;) {
    const Execution& each = recording.executions[at];
    const Statement::Kind kind = outline.statements[each.statement].kind;
    // A jump and a switch are never seen to end, so they count only if nothing came after.
    const bool would_end = kind == Statement::Kind::plain || kind == Statement::Kind::condition;
    const bool is_last = at + 1 == recording.executions.size() && !each.is_head && !each.is_leave;
    if (each.end == no_index && (would_end || is_last)) return each.statement;
  }
  return no_index;
}

Endless endless_in(const Outline& outline, const Recording& recording) {
  std::map<std::size_t, std::size_t> counts;
  for (const Execution& each : recording.executions) {
    const Statement& statement = outline.statements[each.statement];
    const bool repeats = statement.kind == Statement::Kind::loop
                             ? each.is_head && each.end == no_index
                             : !statement.calls.empty() && each.end == no_index && !each.is_head;
    if (each.is_leave) counts[each.statement] = 0;
    if (repeats) ++counts[each.statement];
  }
  Endless found;
  std::size_t most = 0;
  for (const auto& [statement, count] : counts) {
    // Every open call has its loop open too, so a call wins unless the loop has far more turns.
    const bool is_loop = outline.statements[statement].kind == Statement::Kind::loop;
    const std::size_t weight = is_loop ? count : 8 * count;
    if (count < endless || weight < most) continue;
    found = {statement, count};
    most = weight;
  }
  return found;
}

}  // namespace dicegrid
