// Findings as single lines, for an editor or for a pull request.
#include <fmt/format.h>
#include <utf8.h>

#include <dicegrid/solve.hpp>

#include "core/say.hpp"
#include "core/unicode.hpp"
#include "report/checklist.hpp"
#include "report/excerpt.hpp"
#include "report/report.hpp"
#include "report/verdicts.hpp"

namespace dicegrid {
namespace {

enum class Severity { error, warning, note };

struct Message {
  Severity severity;
  std::size_t line;
  std::size_t column;
  Text text;
};

Text verdict_of(const Report& report) {
  const auto brief = [](std::string_view text) {
    return trimmed(text).empty()
               ? say({"(nothing)", "(없음)"})
               : to_text(utf8::replace_invalid(on_one_line(text.substr(0, 3000))));
  };
  Text text = headline_of(report) + to_text(".");
  if (report.verdict == Verdict::not_judged) return text + to_text(" ") + report.error;
  if (report.wrong_steps().empty() && !report.cause.named.empty()) {
    text = text + to_text(" ") + sentences_of(report.cause.mistakes());
  }
  if (!report.run) return text;
  return text +
         say({" Input: {0}. Expected: {1}. Output: {2}.", " 입력: {0}. 정답: {1}. 내 출력: {2}."},
             brief(to_input_text(report.run->input)), brief(solve(report.run->input)),
             brief(report.run->outcome.output));
}

std::vector<Message> messages_of(const Report& report) {
  std::vector<Message> messages;
  const auto add = [&](const Finding& finding, const Text& text) {
    messages.push_back({finding.certainty == Certainty::guess ? Severity::note : Severity::error,
                        finding.line, column_of(report.source, finding), text});
  };
  const std::vector<const StepResult*> wrong = report.wrong_steps();
  const std::vector<Finding> lines =
      wrong.empty() || report.cause.fix ? lines_of(report) : report.cause.stops;
  // A compiler's message has a line of its own, and says all that there is to say.
  if (!has_passed(report) && (report.run || lines.empty())) {
    messages.push_back({Severity::error, 1, 1, verdict_of(report)});
  }
  for (const StepResult* step : wrong) {
    const Text text =
        title_of(*step, step->input.problem) + to_text(". ") + account_of(*step, report) +
        (step->input == report.run->input
             ? Text()
             : say({" Input: {0}", " 입력: {0}"}, on_one_line(to_input_text(step->input))));
    if (report.reveal >= Reveal::line && !step->lines.empty()) {
      add(step->lines[0], text);
    } else {
      messages.push_back({Severity::error, 1, 1, text});
    }
  }
  for (const Finding& finding : lines) add(finding, finding.text);
  for (const ReportNote& note : report.notes) {
    const std::size_t column = note.line == 0 ? 1 : column_of(report.source, {{}, note.line, {}});
    // A note on how far the check itself went is no fault of the program's.
    messages.push_back({is_a_risk(note) ? Severity::warning : Severity::note,
                        std::max<std::size_t>(note.line, 1), column, note.text});
  }
  return messages;
}

/// As GitHub's own toolkit escapes a command's message, and one of its properties.
std::string escaped_data(std::string_view text) {
  return escape_for_terminal(
      replaced(replaced(replaced(text, "%", "%25"), "\r", "%0D"), "\n", "%0A"));
}

std::string escaped_property(std::string_view text) {
  return replaced(replaced(escaped_data(text), ":", "%3A"), ",", "%2C");
}

}  // namespace

std::string concise_report(const Report& report, Language language) {
  constexpr std::array words{"error", "warning", "note"};
  std::string text;
  for (const Message& message : messages_of(report)) {
    text += fmt::format("{}:{}:{}: {}: {}\n", escape_for_terminal(report.solution), message.line,
                        message.column, words.at(static_cast<std::size_t>(message.severity)),
                        escape_for_terminal(replaced(message.text.in(language), "\n", " ")));
  }
  return text;
}

std::string github_report(const Report& report, Language language) {
  constexpr std::array commands{"error", "warning", "notice"};
  // GitHub attaches nothing to "./x".
  std::string_view file = report.solution;
  while (file.starts_with("./")) file.remove_prefix(2);
  std::string text;
  for (const Message& message : messages_of(report)) {
    text += fmt::format("::{} file={},line={},col={},title={}::{}\n",
                        commands.at(static_cast<std::size_t>(message.severity)),
                        escaped_property(file), message.line, message.column,
                        escaped_property(headline_of(report).in(language)),
                        escaped_data(message.text.in(language)));
  }
  return text;
}

}  // namespace dicegrid
