// A row for each of several solutions.
#include <algorithm>

#include "core/say.hpp"
#include "core/unicode.hpp"
#include "report/report.hpp"
#include "report/verdicts.hpp"

namespace dicegrid {
namespace {

struct Row {
  std::string file;
  std::string problem;
  std::string verdict;
  /// Only one that is proven or seen, since a table has no room to say that it is a guess.
  std::string line;
  /// The mistake, or else the failing input if no more is to be revealed.
  std::string detail;
  std::string notes;
};

Row row_of(const Report& report, const Style& style) {
  const std::vector<Finding> lines = lines_to_show(report);
  const bool has_a_line = !lines.empty() && lines[0].certainty != Certainty::guess;
  std::vector<Text> notes;
  if (report.verdict == Verdict::not_judged) notes.push_back(report.error);
  for (const ReportNote& note : report.notes) notes.push_back(note.text);
  if (report.tip && may_be_refused(report)) notes.push_back(*report.tip);
  const bool gives_the_input = report.reveal == Reveal::input && report.has_failed_a_run();
  return {escape_for_terminal(report.solution),
          std::string(report.problem ? name_of(*report.problem) : "-"),
          painted_headline(report, style),
          has_a_line ? std::to_string(lines[0].line) : "",
          gives_the_input ? replaced(trimmed(to_input_text(report.run->input)), "\n", " / ")
                          : style(sentences_of(report.cause.mistakes())),
          escape_for_terminal(replaced(style(join(notes, " ")), "\n", " "))};
}

Row heading_for(Reveal reveal, const Style& style) {
  return {style(say({"File", "파일"})),
          style(say({"Problem", "문제"})),
          style(say({"Verdict", "결과"})),
          style(say({"Line", "줄"})),
          style(reveal == Reveal::input ? say({"Failing input", "틀린 입력"})
                                        : say({"Mistake", "실수"})),
          style(say({"Notes", "참고"}))};
}

Text totals_of(const std::vector<Report>& reports) {
  std::map<std::pair<Verdict, bool>, std::pair<Text, std::size_t>> counts;
  for (const Report& report : reports) {
    ++counts.try_emplace({report.verdict, may_be_refused(report)}, headline_of(report), 0)
          .first->second.second;
  }
  std::vector<Text> parts;
  parts.reserve(counts.size());
  for (const auto& [kind, count] : counts) {
    parts.push_back(count.first + to_text(" ") + to_text(count.second));
  }
  return say({"{0}: {1}", "풀이 {0}: {1}"}, counted(reports.size(), "solution", "개"),
             join(parts, "; "));
}

/// CommonMark lets a backslash make any ASCII punctuation plain. These are the ones that can mean
/// something in a table's cell on GitHub.
std::string as_markdown(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (contains("\\`*_[]<>|&~$#@:!", {&byte, 1})) escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

}  // namespace

std::string summary_table(const std::vector<Report>& reports, const Style& style) {
  std::vector<Row> rows{heading_for(reports.at(0).reveal, style)};
  for (const Report& report : reports) rows.push_back(row_of(report, style));
  Lines table;
  for (const auto column : {&Row::file, &Row::problem, &Row::verdict, &Row::line}) {
    Lines cells;
    for (const Row& row : rows) {
      cells.push_back(cells.empty() ? style.paint(Tone::strong, row.*column) : row.*column);
    }
    if (column != &Row::line || reports[0].reveal >= Reveal::line) {
      table = side_by_side(table, cells, table.empty() ? 0 : 2);
    }
  }
  // Sentences are too long for a column.
  Lines lines{table[0]};
  for (std::size_t at = 1; at < rows.size(); ++at) {
    lines.push_back(table[at]);
    for (const std::string& sentence : {rows[at].detail, rows[at].notes}) {
      if (!sentence.empty()) append(lines, wrapped(sentence, "    "));
    }
  }
  append(lines, wrapped(style(totals_of(reports))));
  return without_commands(joined(lines));
}

std::string summary_markdown(const std::vector<Report>& reports, Language language) {
  const Reveal reveal = reports.at(0).reveal;
  const auto line_of = [&](const Row& row) {
    std::string line = "|";
    for (const auto column :
         {&Row::file, &Row::problem, &Row::verdict, &Row::detail, &Row::line, &Row::notes}) {
      if (column == &Row::line && reveal < Reveal::line) continue;
      line.append(" ")
          .append(column == &Row::verdict ? row.verdict : as_markdown(row.*column))
          .append(" |");
    }
    return line;
  };
  Lines lines{line_of(heading_for(reveal, {language})),
              line_of({"---", "---", "---", "---", "---", "---"})};
  for (const Report& report : reports) lines.push_back(line_of(row_of(report, {language})));
  append(lines, {"", totals_of(reports).in(language)});
  for (const Report& report : reports) {
    if (!report.cause.fix || reveal != Reveal::fix) continue;
    // No text can end a block of code that is marked by its indent.
    lines.emplace_back();
    for (const std::string& line : split_lines(report.cause.fix->diff)) {
      lines.push_back("    " + escape_for_terminal(replaced(line, "\t", "    ")));
    }
  }
  return joined(lines);
}

}  // namespace dicegrid
