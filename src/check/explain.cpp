#include "check/explain.hpp"

#include "check/cause.hpp"
#include "check/findings.hpp"
#include "check/notes.hpp"
#include "core/unicode.hpp"
#include "repair/checklists.hpp"
#include "source/diff.hpp"

namespace dicegrid {
namespace {

Fix fix_of(const Solution& solution, const std::string& before, const Mended& mended) {
  const std::string name = escape_for_terminal(solution.name);
  Fix fix{mended.text,
          unified_diff(name, saved_text_of(solution.bytes), before, mended.text),
          {},
          mended.places,
          mended.edits};
  fix.saved_diff = is_cp949(solution.bytes)
                       ? unified_diff(name, solution.bytes, to_cp949(before), to_cp949(mended.text))
                       : fix.diff;
  return fix;
}

}  // namespace

void explain(Report& report, const Solution& solution, Workspace& source, RunLog& log,
             const FailureReport& failure, const CheckOptions& options, CheckProgress& progress) {
  const Run& failed = failure.counterexample;
  const std::vector<Mistake>& suggested = failure.diagnosis.mistakes;
  std::optional<SearchEnd> no_search = reason_not_to_search(source);
  Checklist checklist = unchecked(log.problem());
  if (!suggested.empty() && suggested[0].step == RuleStep::reading) {
    checklist = checklist_of_a_misreader(suggested[0], failed.input, source.outline());
    no_search = SearchEnd::misreads;
  } else if (failed.outcome.ending == Outcome::Ending::asleep) {
    no_search = SearchEnd::waits;
  } else {
    checklist = checklist_of(source, log, failed);
    if (checklist.status_of(RuleStep::reading) == Status::wrong &&
        std::ranges::none_of(source.outline().statements, &Statement::reads_input)) {
      no_search = SearchEnd::misreads;
    }
  }
  Cause& cause = report.cause = cause_of(failure, std::move(checklist));
  options.on_progress(report);
  if (options.reveal < Reveal::line) return;

  const Stops stops = where_it_stops(source, log, failed, cause.checklist);
  cause.stops = stops.findings;
  report.notes.insert(report.notes.end(), stops.notes.begin(), stops.notes.end());
  if (no_search) return report.notes.push_back(no_fix(*no_search));

  progress.stage = CheckProgress::Stage::mending;
  const Repair repaired =
      repair({source, log, failed, cause.checklist,
              failure.passed_small_tests || !stops.notes.empty(), options.reveal == Reveal::fix,
              options.seed, options.user_tests, options.deadline, progress.mutants});
  for (const auto& [step, mended] : repaired.steps) {
    cause.step_fixes[step] = fix_of(solution, source.text(), mended);
  }
  if (!repaired.whole) return report.notes.push_back(no_fix(repaired.end));
  cause.fix = fix_of(solution, source.text(), *repaired.whole);
  cause.fix->tests = repaired.tests;
}

}  // namespace dicegrid
