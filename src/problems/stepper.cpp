#include <dicegrid/step.hpp>
#include <utility>

#include "problems/problem.hpp"
#include "problems/walk.hpp"

namespace dicegrid {

struct Stepper::State {
  Case input;
  std::unique_ptr<Walk> walk;
};

Stepper::Stepper(Case input) : state_(std::make_unique<State>()) {
  validate(input);
  state_->input = std::move(input);
  state_->walk = problem_for(state_->input.problem).rules.walk(state_->input);
}

Stepper::Stepper(Stepper&&) noexcept = default;
Stepper& Stepper::operator=(Stepper&&) noexcept = default;
Stepper::~Stepper() = default;

const Step& Stepper::step() const { return state_->walk->step(); }
const Board& Stepper::board() const { return state_->walk->board(); }
bool Stepper::advance() { return state_->walk->advance(); }
void Stepper::skip_to(std::uint64_t number) { state_->walk->skip_to(number); }

}  // namespace dicegrid
