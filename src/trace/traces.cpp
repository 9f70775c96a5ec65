#include "trace/traces.hpp"

#include <algorithm>
#include <charconv>

#include "trace/stops.hpp"

namespace dicegrid {
namespace {

using End = TracedRun::End;

// Each costs a process, and a draft seldom crashes in more places.
constexpr std::size_t most_crashes_confirmed = 4;

std::string text_in(InputForm form, const Case& input) {
  std::string text = to_input_text(input);
  if (form == InputForm::count_first) text.insert(0, "1\n");
  if (form == InputForm::no_final_newline) text.pop_back();
  if (form == InputForm::command_on_each_line) {
    std::replace(text.end() - 2 * std::ssize(input.commands), text.end(), ' ', '\n');
  }
  return text;
}

std::vector<std::string> texts_in(InputForm form, const std::vector<Case>& inputs) {
  std::vector<std::string> texts;
  texts.reserve(inputs.size());
  for (const Case& input : inputs) texts.push_back(text_in(form, input));
  return texts;
}

/// The traced copy follows what a statement prints with the byte 1, its number and the byte 2.
std::vector<Printed> printed_in(std::string_view output, const Recording& recording) {
  std::vector<Printed> pieces;
  std::map<std::size_t, std::size_t> next_execution;
  while (!output.empty()) {
    Printed& piece = pieces.emplace_back(Printed{no_index, no_index, {}});
    piece.text = output.substr(0, output.find('\1'));
    output.remove_prefix(piece.text.size());
    const std::size_t end = output.find('\2');
    if (end == std::string_view::npos) break;
    std::size_t statement = no_index;
    std::from_chars(output.data() + 1, output.data() + end, statement);
    output.remove_prefix(end + 1);
    std::size_t& at = next_execution[statement];
    while (at < recording.executions.size() && recording.executions[at].statement != statement) {
      ++at;
    }
    if (at < recording.executions.size()) piece = {statement, at++, std::move(piece.text)};
  }
  return pieces;
}

bool acts_alike(const TracedRun& run, Outcome traced, const Outcome& plain) {
  if (run.recording.running_when_full) return true;
  traced.output.clear();
  for (const Printed& piece : run.printed) traced.output += piece.text;
  return traced.succeeded() ? same_result(traced, plain) : !plain.succeeded();
}

/// A stack trace knows of a crash in a loop's head or in an import, where the log does not.
void place_crash(TracedRun& run, const Outline& outline, std::size_t line) {
  run.end = End::crashed;
  if (run.last_statement != no_index) {
    const Statement& last = outline.statements[run.last_statement];
    run.last_line = last.line();
    if (line == 0 ||
        (line >= last.line() && line < last.line() + line_at(last.head(), last.head().size()))) {
      return;
    }
  }
  const auto found = std::ranges::find(outline.statements, line, &Statement::line);
  run.last_statement = found == outline.statements.end()
                           ? no_index
                           : static_cast<std::size_t>(found - outline.statements.begin());
  run.last_line = line;
}

}  // namespace

Traces Tracer::trace(const std::vector<Case>& cases, InputForm form) const {
  std::vector<Case> inputs{counterexample.input};
  inputs.insert(inputs.end(), cases.begin(), cases.end());
  const std::vector<std::string> texts = texts_in(form, inputs);
  const std::vector<Outcome> outcomes = traced.run_all(texts, log.settings());
  Traces traces(outline);
  traces.form = form;
  // By the statement at which the traced copy crashed: how the plain one ends on such an input.
  std::map<std::size_t, Outcome> plain_ends;
  for (std::size_t at = 0; at < outcomes.size(); ++at) {
    const Outcome outcome = log.with_answer(outcomes[at]);
    TracedRun& run = traces.runs.emplace_back(
        TracedRun{inputs[at], traces.reader.read(outcome.errors), {}, End::lost});
    run.printed = printed_in(outcome.output, run.recording);
    const bool is_judged = at == 0 && form == InputForm::usual;
    if (is_judged && !has_undefined_behaviour &&
        !acts_alike(run, outcome, counterexample.outcome)) {
      return Traces(outline);
    }
    if (run.recording.running_when_full) {
      run.last_statement = endless_in(outline, run.recording).statement;
      if (is_judged && !counterexample.outcome.succeeded()) run.end = End::hung;
    } else if (outcome.succeeded()) {
      run.end = End::finished;
    } else if (!passed_a_limit(outcome)) {
      run.last_statement = last_begun(outline, run.recording);
      if (!plain_ends.contains(run.last_statement) && plain_ends.size() < most_crashes_confirmed) {
        plain_ends[run.last_statement] =
            is_judged ? counterexample.outcome : plain.run_all({texts[at]}, log.settings()).at(0);
      }
      const auto ended = plain_ends.find(run.last_statement);
      if (ended != plain_ends.end() && !ended->second.succeeded() &&
          !passed_a_limit(ended->second)) {
        place_crash(run, outline, line_of_crash(ended->second));
        run.lacks_a_module = crashed_on_an_import(ended->second);
      }
    }
  }
  return traces;
}

}  // namespace dicegrid
