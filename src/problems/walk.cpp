#include "problems/walk.hpp"

namespace dicegrid {

Walk::Walk(const Rules& rules, const Case& input)
    : last_move_(input.moves == 0 ? 0
                                  : input.moves + static_cast<std::uint64_t>(rules.extra_moves)) {
  step_.position = input.start;
  step_.die = rules.start_faces;
}

bool Walk::advance() {
  if (step_.number >= last_move_) return false;
  ++step_.number;
  play_move();
  return true;
}

void Walk::skip_to(std::uint64_t number) {
  while (step_.number < number && advance()) {
  }
}

void Walk::meet(Undefined undefined) {
  if (undefined_ == Undefined::none) {
    undefined_ = undefined;
    undefined_move_ = step_.number;
  }
  if (undefined != Undefined::off_board) {
    abandoned_ = true;
    stop();
  }
}

Prediction predict(const Rules& rules, const Case& input, RegionSizes sizes) {
  const std::unique_ptr<Walk> walk = rules.walk(input);
  walk->share(sizes);
  const Step& step = walk->step();
  Prediction prediction;
  if (step.exchange) prediction.numbers.reserve(input.moves + 1);
  while (walk->advance()) {
    if (!step.exchange || !step.exchange->output) continue;
    const int output = *step.exchange->output;
    prediction.numbers.push_back(output == unknown ? any_number : output);
    if (walk->undefined() == Undefined::none) ++prediction.certain;
  }
  if (step.score && !walk->abandoned()) {
    prediction.numbers.push_back(static_cast<std::int64_t>(step.score->total));
    if (walk->undefined() == Undefined::none) ++prediction.certain;
  }
  prediction.undefined = walk->undefined();
  prediction.undefined_move = walk->undefined_move();
  prediction.complete = !walk->abandoned();
  prediction.work = walk->work();
  return prediction;
}

}  // namespace dicegrid
