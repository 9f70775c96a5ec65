#include "render/layout.hpp"

#include <fmt/color.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "core/unicode.hpp"

namespace dicegrid {
namespace {

std::string without_colour(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\x1b') {
      at = std::min(text.find('m', at), text.size());
    } else {
      plain += text[at];
    }
  }
  return plain;
}

std::string padding(std::string_view text, std::size_t width) {
  std::string spaces(width - std::min(width, width_of(text)), ' ');
  return spaces;
}

}  // namespace

std::string Style::paint(Tone tone, std::string_view text) const {
  if (!colour) return std::string(text);
  using fmt::terminal_color;
  static const std::array<fmt::text_style, 5> styles{
      fmt::emphasis::bold, fmt::emphasis::faint, fg(terminal_color::green) | fmt::emphasis::bold,
      fg(terminal_color::red) | fmt::emphasis::bold,
      fg(terminal_color::cyan) | fmt::emphasis::bold};
  return fmt::format(styles.at(static_cast<std::size_t>(tone)), "{}", text);
}

std::size_t width_of(std::string_view text) {
  const std::string plain = without_colour(text);
  // fmt knows the widths but only shows them by padding. No text is wider than its bytes.
  return 2 * plain.size() - fmt::formatted_size("{:<{}}", plain, plain.size());
}

std::size_t width_of(const Lines& lines) {
  std::size_t widest = 0;
  for (const std::string& line : lines) widest = std::max(widest, width_of(line));
  return widest;
}

std::string left_aligned(std::string_view text, std::size_t width) {
  return std::string(text) + padding(text, width);
}

std::string right_aligned(std::string_view text, std::size_t width) {
  return padding(text, width) + std::string(text);
}

std::string clipped(std::string_view text, std::size_t width) {
  if (width_of(text) <= width) return std::string(text);
  std::size_t kept = 0;
  while (const auto next = first_character(text.substr(kept))) {
    if (width_of(text.substr(0, kept + next->bytes)) + 3 > width) break;
    kept += next->bytes;
  }
  return std::string(text.substr(0, kept)) + "...";
}

Lines wrapped(std::string_view text, std::string_view lead) {
  Lines lines{std::string(lead)};
  const std::size_t margin = width_of(lead);
  std::size_t used = margin;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    const std::size_t width = width_of(word);
    if (used > margin && used + width > screen_width) {
      lines.emplace_back(margin, ' ');
      used = margin;
    }
    lines.back().append(word) += ' ';
    used += width + 1;
  }
  return lines;
}

Lines side_by_side(const Lines& left, const Lines& right, std::size_t gap) {
  const std::size_t start = width_of(left) + gap;
  Lines lines = left;
  lines.resize(std::max(left.size(), right.size()));
  for (std::size_t at = 0; at < right.size(); ++at) {
    lines[at] = left_aligned(lines[at], start) + right[at];
  }
  return lines;
}

Lines indented(Lines lines, std::size_t columns) {
  for (std::string& line : lines) line.insert(0, columns, ' ');
  return lines;
}

void append(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

Lines split_lines(std::string_view text) {
  Lines lines;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    lines.emplace_back(line);
  }
  return lines;
}

std::string without_commands(std::string_view text) {
  std::string safe = replaced(text, "##[", "##\\[");
  for (std::size_t at = safe.find("::"); at != std::string::npos; at = safe.find("::", at + 2)) {
    const std::size_t line_start = safe.rfind('\n', at) + 1;
    if (trimmed(std::string_view(safe).substr(line_start, at - line_start)).empty()) {
      safe.insert(at, "\\");
    }
  }
  return safe;
}

std::string joined(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) {
    text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace dicegrid
