#include "locate/locate.hpp"

#include <algorithm>
#include <map>

#include "core/say.hpp"
#include "source/uses.hpp"

namespace dicegrid {
namespace {

// No search of a tiny board comes near this many open calls, or turns of one loop.
constexpr std::size_t endless = 500;

/// An object's field may be set through another name for the object, such as "self".
bool may_set(const Statement& statement, const Location& location) {
  if (includes(statement.writes, location.variable)) return true;
  if (statement.kind != Statement::Kind::plain || location.path.empty()) return false;
  return std::ranges::any_of(statement.node.find_all(Tag::member), [&](const Node& member) {
    return location.path.substr(1) == member[Part::name].text() &&
           (member.is(Tag::updated) || is_target(member, statement));
  });
}

/// A write that changes nothing leaves no mark in the trace. `stays` says that the location is
/// known to have kept its value all through the move.
void start_from_idle_writes(const Traces& traces, const Location& location, bool stays,
                            SliceStart& start, std::vector<Finding>& findings) {
  start.unchanged.push_back(location.variable);
  for (std::size_t at = start.from; at < start.to; ++at) {
    const Statement& statement =
        traces.reader.outline().statements[traces.runs[0].recording.executions[at].statement];
    if (!may_set(statement, location)) continue;
    start.executions.push_back(at);
    if (stays && statement.kind == Statement::Kind::plain &&
        includes(statement.overwrites, location.variable)) {
      findings.push_back(statement.finding(
          Certainty::guess, say({"This sets {0}, but only to the value that it already had.",
                                 "여기서 {0}에 값을 넣지만, 원래 있던 값과 같습니다."},
                                location.name)));
    }
  }
}

void start_from_fault(const Traces& traces, const Observation& observed, SliceStart& start,
                      std::vector<Finding>& findings) {
  const Fault& fault = *observed.fault;
  const Recording& recording = traces.runs[0].recording;
  const std::vector<Location>& locations = traces.reader.locations();
  start.from = observed.moves->start_of(fault.move);
  start.to = observed.moves->end_of(fault.move);
  for (const auto& [role, binding] : observed.roles.found) {
    const bool is_carried_over = role != Role::visited && role != Role::region;
    if (fault.move != 0 && is_carried_over) {
      start.right_before.push_back(locations[binding.location].variable);
    }
  }
  for (const WrongValue& wrong : fault.values) {
    if (wrong.role != fault.values[0].role &&
        !(is_face(wrong.role) && is_face(fault.values[0].role))) {
      continue;
    }
    const auto last = std::find_if(
        recording.changes.rbegin(), recording.changes.rend(), [&](const Change& change) {
          return change.location == wrong.location && change.time <= start.to + 1;
        });
    if (last == recording.changes.rend() || last->writer == no_index || last->writer < start.from ||
        last->writer >= start.to) {
      const bool stays =
          fault.move != 0 && (last == recording.changes.rend() || last->writer < start.from);
      start_from_idle_writes(traces, locations[wrong.location], stays, start, findings);
      continue;
    }
    start.executions.push_back(last->writer);
    if (wrong.name != locations[wrong.location].name ||
        std::ranges::count(findings, Certainty::seen, &Finding::certainty) != 0) {
      continue;
    }
    findings.push_back(
        traces.reader.outline().statements[recording.executions[last->writer].statement].finding(
            Certainty::seen,
            say({"This leaves {0} at {1}. At the end of that move it should be {2}.",
                 "여기서 {0}의 값이 마지막으로 바뀌어 {1}입니다. 그 이동을 마쳤을 때 올바른 값은 {2}입니다."},
                wrong.name, wrong.seen, wrong.right)));
  }
}

/// The die steers every move but the first. If no face is seen to roll by the rules, the wrong
/// value may only follow from that, so the statements that last set a face take the place of its
/// own.
void suspect_the_faces(const Traces& traces, const Observation& observed, std::size_t before,
                       std::vector<Finding>& findings) {
  const Recording& recording = traces.runs[0].recording;
  std::vector<Finding> writers;
  for (auto change = recording.changes.rbegin(); change != recording.changes.rend(); ++change) {
    if (change->writer >= before || change->writer < observed.moves->start_of(1) ||
        !includes(observed.stray_faces, change->location)) {
      continue;
    }
    const Statement& writer =
        traces.reader.outline().statements[recording.executions[change->writer].statement];
    if (writers.size() == 2 || std::ranges::count(writers, writer.line(), &Finding::line) != 0) {
      continue;
    }
    writers.push_back(writer.finding(
        Certainty::guess,
        say({"This sets {0}, which looks like a face, but does not stay the same as any face by the rules.",
             "여기서 바꾸는 {0} 값은 주사위의 면으로 보이지만, 규칙대로 굴린 어느 면과도 끝까지 맞지 않습니다."},
            traces.reader.locations()[change->location].name)));
  }
  if (!writers.empty()) findings = std::move(writers);
}

/// The call or the loop that had not ended when the log was full.
void start_from_hang(const Outline& outline, const Recording& recording, SliceStart& start,
                     std::vector<Finding>& findings) {
  std::map<std::size_t, std::size_t> counts;
  std::pair<std::size_t, std::size_t> most;
  for (const Execution& each : recording.executions) {
    const Statement& statement = outline.statements[each.statement];
    const bool repeats = statement.kind == Statement::Kind::loop
                             ? each.is_head && each.end == no_index
                             : !statement.calls.empty() && each.end == no_index && !each.is_head;
    if (each.is_leave) counts[each.statement] = 0;
    if (repeats) ++counts[each.statement];
  }
  for (const auto& [statement, count] : counts) {
    // Every open call has its loop open too, so a call wins unless the loop has far more turns.
    const bool is_loop = outline.statements[statement].kind == Statement::Kind::loop;
    if (count >= endless) most = std::max(most, {is_loop ? count : 8 * count, statement});
  }
  if (most.first == 0) return;
  const Statement& statement = outline.statements[most.second];
  findings.push_back(statement.finding(
      Certainty::seen, statement.kind == Statement::Kind::loop
                           ? say({"This loop had gone round {0} times, and was still going.",
                                  "이 반복문이 {0}번을 돌고도 끝나지 않았습니다."},
                                 counts[most.second])
                           : say({"This call had gone {0} levels deep, and none had returned.",
                                  "이 호출이 {0}단계까지 깊어지고도 돌아오지 않았습니다."},
                                 counts[most.second])));
  for (std::size_t at = recording.executions.size(); start.executions.empty() && at-- > 0;) {
    if (recording.executions[at].statement == most.second) start.executions.push_back(at);
  }
}

}  // namespace

Suspects locate(const Traces& traces, const Observation& observed, const Outcome& judged) {
  Suspects suspects;
  const TracedRun* run = traces.counterexample();
  if (run == nullptr) return suspects;
  const Outline& outline = traces.reader.outline();
  const std::vector<Execution>& executions = run->recording.executions;
  const bool is_full = run->recording.running_when_full.has_value();
  const bool is_tiny = run->input.board.cells().size() * run->input.moves < endless;
  const bool is_too_slow = judged.ending == Outcome::Ending::out_of_time;
  SliceStart start{.to = executions.size()};
  if (observed.fault) {
    start_from_fault(traces, observed, start, suspects.findings);
    suspect_the_faces(traces, observed, start.from, suspects.findings);
  } else if (is_full && (is_tiny || is_too_slow) && !judged.succeeded()) {
    start_from_hang(outline, run->recording, start, suspects.findings);
  } else if (!run->finished && !is_full) {
    start.executions = {executions.size() - 1};
  }
  for (std::size_t at = executions.size();
       start.executions.empty() && start.unchanged.empty() && at-- > 0;) {
    if (outline.statements[executions[at].statement].prints) start.executions.push_back(at);
  }

  suspects.distances.assign(outline.statements.size(), no_index);
  for (const Suspect& suspect : slice(outline, run->recording, start)) {
    const Statement& statement = outline.statements[suspect.statement];
    suspects.distances[suspect.statement] = suspect.distance;
    if (suspect.reason && run->is_faithful) {
      suspects.findings.push_back(statement.finding(Certainty::guess, *suspect.reason));
    } else if (suspect.distance == 0 && statement.prints) {
      suspects.findings.push_back(
          statement.finding(Certainty::guess, say({"This prints.", "여기서 출력합니다."})));
    }
  }
  suspects.has_run.assign(outline.statements.size(), is_full || !run->is_faithful);
  for (const Execution& each : executions) suspects.has_run[each.statement] = true;
  return suspects;
}

}  // namespace dicegrid
