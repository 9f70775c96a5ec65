#include "core/say.hpp"
#include "core/unicode.hpp"
#include "report/comparison.hpp"
#include "report/difference.hpp"
#include "report/excerpt.hpp"
#include "report/report.hpp"
#include "report/verdicts.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t compiler_lines = 30;
constexpr std::size_t trace_lines = 4;

Lines paragraphs_of(const std::vector<Paragraph>& paragraphs, const Style& style) {
  Lines lines;
  for (const auto& [text, label] : paragraphs) {
    const std::string lead =
        label.english.empty() ? "" : style.paint(Tone::strong, style(label)) + ' ';
    append(lines, wrapped(escape_for_terminal(style(text)), lead));
  }
  return lines;
}

std::string as_text(const Lines& lines) { return without_commands(joined(lines)); }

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

std::string diff_of(const Fix& fix, const Style& style) {
  if (style.is_redirected) return fix.saved_diff;
  Lines lines = split_lines(fix.diff);
  for (std::string& line : lines) {
    const char mark = line.empty() ? ' ' : line[0];
    line = escape_for_terminal(replaced(line, "\t", "    "));
    if (mark != ' ') {
      line = style.paint(mark == '+' ? Tone::good : mark == '-' ? Tone::bad : Tone::faint, line);
    }
  }
  return joined(lines);
}

void add_findings(Lines& lines, const Report& report, const Style& style) {
  const std::vector<Finding> findings = lines_to_show(report);
  for (std::size_t at = 0; at < findings.size(); ++at) {
    const bool starts_the_guesses = findings[at].certainty == Certainty::guess &&
                                    (at == 0 || findings[at - 1].certainty != Certainty::guess);
    if (starts_the_guesses) add_block(lines, prose(about_guesses(), style));
    if (at == 0 && !starts_the_guesses) lines.emplace_back();
    append(lines, draw_excerpt(report, findings[at], style));
  }
}

}  // namespace

std::string text_verdict(const Report& report, const Style& style) {
  const Story story = story_of(report, Medium::terminal);
  Lines lines{escape_for_terminal(report.solution) + ": " + painted_headline(report, style)};
  if (report.problem) lines[0] += " (" + std::string(name_of(*report.problem)) + ')';
  append(lines, paragraphs_of(story.opening, style));
  append(lines, quoted(report.compiler_output, compiler_lines, 2));
  if (!report.run) return as_text(lines);
  add_block(lines, draw_difference(*report.run, style));
  Lines ending = prose(story.ending, style);
  if (!story.ending && !trimmed(report.run->outcome.errors).empty()) {
    ending = {style(say({"It wrote to standard error:", "표준 에러에 쓴 내용:"}))};
  }
  if (!ending.empty() && report.verdict != Verdict::output_limit) {
    append(ending, quoted(report.run->outcome.errors, trace_lines + 1, trace_lines));
  }
  add_block(lines, ending);
  return as_text(lines);
}

std::string text_cause(const Report& report, const Style& style) {
  const Story story = story_of(report, Medium::terminal);
  Lines lines;
  add_block(lines, paragraphs_of(story.mistakes, style));
  add_block(lines, prose(story.turning_point, style));
  if (report.has_failed_a_run()) add_block(lines, draw_comparison(report, story.move, style));
  add_findings(lines, report, style);
  add_block(lines, prose(story.about_lines, style));
  std::string text = as_text(lines);
  if (report.cause.fix && report.reveal == Reveal::fix)
    text += '\n' + diff_of(*report.cause.fix, style);
  if (!story.closing.empty() && report.run) text += '\n';
  return text + as_text(paragraphs_of(story.closing, style));
}

}  // namespace dicegrid
