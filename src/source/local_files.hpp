// Files that a program opens in place of its standard streams: a habit of local work.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "source/syntax.hpp"

namespace dicegrid {

struct LocalFile {
  std::string name;
  std::size_t line;
  bool written;
  /// It lies outside the folder that the program runs in, so it is never touched.
  bool outside;
};

/// The files that the source names. Whether they are really opened is found by running it.
std::vector<LocalFile> find_local_files(const SyntaxTree& tree);

/// Of the texts that a program wrote to files, its answer holds only numbers. The others are logs.
std::string answer_among(const std::vector<std::string>& texts);

}  // namespace dicegrid
