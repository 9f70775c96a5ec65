#include "steps/checklist.hpp"

#include "steps/answers.hpp"
#include "steps/cases.hpp"
#include "steps/crashes.hpp"
#include "steps/follow.hpp"
#include "steps/traced_timeline.hpp"

namespace dicegrid {
namespace {

// A form of input is given all the cases only if the program gets through this many.
constexpr std::ptrdiff_t cases_to_try_a_form = 3;

bool never_reads(const Traces& traces) {
  const Recording& first = traces.runs[0].recording;
  return traces.runs.size() > 1 && std::ranges::all_of(traces.runs, [&](const TracedRun& run) {
           return (run.finished() || run.end == TracedRun::End::lost) &&
                  run.recording.executions.size() == first.executions.size() &&
                  std::ranges::equal(run.recording.changes, first.changes, {}, &Change::value,
                                     &Change::value) &&
                  std::ranges::equal(run.printed, traces.runs[0].printed, {}, &Printed::text,
                                     &Printed::text) &&
                  std::ranges::none_of(run.recording.executions, [&](const Execution& each) {
                    return traces.reader.outline().statements[each.statement].reads_input;
                  });
         });
}

Fault fault_of_the_form(const Traces& traces) {
  const std::array sentences{
      say({"It expects the number of tests on the first line. Here each input is one case, with no count before it.",
           "첫 줄에서 테스트 케이스의 개수를 읽습니다. 이 문제의 입력에는 개수 없이 케이스 하나만 주어집니다."}),
      say({"It expects each command on a line of its own. They all come on one line.",
           "명령을 한 줄에 하나씩 읽습니다. 명령은 모두 한 줄에 주어집니다."}),
      say({"It needs the input to end without a line break. The input ends with one, which leaves an empty last line unless it is trimmed.",
           "입력의 끝에 줄바꿈이 없어야만 동작합니다. 입력은 줄바꿈으로 끝나므로, 끝을 잘라 내지 않으면 마지막에 빈 줄이 생깁니다."})};
  return {RuleStep::reading,
          Aspect::input,
          traces.runs.data(),
          0,
          sentences.at(static_cast<std::size_t>(traces.form) - 1) +
              say({" The other steps were checked on inputs of the form that it expects.",
                   " 다른 단계는 입력을 그 형식으로 바꿔서 확인했습니다."}),
          traces.form == InputForm::count_first ? "test-count" : ""};
}

/// The counterexample shows it best, since the learner has that in front of them. After that, a
/// wrong value says more than a crash, and the fewest moves on the smallest board are the easiest.
const Fault* clearest_of(RuleStep step, const Evidence& evidence) {
  const auto effort = [&](const Fault* fault) {
    return std::tuple(fault->run != evidence.traces->runs.data(), fault->is_a_crash, fault->move,
                      fault->run->input.board.cells().size());
  };
  const Fault* best = nullptr;
  for (const Fault& fault : evidence.faults) {
    if (fault.step == step && (best == nullptr || effort(&fault) < effort(best))) best = &fault;
  }
  return best;
}

void describe(StepResult& result, const Fault& fault, const Followed& followed,
              const Owners& owners) {
  const Evidence& evidence = followed.evidence;
  const bool is_first = fault.run == evidence.traces->runs.data();
  result.status = Status::wrong;
  result.text = fault.text;
  result.input =
      is_first ? fault.run->input
               : first_moves(fault.run->input, std::max<std::uint64_t>(fault.moves_needed, 1));
  result.move = fault.move;
  result.crashes = fault.is_a_crash;
  result.mistake = fault.mistake;
  // Each wrong roll, and each stray print, has lines of its own.
  Statements statements = owners.behind(fault);
  std::set<std::pair<std::optional<Direction>, Statements>> seen{{fault.way, fault.statements}};
  for (const Fault& other : evidence.faults) {
    if (other.step != fault.step) continue;
    // On one cell, a die that wraps round the board seems to print for an ignored command.
    if (other.aspect == Aspect::position && fault.aspect == Aspect::output) result.mistake = {};
    if (other.way) result.ways.insert(*other.way);
    if (seen.emplace(other.way, other.statements).second) {
      statements = statements | owners.behind(other);
    }
  }
  if (statements.empty() && !(fault.is_a_crash && fault.run->last_line != 0)) {
    statements = result.statements;
  }
  result.statements = result.statements | statements;
  for (const std::size_t at : statements) {
    const Statement& statement = evidence.outline().statements[at];
    if (statement.kind != Statement::Kind::function) {
      result.lines.push_back(statement.finding(Certainty::seen, fault.text));
    }
  }
  // The code that reads a table comes before the table.
  std::stable_partition(result.lines.begin(), result.lines.end(), [&](const Finding& line) {
    return std::ranges::none_of(evidence.outline().tree.root().find_all(Tag::items),
                                [&](const Node& table) {
                                  return table.start() >= line.start && table.start() < line.end &&
                                         table.find_all(Tag::name).empty();
                                });
  });
  if (result.lines.empty() && fault.is_a_crash) {
    result.lines = {{Certainty::seen, fault.run->last_line, fault.text}};
  }
  const auto path =
      std::ranges::find(evidence.paths, fault.run, [](const Path& each) { return &each.run(); });
  if (evidence.traces->form != InputForm::usual && fault.step == RuleStep::reading) return;
  if (path != evidence.paths.end()) {
    result.timeline = timeline_of(evidence, *path, result.input.moves, &fault);
  } else if (is_first && followed.first_path) {
    result.timeline = timeline_of(evidence, *followed.first_path, result.input.moves, &fault);
  }
}

Checklist checklist_of(Followed& followed) {
  Evidence& evidence = followed.evidence;
  const Traces& traces = *evidence.traces;
  check_printing(evidence);
  const Owners owners(evidence);
  check_crashes(evidence, owners);
  if (traces.form != InputForm::usual) evidence.faults.push_back(fault_of_the_form(traces));
  Checklist checklist = unchecked(evidence.format().problem);
  for (StepResult& result : checklist.steps) {
    result.statements = owners.of(result.step);
    if (evidence.covered.contains(result.step)) result.status = Status::right;
    if (const Fault* fault = clearest_of(result.step, evidence)) {
      describe(result, *fault, followed, owners);
    }
  }
  // A search may go wrong only in a region that is too large to have been watched.
  const Case& counterexample = traces.runs[0].input;
  for (StepResult& result : checklist.steps) {
    if (result.step == RuleStep::search && !is_small(counterexample) &&
        checklist.wrong_steps(counterexample).empty()) {
      result.status = Status::unsure;
    }
  }
  if (followed.first_path && traces.form == InputForm::usual) {
    checklist.timeline =
        timeline_of(evidence, *followed.first_path, traces.runs[0].input.moves, nullptr);
  }
  checklist.watched = watched_in(evidence);
  const std::optional<Finding> endless =
      endless_finding(evidence.outline(), traces.runs[0].recording);
  if (endless && traces.runs[0].end == TracedRun::End::hung) checklist.endless = {*endless};
  return checklist;
}

Checklist checklist_without_input(const Traces& traces) {
  Followed followed{{}, {&traces}};
  Fault fault{RuleStep::reading, Aspect::input, traces.runs.data(), 0,
              say({"It never reads its input: it does exactly the same whatever it is given.",
                   "입력을 전혀 읽지 않습니다. 어떤 입력을 주어도 똑같이 동작합니다."})};
  // The numbers that stand in for the input are most likely written at the top.
  for (const Execution& each : traces.runs[0].recording.executions) {
    if (fault.statements.size() < 3 &&
        !traces.reader.outline().statements[each.statement].overwrites.empty()) {
      fault.statements.insert(each.statement);
    }
  }
  Checklist checklist = unchecked(traces.runs[0].input.problem);
  describe(checklist.steps[0], fault, followed, Owners(followed.evidence));
  return checklist;
}

}  // namespace

const StepResult& Checklist::of(RuleStep step) const {
  static const StepResult lacking{RuleStep::reading};
  const auto found = std::ranges::find(steps, step, &StepResult::step);
  return found == steps.end() ? lacking : *found;
}

std::vector<const StepResult*> Checklist::wrong_steps(const Case& counterexample) const {
  std::vector<const StepResult*> wrong;
  for (const StepResult& each : steps) {
    if (each.status == Status::wrong) wrong.push_back(&each);
  }
  std::ranges::stable_sort(wrong, {}, [&](const StepResult* each) {
    return each->input == counterexample ? each->move : counterexample.moves + 2;
  });
  return wrong;
}

Checklist unchecked(ProblemId problem) {
  using enum RuleStep;
  Checklist checklist;
  for (const RuleStep step :
       format_of(problem).has_commands
           ? std::vector{reading, start, loop, edge, move, roll, exchange, output}
           : std::vector{reading, start, loop, edge, move, roll, search, score, turn, output}) {
    checklist.steps.push_back({step});
  }
  return checklist;
}

Checklist check_steps(const Tracer& tracer) {
  const ProblemId problem = tracer.log.problem();
  const std::vector<Case> cases = cases_to_trace(problem);
  const Traces traces = tracer.trace(cases, InputForm::usual);
  if (traces.runs.empty()) return unchecked(problem);
  if (never_reads(traces)) return checklist_without_input(traces);
  Followed followed = follow(traces);
  for (const InputForm form :
       {InputForm::count_first, InputForm::command_on_each_line, InputForm::no_final_newline}) {
    if ((followed.evidence.is_right(RuleStep::reading) &&
         followed.evidence.is_right(RuleStep::move)) ||
        traces.runs[0].end == TracedRun::End::hung) {
      break;
    }
    if (form == InputForm::command_on_each_line &&
        (!format_of(problem).has_commands || followed.evidence.is_right(RuleStep::loop))) {
      continue;
    }
    const Traces few = tracer.trace({cases.end() - cases_to_try_a_form, cases.end()}, form);
    const auto gets_further = [&](const TracedRun& run) {
      const auto usual = std::ranges::find(traces.runs, run.input, &TracedRun::input);
      return usual == traces.runs.end() || !usual->finished()
                 ? run.recording.executions.size() >
                       (usual == traces.runs.end() ? 0 : usual->recording.executions.size())
                 : run.finished() &&
                       run.recording.executions.size() != usual->recording.executions.size();
    };
    if (std::ranges::count_if(few.runs, gets_further) < cases_to_try_a_form) continue;
    const Traces others = tracer.trace(cases, form);
    Followed in_that_form = follow(others);
    if (!in_that_form.evidence.is_wrong(RuleStep::reading) &&
        !in_that_form.evidence.is_wrong(RuleStep::loop) &&
        in_that_form.evidence.covered.size() > followed.evidence.covered.size() + 1) {
      return checklist_of(in_that_form);
    }
  }
  return checklist_of(followed);
}

}  // namespace dicegrid
