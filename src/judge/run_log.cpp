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

std::vector<const Run*> RunLog::run(const std::vector<Case>& cases) {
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

  std::vector<const Run*> done;
  for (const std::string& text : texts) {
    if (!by_input_.contains(text)) break;
    done.push_back(by_input_[text]);
  }
  return done;
}

const Run* RunLog::run_one(const Case& input) {
  const std::vector<const Run*> done = run({input});
  return done.empty() ? nullptr : done[0];
}

void RunLog::repeat(const Run& first, std::size_t times) {
  // Whether a run just passes a limit can differ for any program, and each try is slow.
  if (passed_a_limit(first.outcome) || !can_afford(times)) return;
  for (Outcome& outcome : runner_.run_all(std::vector(times, to_input_text(first.input)))) {
    const Run& again = record(first.input, std::move(outcome));
    nondeterministic_ |= again.verdict != first.verdict ||
                         tokens_of(again.outcome.output) != tokens_of(first.outcome.output);
  }
}

void RunLog::set_budget(Seconds time, std::size_t runs) {
  deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(time);
  most_trials_ = log_.size() + runs;
}

const Run* RunLog::first_failure() const {
  for (const Run& run : log_) {
    if (run.legal && run.failed() && run.input.problem == problem_) return &run;
  }
  return nullptr;
}

bool RunLog::can_afford(std::size_t runs) const {
  if (!deadline_) return true;
  const std::size_t rounds = (runs + runner_.width() - 1) / runner_.width();
  return log_.size() + runs <= most_trials_ &&
         Clock::now() + slowest_ * static_cast<double>(rounds) <= *deadline_;
}

const Run& RunLog::record(const Case& input, Outcome outcome) {
  if (input.problem == problem_) slowest_ = std::max(slowest_, outcome.elapsed);
  Numbers expected = predict(problem_for(input.problem).rules, input).numbers;
  const Verdict verdict = verdict_of(outcome, expected);
  if (outcome.output.size() > output_kept) outcome.output = outcome.output.substr(0, output_kept);
  return log_.emplace_back(
      Run{input, within_judge_limits(input), std::move(expected), std::move(outcome), verdict});
}

}  // namespace dicegrid
