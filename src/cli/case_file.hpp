#pragma once

#include <atomic>
#include <cstdint>
#include <dicegrid/read.hpp>
#include <functional>
#include <optional>
#include <string>

#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "system/files.hpp"

namespace dicegrid {

/// A file of cases, or standard input for "-".
class CaseFile {
 public:
  /// Reading more than `most_bytes` of it is a Failure.
  CaseFile(const std::string& operand, const Console& console, std::uint64_t most_bytes = ~0ULL);

  /// Lends a reader, then prints its notes. An InputError becomes a Failure that names this file.
  void read(ReadOptions options, const std::function<void(CaseReader&)>& use);

  [[nodiscard]] const std::string& name() const { return file_.name(); }
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

  /// Before writing to the terminal that it is drawn on.
  void hide_progress() { progress_.reset(); }

 private:
  const Console& console_;
  std::uint64_t most_bytes_;
  bool typed_;
  InputFile file_;
  std::atomic<std::uint64_t> bytes_read_{0};
  std::optional<Progress> progress_;
};

}  // namespace dicegrid
