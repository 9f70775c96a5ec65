#include <utility>

#include "core/names.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"
#include "problems/problem.hpp"
#include "render/narration.hpp"
#include "report/checklist.hpp"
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

/// Leaves out what the checklist has shown already.
void add_findings(Lines& lines, const Report& report, const Style& style) {
  const std::vector<Finding> findings =
      report.wrong_steps().empty() || report.cause.fix ? lines_to_show(report) : report.cause.stops;
  bool is_guessing = false;
  for (const Finding& finding : findings) {
    if (finding.certainty == Certainty::guess && !std::exchange(is_guessing, true)) {
      add_block(lines, prose(about_guesses(), style));
    } else if (&finding == findings.data()) {
      lines.emplace_back();
    }
    append(lines, draw_excerpt(report, finding, style));
  }
}

Lines by_the_rules(const Case& input, std::uint64_t move, const Style& style) {
  const Problem& problem = problem_for(input.problem);
  const std::unique_ptr<Walk> walk = problem.rules.walk(input);
  walk->skip_to(move);
  Lines lines{style(say({"By the rules, at {0}:", "{0}의 올바른 과정:"}, move_text(move)))};
  for (const Text& sentence : narrate(walk->step(), problem.format.origin)) {
    append(lines, wrapped(style(sentence), "  - "));
  }
  return lines;
}

Lines row_of(const Report& report, const StepResult& step, std::size_t number, const Style& style) {
  const std::vector<std::size_t> numbers = lines_of(step, report);
  const std::string title = style(title_of(step, step.input.problem));
  Lines lines = wrapped(title + (numbers.empty() ? "" : ": " + style(lines_text(numbers))),
                        std::to_string(number) + ". ");
  for (std::string& line : lines) line = style.paint(Tone::strong, line);
  const auto add = [&](const Text& text) {
    append(lines, wrapped(escape_for_terminal(style(text)), "   "));
  };
  if (step.input != report.run->input) {
    add(say({"On the input {0}", "입력: {0}"}, on_one_line(to_input_text(step.input))));
  }
  add(account_of(step, report));
  add(say({"Hint: {0}", "힌트: {0}"}, hint_for(step, report)));
  return lines;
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
  if (report.first_wrong_move && report.verdict == Verdict::wrong_answer) {
    Lines rules = prose(story.turning_point, style);
    append(rules, by_the_rules(report.run->input, *report.first_wrong_move, style));
    add_block(lines, rules);
  }
  return as_text(lines);
}

std::string text_checklist(const Report& report, const Style& style) {
  Lines head;
  for (const Text& text : progress_of(report)) append(head, prose(text, style));
  if (!report.has_failed_a_run()) return as_text(head);
  const std::vector<const StepResult*> wrong = report.wrong_steps();
  Lines lines;
  for (const Text& text : other_steps(report)) append(head, prose(text, style));
  if (!wrong.empty()) {
    head.push_back(style.paint(Tone::bad, style(count_of_wrong_steps(wrong.size()))));
  }
  add_block(lines, head);
  for (std::size_t at = 0; at < wrong.size(); ++at) {
    add_block(lines, row_of(report, *wrong[at], at + 1, style));
    if (at != 0) continue;
    add_block(lines, draw_comparison(wrong[0]->timeline, wrong[0]->input, style));
    add_block(lines, draw_lines(report, lines_of(*wrong[0], report), style));
  }
  add_block(lines, paragraphs_of(story_of(report, Medium::terminal).mistakes, style));
  if (!report.cause.timeline.is_traced && wrong.empty()) {
    add_block(lines, draw_comparison(report.cause.timeline, report.run->input, style));
    add_block(lines, draw_wrong_rolls(report.cause, style));
  }
  return as_text(lines);
}

std::string text_ending(const Report& report, const Style& style) {
  const Story story = story_of(report, Medium::terminal);
  const Cause& cause = report.cause;
  Lines lines;
  add_findings(lines, report, style);
  add_block(lines, prose(story.about_lines, style));
  std::string text = as_text(lines);
  if (cause.fix && report.reveal == Reveal::fix) text += '\n' + diff_of(*cause.fix, style);
  for (const StepResult* step : report.wrong_steps()) {
    if (cause.fix || report.reveal != Reveal::fix || !cause.step_fixes.contains(step->step)) {
      continue;
    }
    const Fix& fix = cause.step_fixes.at(step->step);
    Lines about{""};
    append(about,
           prose(say({"This makes one step right: {0}.", "이렇게 고치면 이 단계가 맞습니다: {0}."},
                     title_of(*step, step->input.problem)),
                 style));
    for (const Finding& place : fix.places) {
      // The diff shows the other places that have the same reason.
      if (&*std::ranges::find(fix.places, place.text, &Finding::text) == &place) {
        append(about, draw_excerpt(report, place, style));
      }
    }
    text += as_text(about) + '\n' + diff_of(fix, style);
  }
  if (!story.closing.empty() && report.run) text += '\n';
  return text + as_text(paragraphs_of(story.closing, style));
}

}  // namespace dicegrid
