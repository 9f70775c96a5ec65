// A row for each of several solutions.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/say.hpp"
#include "core/unicode.hpp"
#include "report/checklist.hpp"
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
  /// The named mistake, or else the wrong steps.
  std::string detail;
  std::string input;
  std::string notes;
};

Row row_of(const Report& report, const Style& style) {
  const std::vector<Finding> lines = lines_to_show(report);
  const bool has_a_line = !lines.empty() && lines[0].certainty != Certainty::guess;
  std::vector<Text> notes;
  if (report.verdict == Verdict::not_judged) notes.push_back(report.error);
  for (const ReportNote& note : report.notes) notes.push_back(note.text);
  if (report.tip && may_be_refused(report)) notes.push_back(*report.tip);
  const bool has_one_name = report.cause.mistakes().size() == 1 && report.wrong_steps().size() == 1;
  return {escape_for_terminal(report.solution),
          std::string(report.problem ? name_of(*report.problem) : "-"),
          painted_headline(report, style),
          has_a_line ? std::to_string(lines[0].line) : "",
          escape_for_terminal(style(has_one_name || report.wrong_steps().empty()
                                        ? sentences_of(report.cause.mistakes())
                                        : wrong_titles(report))),
          report.has_failed_a_run() ? on_one_line(to_input_text(report.run->input)) : "",
          escape_for_terminal(replaced(style(join(notes, " ")), "\n", " "))};
}

Row heading_for(const Style& style) {
  return {style(say({"File", "파일"})),    style(say({"Problem", "문제"})),
          style(say({"Verdict", "결과"})), style(say({"Line", "줄"})),
          style(say({"Mistake", "실수"})), style(say({"Failing input", "틀린 입력"})),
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
    Text name = count.first;
    if (kind == std::pair(Verdict::accepted, false)) name.korean = "정답";
    if (kind.first == Verdict::wrong_answer) name.korean = "오답";
    parts.push_back(say({"{0} {1}", "{0} {1}개"}, name, count.second));
  }
  return say({"{0}: {1}", "풀이 {0}: {1}"}, counted(reports.size(), "solution", "개"),
             Text{join(parts, "; ").english, join(parts, ", ").korean});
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

std::string as_link(std::string_view path) {
  std::string link;
  for (const char byte : replaced(path, "\\", "/")) {
    const bool is_plain =
        std::isalnum(static_cast<unsigned char>(byte)) != 0 || contains("-./", {&byte, 1});
    link +=
        is_plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return link;
}

}  // namespace

std::string summary_table(const std::vector<Report>& reports, const Style& style) {
  std::vector<Row> rows{heading_for(style)};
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
    const std::string input = rows[at].input.empty() ? "" : rows[0].input + ": " + rows[at].input;
    for (const std::string& sentence : {rows[at].detail, input, rows[at].notes,
                                        escape_for_terminal(reports[at - 1].saved_page)}) {
      if (!sentence.empty()) append(lines, wrapped(sentence, "    "));
    }
  }
  append(lines, wrapped(style(totals_of(reports))));
  return without_commands(joined(lines));
}

std::string summary_markdown(const std::vector<Report>& reports, Language language) {
  const Reveal reveal = reports.at(0).reveal;
  // The failing input comes last, or in the mistake's place if that is not revealed.
  std::vector columns{&Row::file, &Row::problem, &Row::verdict,
                      reveal == Reveal::input ? &Row::input : &Row::detail};
  if (reveal >= Reveal::line) columns.push_back(&Row::line);
  columns.push_back(&Row::notes);
  if (reveal != Reveal::input) columns.push_back(&Row::input);
  const auto line_of = [&](const Row& row, const std::string& page = "") {
    std::string line = "|";
    for (const auto column : columns) {
      std::string cell = column == &Row::verdict ? row.verdict : as_markdown(row.*column);
      if (column == &Row::verdict && !page.empty()) {
        cell = fmt::format("[{}]({})", cell, as_link(page));
      }
      line.append(" ").append(cell).append(" |");
    }
    return line;
  };
  Lines lines{line_of(heading_for({language})),
              line_of({"---", "---", "---", "---", "---", "---", "---"})};
  for (const Report& report : reports) {
    lines.push_back(line_of(row_of(report, {language}), report.saved_page));
  }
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
