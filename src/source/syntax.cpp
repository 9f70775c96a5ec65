#include "source/syntax.hpp"

#include <cstdint>
#include <utility>

namespace dicegrid {
namespace {

/// A cursor over the nodes below one, which takes no stack however deep they lie.
struct Cursor {
  explicit Cursor(TSNode top) : at(ts_tree_cursor_new(top)) {}
  Cursor(const Cursor&) = delete;
  Cursor& operator=(const Cursor&) = delete;
  ~Cursor() { ts_tree_cursor_delete(&at); }

  [[nodiscard]] TSNode node() const { return ts_tree_cursor_current_node(&at); }
  bool down() { return ts_tree_cursor_goto_first_child(&at); }
  bool across() { return ts_tree_cursor_goto_next_sibling(&at); }

  bool next() {
    if (down()) return true;
    while (!across()) {
      if (!ts_tree_cursor_goto_parent(&at)) return false;
    }
    return true;
  }

  TSTreeCursor at;
};

}  // namespace

std::string_view Node::text() const {
  if (!*this || source_ == nullptr) return "";
  return std::string_view(*source_).substr(start(), end() - start());
}

Node Node::parent() const { return *this ? Node(ts_node_parent(node_), source_) : Node(); }

Node Node::enclosing(Words types) const {
  Node above = parent();
  while (above && !above.is(types)) above = above.parent();
  return above;
}

Node Node::operator[](std::string_view field) const {
  if (!*this) return {};
  const auto length = static_cast<std::uint32_t>(field.size());
  return {ts_node_child_by_field_name(node_, field.data(), length), source_};
}

std::vector<Node> Node::fields(std::string_view field) const {
  std::vector<Node> found;
  if (!*this) return found;
  Cursor cursor(node_);
  for (bool more = cursor.down(); more; more = cursor.across()) {
    const char* name = ts_tree_cursor_current_field_name(&cursor.at);
    if (name != nullptr && field == name) found.emplace_back(cursor.node(), source_);
  }
  return found;
}

std::vector<Node> Node::children() const {
  std::vector<Node> found;
  if (!*this) return found;
  Cursor cursor(node_);
  for (bool more = cursor.down(); more; more = cursor.across()) {
    const Node child(cursor.node(), source_);
    if (ts_node_is_named(cursor.node()) && !child.type().ends_with("comment")) {
      found.push_back(child);
    }
  }
  return found;
}

Node Node::child(std::size_t index) const {
  const std::vector<Node> all = children();
  return index < all.size() ? all[index] : Node();
}

std::vector<Node> Node::find_all(Words types) const {
  std::vector<Node> found;
  if (!*this) return found;
  Cursor cursor(node_);
  do {
    const Node node(cursor.node(), source_);
    if (ts_node_is_named(cursor.node()) && node.is(types)) found.push_back(node);
  } while (cursor.next());
  return found;
}

SyntaxTree::SyntaxTree(std::string text, Grammar grammar)
    : text_(std::make_shared<const std::string>(std::move(text))) {
  const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), grammar());
  const auto length = static_cast<std::uint32_t>(text_->size());
  tree_.reset(ts_parser_parse_string(parser.get(), nullptr, text_->data(), length), ts_tree_delete);
}

}  // namespace dicegrid
