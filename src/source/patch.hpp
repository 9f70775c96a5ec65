#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "source/syntax.hpp"

namespace dicegrid {

/// Changes to a text, by their places in the original. They must not overlap, and those at one
/// place keep their order.
class Edits {
 public:
  void insert(std::size_t at, std::string text) { edits_.push_back({at, at, std::move(text)}); }

  /// What follows keeps its line, and its column if the new text is no longer than the old.
  void replace(const Node& node, std::string text) {
    const std::string_view old = node.text();
    if (text.size() < old.size()) {
      for (const char byte : old.substr(text.size())) text += byte == '\n' ? '\n' : ' ';
    }
    edits_.push_back({node.start(), node.end(), std::move(text)});
  }

  [[nodiscard]] std::string applied_to(std::string_view original) {
    std::ranges::stable_sort(edits_, {}, &Edit::start);
    std::string text;
    std::size_t done = 0;
    for (const Edit& edit : edits_) {
      if (edit.start < done) continue;
      text.append(original.substr(done, edit.start - done)).append(edit.text);
      done = edit.end;
    }
    return text.append(original.substr(done));
  }

 private:
  struct Edit {
    std::size_t start;
    std::size_t end;
    std::string text;
  };

  std::vector<Edit> edits_;
};

}  // namespace dicegrid
