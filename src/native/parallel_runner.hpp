#pragma once

#include <cstddef>
#include <span>

#include "judge/runner.hpp"
#include "native/program.hpp"

namespace dicegrid {

/// Runs a program on every core. A time-out counts only once it has happened with none beside it.
class ParallelRunner final : public Runner {
 public:
  explicit ParallelRunner(Program& program);

  std::vector<Outcome> run_all(const std::vector<std::string>& inputs) override;
  [[nodiscard]] std::size_t width() const override { return width_; }

 private:
  std::vector<Outcome> run_until_limit(std::span<const std::string> inputs);

  Program& program_;
  std::size_t width_;
  bool has_timed_out_alone_ = false;
};

}  // namespace dicegrid
