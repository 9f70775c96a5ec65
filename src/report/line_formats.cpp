// Findings as single lines, for an editor or for a pull request.
#include <fmt/format.h>

#include "core/say.hpp"
#include "core/unicode.hpp"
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

std::vector<Message> messages_of(const Report& report) {
  std::vector<Message> messages;
  const std::vector<Finding>& lines = report.cause.lines;
  // An editor lists no notes, so a failure with only guesses needs its own line too.
  if (!has_passed(report) && (lines.empty() || lines[0].certainty == Certainty::guess)) {
    const Text detail = report.verdict == Verdict::not_judged
                            ? report.error
                            : sentences_of(report.cause.mistakes());
    messages.push_back(
        {Severity::error, 1, 1,
         headline_of(report) + to_text(detail.english.empty() ? "." : ". ") + detail});
  }
  for (const Finding& finding : lines) {
    messages.push_back({finding.certainty == Certainty::guess ? Severity::note : Severity::error,
                        finding.line, column_of(report.source, finding), finding.text});
  }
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
  std::string text;
  for (const Message& message : messages_of(report)) {
    text += fmt::format("::{} file={},line={},col={},title={}::{}\n",
                        commands.at(static_cast<std::size_t>(message.severity)),
                        escaped_property(report.solution), message.line, message.column,
                        escaped_property(headline_of(report).in(language)),
                        escaped_data(message.text.in(language)));
  }
  return text;
}

}  // namespace dicegrid
