#include "steps/crashes.hpp"

#include "steps/cases.hpp"
#include "trace/stops.hpp"

namespace dicegrid {
namespace {

using End = TracedRun::End;

/// A run that ended badly, with its path and the move that it was in, if those are known.
struct Crash {
  const TracedRun* run;
  const Path* path = nullptr;
  const Move* move = nullptr;
};

bool has_run_any(const TracedRun& run, const std::function<bool(std::size_t)>& holds) {
  return std::ranges::any_of(run.recording.executions,
                             [&](const Execution& each) { return holds(each.statement); });
}

Crash crash_in(const Evidence& evidence, const TracedRun& run) {
  Crash crash{&run};
  for (const Path& path : evidence.paths) {
    if (&path.run() != &run) continue;
    crash.path = &path;
    if (!path.moves.empty() && path.moves.back().is_cut) crash.move = &path.moves.back();
  }
  return crash;
}

/// By their lines. Once the die has left the board or jumped, a crash only follows from that.
std::map<std::size_t, std::vector<Crash>> crashes_in(Evidence& evidence, const Owners& owners) {
  std::map<std::size_t, std::vector<Crash>> crashes;
  for (const TracedRun& run : evidence.traces->runs) {
    if (run.finished() || !is_small(run.input)) continue;
    const Crash crash = crash_in(evidence, run);
    const auto is_astray = [&](const Move& move) {
      return !run.input.board.contains(move.to) || (move.from != move.to && !move.way());
    };
    if (crash.path != nullptr && (!run.input.board.contains(crash.path->start) ||
                                  std::ranges::any_of(crash.path->moves, is_astray) ||
                                  (crash.move == nullptr && crash.path->turns->is_cut))) {
      continue;
    }
    if (run.end != End::lost && (run.last_statement != no_index || run.last_line != 0)) {
      crashes[run.end == End::hung ? 0 : run.last_line].push_back(crash);
    } else if (const std::optional<RuleStep> step = owners.step_of(run.last_statement)) {
      evidence.covered.erase(*step);
    }
  }
  return crashes;
}

/// Whether the heading has a value that it never had in a move that was made.
bool has_lost_its_heading(const Evidence& evidence, const Crash& crash) {
  if (evidence.variables.headings.empty() || evidence.format().has_commands ||
      crash.move == nullptr) {
    return false;
  }
  const std::size_t heading = evidence.variables.headings[0];
  return crash.move->number > 1 && std::ranges::none_of(evidence.paths, [&](const Path& path) {
           return std::ranges::any_of(path.moves, [&](const Move& move) {
             return !move.is_cut && move.before != nullptr &&
                    (*move.before)[heading] == (*crash.move->after)[heading];
           });
         });
}

/// With no position to go by, a statement that names the start of 14499 is taken to move the die.
bool names_the_start(const Evidence& evidence, std::size_t statement) {
  std::set<std::string_view> names;
  for (std::size_t at = 0; at < evidence.locations().size() && evidence.format().has_commands;
       ++at) {
    for (const auto coordinate : {&Position::row, &Position::col}) {
      if (std::ranges::all_of(evidence.traces->runs, [&](const TracedRun& run) {
            const auto first = std::ranges::find(run.recording.changes, at, &Change::location);
            return first != run.recording.changes.end() &&
                   first->value == run.input.start.*coordinate;
          })) {
        names.insert(evidence.locations()[at].name);
      }
    }
  }
  return Code(evidence.outline()).mentions(evidence.outline().statements[statement], names);
}

std::optional<RuleStep> step_of(const Evidence& evidence, const Owners& owners,
                                const std::vector<Crash>& crashes) {
  const TracedRun& run = *crashes[0].run;
  const std::size_t statement = run.last_statement;
  const auto all = [&](const std::function<bool(const Crash&)>& holds) {
    return std::ranges::all_of(crashes, holds);
  };
  const std::optional<RuleStep> owner = owners.step_of(statement);
  const bool has_begun = has_run_any(run, [&](std::size_t each) { return each == evidence.loop; });
  if (statement == no_index) return has_begun ? std::nullopt : std::optional(RuleStep::reading);
  if (evidence.outline().statements[statement].reads_input) return RuleStep::reading;
  if (all([](const Crash& each) {
        return each.move != nullptr && each.move->meets_an_edge && each.move->from == each.move->to;
      }) &&
      (crashes.size() > 1 || owner != RuleStep::search)) {
    return RuleStep::edge;
  }
  if (owner != RuleStep::search &&
      all([&](const Crash& each) { return has_lost_its_heading(evidence, each); })) {
    return RuleStep::turn;
  }
  if (owner) return owner;
  if (!has_begun) return RuleStep::reading;
  // After the last move, only the printing is left.
  if (all([](const Crash& each) { return each.path != nullptr && each.move == nullptr; })) {
    return RuleStep::output;
  }
  return names_the_start(evidence, statement) ? std::optional(RuleStep::move) : std::nullopt;
}

Aspect aspect_of(RuleStep step) {
  using enum Aspect;
  // In the order of RuleStep.
  constexpr std::array aspects{input, position, position, position, position, die,
                               cell,  score,    score,    heading,  output};
  return aspects.at(static_cast<std::size_t>(step));
}

Text crash_text(const Evidence& evidence, const Crash& crash, std::size_t line) {
  const TracedRun& run = *crash.run;
  if (run.end == End::hung) return endless_finding(evidence.outline(), run.recording).value().text;
  if (run.lacks_a_module) {
    return say(
        {"It crashes on line {0}, since the module that it asks for cannot be found. Use only the language's own library.",
         "{0}번 줄에서 불러오는 모듈을 찾을 수 없어 오류가 나서 멈춥니다. 언어의 표준 라이브러리만 쓰세요."},
        line);
  }
  if (crash.move == nullptr) {
    return say({"It crashes on line {0}.", "{0}번 줄에서 오류가 나서 멈춥니다."}, line);
  }
  return say({"In {0} it crashes on line {1}.", "{0} 도중에 {1}번 줄에서 오류가 나서 멈춥니다."},
             move_text(crash.path->moves.size()), line);
}

}  // namespace

void check_crashes(Evidence& evidence, const Owners& owners) {
  for (const auto& [line, crashes] : crashes_in(evidence, owners)) {
    const std::optional<RuleStep> step = step_of(evidence, owners, crashes);
    for (const Crash& crash : step ? crashes : std::vector<Crash>()) {
      const TracedRun& run = *crash.run;
      const std::size_t move = crash.path != nullptr ? crash.path->moves.size() : 0;
      const Text text = crash_text(evidence, crash, line);
      Fault fault{*step, aspect_of(*step), &run, move, text};
      fault.moves_needed = run.input.moves;
      fault.statements = {run.last_statement};
      if (*step == RuleStep::edge && crash.move != nullptr && crash.move->meets_an_edge) {
        fault.way = crash.move->set_out;
        fault.text =
            say({"At the {0} edge: ", "{0} 가장자리를 만났을 때: "}, words_for(*fault.way)) + text;
      } else if (*step == RuleStep::turn && has_lost_its_heading(evidence, crash)) {
        const std::size_t heading = evidence.variables.headings[0];
        fault.text = say({"A turn leaves the heading {0} at {1}, which stands for no direction. ",
                          "방향을 바꾼 뒤 {0}의 값이 {1}인데, 이 값에 해당하는 방향은 없습니다. "},
                         evidence.locations()[heading].name,
                         evidence.traces->reader.text_of((*crash.move->after)[heading])) +
                     text;
      }
      fault.is_a_crash = true;
      evidence.faults.push_back(std::move(fault));
    }
  }
}

std::optional<Finding> endless_finding(const Outline& outline, const Recording& recording) {
  const Endless endless = endless_in(outline, recording);
  if (!recording.running_when_full || endless.statement == no_index) return std::nullopt;
  const Statement& statement = outline.statements[endless.statement];
  return statement.finding(
      Certainty::seen,
      statement.kind == Statement::Kind::loop
          ? say({"The loop on line {1} had gone round {0} times, and was still going.",
                 "{1}번 줄의 반복문이 {0}번을 돌고도 끝나지 않았습니다."},
                endless.count, statement.line())
          : say({"The call on line {1} had gone {0} levels deep, and none had returned.",
                 "{1}번 줄의 호출이 {0}단계까지 깊어지고도 돌아오지 않았습니다."},
                endless.count, statement.line()));
}

}  // namespace dicegrid
