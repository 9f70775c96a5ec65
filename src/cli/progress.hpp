#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace dicegrid {

/// One line on standard error that is redrawn while work lasts, and erased after it. It does
/// nothing unless standard error is a terminal.
class Progress {
 public:
  /// `describe` is called from another thread.
  Progress(std::chrono::milliseconds quiet_for, std::function<std::string()> describe);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// For news that should not wait for the next turn.
  void redraw() { wake_.notify_one(); }

 private:
  void redraw_until_done(std::chrono::milliseconds quiet_for);

  std::function<std::string()> describe_;
  std::mutex mutex_;
  std::condition_variable wake_;
  bool done_ = false;
  std::thread thread_;
};

}  // namespace dicegrid
