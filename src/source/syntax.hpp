// A syntax tree, from tree-sitter. Every text has one: what cannot be parsed becomes error nodes.
#pragma once

#include <tree_sitter/api.h>

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/strings.hpp"

namespace dicegrid {

using Grammar = const TSLanguage* (*)();

/// Valid while its tree lives. A missing node is false, has no text, and has no relatives.
class Node {
 public:
  Node() = default;
  Node(TSNode node, const std::string* source) : node_(node), source_(source) {}

  explicit operator bool() const { return !ts_node_is_null(node_); }
  bool operator==(const Node& other) const { return node_.id == other.node_.id; }

  [[nodiscard]] std::string_view type() const { return *this ? ts_node_type(node_) : ""; }
  [[nodiscard]] bool is(Words types) const { return is_one_of(type(), types); }
  [[nodiscard]] bool has_error() const { return *this && ts_node_has_error(node_); }

  [[nodiscard]] std::size_t start() const { return *this ? ts_node_start_byte(node_) : 0; }
  [[nodiscard]] std::size_t end() const { return *this ? ts_node_end_byte(node_) : 0; }
  /// From 1.
  [[nodiscard]] std::size_t line() const { return *this ? ts_node_start_point(node_).row + 1 : 0; }
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] bool covers(std::size_t offset) const {
    return start() <= offset && offset < end();
  }

  [[nodiscard]] Node parent() const;
  /// The nearest ancestor of one of these types.
  [[nodiscard]] Node enclosing(Words types) const;
  /// The first child in this field of the grammar, and all of them.
  [[nodiscard]] Node operator[](std::string_view field) const;
  [[nodiscard]] std::vector<Node> fields(std::string_view field) const;
  /// Without punctuation, keywords and comments.
  [[nodiscard]] std::vector<Node> children() const;
  [[nodiscard]] Node child(std::size_t index) const;
  /// This node and those below it that are of one of these types, in the order of the text.
  [[nodiscard]] std::vector<Node> find_all(Words types) const;

 private:
  TSNode node_{};
  const std::string* source_ = nullptr;
};

/// Copies share one tree.
class SyntaxTree {
 public:
  SyntaxTree(std::string text, Grammar grammar);

  [[nodiscard]] const std::string& text() const { return *text_; }
  [[nodiscard]] Node root() const { return {ts_tree_root_node(tree_.get()), text_.get()}; }

 private:
  std::shared_ptr<const std::string> text_;
  std::shared_ptr<TSTree> tree_;
};

}  // namespace dicegrid
