// How each language is built and run.
#pragma once

#include <cstdint>
#include <dicegrid/text.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/source_text.hpp"
#include "system/process.hpp"

namespace dicegrid {

/// The build runs in a folder that holds the copy of the source. Each run has a folder beside it.
struct Recipe {
  std::string file_name;
  std::string text;
  std::vector<std::string> build;
  std::vector<std::string> run;
  /// The source is copied into each run's folder, where it may look for files beside itself.
  bool interpreted = false;
  /// The build prints the path of the real interpreter, which starts faster than a launcher does.
  bool build_finds_interpreter = false;
  /// Given the memory limit in megabytes, as in -Xmx512m.
  std::string heap_option{};
  /// Undoes changes to the source in a message about it.
  std::string (*restore)(std::string_view message) = nullptr;
  /// What the user must change before a judge will take it.
  std::optional<Text> tip{};
};

struct Request {
  std::string source;
  std::string extension;
  Path build_folder;
};

struct SourceLanguage {
  std::vector<std::string_view> extensions;
  Comments comments;
  /// The judge allows the time limit times the factor, plus the extra seconds.
  int time_factor;
  int extra_seconds;
  /// What the runtime needs for itself.
  std::uint64_t extra_memory_mb;
  /// Throws Failure if the compiler is missing.
  Recipe (*recipe)(const Request& request);
};

/// The extension is in lower case, with its dot. Null if no language has it.
const SourceLanguage* language_for(std::string_view extension);

}  // namespace dicegrid
