#include "repair/mutant.hpp"

#include "source/grammar.hpp"

namespace dicegrid {
namespace {

std::size_t line_end_after(const SyntaxTree& tree, const Node& node) {
  return std::min(tree.text().find('\n', node.end()), tree.text().size());
}

void remove(const SyntaxTree& tree, const Node& first, const Node& last, Patch& patch) {
  const std::string& text = tree.text();
  const std::size_t line_start = first.start() - tree.text_before(first).size();
  if (tree.starts_its_line(first) && ends_its_line(tree, last)) {
    std::size_t end = line_end_after(tree, last);
    // A blank line after the first statement of a block would be left at its top.
    const std::size_t next_end = text.find_first_not_of(" \t", end + 1);
    if (first.parent().child(0) == first && next_end < text.size() && text[next_end] == '\n') {
      end = next_end;
    }
    return line_start == 0 ? patch.replace(0, end + 1, "") : patch.replace(line_start - 1, end, "");
  }
  // What parted it from its neighbour goes with it.
  const char* const gap = tree.grammar().dialect.indents ? " \t;" : " \t";
  if (ends_its_line(tree, last)) {
    return patch.replace(text.find_last_not_of(gap, first.start() - 1) + 1, last.end(), "");
  }
  patch.replace(first.start(), text.find_first_not_of(gap, last.end()), "");
}

/// Statements that are removed from one line go together, since they share the spaces between them.
Node last_in_a_row(const SyntaxTree& tree, const Node& last, std::span<const Edit> edits) {
  const std::size_t next = tree.text().find_first_not_of(" \t;", last.end());
  for (const Edit& edit : edits) {
    if (edit.text.empty() && edit.node.start() == next) {
      return last_in_a_row(tree, edit.last ? edit.last : edit.node, edits);
    }
  }
  return last;
}

}  // namespace

bool ends_its_line(const SyntaxTree& tree, const Node& node) {
  const std::string_view rest = trimmed(
      std::string_view(tree.text()).substr(node.end(), line_end_after(tree, node) - node.end()));
  if (!tree.grammar().dialect.indents) return rest.empty() || rest.starts_with("//");
  return rest.empty() || rest == ";" || rest.starts_with('#');
}

Patch patch_of(const SyntaxTree& tree, std::span<const Edit> edits) {
  const std::string between = tree.grammar().dialect.indents ? "; " : " ";
  Patch patch;
  for (const Edit& edit : edits) {
    const Node& node = edit.node;
    const Node& last = edit.last ? edit.last : node;
    const std::string new_line = '\n' + std::string(tree.indent_of(node));
    // An empty line gets no indent.
    const std::string text = replaced(replaced(edit.text, "\n", new_line), new_line + '\n', "\n\n");
    if (edit.kind == Edit::Kind::before) {
      patch.insert(node.start(), text + (tree.starts_its_line(node) ? new_line : between));
    } else if (edit.kind == Edit::Kind::after) {
      const bool gets_a_line = ends_its_line(tree, node) &&
                               (tree.starts_its_line(node) || node.parent().line() != node.line());
      patch.insert(gets_a_line ? line_end_after(tree, node) : node.end(),
                   (gets_a_line ? new_line : between) + text);
    } else if (text.empty()) {
      remove(tree, node, last_in_a_row(tree, last, edits), patch);
    } else if (text.starts_with(std::string(node.text()) + '\n') && !edit.last &&
               ends_its_line(tree, node)) {
      // Spaces or a comment at the end of its last line stay on that line.
      patch.insert(line_end_after(tree, node), text.substr(node.text().size()));
    } else {
      patch.replace(node.start(), last.end(), text == " " ? "" : text);
    }
  }
  return patch;
}

}  // namespace dicegrid
