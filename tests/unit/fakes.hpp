// A function in place of the learner's program, and a toolchain that "builds" it.
#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "problems/problem.hpp"
#include "problems/walk.hpp"
#include "workspace/toolchain.hpp"

namespace dicegrid {

using Behaviour = std::function<Outcome(const Case&)>;

inline Outcome printing(std::string output) {
  Outcome outcome;
  outcome.output = std::move(output);
  return outcome;
}

/// Like a Java program, it throws as soon as it leaves the board.
inline Behaviour following(const std::shared_ptr<const Rules>& rules) {
  return [rules](const Case& input) {
    const Prediction prediction = predict(*rules, input);
    Outcome outcome;
    if (prediction.undefined != Undefined::none) outcome.exit_status = 1;
    for (const std::int64_t number : std::span(prediction.numbers).first(prediction.certain)) {
      outcome.output += std::to_string(number) + '\n';
    }
    return outcome;
  };
}

class FakeProgram final : public Program {
 public:
  FakeProgram(ProblemId problem, Behaviour behaviour)
      : problem_(problem), behaviour_(std::move(behaviour)) {}

  std::vector<Outcome> run_all(const std::vector<std::string>& inputs,
                               const RunSettings& settings) override {
    std::vector<Outcome> outcomes;
    const bool shares = in_shared_process && !settings.fresh && inputs.size() > 1;
    for (const std::string& input : inputs) {
      try {
        outcomes.push_back(
            (shares ? in_shared_process : behaviour_)(read_cases(input, {problem_}).at(0)));
      } catch (const InputError&) {
        outcomes.emplace_back().exit_status = 1;
      }
      if (shares) outcomes.back().isolation = isolation;
      if (outcomes.back().ending == Outcome::Ending::out_of_time) *waited += settings.limits.time;
      if (passed_a_limit(outcomes.back())) break;
    }
    return outcomes;
  }

  [[nodiscard]] std::size_t width(const RunSettings& /*settings*/) const override { return cores; }
  const Outcome& built() override { return build; }
  void rule_out_machine(const Run& /*failed*/, const Limits& /*limits*/) override {}

  std::size_t cores = 2;
  Outcome build;
  /// How long its hangs were let run, in all its copies.
  std::shared_ptr<Seconds> waited = std::make_shared<Seconds>();
  /// If set, runs share a process and behave like this.
  Behaviour in_shared_process;
  Outcome::Isolation isolation = Outcome::Isolation::restored;

 private:
  ProblemId problem_;
  Behaviour behaviour_;
};

class FakeToolchain final : public Toolchain {
 public:
  explicit FakeToolchain(FakeProgram program) : program_(std::move(program)) {}

  std::unique_ptr<Program> build(const Recipe& recipe) override {
    recipes.push_back(recipe);
    return std::make_unique<FakeProgram>(program_);
  }

  std::vector<Recipe> recipes;

 private:
  FakeProgram program_;
};

}  // namespace dicegrid
