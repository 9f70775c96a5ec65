#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "system/process.hpp"

namespace dicegrid {

/// The program being judged. Tests put a fake here, so that diagnosis needs no processes.
class Runner {
 public:
  virtual ~Runner() = default;

  /// Outcomes in the order of the inputs. It may stop after a run that passes a limit, since each
  /// of those is slow.
  virtual std::vector<Outcome> run_all(const std::vector<std::string>& inputs) = 0;

  /// How many runs go at once.
  [[nodiscard]] virtual std::size_t width() const = 0;
};

inline bool passed_a_limit(const Outcome& outcome) {
  return outcome.ending != Outcome::Ending::exited && outcome.ending != Outcome::Ending::crashed;
}

}  // namespace dicegrid
