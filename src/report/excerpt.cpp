#include "report/excerpt.hpp"

#include <utf8.h>

#include <algorithm>

#include "core/unicode.hpp"
#include "source/diff.hpp"

namespace dicegrid {
namespace {

// What the gutter leaves of the screen.
constexpr std::size_t widest = screen_width - 10;
constexpr std::size_t most_lines = 12;

std::string shown(std::string_view code) {
  return escape_for_terminal(replaced(code, "\t", "    "));
}

std::size_t indent_of(const std::string& line) {
  return std::min(line.find_first_not_of(' '), line.size());
}

std::string gutter(const std::string& number, std::size_t line, const Style& style) {
  return "  " +
         style.paint(Tone::faint, right_aligned(number, std::to_string(line).size()) + " |") + ' ';
}

/// The finding's line, and the bytes of it that are marked.
std::pair<std::string_view, std::string_view> marked_in(std::string_view source,
                                                        const Finding& finding) {
  const std::vector<std::string_view> lines = lines_of(source);
  if (finding.line > lines.size()) return {};
  const std::string_view line =
      lines[finding.line - 1].substr(0, lines[finding.line - 1].find('\n'));
  if (finding.end == 0) return {line, trimmed(line)};
  const auto start = finding.start - static_cast<std::size_t>(line.data() - source.data());
  return {line, line.substr(std::min(start, line.size()), finding.end - finding.start)};
}

}  // namespace

std::size_t column_of(std::string_view source, const Finding& finding) {
  const auto [line, marked] = marked_in(source, finding);
  return 1 + static_cast<std::size_t>(utf8::unchecked::distance(line.data(), marked.data()));
}

Lines draw_lines(const Report& report, const std::vector<std::size_t>& numbers,
                 const Style& style) {
  if (numbers.empty()) return {};
  Lines code;
  std::size_t indent = std::string::npos;
  for (const std::size_t number : std::span(numbers).first(std::min(numbers.size(), most_lines))) {
    code.push_back(shown(marked_in(report.source, {{}, number, {}}).first));
    indent = std::min(indent, indent_of(code.back()));
  }
  Lines drawn{"  " + style.paint(Tone::strong, escape_for_terminal(report.solution) + ':' +
                                                   std::to_string(numbers[0]))};
  for (std::size_t at = 0; at < code.size(); ++at) {
    drawn.push_back(gutter(std::to_string(numbers[at]), numbers.back(), style) +
                    clipped(code[at].substr(indent, 4 * widest), widest));
  }
  if (numbers.size() > most_lines) drawn.push_back(gutter("", numbers.back(), style) + "...");
  return drawn;
}

Lines draw_excerpt(const Report& report, const Finding& finding, const Style& style) {
  const auto [line, marked] = marked_in(report.source, finding);
  const std::string whole = shown(line);
  const std::size_t before = shown({line.data(), marked.data()}).size();
  std::size_t hidden = std::min(indent_of(whole), before);
  // A long line is shown from the part that matters.
  if (before - hidden > widest / 2 && width_of(whole) - hidden > widest) hidden = before;
  const std::size_t column = width_of(whole.substr(hidden, before - hidden));
  const std::size_t length =
      std::clamp<std::size_t>(width_of(shown(marked)), 1, widest - std::min(column, widest - 1));

  const std::string place = escape_for_terminal(report.solution) + ':' +
                            std::to_string(finding.line) + ':' +
                            std::to_string(column_of(report.source, finding));
  const std::string margin = gutter("", finding.line, style);
  Lines drawn{"  " + style.paint(Tone::strong, place),
              gutter(std::to_string(finding.line), finding.line, style) +
                  clipped(whole.substr(hidden, 4 * widest), widest),
              margin + std::string(column, ' ') + style.paint(Tone::bad, std::string(length, '^'))};
  const std::string reason = escape_for_terminal(style(finding.text));
  if (width_of(drawn.back()) + width_of(reason) < screen_width) {
    drawn.back() += ' ' + reason;
  } else {
    const std::string blank(width_of(margin), ' ');
    for (const std::string& part : wrapped(reason, blank)) {
      drawn.push_back(margin + part.substr(blank.size()));
    }
  }
  return drawn;
}

}  // namespace dicegrid
