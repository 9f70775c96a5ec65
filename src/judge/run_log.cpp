#include "judge/run_log.hpp"

#include <algorithm>
#include <utility>

#include "problems/problem.hpp"
#include "problems/walk.hpp"

namespace dicegrid {
namespace {

// No right answer is nearly this long, and a thousand trials must fit in memory.
constexpr std::size_t output_kept = 2 * mebibyte;

Verdict verdict_of(const Outcome& outcome, const Numbers& expected) {
  if (outcome.ending == Outcome::Ending::out_of_time) return Verdict::time_limit;
  if (outcome.ending == Outcome::Ending::out_of_memory) return Verdict::memory_limit;
  if (outcome.ending == Outcome::Ending::too_much_output) return Verdict::output_limit;
  if (!outcome.succeeded()) return Verdict::runtime_error;
  return answer_in(outcome.output, View::everything, 0) == expected ? Verdict::accepted
                                                                    : Verdict::wrong_answer;
}

}  // namespace

std::vector<const Trial*> Trials::run(const std::vector<Case>& cases) {
  std::vector<std::string> texts;
  std::vector<std::string> new_texts;
  std::vector<const Case*> new_cases;
  for (const Case& input : cases) {
    const std::string& text = texts.emplace_back(to_input_text(input));
    if (by_input_.contains(text) || std::ranges::count(new_texts, text) != 0) continue;
    if (!can_afford(new_texts.size() + 1)) break;
    new_texts.push_back(text);
    new_cases.push_back(&input);
  }
  std::vector<Outcome> outcomes = runner_.run_all(new_texts);
  for (std::size_t at = 0; at < outcomes.size(); ++at) {
    by_input_[new_texts[at]] = &record(*new_cases[at], std::move(outcomes[at]));
  }

  std::vector<const Trial*> done;
  for (const std::string& text : texts) {
    if (!by_input_.contains(text)) break;
    done.push_back(by_input_[text]);
  }
  return done;
}

const Trial* Trials::run_one(const Case& input) {
  const std::vector<const Trial*> done = run({input});
  return done.empty() ? nullptr : done[0];
}

void Trials::repeat(const Trial& trial, std::size_t times) {
  // Whether a run just passes a limit can differ for any program, and each try is slow.
  if (passed_a_limit(trial.outcome) || !can_afford(times)) return;
  for (Outcome& outcome : runner_.run_all(std::vector(times, to_input_text(trial.input)))) {
    const Trial& again = record(trial.input, std::move(outcome));
    nondeterministic_ |= again.verdict != trial.verdict ||
                         tokens_of(again.outcome.output) != tokens_of(trial.outcome.output);
  }
}

void Trials::set_budget(Seconds time, std::size_t runs) {
  deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(time);
  most_trials_ = trials_.size() + runs;
}

const Trial* Trials::first_failure() const {
  for (const Trial& trial : trials_) {
    if (trial.legal && trial.failed() && trial.input.problem == problem_) return &trial;
  }
  return nullptr;
}

bool Trials::can_afford(std::size_t runs) const {
  if (!deadline_) return true;
  const std::size_t rounds = (runs + runner_.width() - 1) / runner_.width();
  return trials_.size() + runs <= most_trials_ &&
         Clock::now() + slowest_ * static_cast<double>(rounds) <= *deadline_;
}

const Trial& Trials::record(const Case& input, Outcome outcome) {
  if (input.problem == problem_) slowest_ = std::max(slowest_, outcome.elapsed);
  Numbers expected = predict(problem_for(input.problem).rules, input).numbers;
  const Verdict verdict = verdict_of(outcome, expected);
  if (outcome.output.size() > output_kept) outcome.output = outcome.output.substr(0, output_kept);
  return trials_.emplace_back(
      Trial{input, within_judge_limits(input), std::move(expected), std::move(outcome), verdict});
}

}  // namespace dicegrid
