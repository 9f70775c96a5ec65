#include "steps/timeline.hpp"

#include "core/format.hpp"
#include "problems/problem.hpp"
#include "render/narration.hpp"

namespace dicegrid {
namespace {

/// What a person would see in a trace. Bookkeeping, such as which command was read, is left out.
bool looks_the_same(const Walk& right, const Walk& program) {
  const Step& ours = right.step();
  const Step& theirs = program.step();
  if (ours.number != theirs.number || ours.position != theirs.position || ours.die != theirs.die ||
      right.board() != program.board() || program.undefined() != Undefined::none) {
    return false;
  }
  if (ours.exchange) return ours.exchange->output == theirs.exchange->output;
  return ours.score->total == theirs.score->total && ours.score->heading == theirs.score->heading;
}

}  // namespace

Timeline timeline_of(const Rules& model, const Run& run, View view) {
  const Numbers printed = answer_in(run.outcome.output, view, run.expected.size());
  const std::unique_ptr<Walk> right = problem_for(run.input.problem).rules.walk(run.input);
  const std::unique_ptr<Walk> program = model.walk(run.input);
  const Step& step = program->step();
  Timeline timeline;
  bool is_lost = false;
  bool has_moved = true;
  for (std::size_t outputs = 0;;) {
    if (!timeline.parting && !looks_the_same(*right, *program)) {
      timeline.parting = std::max(right->step().number, step.number);
    }
    is_lost |= program->undefined() != Undefined::none;
    if (has_moved && step.exchange && step.exchange->output) {
      is_lost |= outputs >= printed.size() || printed[outputs++] != *step.exchange->output;
    }
    if (has_moved && !is_lost) {
      timeline.moments.push_back(
          {Scene{step, program->board()}, facts_of(step, format_of(run.input.problem).origin)});
    }
    has_moved = program->advance();
    if (!right->advance() && !has_moved) return timeline;
  }
}

}  // namespace dicegrid
