// What a SyntaxTree holds. tree-sitter finds a node's parent by walking from the root, so the nodes
// are laid out in an array once, and every step between them takes constant time.
#pragma once

#include <tree_sitter/api.h>

#include <bitset>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "source/syntax.hpp"

namespace dicegrid {

struct Tree {
  struct Entry {
    TSNode node;
    std::size_t parent;
    /// One past the last node below it.
    std::size_t after;
    std::string_view field;
  };

  std::string text;
  const Grammar& grammar;
  std::unique_ptr<TSTree, void (*)(TSTree*)> parsed{nullptr, ts_tree_delete};
  std::vector<Entry> nodes{};
  /// Both are empty until a tag or a part is first asked for.
  mutable std::vector<std::bitset<tag_names.size()>> tags{};
  mutable std::map<std::pair<std::size_t, Part>, std::size_t> parts{};
};

}  // namespace dicegrid
