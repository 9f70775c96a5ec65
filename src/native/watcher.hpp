#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "system/files.hpp"

namespace dicegrid {

/// Notices saves by looking at the files by name, so an editor may also replace one.
class Watcher {
 public:
  /// `find` lists the solutions, and is asked again now and then, for new ones.
  explicit Watcher(std::function<std::vector<std::string>()> find) : find_(std::move(find)) {}

  /// The solutions that are new, or were saved since they were last reported. Throws Interrupted.
  std::vector<std::string> wait_for_saves();

  /// A save of this other file, or its coming to be, also counts as one of the solution.
  void add_part(const std::string& solution, const Path& part);

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  /// Nothing while the file is missing, as it is in the middle of some editors' saves.
  static std::optional<Stamp> stamp_of(const Path& path);

  struct Watched {
    std::optional<Stamp> reported;
    std::optional<Stamp> last_seen;
  };

  std::function<std::vector<std::string>()> find_;
  /// By a solution, and then by each of its files.
  std::map<std::string, std::map<Path, Watched>> files_;
};

}  // namespace dicegrid
