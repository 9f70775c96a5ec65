#include "report/excerpt.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "source/source_text.hpp"

namespace dicegrid {
namespace {

// What the gutter leaves of the screen.
constexpr std::size_t widest = screen_width - 10;

std::string shown(std::string_view code) {
  return escape_for_terminal(replaced(readable(code), "\t", "    "));
}

std::size_t indent_of(const std::string& line) {
  return std::min(line.find_first_not_of(' '), line.size());
}

class Excerpts {
 public:
  Excerpts(const Report& report, const Style& style)
      : source_(report.source),
        lines_(split_lines(report.source)),
        style_(style),
        digits_(std::to_string(lines_.size()).size()) {}

  [[nodiscard]] Lines draw(const LineFinding& finding, bool with_context) const {
    if (finding.line > lines_.size()) return {};
    const std::string& line = lines_[finding.line - 1];
    const std::string whole = shown(line);
    const std::string above =
        with_context && finding.line > 1 ? shown(lines_[finding.line - 2]) : "";
    const bool has_above = !trimmed(above).empty();
    std::size_t hidden =
        has_above ? std::min(indent_of(whole), indent_of(above)) : indent_of(whole);

    const std::size_t line_start = finding.end == 0 ? 0 : source_.rfind('\n', finding.start) + 1;
    const std::size_t from =
        finding.end == 0 ? 0 : std::min(finding.start - line_start, line.size());
    const std::size_t before = std::max(shown(line.substr(0, from)).size(), indent_of(whole));
    const std::string marked =
        finding.end == 0 ? whole : shown(line.substr(0, finding.end - line_start));
    // A long line is shown from the part that matters.
    if (before - hidden > widest / 2 && width_of(whole) - hidden > widest) hidden = before;
    const std::size_t column = width_of(whole.substr(hidden, before - hidden));
    const std::size_t length = std::clamp<std::size_t>(
        width_of(trimmed(std::string_view(marked).substr(std::min(before, marked.size())))), 1,
        widest - std::min(column, widest - 1));

    Lines drawn;
    if (has_above) {
      drawn.push_back(numbered(finding.line - 1, above.substr(std::min(hidden, indent_of(above)))));
    }
    drawn.push_back(numbered(finding.line, whole.substr(hidden)));
    const std::string reason = escape_for_terminal(style_(finding.text));
    const std::string carets =
        gutter("") + std::string(column, ' ') + style_.paint(Tone::bad, std::string(length, '^'));
    if (width_of(carets) + width_of(reason) < screen_width) {
      drawn.push_back(carets + ' ' + reason);
      return drawn;
    }
    if (with_context) drawn.push_back(carets);
    append(drawn, wrapped(reason, gutter("")));
    return drawn;
  }

 private:
  [[nodiscard]] std::string gutter(const std::string& number) const {
    return "  " + style_.paint(Tone::faint, right_aligned(number, digits_) + " |") + ' ';
  }

  [[nodiscard]] std::string numbered(std::size_t line, const std::string& code) const {
    return gutter(std::to_string(line)) +
           clipped(std::string_view(code).substr(0, 4 * widest), widest);
  }

  std::string_view source_;
  Lines lines_;
  const Style& style_;
  std::size_t digits_;
};

}  // namespace

Lines draw_first_excerpt(const Report& report, const LineFinding& finding, const Style& style) {
  const std::string place =
      escape_for_terminal(file_name_of(report.solution)) + ':' + std::to_string(finding.line);
  Lines lines{"  " + style.paint(Tone::strong, place)};
  append(lines, Excerpts(report, style).draw(finding, true));
  return lines;
}

Lines draw_later_excerpt(const Report& report, const LineFinding& finding, const Style& style) {
  return Excerpts(report, style).draw(finding, false);
}

}  // namespace dicegrid
