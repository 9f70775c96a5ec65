#include "source/syntax.hpp"

#include <utility>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "source/grammar.hpp"
#include "source/tree.hpp"

namespace dicegrid {
namespace {

// Each "else if" goes two deeper. Climbing from a node takes time in step with its depth.
constexpr std::size_t deepest_nesting = 2500;

/// A cursor takes no stack, however deep the nodes lie.
void lay_out(Tree& tree) {
  TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree.parsed.get()));
  const std::unique_ptr<TSTreeCursor, void (*)(TSTreeCursor*)> owner(&cursor,
                                                                     ts_tree_cursor_delete);
  std::vector<std::size_t> open;
  for (;;) {
    const char* field = ts_tree_cursor_current_field_name(&cursor);
    const TSNode node = ts_tree_cursor_current_node(&cursor);
    tree.nodes.push_back({node, open.empty() ? 0 : open.back(), 0, field != nullptr ? field : ""});
    open.push_back(tree.nodes.size() - 1);
    if (open.size() > deepest_nesting) {
      throw Failure(
          say({"line {0}: the code nests more than {1} levels deep, which is past the limit",
               "{0}번 줄: 코드의 중첩이 한도인 {1}단계를 넘습니다"},
              ts_node_start_point(node).row + 1, deepest_nesting));
    }
    if (ts_tree_cursor_goto_first_child(&cursor)) continue;
    for (;;) {
      tree.nodes[open.back()].after = tree.nodes.size();
      open.pop_back();
      if (ts_tree_cursor_goto_next_sibling(&cursor)) break;
      if (!ts_tree_cursor_goto_parent(&cursor)) return;
    }
  }
}

template <std::size_t Size>
std::size_t place_in(const std::array<std::string_view, Size>& names, std::string_view name) {
  return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

const Tree& tagged(const Tree& tree) {
  if (!tree.tags.empty()) return tree;
  tree.tags.resize(tree.nodes.size());
  for (const Match& match : tree.grammar.tags.matches(tree)) {
    for (const auto& [name, node] : match.captures) {
      const std::size_t dot = name.find('.');
      if (dot == std::string_view::npos) {
        if (!name.starts_with('_')) tree.tags[node.index()].set(place_in(tag_names, name));
      } else {
        const auto part = static_cast<Part>(place_in(part_names, name.substr(dot + 1)));
        tree.parts.emplace(std::pair(match[name.substr(0, dot)].index(), part), node.index());
      }
    }
  }
  return tree;
}

template <typename Test>
std::vector<Node> children_that(const Tree* tree, std::size_t index, Test test) {
  std::vector<Node> found;
  if (tree == nullptr) return found;
  for (std::size_t at = index + 1; at < tree->nodes[index].after; at = tree->nodes[at].after) {
    if (test(tree->nodes[at])) found.emplace_back(tree, at);
  }
  return found;
}

template <typename Kind>
std::vector<Node> all_below(const Tree* tree, std::size_t index, Kind kind) {
  std::vector<Node> found;
  for (std::size_t at = index; tree != nullptr && at < tree->nodes[index].after; ++at) {
    if (Node(tree, at).is(kind)) found.emplace_back(tree, at);
  }
  return found;
}

template <typename Kind>
Node nearest_above(const Node& node, Kind kind) {
  Node above = node.parent();
  while (above && !above.is(kind)) above = above.parent();
  return above;
}

}  // namespace

std::size_t Node::start() const {
  return *this ? ts_node_start_byte(tree_->nodes[index_].node) : 0;
}

std::size_t Node::end() const { return *this ? ts_node_end_byte(tree_->nodes[index_].node) : 0; }

std::size_t Node::line() const {
  return *this ? ts_node_start_point(tree_->nodes[index_].node).row + 1 : 0;
}

std::string_view Node::text() const {
  return *this ? std::string_view(tree_->text).substr(start(), end() - start()) : "";
}

bool Node::has_error() const { return *this && ts_node_has_error(tree_->nodes[index_].node); }

bool Node::holds(const Node& other) const {
  return *this && other && index_ <= other.index_ && other.index_ < tree_->nodes[index_].after;
}

Node Node::parent() const {
  return index_ != 0 ? Node(tree_, tree_->nodes[index_].parent) : Node();
}

std::vector<Node> Node::children() const {
  return children_that(tree_, index_, [](const Tree::Entry& child) {
    return ts_node_is_named(child.node) && !ts_node_is_extra(child.node);
  });
}

Node Node::child(std::size_t index) const {
  const std::vector<Node> all = children();
  return index < all.size() ? all[index] : Node();
}

bool Node::is(Tag tag) const {
  return *this && tagged(*tree_).tags[index_][static_cast<std::size_t>(tag)];
}

Node Node::operator[](Part part) const {
  if (!*this) return {};
  const auto named = tagged(*tree_).parts.find({index_, part});
  if (named != tree_->parts.end()) return {tree_, named->second};
  return (*this)[part_names.at(static_cast<std::size_t>(part))];
}

Node Node::enclosing(Tag tag) const { return nearest_above(*this, tag); }
std::vector<Node> Node::find_all(Tag tag) const { return all_below(tree_, index_, tag); }

std::string_view Node::type() const {
  const bool is_named = *this && ts_node_is_named(tree_->nodes[index_].node);
  return is_named ? ts_node_type(tree_->nodes[index_].node) : "";
}

Node Node::operator[](std::string_view field) const {
  const std::vector<Node> all = fields(field);
  return all.empty() ? Node() : all[0];
}

std::vector<Node> Node::fields(std::string_view field) const {
  return children_that(tree_, index_,
                       [&](const Tree::Entry& child) { return child.field == field; });
}

Node Node::enclosing(Words types) const { return nearest_above(*this, types); }
std::vector<Node> Node::find_all(Words types) const { return all_below(tree_, index_, types); }

SyntaxTree::SyntaxTree(std::string text, const Grammar& grammar)
    : tree_(std::make_shared<Tree>(Tree{std::move(text), grammar})) {
  const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), grammar.language);
  const auto parse = [&](const std::string& parsed) {
    const auto length = static_cast<std::uint32_t>(parsed.size());
    tree_->parsed.reset(ts_parser_parse_string(parser.get(), nullptr, parsed.data(), length));
    tree_->nodes.clear();
    lay_out(*tree_);
  };
  parse(tree_->text);
  if (grammar.disguise == nullptr) return;
  if (const std::optional<std::string> disguised = grammar.disguise(*this)) parse(*disguised);
}

const std::string& SyntaxTree::text() const { return tree_->text; }
const Grammar& SyntaxTree::grammar() const { return tree_->grammar; }
std::size_t SyntaxTree::size() const { return tree_->nodes.size(); }

std::string_view SyntaxTree::text_before(const Node& node) const {
  const std::size_t column = ts_node_start_point(tree_->nodes[node.index()].node).column;
  return std::string_view(text()).substr(node.start() - column, column);
}

std::string_view SyntaxTree::indent_of(const Node& node) const {
  const std::string_view before = text_before(node);
  return before.substr(0, before.find_first_not_of(" \t"));
}

}  // namespace dicegrid
