#include "source/local_files.hpp"

#include <algorithm>
#include <optional>

namespace dicegrid {
namespace {

constexpr std::size_t longest_path = 260;

/// The function, class or type that takes this string as an argument, without its qualifiers.
std::string_view taker_of(const Node& literal) {
  const Node arguments = literal.parent();
  if (!arguments.is({"argument_list", "arguments"})) return "";
  const Node call = arguments.parent();
  for (const Node& name : {call["function"], call["name"], call["type"], call.parent()["type"]}) {
    if (name) return name.text().substr(name.text().find_last_of(".:") + 1);
  }
  return "";
}

/// Whether the call that it is given to writes it. Nothing if that is no call which opens a file.
std::optional<bool> is_opened_for_writing(const Node& literal) {
  const std::string_view taker = taker_of(literal);
  const std::vector<Node> arguments = literal.parent().children();
  const auto place = std::ranges::find(arguments, literal) - arguments.begin();
  if (place != (taker.ends_with("open_s") ? 1 : 0)) return std::nullopt;
  if (is_one_of(taker, {"FileOutputStream", "FileWriter", "PrintStream", "PrintWriter", "ofstream",
                        "writeFileSync", "appendFileSync"})) {
    return true;
  }
  if (is_one_of(taker, {"FileInputStream", "FileReader", "ifstream", "readFileSync", "readFile",
                        "createReadStream"})) {
    return false;
  }
  if (is_one_of(taker, {"File", "Path"})) {
    const Node file = literal.parent().parent();
    return is_opened_for_writing(file).value_or(false);
  }
  if (!contains(taker, "open") && taker != "fstream") return std::nullopt;
  const Node mode = literal.parent().child(static_cast<std::size_t>(place) + 1);
  // A stream's own open() has no mode, and the stream is usually called fout.
  if (!mode) return contains(literal.parent().parent()["function"].text(), "out");
  return contains_any(mode.text(), {"\"w", "'w", "\"a", "'a", "::out"});
}

std::string value_of(const Node& literal) {
  const std::string_view text = literal.text();
  const std::size_t quote = text.find_first_of("\"'`");
  if (quote == std::string_view::npos || text.size() < quote + 2) return "";
  std::string value(text.substr(quote + 1, text.size() - quote - 2));
  if (!contains_any(text.substr(0, quote), {"r", "R"})) value = replaced(value, "\\\\", "\\");
  // As in __dirname + '/input.txt', which is beside the source.
  if (value.starts_with("${__dirname}")) return value.substr(value.find('/') + 1);
  const bool is_appended =
      literal.parent()["right"] == literal && literal.parent()["operator"].text() == "+";
  const bool is_joined = is_one_of(taker_of(literal), {"join", "resolve"});
  return (is_appended || is_joined) && value.starts_with('/') ? value.substr(1) : value;
}

bool lies_outside(const std::string& name) {
  const std::string path = '/' + replaced(name, "\\", "/") + '/';
  return path.starts_with("//") || path.starts_with("/~") || contains_any(path, {":", "/.."});
}

}  // namespace

std::vector<LocalFile> find_local_files(const SyntaxTree& tree) {
  std::vector<LocalFile> files;
  for (const Node& literal :
       tree.root().find_all({"string", "string_literal", "template_string"})) {
    const std::string name = value_of(literal);
    if (name.empty() || name.size() > longest_path || name.ends_with('/') ||
        contains_any(name, {"dev/", "\n"})) {
      continue;
    }
    const std::optional<bool> written = is_opened_for_writing(literal);
    const std::string_view extension = std::string_view(name).substr(name.rfind('.') + 1);
    const bool looks_like_one =
        contains(name, ".") && is_one_of(extension, {"txt", "in", "inp", "dat", "out"});
    if (!written && !looks_like_one) continue;
    // A name that is kept in a variable can only be judged by its looks.
    const bool looks_written = extension == "out" || contains(file_name_of(name), "output");
    files.push_back({name, literal.line(), written.value_or(looks_written), lies_outside(name)});
  }
  return files;
}

std::string answer_among(const std::vector<std::string>& texts) {
  for (const std::string& text : texts) {
    if (text.find_first_not_of("0123456789 \r\n") == std::string::npos) return text;
  }
  return texts.empty() ? "" : texts[0];
}

}  // namespace dicegrid
