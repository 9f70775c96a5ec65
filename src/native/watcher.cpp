#include "native/watcher.hpp"

#include <thread>
#include <utility>

#include "system/interrupt.hpp"

namespace dicegrid {

std::vector<std::string> Watcher::wait_for_saves() {
  // Searching a folder takes far longer than looking at a few files.
  constexpr int looks_between_searches = 16;
  std::vector<std::string> saved;
  for (int look = 0; saved.empty(); ++look) {
    if (look != 0) std::this_thread::sleep_for(std::chrono::milliseconds(30));
    throw_if_interrupted();
    for (const std::string& name :
         look % looks_between_searches == 0 ? find_() : std::vector<std::string>()) {
      if (files_.contains(name)) continue;
      add_part(name, to_path(name));
      saved.push_back(name);
    }
    for (auto& [name, parts] : files_) {
      bool is_saved = false;
      for (auto& [path, file] : parts) {
        const std::optional<Stamp> now = stamp_of(path);
        // A file is taken once it has stood still for a moment, and so is written whole.
        if (std::exchange(file.last_seen, now) != now || !now || now == file.reported) continue;
        file.reported = now;
        is_saved = true;
      }
      if (is_saved) saved.push_back(name);
    }
  }
  return saved;
}

void Watcher::add_part(const std::string& solution, const Path& part) {
  const std::optional<Stamp> now = stamp_of(part);
  files_[solution].try_emplace(part, Watched{now, now});
}

std::optional<Watcher::Stamp> Watcher::stamp_of(const Path& path) {
  std::error_code error;
  const auto time = std::filesystem::last_write_time(path, error);
  const std::uintmax_t size = error ? 0 : std::filesystem::file_size(path, error);
  return error ? std::nullopt : std::optional(Stamp{time, size});
}

}  // namespace dicegrid
