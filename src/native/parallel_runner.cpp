#include "native/parallel_runner.hpp"

#include <algorithm>
#include <atomic>
#include <future>

namespace dicegrid {

ParallelRunner::ParallelRunner(Program& program) : program_(program), width_(usable_cores()) {}

std::vector<Outcome> ParallelRunner::run_all(const std::vector<std::string>& inputs) {
  std::vector<Outcome> outcomes;
  while (outcomes.size() < inputs.size()) {
    const auto waiting = std::span(inputs).subspan(outcomes.size());
    const bool alone = std::min(width_, waiting.size()) == 1;
    for (Outcome& outcome : run_until_limit(waiting)) {
      if (outcome.ending == Outcome::Ending::out_of_time && !alone && !has_timed_out_alone_) {
        // The machine may just be busy. Go on from this input, one run at a time.
        width_ = 1;
        break;
      }
      has_timed_out_alone_ |= outcome.ending == Outcome::Ending::out_of_time;
      outcomes.push_back(std::move(outcome));
    }
    if (std::ranges::any_of(outcomes, passed_a_limit)) break;
  }
  return outcomes;
}

std::vector<Outcome> ParallelRunner::run_until_limit(std::span<const std::string> inputs) {
  std::vector<Outcome> outcomes(inputs.size());
  std::atomic<std::size_t> next{0};
  std::atomic<bool> stopping{false};
  const auto work = [&](std::size_t slot) {
    while (!stopping) {
      const std::size_t index = next++;
      if (index >= inputs.size()) return;
      outcomes[index] = program_.run(inputs[index], slot);
      if (passed_a_limit(outcomes[index])) stopping = true;
    }
  };
  // A future waits for its thread when it is destroyed, so an exception leaves none running.
  std::vector<std::future<void>> helpers;
  for (std::size_t slot = 1; slot < std::min(width_, inputs.size()); ++slot) {
    helpers.push_back(std::async(std::launch::async, work, slot));
  }
  work(0);
  for (std::future<void>& helper : helpers) helper.get();
  outcomes.resize(std::min<std::size_t>(next, inputs.size()));
  return outcomes;
}

}  // namespace dicegrid
