// The stages that lead to a verdict: which problem it is, under what limits, and the tests.
#pragma once

#include "check/options.hpp"
#include "workspace/workspace.hpp"

namespace dicegrid {

/// Counts the runs, and knows a runtime's words for running out of memory.
class CountingRunner final : public Runner {
 public:
  CountingRunner(Runner& program, std::atomic<std::size_t>& runs)
      : program_(program), runs_(runs) {}

  std::vector<Outcome> run_all(const std::vector<std::string>& inputs,
                               const RunSettings& settings) override;
  [[nodiscard]] std::size_t width(const RunSettings& settings) const override {
    return program_.width(settings);
  }

  /// It has been run, and never slowly.
  [[nodiscard]] bool always_ended() const { return runs_ != 0 && !was_slow_; }

 private:
  Runner& program_;
  std::atomic<std::size_t>& runs_;
  bool was_slow_ = false;
};

/// With no problem, the memory is the most that any allows.
RunSettings settings_for(const Solution& solution, const CheckOptions& options,
                         std::optional<ProblemId> problem);

/// What the options or the file's name say.
std::optional<ProblemId> problem_given(const Solution& solution, const CheckOptions& options);

struct Recognised {
  ProblemId problem;
  std::vector<ReportNote> notes{};
};

/// By what it answers, else by how it reads its first line, else by where it is kept. `source` is
/// null without one.
Recognised tell_problem(const Solution& solution, Workspace* source, Runner& runner,
                        const CheckOptions& options);

/// Whether it answers rightly once "1" is put on a line before the input.
bool expects_a_test_count(Runner& runner, const RunLog& log);

}  // namespace dicegrid
