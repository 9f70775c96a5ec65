// What `run` needs from each operating system.
#pragma once

#include <memory>

#include "system/process.hpp"

namespace dicegrid {

struct StreamFiles {
  Path input;
  Path output;
  Path errors;
};

/// A started command, and everything in the process group or job that was made for it.
class Child {
 public:
  struct Exit {
    int status = 0;
    std::string crash;
    /// 0 if it is not known.
    std::uint64_t peak_bytes = 0;
    Seconds processor_time{};
  };

  /// Of the whole group. Each is 0 or false where the system does not tell.
  struct Usage {
    std::uint64_t resident_bytes = 0;
    Seconds processor_time{};
    /// It is running, or would be if the machine were not busy.
    bool is_awake = false;
  };

  Child(const Command& command, const StreamFiles& streams, const Limits& limits);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// True once the first process has ended.
  bool wait_for(std::chrono::milliseconds patience);

  [[nodiscard]] Usage usage();

  /// Ends the whole group. Call it once at most.
  Exit finish();

 private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
};

[[noreturn]] void fail_to_start(const Command& command, std::error_code error);

}  // namespace dicegrid
