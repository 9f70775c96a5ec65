// No mutant is believed until it has been built as an ordinary source, and judged as one.
#pragma once

#include <memory>
#include <optional>

#include "workspace/workspace.hpp"

namespace dicegrid {

class Confirmer {
 public:
  /// `log` holds the original's runs. A fix must pass those, the suite with this seed, and the
  /// suite with another.
  Confirmer(Workspace& original, const RunLog& log, std::uint64_t seed,
            std::vector<Case> user_tests);

  /// From now on, a fix must also pass the small tests of several more seeds.
  void be_stricter();

  struct Result {
    /// Null unless it passed.
    std::unique_ptr<Workspace> mended;
    /// A case that it failed, if it got as far as running.
    std::optional<Case> failure{};
    bool was_too_slow = false;
  };

  Result judge(const std::string& text);

  /// Drops each hunk that the fix passes without.
  std::unique_ptr<Workspace> minimised(std::unique_ptr<Workspace> mended);

  /// The same fix, without the assignments that it has left unused.
  std::unique_ptr<Workspace> tidied(std::unique_ptr<Workspace> mended);

  /// How many tests the suite has.
  [[nodiscard]] std::size_t tests() const { return tests_; }

 private:
  Result judge(std::unique_ptr<Workspace> mended);

  Workspace& original_;
  const RunLog& log_;
  std::uint64_t seed_;
  std::vector<Case> more_tests_;
  bool is_strict_ = false;
  std::size_t tests_ = 0;
};

}  // namespace dicegrid
