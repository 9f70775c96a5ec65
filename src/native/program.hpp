// A solution, built in a scratch folder and ready to run.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/format.hpp"
#include "languages/language.hpp"
#include "source/local_files.hpp"

namespace dicegrid {

struct Solution {
  /// A source file or an executable, or a command line for the shell.
  std::string text;
  bool is_command = false;
};

/// Each replaces what the judge would allow.
struct LimitOptions {
  std::optional<double> seconds;
  std::optional<std::uint64_t> memory_mb;
};

class Program {
 public:
  /// Builds it. Throws Failure if the file or its compiler is missing. `runs` counts its runs.
  Program(const Solution& solution, const LimitOptions& options, std::atomic<std::size_t>& runs);

  /// The compiler's words, with the user's own file name, if the build failed.
  [[nodiscard]] const std::optional<std::string>& compile_error() const { return compile_error_; }

  /// Limits are those of a problem. Until one is known, the most generous are used.
  void set_problem(const Format& format);
  [[nodiscard]] const Limits& limits() const { return limits_; }

  /// Runs with different slots may overlap.
  Outcome run(const std::string& input, std::size_t slot);

  /// Runs as a judge would, with no local files supplied.
  Outcome run_bare(const std::string& input);

  [[nodiscard]] const std::vector<LocalFile>& local_files() const { return local_files_; }
  [[nodiscard]] std::optional<std::size_t> pasted_space_line() const { return pasted_space_line_; }
  [[nodiscard]] const std::optional<Text>& tip() const { return recipe_.tip; }

 private:
  void build(const Path& source, const std::string& extension);
  void set_memory(std::uint64_t judge_mb);
  Outcome run_in(const std::string& name, const std::string& input,
                 const std::vector<LocalFile>& files);
  [[nodiscard]] Command command(std::vector<std::string> words, const Path& folder) const;
  [[nodiscard]] std::string in_users_terms(std::string message, const Path& folder) const;

  Solution solution_;
  LimitOptions options_;
  std::atomic<std::size_t>& runs_;
  ScratchFolder scratch_;
  const SourceLanguage* language_ = nullptr;
  Recipe recipe_;
  Limits limits_{};
  std::uint64_t heap_mb_ = 0;
  std::optional<std::string> compile_error_;
  std::vector<LocalFile> local_files_;
  std::optional<std::size_t> pasted_space_line_;
};

}  // namespace dicegrid
