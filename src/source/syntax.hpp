// A syntax tree, from tree-sitter. Every text has one: what cannot be parsed becomes error nodes.
// Code that serves all languages knows a node only by its tags and parts, which a query gives it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/strings.hpp"
#include "source/tags.hpp"

namespace dicegrid {

class Query;
struct Grammar;
struct Tree;

/// Valid while its tree lives. A missing node is false, has no text, and has no relatives.
class Node {
 public:
  Node() = default;
  Node(const Tree* tree, std::size_t index) : tree_(tree), index_(index) {}

  explicit operator bool() const { return tree_ != nullptr; }
  friend bool operator==(const Node&, const Node&) = default;

  /// Its place among all the tree's nodes, in the order of the text. Those below it follow it.
  [[nodiscard]] std::size_t index() const { return index_; }
  [[nodiscard]] std::size_t start() const;
  [[nodiscard]] std::size_t end() const;
  /// From 1.
  [[nodiscard]] std::size_t line() const;
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] bool has_error() const;
  [[nodiscard]] bool covers(std::size_t offset) const {
    return start() <= offset && offset < end();
  }
  /// Whether the other node is this one or lies below it.
  [[nodiscard]] bool holds(const Node& other) const;

  [[nodiscard]] Node parent() const;
  /// Without punctuation, keywords and comments.
  [[nodiscard]] std::vector<Node> children() const;
  [[nodiscard]] Node child(std::size_t index) const;

  [[nodiscard]] bool is(Tag tag) const;
  /// What the query names so, or else the child in the grammar's field of that name.
  [[nodiscard]] Node operator[](Part part) const;
  /// The nearest ancestor with the tag.
  [[nodiscard]] Node enclosing(Tag tag) const;
  /// This node and those below it that have the tag, in the order of the text.
  [[nodiscard]] std::vector<Node> find_all(Tag tag) const;

  // The same in the grammar's own terms, for a language's own folder.
  [[nodiscard]] std::string_view type() const;
  [[nodiscard]] bool is(Words types) const { return is_one_of(type(), types); }
  [[nodiscard]] Node operator[](std::string_view field) const;
  [[nodiscard]] std::vector<Node> fields(std::string_view field) const;
  [[nodiscard]] Node enclosing(Words types) const;
  [[nodiscard]] std::vector<Node> find_all(Words types) const;

 private:
  const Tree* tree_ = nullptr;
  std::size_t index_ = 0;
};

/// Copies share one tree.
class SyntaxTree {
 public:
  /// Throws Failure if it nests too deeply.
  SyntaxTree(std::string text, const Grammar& grammar);

  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] const Grammar& grammar() const;
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] Node node(std::size_t index) const { return {tree_.get(), index}; }
  [[nodiscard]] Node root() const { return node(0); }

  /// What stands before the node on its line.
  [[nodiscard]] std::string_view text_before(const Node& node) const;
  /// The spaces and tabs that start the node's line.
  [[nodiscard]] std::string_view indent_of(const Node& node) const;
  [[nodiscard]] bool starts_its_line(const Node& node) const {
    return trimmed(text_before(node)).empty();
  }

 private:
  friend class Query;
  std::shared_ptr<Tree> tree_;
};

}  // namespace dicegrid
