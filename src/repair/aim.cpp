#include "repair/aim.hpp"

#include "steps/code.hpp"

namespace dicegrid {
namespace {

// What an edit costs more if the wrong step did not run it in the move that shows the fault, and
// if it is no part of that step at all.
constexpr int cost_in_the_step = 2;
constexpr int cost_elsewhere = 5;
// Outside the wrong steps, only likely edits are tried, and fewer still if several are wrong.
constexpr std::array<int, 2> dearest_elsewhere{4, 2};

struct Targets {
  Statements blamed;
  Statements wrong;
  Statements right;
  std::size_t wrong_steps = 0;
};

Targets targets_of(const Outline& outline, const Checklist& checklist) {
  Targets targets;
  for (const StepResult& step : checklist.steps) {
    if (step.status == Status::wrong) targets.wrong = targets.wrong | step.statements;
    targets.wrong_steps += step.status == Status::wrong ? 1 : 0;
    if (step.status == Status::right) targets.right = targets.right | step.statements;
    for (const std::size_t at : step.statements) {
      if (std::ranges::count(step.lines, outline.statements[at].line(), &Finding::line) != 0) {
        targets.blamed.insert(at);
      }
    }
  }
  // A fault that needs a large input has no wrong step, and may lie anywhere.
  targets.right = targets.wrong.empty() ? Statements() : targets.right - targets.wrong;
  return targets;
}

/// Code that is added, or only moved, leaves the statements beside it as they are.
bool keeps_its_code(const Edit& edit, const Mutant& mutant) {
  return edit.kind != Edit::Kind::replace || mutant.kind == "moves" ||
         ((edit.node.parent().is(Tag::list) || edit.node.is(Tag::statement)) &&
          contains(edit.text, edit.node.text()));
}

}  // namespace

std::size_t statement_at(const Outline& outline, Node node) {
  if (outline.statement_of[node.index()] == no_index && !node.is(Tag::branch)) node = node.parent();
  if (node.is(Tag::branch) && node[Part::condition]) node = node[Part::condition];
  return node ? outline.statement_of[node.index()] : no_index;
}

void aim(const Outline& outline, const Checklist& checklist, std::vector<Mutant>& mutants) {
  const Targets targets = targets_of(outline, checklist);
  for (Mutant& mutant : mutants) {
    int more = cost_elsewhere;
    bool changes_a_right_step = false;
    for (const Edit& edit : mutant.edits) {
      const std::size_t at = statement_at(outline, edit.node);
      if (targets.wrong.contains(at)) {
        more = std::min(more, targets.blamed.contains(at) ? 0 : cost_in_the_step);
      }
      changes_a_right_step |= targets.right.contains(at) && !keeps_its_code(edit, mutant);
    }
    if (targets.wrong.empty() || mutant.step) more = 0;

    if (mutant.is_a_slip) more = std::min(more, cost_in_the_step);
    const bool is_unlikely = more == cost_elsewhere &&
                             mutant.cost > dearest_elsewhere.at(targets.wrong_steps > 1 ? 1 : 0);
    mutant.cost = 2 * mutant.cost + more;
    if ((changes_a_right_step || is_unlikely) && !mutant.step && !mutant.is_a_slip) {
      mutant.edits.clear();
    }
  }
  std::erase_if(mutants, [](const Mutant& mutant) { return mutant.edits.empty(); });
}

}  // namespace dicegrid
