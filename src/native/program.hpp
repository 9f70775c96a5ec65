// Something that runs on this machine, in scratch folders and on every core.
#pragma once

#include <atomic>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "system/process.hpp"
#include "workspace/toolchain.hpp"

namespace dicegrid {

class NativeProgram : public Program {
 public:
  std::vector<Outcome> run_all(const std::vector<std::string>& inputs,
                               const RunSettings& settings) override;
  [[nodiscard]] std::size_t width(const RunSettings& settings) const override;
  void rule_out_machine(const Run& failed, const Limits& limits) override;

 protected:
  /// What a subclass has set by the time that `built` returns.
  struct Launch {
    Command command{};
    bool is_confined = false;
    /// Empty if runs cannot share a process.
    std::vector<std::string> batch_words{};
    /// Put in each run's folder.
    std::map<std::string, std::string> files{};
    std::vector<LocalFile> local_files{};
    /// What the runtime needs for itself, which is not part of "{heap}".
    std::uint64_t extra_memory_mb = 0;
  };

  [[nodiscard]] const Path& scratch() const { return scratch_.path(); }
  void set_launch(Launch launch) { launch_ = std::move(launch); }

 private:
  [[nodiscard]] bool can_share(const RunSettings& settings) const;
  std::vector<Outcome> run_in_one_process(std::size_t slot, std::span<const std::string> inputs,
                                          RunSettings settings);
  std::vector<Outcome> run_batches(std::span<const std::string> inputs,
                                   const RunSettings& settings);
  std::vector<Outcome> run_in_parallel(std::span<const std::string> inputs,
                                       const RunSettings& settings);
  Outcome run_in(std::size_t slot, const std::string& input, const RunSettings& settings,
                 bool is_batch = false);

  ScratchFolder scratch_;
  Launch launch_;
  bool sharing_failed_ = false;
  std::atomic<bool> has_retried_{false};
};

/// An executable, or a command line for the shell.
std::shared_ptr<Program> executable_program(const Path& path);
std::shared_ptr<Program> shell_program(const std::string& line);

/// Throws Failure if these messages, or a try at writing in the folder, show a fault of the
/// machine.
void blame_machine_if_short(const Outcome& failed, const Path& folder);

}  // namespace dicegrid
