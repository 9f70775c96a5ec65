#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "source/syntax.hpp"

namespace dicegrid {

/// Changes to a text, by their places in the original. Those at one place keep their order, and one
/// that starts inside an earlier one is dropped.
class Patch {
 public:
  void replace(std::size_t start, std::size_t end, std::string text) {
    splices_.push_back({start, end, std::move(text)});
  }

  void insert(std::size_t at, std::string text) { replace(at, at, std::move(text)); }

  /// What follows keeps its line, and its column if the new text is no longer than the old.
  void overwrite(const Node& node, std::string text) {
    const std::string_view old = node.text();
    for (std::size_t at = 0, size = text.size(); at < old.size(); ++at) {
      if (old[at] == '\n' || at >= size) text += old[at] == '\n' ? '\n' : ' ';
    }
    replace(node.start(), node.end(), std::move(text));
  }

  /// The new form of the original's bytes from `start` to `end`.
  [[nodiscard]] std::string applied_to(std::string_view original, std::size_t start = 0,
                                       std::size_t end = std::string::npos) const {
    std::vector<Splice> splices = splices_;
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) {
      return std::pair(splice.start, splice.start != splice.end);
    });
    original = original.substr(0, end);
    std::string text;
    std::size_t done = start;
    for (const Splice& splice : splices) {
      const std::size_t from = std::clamp(splice.start, start, original.size());
      if (from < done) continue;
      text.append(original.substr(done, from - done)).append(splice.text);
      done = std::clamp(splice.end, from, original.size());
    }
    return text.append(original.substr(done));
  }

 private:
  struct Splice {
    std::size_t start;
    std::size_t end;
    std::string text;
  };

  std::vector<Splice> splices_;
};

}  // namespace dicegrid
