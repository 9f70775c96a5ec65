#include "check/lines.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/say.hpp"
#include "observe/observe.hpp"
#include "observe/undefined.hpp"
#include "problems/problem.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t most_lines = 5;
// A checked build is slow, and a walk of this length has been all over a board.
constexpr std::uint64_t most_checked_moves = 45;

bool is_large(const Case& input) {
  return std::max(input.board.rows(), input.board.cols()) + 1 >= judge_max_side ||
         input.moves + 1 >= judge_max_moves;
}

std::vector<LineFinding> warnings_of(Builds& builds) {
  const auto read = builds.language().warnings;
  return read == nullptr ? std::vector<LineFinding>()
                         : read(builds.plain().built().errors, builds.recipe().file_name);
}

/// The first input on which the checked build does not do what the plain one did.
std::optional<Case> exposed_by_checks(Program& checked, const RunLog& log, const Report& report) {
  if (report.failure) {
    const Run& failed = report.failure->counterexample;
    if (passed_a_limit(failed.outcome)) return std::nullopt;
    const Outcome outcome =
        log.with_answer(checked.run_all({to_input_text(failed.input)}, log.settings()).at(0));
    const bool differs =
        outcome.ending == Outcome::Ending::crashed || !same_result(outcome, failed.outcome);
    return differs && !passed_a_limit(outcome) ? std::optional(failed.input) : std::nullopt;
  }
  std::vector<Case> cases;
  std::vector<std::string> texts;
  for (const Run& run : log.all()) {
    if (!run.legal) continue;
    cases.push_back(run.input.commands.empty() ? first_moves(run.input, most_checked_moves)
                                               : run.input);
    texts.push_back(to_input_text(cases.back()));
  }
  const std::vector<Outcome> outcomes = checked.run_all(texts, log.settings());
  for (std::size_t at = 0; at < outcomes.size() && !passed_a_limit(outcomes[at]); ++at) {
    const Numbers printed = answer_in(log.with_answer(outcomes[at]).output, View::everything, 0);
    if (!outcomes[at].succeeded() ||
        printed != predict(problem_for(log.problem()).rules, cases[at]).numbers) {
      return cases[at];
    }
  }
  return std::nullopt;
}

/// Adds the note, and returns its line.
std::optional<LineFinding> find_undefined(Builds& builds, const RunLog& log, Report& report) {
  Program* checked =
      builds.language().has_checked_build ? builds.built({.checked = true}) : nullptr;
  const std::optional<Case> input =
      checked == nullptr ? std::nullopt : exposed_by_checks(*checked, log, report);
  if (!input) return std::nullopt;
  std::optional<LineFinding> found;
  if (Program* traced = builds.built({.checked = true, .traced = true})) {
    found = locate_undefined(builds.outline(),
                             traced->run_all({to_input_text(*input)}, log.settings()).at(0),
                             is_large(*input));
  }
  if (const std::vector<LineFinding> warnings = warnings_of(builds); !found && !warnings.empty()) {
    found = warnings[0];
  }
  if (!found && report.failure) return std::nullopt;
  const Text risk =
      report.failure
          ? say({"its behaviour is undefined, so it may differ from one compiler to the next.",
                 "정의되지 않은 동작이 있어서 컴파일러마다 결과가 다를 수 있습니다."})
          : say({"it passed only by luck, and may fail on a judge: a checked build of it goes wrong.",
                 "운 좋게 통과했을 뿐이라 채점기에서는 틀릴 수 있습니다. 검사 옵션을 켜고 빌드하면 오류가 납니다."});
  report.notes.insert(
      report.notes.begin(),
      {"undefined-behaviour",
       found ? risk + say({" Line {0}: {1}", " {0}번 줄: {1}"}, found->line, found->text) : risk,
       found ? found->line : 0});
  return found;
}

void adopt(std::vector<Explanation> explanations, FailureReport& failure) {
  Diagnosis& diagnosis = failure.diagnosis;
  const auto same = [](const Mistake& first, const Mistake& second) {
    return first.what == second.what;
  };
  const Explanation best = explanations.empty() ? Explanation() : explanations[0];
  if (diagnosis.model && !std::ranges::equal(best, diagnosis.mistakes, same)) {
    const Case& input = failure.counterexample.input;
    diagnosis.model =
        best.empty() ? nullptr
                     : rules_with(problem_for(input.problem).rules, best, diagnosis.model->outside);
    failure.divergence = diagnosis.model ? divergence_of(*diagnosis.model, input) : std::nullopt;
  }
  diagnosis.mistakes = best;
  diagnosis.alternatives.assign(explanations.begin() + (best.empty() ? 0 : 1), explanations.end());
}

Subject subject_of(Builds& builds, const FailureReport& failure) {
  const Diagnosis& diagnosis = failure.diagnosis;
  Subject subject{builds.outline(), [&builds] { return builds.built({.traced = true}); },
                  failure.counterexample, diagnosis.alternatives, diagnosis.model.get()};
  if (!diagnosis.mistakes.empty()) {
    subject.explanations.insert(subject.explanations.begin(), diagnosis.mistakes);
  }
  const Outcome& outcome = failure.counterexample.outcome;
  const std::vector<std::size_t> frames = lines_named(outcome.errors, builds.recipe().file_name);
  if (!outcome.succeeded() && !frames.empty()) {
    subject.crash_line = builds.language().deepest_frame_is_last ? frames.back() : frames.front();
  }
  subject.copies_objects = builds.language().has_checked_build;
  return subject;
}

bool leaves_the_board(const Observation& observed) {
  if (observed.part != "position" || observed.move == 0) return false;
  const std::optional<Scene>& scene = observed.steps.at(observed.move).scene;
  return scene && !scene->board.contains(scene->step.position);
}

void add_line(LineFinding finding, Report& report) {
  if (report.lines.size() == most_lines ||
      std::ranges::count(report.lines, finding.line, &LineFinding::line) != 0) {
    return;
  }
  finding.text = {readable(finding.text.english), readable(finding.text.korean)};
  report.lines.push_back(std::move(finding));
}

}  // namespace

void describe_compile_error(Builds& builds, Report& report) {
  const Outcome& built = builds.plain().built();
  report.verdict = Verdict::compile_error;
  report.compiler_output = builds.in_users_terms(built.errors);
  if (passed_a_limit(built)) {
    report.notes.push_back(
        {"slow-build",
         say({"the compiler took too long, or too much memory, on this file and was stopped.",
              "이 파일의 컴파일에 시간이나 메모리가 너무 많이 들어 중단했습니다."})});
  }
  if (const auto damage = pasted_damage(builds.source().tree)) report.notes.push_back(*damage);
  // Warnings may come before the first error, and later errors often only follow from it.
  for (std::string_view rest = built.errors; !rest.empty() && report.lines.empty();) {
    const std::string_view message = take_line(rest);
    const std::vector<std::size_t> lines = lines_named(message, builds.recipe().file_name);
    if (lines.empty() || contains_any(message, {"warning:", "note:", "included from"})) continue;
    const std::size_t last = line_at(report.source, report.source.find_last_not_of('\n'));
    add_line({std::min(lines[0], last), say({"The compiler's first error is here.",
                                             "컴파일러가 여기서 첫 오류를 찾았습니다."})},
             report);
  }
}

void find_lines(Builds& builds, RunLog& log, Report& report) {
  if (!report.failure) {
    find_undefined(builds, log, report);
    return;
  }
  FailureReport& failure = *report.failure;
  const Subject subject = subject_of(builds, failure);
  Inspection inspection = inspect(subject, log);
  adopt(std::move(inspection.explanations), failure);
  report.observed = std::move(inspection.observed);

  for (const LocalFile& file : builds.recipe().local_files) {
    if (!file.outside || std::ranges::count(report.notes, file.line, &ReportNote::line) == 0) {
      continue;
    }
    add_line({file.line, say({"This opens a file that is not there on a judge.",
                              "채점기에는 없는 파일을 여는 줄입니다."})},
             report);
  }
  // A name that the variables bear out is better evidence than a warning. And off the board, any
  // program goes outside its arrays.
  const bool is_explained =
      !failure.diagnosis.mistakes.empty() || leaves_the_board(report.observed);
  if (is_explained && !inspection.lines.empty()) add_line(inspection.lines[0], report);
  if (const auto undefined = is_explained ? std::nullopt : find_undefined(builds, log, report)) {
    add_line(*undefined, report);
  }
  std::vector<LineFinding> warnings = warnings_of(builds);
  warnings.resize(std::min<std::size_t>(warnings.size(), 3));
  for (LineFinding& warning : warnings) add_line(std::move(warning), report);
  if (!is_explained && !report.lines.empty()) report.lines[0].is_the_cause = true;
  for (LineFinding& line : inspection.lines) add_line(std::move(line), report);
  if (subject.crash_line != 0) {
    if (std::ranges::count(report.lines, subject.crash_line, &LineFinding::line) == 0 &&
        report.lines.size() == most_lines) {
      report.lines.pop_back();
    }
    add_line(
        {subject.crash_line, say({"The program stopped here.", "프로그램이 여기서 멈췄습니다."})},
        report);
  }
  std::string& errors = failure.counterexample.outcome.errors;
  errors = builds.in_users_terms(errors);
}

}  // namespace dicegrid
