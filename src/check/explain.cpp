#include "check/explain.hpp"

#include <algorithm>

#include "check/findings.hpp"
#include "check/fix.hpp"
#include "check/notes.hpp"

namespace dicegrid {
namespace {

// More would bury the first in the report.
constexpr std::size_t most_explanations = 3;

Suggestion suggestion_of(const Diagnosis& diagnosis) {
  Suggestion suggested{diagnosis.alternatives, diagnosis.model};
  if (!diagnosis.mistakes.empty()) {
    suggested.explanations.insert(suggested.explanations.begin(), diagnosis.mistakes);
  }
  return suggested;
}

Traces trace_copy(Workspace& source, const std::vector<const Run*>& judged, const RunLog& log,
                  const Rules* model) {
  for (const Variant variant : {source.first_traced(), Variant::traced}) {
    Program* traced = source.built(variant);
    if (traced == nullptr) continue;
    Traces traces = trace(source.outline(), *traced, judged, log, model);
    if (variant == Variant::traced || !traces.was_stopped_early) return traces;
  }
  return Traces(source.outline());
}

Traces trace_original(Workspace& source, RunLog& log, const FailureReport& failure) {
  const Run& failed = failure.counterexample;
  if (failed.outcome.ending == Outcome::Ending::asleep) return Traces(source.outline());
  // A traced run ends when its log is full, but each of the plain ones would be slow.
  const bool are_slow =
      is_slow(failed.outcome, log.settings().limits) && !failure.passed_small_tests;
  const std::vector<Case> cases = are_slow ? std::vector<Case>() : cases_to_trace(log.problem());
  log.allow_runs(cases.size());
  log.allow_slow_runs(1);
  std::vector<const Run*> judged = log.run(cases);
  judged.insert(judged.begin(), &failed);
  return trace_copy(source, judged, log, failure.diagnosis.model.get());
}

/// The mended program is known to print the right answers, so its plain copy need not be run.
Traces trace_mended(Workspace& mended, const RunLog& log, const Case& counterexample) {
  std::vector<Case> cases = cases_to_trace(log.problem());
  cases.insert(cases.begin(), counterexample);
  std::vector<Run> runs;
  std::vector<const Run*> judged;
  runs.reserve(cases.size());
  for (const Case& input : cases) {
    const Numbers expected = predict(problem_for(log.problem()).rules, input).numbers;
    judged.push_back(&runs.emplace_back(Run{input, true, expected, {}, Verdict::accepted}));
    runs.back().outcome.output = solve(input);
  }
  return trace_copy(mended, judged, log, nullptr);
}

/// Of several forms of one mistake, the first stands for all.
Suggestion each_named_once(const Suggestion& upheld) {
  Suggestion named{{}, upheld.model};
  for (const Explanation& twin : upheld.explanations) {
    const bool is_new = std::ranges::none_of(named.explanations, [&](const Explanation& other) {
      return std::ranges::is_permutation(twin, other, {}, &Mistake::id, &Mistake::id);
    });
    if (is_new && named.explanations.size() < most_explanations) named.explanations.push_back(twin);
  }
  return named;
}

/// With a source, only what was seen in it is shown. Without one, the model stands in.
Cause cause_of(Observation observed, const FailureReport& failure, bool is_traced) {
  Cause cause{each_named_once(observed.upheld), std::move(observed.timeline)};
  if (!cause.named.model) return cause;
  Timeline modelled =
      timeline_of(*cause.named.model, failure.counterexample, failure.diagnosis.view);
  cause.parting_move = modelled.parting;
  if (!is_traced) cause.timeline = std::move(modelled);
  return cause;
}

}  // namespace

Preparation::Preparation(Workspace& source, Reveal reveal) {
  // This also makes the outline, which the other core then only reads.
  if (reveal >= Reveal::mistake) source.start(source.first_traced());
  if (reveal < Reveal::line || reason_not_to_search(source)) return;
  finish_ = source.toolchain().meanwhile([this, &source] { candidates_.emplace(source); });
}

std::optional<Candidates> Preparation::take_candidates() {
  if (finish_) finish_();
  return std::move(candidates_);
}

Cause find_cause(const Solution& solution, Workspace* source, RunLog& log,
                 const FailureReport& failure, const CheckOptions& options, CheckProgress& progress,
                 std::optional<Candidates> candidates) {
  const Suggestion suggested = suggestion_of(failure.diagnosis);
  const Run& failed = failure.counterexample;
  const bool misreads = !failure.diagnosis.mistakes.empty() &&
                        failure.diagnosis.mistakes[0].step == RuleStep::reading;
  if (source == nullptr || misreads) {
    Cause cause = cause_of({suggested}, failure, false);
    if (source != nullptr && options.reveal >= Reveal::line) {
      cause.lines = first_read(source->outline());
      cause.notes = {no_fix(SearchEnd::misreads)};
    } else if (options.reveal == Reveal::fix) {
      cause.notes = {no_fix(SearchEnd::no_source)};
    }
    return cause;
  }

  std::optional<SearchEnd> end = reason_not_to_search(*source);
  if (failed.outcome.ending == Outcome::Ending::asleep) end = SearchEnd::waits;
  if (end) candidates.reset();
  // The verdict has shown, so the mutants can build while the program is traced.
  if (candidates) candidates->start_build(*source);
  const Traces traces = trace_original(*source, log, failure);
  const Observation observed = observe(log.problem(), traces, suggested);
  if (options.reveal < Reveal::line) return cause_of(observed, failure, traces.has_counterexample);

  Suspects suspects = locate(traces, observed, failed.outcome);
  const Stops stops = where_it_stops(*source, log, failed, observed);
  progress.stage = CheckProgress::Stage::mending;
  // Mutants count their steps, so a few moves show which of them are too slow.
  const Case test = failed.verdict == Verdict::time_limit && failure.passed_small_tests
                        ? first_moves(failed.input, 2)
                        : failed.input;
  const RepairRequest request{*source,
                              log,
                              test,
                              suspects,
                              observed.upheld,
                              failure.passed_small_tests || !stops.notes.empty(),
                              options.seed,
                              options.user_tests,
                              options.deadline,
                              progress.mutants};
  const Repair repaired = candidates ? repair(request, std::move(*candidates)) : Repair();
  if (!repaired.mended) {
    Cause cause = cause_of(observed, failure, traces.has_counterexample);
    // An edit that helps is a better clue than the line which only passed a wrong value on.
    if (!repaired.leads.empty() && observed.fault) {
      std::erase_if(suspects.findings,
                    [](const Finding& each) { return each.certainty == Certainty::seen; });
    }
    cause.lines =
        ordered({repaired.leads, stops.findings, compiler_warnings(*source), suspects.findings});
    cause.notes = stops.notes;
    const bool is_late = options.deadline && options.deadline();
    cause.notes.push_back(
        no_fix(end.value_or(is_late ? SearchEnd::out_of_time : SearchEnd::searched)));
    return cause;
  }

  const Traces mended = trace_mended(*repaired.mended, log, failed.input);
  const Alignment alignment(traces.reader, mended.reader);
  Cause cause =
      cause_of(observe(log.problem(), traces, suggested, observed.upheld, mended, alignment),
               failure, traces.has_counterexample);
  cause.lines =
      ordered({findings_of_a_fix(source->outline(), repaired.mended->text(),
                                 first_difference(traces, mended, alignment), stops.findings)});
  cause.fix = fix_of(solution, source->text(), repaired.mended->text(), repaired.tests);
  cause.notes = stops.notes;
  return cause;
}

}  // namespace dicegrid
