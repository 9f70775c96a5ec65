// A row for each of several solutions.
#include <algorithm>

#include "core/say.hpp"
#include "core/unicode.hpp"
#include "report/report.hpp"
#include "report/verdicts.hpp"

namespace dicegrid {
namespace {

/// The first row is the heading.
std::vector<Lines> table_of(const std::vector<Report>& reports, const Style& style) {
  std::vector<Lines> rows(1);
  for (const Text& title :
       {say({"File", "파일"}), say({"Problem", "문제"}), say({"Verdict", "결과"}),
        say({"Mistake", "실수"}), say({"Line", "줄"})}) {
    rows[0].push_back(style.paint(Tone::strong, style(title)));
  }
  for (const Report& report : reports) {
    std::string mistake = report.failure ? ids_of(report.failure->diagnosis.mistakes) : "";
    std::size_t line = report.lines.empty() ? 0 : report.lines[0].line;
    const auto lucky = std::ranges::find(report.notes, "undefined-behaviour", &ReportNote::id);
    if (lucky != report.notes.end() && mistake.empty() && line == 0) {
      mistake = lucky->id;
      line = lucky->line;
    }
    rows.push_back({escape_for_terminal(report.solution),
                    std::string(report.problem ? name_of(*report.problem) : "-"),
                    painted(report.verdict, style), mistake,
                    line == 0 ? "" : std::to_string(line)});
  }
  return rows;
}

Text totals_of(const std::vector<Report>& reports) {
  std::map<Verdict, std::size_t> counts;
  for (const Report& report : reports) ++counts[report.verdict];
  std::vector<Text> parts;
  parts.reserve(counts.size());
  for (const auto& [verdict, count] : counts) {
    parts.push_back(words_for(verdict) + to_text(" ") + to_text(count));
  }
  return say({"{0}: {1}", "풀이 {0}: {1}"}, counted(reports.size(), "solution", "개"),
             join(parts, ", "));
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
  const std::vector<Lines> rows = table_of(reports, style);
  Lines table;
  for (std::size_t column = 0; column < rows[0].size(); ++column) {
    Lines cells;
    for (const Lines& row : rows) cells.push_back(row[column]);
    table = side_by_side(table, cells, column == 0 ? 0 : 2);
  }
  append(table, wrapped(style(totals_of(reports))));
  return joined(table);
}

std::string summary_markdown(const std::vector<Report>& reports, Language language) {
  Lines lines;
  for (const Lines& row : table_of(reports, {language})) {
    std::string& line = lines.emplace_back("| " + as_markdown(row[0]) + " |");
    for (const std::string& cell : std::span(row).subspan(1)) {
      line.append(" ").append(cell).append(" |");
    }
  }
  lines.insert(lines.begin() + 1, "| --- | --- | --- | --- | --- |");
  append(lines, {"", totals_of(reports).in(language)});
  return joined(lines);
}

}  // namespace dicegrid
