// Java as people keep it: in a package, with any class name, in Korean, under any file name.
#pragma once

#include <string>
#include <string_view>

namespace dicegrid {

struct JavaSource {
  /// With ASCII names only, since class names become file names, which LC_ALL=C cannot spell.
  std::string text;
  /// What javac demands that the file be called.
  std::string file_name;
  /// The class to run, with its package.
  std::string main_class;
};

JavaSource prepare_java(std::string_view source);

/// Puts the user's own names back into a message from javac or java.
std::string with_original_names(std::string_view message);

}  // namespace dicegrid
