#include "cli/progress.hpp"

#include <utility>

#include "render/layout.hpp"
#include "system/terminal.hpp"

namespace dicegrid {

Progress::Progress(std::chrono::milliseconds quiet_for, std::function<std::string()> describe)
    : describe_(std::move(describe)) {
  if (!understands_escapes(Stream::error)) return;
  thread_ = std::thread([this, quiet_for] { redraw_until_done(quiet_for); });
}

Progress::~Progress() {
  if (!thread_.joinable()) return;
  {
    const std::scoped_lock lock(mutex_);
    done_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void Progress::redraw_until_done(std::chrono::milliseconds quiet_for) {
  using namespace std::chrono_literals;
  const std::string erase = "\r\x1b[K";
  const auto started = std::chrono::steady_clock::now();
  std::unique_lock lock(mutex_);
  if (wake_.wait_for(lock, quiet_for, [&] { return done_; })) return;
  while (!done_) {
    const auto seconds = (std::chrono::steady_clock::now() - started) / 1s;
    write_to(Stream::error, erase + clipped(describe_(), screen_width - 12) + " (" +
                                std::to_string(seconds) + " s)");
    wake_.wait_for(lock, 100ms);
  }
  write_to(Stream::error, erase);
}

}  // namespace dicegrid
