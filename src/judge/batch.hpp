// Many runs in one process. It reads the inputs with a NUL between them. For each that it finishes
// it writes "STATUS MICROSECONDS OUTPUT_BYTES ERROR_BYTES ISOLATION\n", then the output and the
// errors.
#pragma once

#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "core/outcome.hpp"
#include "core/strings.hpp"

namespace dicegrid {

inline std::string batch_input(std::span<const std::string> inputs) {
  std::string text;
  for (const std::string& input : inputs) text.append(input) += '\0';
  text.pop_back();
  return text;
}

/// The runs that were finished and reported whole.
inline std::vector<Outcome> batch_outcomes(std::string_view text, const Limits& limits) {
  std::vector<Outcome> outcomes;
  while (!text.empty()) {
    Outcome outcome;
    double microseconds = 0;
    std::size_t output = 0;
    std::size_t errors = 0;
    int isolation = 0;
    std::istringstream head{std::string(take_line(text))};
    head >> outcome.exit_status >> microseconds >> output >> errors >> isolation;
    if (!head || std::max(output, errors) > limits.output_bytes || output + errors > text.size()) {
      break;
    }
    outcome.output = text.substr(0, output);
    outcome.errors = text.substr(output, errors);
    outcome.processor_time = Seconds(microseconds / 1e6);
    outcome.isolation = static_cast<Outcome::Isolation>(isolation);
    text.remove_prefix(output + errors);
    outcomes.push_back(std::move(outcome));
  }
  return outcomes;
}

}  // namespace dicegrid
