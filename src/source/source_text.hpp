// A learner's source file, as the copy that is compiled needs it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "system/files.hpp"

namespace dicegrid {

enum class Comments { slashes, hash };
enum class Part : char { code, comment, string };

/// What each byte belongs to. A string's quotation marks are part of it.
std::vector<Part> parts_of(std::string_view source, Comments comments);

std::size_t line_at(std::string_view source, std::size_t offset);
bool is_name_byte(char byte);
std::string replaced(std::string text, std::string_view from, std::string_view to);

struct SourceText {
  /// UTF-8 with no mark, LF and plain spaces. Every line keeps its number.
  std::string text;
  /// The first line outside comments that held a pasted space.
  std::optional<std::size_t> pasted_space_line;
};

/// Takes UTF-8, UTF-16 with a mark, or CP949.
SourceText clean_source(std::string_view bytes, Comments comments, const Path& stream_folder);

}  // namespace dicegrid
