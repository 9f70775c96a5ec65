#include "check/findings.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/say.hpp"
#include "trace/undefined.hpp"
#include "workspace/checked_runs.hpp"

namespace dicegrid {
namespace {

// A walk of this length has been all over a board.
constexpr std::uint64_t most_checked_moves = 45;

std::vector<Finding> compiler_warnings(Workspace& source) {
  const auto read = source.language().warnings;
  return read == nullptr ? std::vector<Finding>()
                         : read(source.plain().built().errors, source.recipe().file_name);
}

std::optional<Finding> undefined_on(const Case& input, Workspace& source, const RunLog& log) {
  Program* traced = source.built(Variant::checked);
  if (traced == nullptr) return std::nullopt;
  const bool is_large = std::max(input.board.rows(), input.board.cols()) + 1 >= judge_max_side ||
                        input.moves + 1 >= judge_max_moves;
  return locate_undefined(source.outline(),
                          traced->run_all({to_input_text(input)}, log.settings()).at(0), is_large,
                          compiler_warnings(source));
}

ReportNote note_on(const std::optional<Finding>& found, const Text& risk) {
  if (!found) return {undefined_behaviour, risk};
  return {undefined_behaviour,
          risk + say({" Line {0}: {1}", " {0}번 줄: {1}"}, found->line, found->text), found->line};
}

}  // namespace

std::vector<Finding> first_compile_error(Workspace& source) {
  // Warnings may come before the first error, and later errors often only follow from it.
  for (std::string_view rest = source.plain().built().errors; !rest.empty();) {
    const std::string_view message = take_line(rest);
    const std::vector<std::size_t> lines = lines_named(message, source.recipe().file_name);
    if (lines.empty() || contains_any(message, {"warning:", "note:", "included from"})) continue;
    const std::size_t last = line_at(source.text(), source.text().find_last_not_of('\n'));
    return {
        {Certainty::seen, std::min(lines[0], last),
         say({"The compiler's first error is here.", "컴파일러가 여기서 첫 오류를 찾았습니다."})}};
  }
  return {};
}

Stops where_it_stops(Workspace& source, const RunLog& log, const Run& failed,
                     const Checklist& checklist) {
  Stops stops{checklist.endless, {}};
  const std::vector<std::size_t> frames =
      lines_named(failed.outcome.errors, source.recipe().file_name);
  const bool is_too_deep = contains_any(
      failed.outcome.errors, {"RecursionError", "StackOverflowError", "Maximum call stack size"});
  if (is_too_deep && !frames.empty()) {
    // The deepest frame is only where the stack happened to run out.
    const auto count_of = [&](std::size_t line) { return std::ranges::count(frames, line); };
    stops.findings.push_back({Certainty::seen, std::ranges::max(frames, {}, count_of),
                              say({"The recursion went too deep through this call.",
                                   "이 호출에서 재귀가 너무 깊어졌습니다."})});
  } else if (!failed.outcome.succeeded() && !frames.empty()) {
    stops.findings.push_back({Certainty::seen, source.line_of_crash(failed.outcome),
                              say({"The program stopped here.", "프로그램이 여기서 멈췄습니다."})});
  }
  for (Finding& warning : compiler_warnings(source)) stops.findings.push_back(std::move(warning));
  // Once a step has gone wrong, any program may go outside its arrays.
  const bool may_be_the_cause =
      checklist.wrong_steps(failed.input).empty() || log.passed_small_tests();
  Program* checked = source.language().has_checked_build && may_be_the_cause
                         ? source.built(Variant::checked)
                         : nullptr;
  if (checked == nullptr || !differs_when_checked(*checked, log, failed)) return stops;
  const std::optional<Finding> found = undefined_on(failed.input, source, log);
  if (!found) return stops;
  stops.findings.push_back(*found);
  stops.notes.push_back(note_on(
      found, say({"its behaviour is undefined, so it may differ from one compiler to the next.",
                  "정의되지 않은 동작이 있어서 컴파일러마다 결과가 다를 수 있습니다."})));
  return stops;
}

std::optional<ReportNote> passes_by_luck(Workspace& source, const RunLog& log) {
  Program* checked = source.built(Variant::checked);
  const std::optional<Case> input =
      checked == nullptr ? std::nullopt : failed_when_checked(*checked, log, most_checked_moves);
  if (!input) return std::nullopt;
  std::optional<Finding> found = undefined_on(*input, source, log);
  if (const std::vector<Finding> warnings = compiler_warnings(source);
      !found && !warnings.empty()) {
    found = warnings[0];
  }
  return note_on(
      found,
      say({"it passed only by luck, and may fail on a judge: a checked build of it goes wrong.",
           "운 좋게 통과했을 뿐이라 채점기에서는 틀릴 수 있습니다. 검사 옵션을 켜고 빌드하면 오류가 납니다."}));
}

}  // namespace dicegrid
