#include "source/local_files.hpp"

#include <algorithm>
#include <array>

namespace dicegrid {
namespace {

constexpr std::array<std::string_view, 12> readers{
    "open",      "open_s",  "openSync",     "FileInputStream",  "FileReader", "File",
    "Paths.get", "Path.of", "readFileSync", "createReadStream", "readFile",   "Path"};
constexpr std::array<std::string_view, 5> writers{"FileOutputStream", "FileWriter", "PrintStream",
                                                  "PrintWriter", "writeFileSync"};
constexpr std::array<std::string_view, 5> extensions{".txt", ".in", ".inp", ".dat", ".out"};

/// A string in the source, with the code around it on its line, spaces removed.
struct Literal {
  std::string before;
  std::string value;
  std::string after;
};

std::string without_spaces(std::string_view code) {
  std::string text(code);
  std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\t'; });
  return text;
}

Literal literal_at(std::string_view source, std::size_t from, std::size_t end) {
  const std::size_t line_start = source.rfind('\n', from) + 1;
  Literal literal{without_spaces(source.substr(line_start, from - line_start)),
                  std::string(source.substr(from + 1, end - from - 2)),
                  without_spaces(source.substr(end, source.find('\n', end) - end))};
  if (literal.before.ends_with("(r")) {
    literal.before.pop_back();
  } else {
    literal.value = replaced(literal.value, "\\\\", "\\");
  }
  // As in __dirname + '/input.txt'.
  if (literal.value.starts_with("${__dirname}/")) {
    literal.value.erase(0, literal.value.find('/') + 1);
  }
  if (literal.before.ends_with('+') && literal.value.starts_with('/')) literal.value.erase(0, 1);
  return literal;
}

bool is_argument_of(const Literal& literal, std::span<const std::string_view> calls) {
  return std::ranges::any_of(calls, [&](std::string_view call) {
    return literal.before.ends_with(std::string(call) + '(');
  });
}

bool declares_stream(const Literal& literal, std::string_view type) {
  return literal.before.substr(literal.before.rfind(';') + 1).find(type) != std::string::npos;
}

bool names_a_file(const Literal& literal) {
  const std::string& name = literal.value;
  if (name.empty() || name.starts_with("/dev/") || name.ends_with('/')) return false;
  return is_argument_of(literal, readers) || is_argument_of(literal, writers) ||
         declares_stream(literal, "fstream") ||
         std::ranges::any_of(extensions, [&](std::string_view end) { return name.ends_with(end); });
}

bool is_written(const Literal& literal) {
  const std::string file = literal.value.substr(literal.value.find_last_of("/\\") + 1);
  return is_argument_of(literal, writers) || declares_stream(literal, "ofstream") ||
         literal.after.starts_with(",\"w") || literal.after.starts_with(",'w") ||
         file.find("output") != std::string::npos || file.ends_with(".out");
}

bool lies_outside(const std::string& name) {
  const std::string path = '/' + replaced(name, "\\", "/") + '/';
  return path.starts_with("//") || path.starts_with("/~") || path.find(':') != std::string::npos ||
         path.find("/..") != std::string::npos;
}

}  // namespace

std::vector<LocalFile> find_local_files(std::string_view source, Comments comments) {
  const std::vector<Part> parts = parts_of(source, comments);
  std::vector<LocalFile> files;
  for (std::size_t at = 0, end = 0; at < source.size(); at = end) {
    for (end = at + 1; end < source.size() && parts[end] == parts[at];) ++end;
    if (parts[at] != Part::string || end - at < 2 || end - at > 260) continue;
    const Literal literal = literal_at(source, at, end);
    if (!names_a_file(literal)) continue;
    files.push_back(
        {literal.value, line_at(source, at), is_written(literal), lies_outside(literal.value)});
  }
  return files;
}

}  // namespace dicegrid
