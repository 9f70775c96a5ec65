#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"
#include "report/difference.hpp"
#include "report/report.hpp"
#include "report/story.hpp"
#include "report/verdicts.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t compiler_lines = 30;
constexpr std::size_t trace_lines = 4;

/// To two decimal places at most.
std::string seconds_text(Seconds time) {
  return fmt::format("{:g}", std::ceil(time.count() * 100 - 1e-6) / 100);
}

void add_paragraph(Lines& lines, const Text& label, const Text& text, const Style& style) {
  append(lines, wrapped(style(text), style.paint(Tone::strong, style(label)) + ' '));
}

/// A program's or compiler's words. Of too many, the middle is left out.
Lines quoted(std::string_view text, std::size_t first, std::size_t last) {
  Lines lines = split_lines(text.substr(0, text.find_last_not_of(" \r\n") + 1));
  if (lines.size() > first + last + 1) {
    const auto gap = lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(first),
                                 lines.end() - static_cast<std::ptrdiff_t>(last));
    lines.insert(gap, "...");
  }
  for (std::string& line : lines) {
    line =
        clipped(escape_for_terminal(replaced(line.substr(0, 1000), "\t", " ")), 3 * screen_width);
  }
  return indented(lines);
}

void add_ending(Lines& lines, const Report& report, const Style& style) {
  const Run& run = report.failure->counterexample;
  const Outcome& outcome = run.outcome;
  if (outcome.succeeded()) return;
  Text ending = say({"It ended with exit status {0}.", "종료 코드 {0}번으로 끝났습니다."},
                    outcome.exit_status);
  if (outcome.ending == Outcome::Ending::crashed) {
    ending = say({"It crashed with {0}.", "{0} 오류로 중단되었습니다."}, outcome.crash);
  } else if (run.verdict == Verdict::time_limit) {
    ending = say({"It was still running after {0} s.", "{0}초가 지나도 끝나지 않았습니다."},
                 seconds_text(report.limits.time));
  } else if (run.verdict == Verdict::memory_limit) {
    ending = say({"It needed more than {0} MB.", "메모리가 {0} MB보다 많이 필요했습니다."},
                 report.limits.memory_bytes / mebibyte);
  } else if (run.verdict == Verdict::output_limit) {
    ending = say({"It wrote more than {0} MB to standard output or standard error.",
                  "표준 출력이나 표준 에러에 {0} MB 넘게 썼습니다."},
                 report.limits.output_bytes / mebibyte);
  }
  lines.emplace_back();
  append(lines, wrapped(style(ending)));
  if (run.verdict != Verdict::output_limit) {
    append(lines, quoted(outcome.errors, trace_lines + 1, trace_lines));
  }
}

void add_mistakes(Lines& lines, const Diagnosis& diagnosis, const Style& style) {
  if (diagnosis.mistakes.empty()) {
    append(lines,
           wrapped(style(say({"No known mistake fits. Here is an input that it fails on.",
                              "알려진 실수 중에는 맞는 것이 없습니다. 아래 입력에서 틀립니다."}))));
  }
  for (const Mistake& mistake : diagnosis.mistakes) {
    add_paragraph(lines, say({"Mistake:", "실수:"}),
                  mistake.what + to_text(" [" + std::string(mistake.id) + ']'), style);
  }
  for (const std::vector<Mistake>& twin : diagnosis.alternatives) {
    std::vector<Text> sentences;
    sentences.reserve(twin.size());
    for (const Mistake& mistake : twin) sentences.push_back(mistake.what);
    add_paragraph(lines, say({"Or, alike:", "또는:"}),
                  join(sentences, " ") + to_text(" [") + to_text(ids_of(twin)) + to_text("]"),
                  style);
  }
}

void add_story(Lines& lines, const Report& report, const Style& style) {
  const FailureReport& failure = *report.failure;
  const Diagnosis& diagnosis = failure.diagnosis;
  if (const std::optional<Text> when = when_it_goes_wrong(failure)) {
    lines.emplace_back();
    append(lines, wrapped(style(*when)));
  }
  if (failure.divergence) {
    append(lines, draw_divergence(*failure.divergence, format_of(*report.problem).origin, style));
  }
  for (const Mistake& mistake : diagnosis.mistakes) {
    if (!mistake.wrong_roll) continue;
    lines.emplace_back();
    append(lines, draw_wrong_roll(*diagnosis.model, *mistake.wrong_roll, style));
  }

  lines.emplace_back();
  const Text label = say({"Look for:", "확인할 곳:"});
  for (const Text& hint : hints_of(failure)) add_paragraph(lines, label, hint, style);
  if (diagnosis.mistakes.empty()) {
    add_paragraph(lines, say({"Next:", "다음 단계:"}),
                  say({"Keep this input with --save DIR, and hold your own debug prints against "
                       "\"dicegrid trace FILE --format table\".",
                       "--save DIR로 이 입력을 저장한 뒤, \"dicegrid trace FILE --format table\"의 "
                       "결과와 내 디버그 출력을 비교해 보세요."}),
                  style);
  }
}

}  // namespace

std::string text_report(const Report& report, const Style& style) {
  Lines lines{escape_for_terminal(report.solution) + ": " + painted(report.verdict, style)};
  if (report.problem) lines[0] += " (" + std::string(name_of(*report.problem)) + ')';
  if (report.verdict == Verdict::accepted) {
    append(lines,
           wrapped(style(say(
               {"It passed all {0} tests; the slowest took {1} s of the {2} s allowed.",
                "테스트 {0}개를 모두 통과했습니다. 가장 오래 걸린 것은 {1}초, 제한은 {2}초입니다."},
               report.tests, seconds_text(report.slowest), seconds_text(report.limits.time)))));
  } else if (report.failure) {
    add_mistakes(lines, report.failure->diagnosis, style);
    lines.emplace_back();
    append(lines, draw_difference(report.failure->counterexample, style));
    add_ending(lines, report, style);
    add_story(lines, report, style);
  } else {
    append(lines, quoted(report.compiler_output, compiler_lines, 2));
  }
  const Text label = say({"Note:", "참고:"});
  for (const ReportNote& note : report.notes) add_paragraph(lines, label, note.text, style);
  if (report.tip && report.verdict == Verdict::accepted) {
    add_paragraph(lines, label, *report.tip, style);
  }
  return joined(lines);
}

}  // namespace dicegrid
