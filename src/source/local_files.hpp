// Files that a program opens in place of its standard streams: a habit of local work. A language's
// files.scm captures each path as `@read` or `@written`, and any literal as `@string`.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "source/patch.hpp"

namespace dicegrid {

struct LocalFile {
  /// As the source gives it.
  std::string name;
  std::size_t line;
  bool written;
  /// What the copy opens, in the folder that it runs in.
  std::string path;
};

/// The files that the source names. Whether they are really opened is found by running it. The
/// patch moves those that are written, or lie elsewhere, into the folder that the copy runs in.
std::vector<LocalFile> redirect_local_files(const SyntaxTree& tree, Patch& patch);

/// Of the texts that a program wrote to files, its answer holds only numbers. The others are logs.
std::string answer_among(const std::vector<std::string>& texts);

}  // namespace dicegrid
