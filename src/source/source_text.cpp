#include "source/source_text.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "core/encoding.hpp"
#include "system/process.hpp"

namespace dicegrid {
namespace {

std::size_t end_after(std::string_view source, std::size_t from, std::string_view closer) {
  const std::size_t found = source.find(closer, from);
  return found == std::string_view::npos ? source.size() : found + closer.size();
}

std::size_t end_of_string(std::string_view source, std::size_t from) {
  const char quote = source[from];
  const std::string triple(3, quote);
  if (source.substr(from).starts_with(triple)) return end_after(source, from + 3, triple);
  for (std::size_t at = from + 1; at < source.size(); ++at) {
    if (source[at] == quote || (source[at] == '\n' && quote != '`')) return at + 1;
    if (source[at] == '\\') ++at;
  }
  return source.size();
}

/// Where CP949 cannot be converted, each double byte becomes an ideograph: wrong to read, but
/// valid in a name, a string or a comment.
std::string with_stand_ins(std::string_view bytes) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    char32_t code = static_cast<unsigned char>(bytes[at]);
    if (code >= 0x80) {
      const bool has_trail =
          at + 1 < bytes.size() && static_cast<unsigned char>(bytes[at + 1]) > 0x40;
      code = 0x4E00 +
             (code * 191 + (has_trail ? static_cast<unsigned char>(bytes[++at]) : 0U)) % 20000;
    }
    append_utf8(text, code);
  }
  return text;
}

std::string as_utf8(std::string_view bytes, const Path& stream_folder) {
  std::string text = decoded_text(bytes);
  if (is_utf8(text)) return text;
  const std::optional<std::string> converted = cp949_to_utf8(text, stream_folder);
  return converted ? *converted : with_stand_ins(text);
}

}  // namespace

std::vector<Part> parts_of(std::string_view source, Comments comments) {
  std::vector<Part> parts;
  while (parts.size() < source.size()) {
    const std::size_t at = parts.size();
    const std::string_view rest = source.substr(at);
    if (rest.starts_with(comments == Comments::hash ? "#" : "//")) {
      parts.resize(end_after(source, at, "\n"), Part::comment);
    } else if (comments == Comments::slashes && rest.starts_with("/*")) {
      parts.resize(end_after(source, at + 2, "*/"), Part::comment);
    } else if (rest[0] == '"' || rest[0] == '\'' || rest[0] == '`') {
      parts.resize(end_of_string(source, at), Part::string);
    } else {
      parts.push_back(Part::code);
    }
  }
  return parts;
}

std::size_t line_at(std::string_view source, std::size_t offset) {
  return 1 + static_cast<std::size_t>(std::ranges::count(source.substr(0, offset), '\n'));
}

bool is_name_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= '0' && byte <= '9') || byte == '_' || byte == '$' ||
         static_cast<unsigned char>(byte) >= 0x80;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

SourceText clean_source(std::string_view bytes, Comments comments, const Path& stream_folder) {
  const std::string text =
      replaced(replaced(as_utf8(bytes, stream_folder), "\r\n", "\n"), "\r", "\n");
  const std::vector<Part> parts = parts_of(text, comments);
  SourceText clean;
  std::size_t at = 0;
  while (const auto character = first_character(std::string_view(text).substr(at))) {
    if (!is_pasted_space(character->code)) {
      clean.text.append(text, at, character->bytes);
    } else {
      if (!is_zero_width(character->code)) clean.text += ' ';
      if (parts[at] != Part::comment && !clean.pasted_space_line) {
        clean.pasted_space_line = line_at(text, at);
      }
    }
    at += character->bytes;
  }
  return clean;
}

}  // namespace dicegrid
