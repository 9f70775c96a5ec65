// The browser as a machine. It asks the worker's script for every build and run.
#pragma once

#include <functional>

#include "check/options.hpp"
#include "render/step_json.hpp"
#include "workspace/toolchain.hpp"

namespace dicegrid {

/// Answers a question, as ../src/worker/host.ts describes. It may throw, to abandon the check.
using Host = std::function<Json(const Json& question)>;

class BrowserToolchain final : public Toolchain {
 public:
  BrowserToolchain(Host host, const CheckProgress& progress);

  std::unique_ptr<Program> build(const Recipe& recipe) override;

 private:
  Host host_;
};

}  // namespace dicegrid
