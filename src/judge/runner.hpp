#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/outcome.hpp"

namespace dicegrid {

struct RunSettings {
  Limits limits;
  /// Each run gets a process of its own. Otherwise a runner may share one among several.
  bool fresh = false;
  /// The files that the source names are not supplied, as on a judge.
  bool bare = false;
  /// The program holds mutants, which share a process whenever they can. A run that ends that
  /// process is the last to be reported.
  bool mutants = false;
  /// A traced copy need not log, which takes it longer than its run does.
  bool quiet = false;
};

/// The program being judged. Tests put a fake here, so that judging needs no processes.
class Runner {
 public:
  virtual ~Runner() = default;

  /// Outcomes in the order of the inputs. They end with the first that is slow.
  virtual std::vector<Outcome> run_all(const std::vector<std::string>& inputs,
                                       const RunSettings& settings) = 0;

  /// How many runs cost little more than one. No result may depend on it.
  [[nodiscard]] virtual std::size_t width(const RunSettings& settings) const = 0;
};

}  // namespace dicegrid
