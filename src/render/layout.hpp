// Terminal text. Widths are in columns, so that Hangul lines up.
#pragma once

#include <cstddef>
#include <dicegrid/text.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace dicegrid {

inline constexpr std::size_t screen_width = 80;

using Lines = std::vector<std::string>;

enum class Tone { strong, faint, good, bad, changed };

/// How text is shown. Colour only repeats what the characters already say.
struct Style {
  Language language = Language::english;
  bool colour = false;
  /// It goes to a file or a pipe, where a diff must have the source's own bytes.
  bool is_redirected = false;

  [[nodiscard]] std::string operator()(const Text& text) const { return text.in(language); }
  [[nodiscard]] std::string paint(Tone tone, std::string_view text) const;
};

/// Colour codes take no columns.
std::size_t width_of(std::string_view text);
std::size_t width_of(const Lines& lines);

std::string left_aligned(std::string_view text, std::size_t width);
std::string right_aligned(std::string_view text, std::size_t width);

/// Cuts uncoloured text to the width, ending it with "..." if anything is lost.
std::string clipped(std::string_view text, std::size_t width);

/// Breaks at spaces to fit the screen. Later lines are indented as far as `lead` reaches.
Lines wrapped(std::string_view text, std::string_view lead = "");

Lines side_by_side(const Lines& left, const Lines& right, std::size_t gap);
Lines indented(Lines lines, std::size_t columns = 2);
void append(Lines& lines, const Lines& more);

/// Takes LF and CRLF. A final line end does not start another line.
Lines split_lines(std::string_view text);

/// GitHub takes a line that starts with "::" after any spaces, or that holds "##[", for a command.
/// A backslash keeps it text.
std::string without_commands(std::string_view text);

/// Ends each line with LF, and none with a space.
std::string joined(const Lines& lines);

}  // namespace dicegrid
