// Keeps a program that dicegrid built from harming the machine. docs/platforms.md says how far.
#pragma once

#include <memory>

#include "system/files.hpp"

namespace dicegrid {

/// On Linux, a Landlock ruleset: a program may write only inside one folder and to its streams'
/// files, and opens no TCP connection. So it can put no link where dicegrid itself writes.
/// On Windows, a token of low integrity. Elsewhere, and on a Linux without Landlock, it
/// confines nothing.
class Confinement {
 public:
  /// Throws Failure if the system has the means and refuses them.
  Confinement(const Path& folder, const Path& stream_folder);
  Confinement(const Confinement&) = delete;
  Confinement& operator=(const Confinement&) = delete;
  ~Confinement();

#ifdef _WIN32
  [[nodiscard]] void* token() const { return token_; }

 private:
  void* token_ = nullptr;
#else
  /// Confines the calling process. It may run between fork and exec. False if that fails.
  [[nodiscard]] bool enter() const;

 private:
  int ruleset_ = -1;
#endif
};

}  // namespace dicegrid
