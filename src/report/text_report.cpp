#include "core/say.hpp"
#include "core/unicode.hpp"
#include "report/comparison.hpp"
#include "report/difference.hpp"
#include "report/excerpt.hpp"
#include "report/report.hpp"
#include "report/story.hpp"
#include "report/verdicts.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t compiler_lines = 30;
constexpr std::size_t trace_lines = 4;

void add_paragraphs(Lines& lines, const std::vector<Paragraph>& paragraphs, const Style& style) {
  for (const auto& [text, label] : paragraphs) {
    const std::string lead =
        label.english.empty() ? "" : style.paint(Tone::strong, style(label)) + ' ';
    append(lines, wrapped(escape_for_terminal(style(text)), lead));
  }
}

void add_block(Lines& lines, const Lines& block) {
  if (!block.empty()) lines.emplace_back();
  append(lines, block);
}

Lines prose(const std::optional<Text>& text, const Style& style) {
  return text ? wrapped(escape_for_terminal(style(*text))) : Lines();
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

void add_failure(Lines& lines, const Report& report, const Story& story, const Style& style) {
  const Run& run = report.failure->counterexample;
  add_block(lines, draw_difference(run, style));
  Lines ending = prose(story.ending, style);
  const bool is_unexplained = report.lines.empty() && report.failure->diagnosis.mistakes.empty();
  if (!story.ending && is_unexplained && !trimmed(run.outcome.errors).empty()) {
    ending = {style(say({"It wrote to standard error:", "표준 에러에 쓴 내용:"}))};
  }
  if (!ending.empty() && run.verdict != Verdict::output_limit) {
    append(ending, quoted(run.outcome.errors, trace_lines + 1, trace_lines));
  }
  add_block(lines, ending);

  add_block(lines, prose(story.turning_point, style));
}

void add_drawings(Lines& lines, const Report& report, const Story& story, const Style& style) {
  add_block(lines, draw_comparison(report, story.move, style));
  const Diagnosis& diagnosis = report.failure->diagnosis;
  for (const Mistake& mistake : diagnosis.mistakes) {
    if (mistake.wrong_roll) {
      add_block(lines, draw_wrong_roll(*diagnosis.model, *mistake.wrong_roll, style));
    }
  }
}

}  // namespace

std::string text_report(const Report& report, const Style& style) {
  const Story story = story_of(report);
  Lines lines{escape_for_terminal(report.solution) + ": " + painted(report.verdict, style)};
  if (report.problem) lines[0] += " (" + std::string(name_of(*report.problem)) + ')';
  add_paragraphs(lines, story.opening, style);
  append(lines, quoted(report.compiler_output, compiler_lines, 2));
  if (report.failure) add_failure(lines, report, story, style);

  const std::vector<LineFinding> findings = lines_to_show(report);
  add_block(lines, prose(story.about_lines, style));
  if (!findings.empty()) add_block(lines, draw_first_excerpt(report, findings[0], style));
  if (report.failure) add_drawings(lines, report, story, style);
  if (findings.size() > 1) {
    add_block(lines, {style(say({"If it is not that line:", "그 줄이 아니라면:"}))});
  }
  for (std::size_t at = 1; at < findings.size(); ++at) {
    append(lines, draw_later_excerpt(report, findings[at], style));
  }
  if (!story.closing.empty() && report.failure) lines.emplace_back();
  add_paragraphs(lines, story.closing, style);
  return joined(lines);
}

}  // namespace dicegrid
