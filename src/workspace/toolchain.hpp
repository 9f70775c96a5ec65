// The machine, as `check` sees it. The command, the web page and the tests each have their own.
#pragma once

#include <memory>

#include "judge/run_log.hpp"
#include "languages/language.hpp"

namespace dicegrid {

class Program : public Runner {
 public:
  /// How the compiler ended, with its messages as `errors`. It waits for the build, and throws
  /// Failure if the machine could not have built anything.
  virtual const Outcome& built() = 0;

  /// Throws Failure if the machine, and not the program, is why this run failed.
  virtual void rule_out_machine(const Run& failed, const Limits& limits) = 0;
};

class Toolchain {
 public:
  virtual ~Toolchain() = default;

  /// May return at once, and build meanwhile.
  virtual std::unique_ptr<Program> build(const Recipe& recipe) = 0;
};

}  // namespace dicegrid
