#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "system/files.hpp"

namespace dicegrid {

/// Notices saves by looking at the files by name, so an editor may also replace one.
class Watcher {
 public:
  explicit Watcher(const std::vector<std::string>& names);

  /// The files that were saved since they were last reported. Throws Interrupted.
  std::vector<std::string> wait_for_saves();

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  /// Nothing while the file is missing, as it is in the middle of some editors' saves.
  static std::optional<Stamp> stamp_of(const std::string& name);

  std::map<std::string, std::optional<Stamp>> reported_;
};

}  // namespace dicegrid
