#include "native/watcher.hpp"

#include <thread>
#include <utility>

#include "system/interrupt.hpp"

namespace dicegrid {

Watcher::Watcher(const std::vector<std::string>& names) {
  for (const std::string& name : names) reported_[name] = stamp_of(name);
}

std::vector<std::string> Watcher::wait_for_saves() {
  std::vector<std::string> saved;
  for (auto before = reported_; saved.empty();) {
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    throw_if_interrupted();
    for (auto& [name, reported] : reported_) {
      const std::optional<Stamp> now = stamp_of(name);
      // A file is taken once it has stood still for a moment, and so is written whole.
      if (std::exchange(before[name], now) != now || !now || now == reported) continue;
      reported = now;
      saved.push_back(name);
    }
  }
  return saved;
}

std::optional<Watcher::Stamp> Watcher::stamp_of(const std::string& name) {
  std::error_code error;
  const auto time = std::filesystem::last_write_time(to_path(name), error);
  const std::uintmax_t size = error ? 0 : std::filesystem::file_size(to_path(name), error);
  return error ? std::nullopt : std::optional(Stamp{time, size});
}

}  // namespace dicegrid
