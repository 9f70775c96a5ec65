#include "report/difference.hpp"

#include <algorithm>
#include <dicegrid/solve.hpp>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t lines_before = 7;
constexpr std::size_t lines_after = 2;
constexpr std::size_t widest_input_beside = 28;
constexpr std::size_t widest_output = 30;

/// A long line is shown from just before its marked token.
std::string excerpt(std::string_view line, std::size_t marked_at) {
  const std::size_t from = marked_at > widest_output / 2 ? marked_at - 8 : 0;
  const std::string text = replaced(std::string(line.substr(from, 4 * widest_output)), "\t", " ");
  return clipped((from == 0 ? "" : "...") + escape_for_terminal(text), widest_output);
}

Lines output_column(const Text& title, std::string_view output,
                    std::optional<std::size_t> marked_token, Tone tone, const Style& style) {
  const std::vector<std::string_view> tokens = tokens_of(output);
  Lines lines = split_lines(output.substr(0, output.find_last_not_of(" \r\n\t") + 1));
  std::size_t marked = lines.size();
  std::size_t column = 0;
  if (marked_token && *marked_token < tokens.size()) {
    const auto offset = static_cast<std::size_t>(tokens[*marked_token].data() - output.data());
    marked = line_at(output, offset) - 1;
    column = offset - (output.rfind('\n', offset) + 1);
  } else if (marked_token || lines.empty()) {
    lines.push_back(
        style(lines.empty() ? say({"(nothing)", "(없음)"}) : say({"(the end)", "(끝)"})));
  }

  Lines shown{"  " + style.paint(Tone::strong, style(title))};
  const std::size_t first = marked > lines_before + 1 ? marked - lines_before : 0;
  const std::size_t end = std::min(lines.size(), marked + 1 + lines_after);
  const auto elide = [&](std::size_t count) {
    const Text text = say({"({0})", "({0} 생략)"}, counted(count, "line", "줄"));
    if (count != 0) shown.push_back("  " + style.paint(Tone::faint, style(text)));
  };
  elide(first);
  for (std::size_t at = first; at < end; ++at) {
    shown.push_back(at == marked && marked_token
                        ? style.paint(tone, "> " + excerpt(lines[at], column))
                        : "  " + excerpt(lines[at], 0));
  }
  elide(lines.size() - end);
  return shown;
}

}  // namespace

Lines draw_difference(const Run& run, const Style& style) {
  const std::string expected = solve(run.input);
  const std::string& actual = run.outcome.output;
  const std::vector<std::string_view> ours = tokens_of(expected);
  const std::vector<std::string_view> theirs = tokens_of(actual);
  std::optional<std::size_t> differing;
  if (ours != theirs) differing = std::ranges::mismatch(ours, theirs).in1 - ours.begin();

  const Lines outputs = side_by_side(
      output_column(say({"Expected", "정답"}), expected, differing, Tone::good, style),
      output_column(say({"Your output", "내 출력"}), actual, differing, Tone::bad, style), 3);
  Lines input{style.paint(Tone::strong, style(say({"Input", "입력"})))};
  append(input, split_lines(to_input_text(run.input)));
  if (width_of(input) <= widest_input_beside) return indented(side_by_side(input, outputs, 3));
  input = indented(input);
  input.emplace_back();
  append(input, outputs);
  return input;
}

}  // namespace dicegrid
