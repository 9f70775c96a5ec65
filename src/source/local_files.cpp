#include "source/local_files.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "source/grammar.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t longest_path = 260;

std::string value_of(const Node& literal) {
  const std::string_view text = literal.text();
  const std::size_t quote = text.find_first_of("\"'`");
  if (quote == std::string_view::npos || text.size() < quote + 2) return "";
  return replaced(std::string(text.substr(quote + 1, text.size() - quote - 2)), "\\\\", "\\");
}

bool has_data_extension(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  return dot != std::string_view::npos &&
         is_one_of(name.substr(dot), {".txt", ".in", ".inp", ".dat", ".out"});
}

bool names_a_stream(std::string_view path) {
  return is_one_of(file_name_of(path), {"stdin", "stdout", "stderr", "null", "0", "1", "2"});
}

bool stays_in_the_folder(const std::string& name) {
  const std::string path = '/' + replaced(name, "\\", "/") + '/';
  return !path.starts_with("//") && !path.starts_with("/~") &&
         !contains_any(path, {":", "/..", "{"});
}

/// The paths and literals of a tree, by their nodes' indices.
struct Paths {
  std::map<std::size_t, bool> is_written;
  std::set<std::size_t> literals;
};

Paths paths_in(const SyntaxTree& tree) {
  Paths paths;
  // A C++ stream's open() writes if the stream was declared as one for output.
  std::set<std::string_view> writers;
  for (const Match& match : tree.grammar().files.matches(tree)) {
    if (match["writer"]) writers.insert(match["writer"].text());
    if (match["string"]) paths.literals.insert(match["string"].index());
    if (match["written"]) paths.is_written[match["written"].index()] = true;
    if (const Node path = match["read"]) {
      paths.is_written[path.index()] |= writers.contains(match["stream"].text());
    }
  }
  for (const std::size_t literal : paths.literals) {
    // A name that is kept in a variable can only be known by its looks.
    if (has_data_extension(value_of(tree.node(literal)))) paths.is_written.emplace(literal, false);
  }
  return paths;
}

}  // namespace

std::vector<LocalFile> redirect_local_files(const SyntaxTree& tree, Patch& patch) {
  // Most programs name nothing that opens a file, and their verdict need not wait for the query.
  bool may_open = false;
  for (std::size_t at = 0; at < tree.size() && !may_open; ++at) {
    const Node node = tree.node(at);
    may_open = !node.holds(tree.node(at + 1)) && !node.type().empty() && node.text().size() > 3 &&
               tree.grammar().files.mentions(node.text());
  }
  const Paths paths = may_open ? paths_in(tree) : Paths();
  std::vector<LocalFile> files;
  Node redirected;
  for (const auto& [index, written] : paths.is_written) {
    const Node path = tree.node(index);
    if (redirected.holds(path)) continue;
    std::vector<std::string> parts;
    for (auto each = paths.literals.lower_bound(index);
         each != paths.literals.end() && path.holds(tree.node(*each)); ++each) {
      parts.push_back(value_of(tree.node(*each)));
    }
    const bool is_literal = paths.literals.contains(index);
    // Any other path that is read may well be standard input, under another name.
    const bool names_a_file =
        is_literal || written || (parts.size() == 1 && has_data_extension(parts[0]));
    const std::string name = is_literal ? parts[0] : std::string(path.text());
    if (!names_a_file || name.empty() || std::ranges::any_of(parts, names_a_stream)) continue;
    if (!written && is_literal && name.size() <= longest_path && stays_in_the_folder(name)) {
      files.push_back({name, path.line(), false, name});
      continue;
    }
    // One file that is opened twice stays one.
    const auto same = std::ranges::find(files, name, &LocalFile::name);
    const std::string moved = "dicegrid-file-" + std::to_string(same - files.begin());
    files.push_back({name, path.line(), written, moved});
    patch.overwrite(path, '"' + moved + '"');
    redirected = path;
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
