#include "judge/run_log.hpp"

#include <algorithm>
#include <utility>

#include "problems/problem.hpp"
#include "problems/walk.hpp"

namespace dicegrid {
namespace {

// No right answer is nearly this long, and a thousand runs must fit in memory.
constexpr std::size_t output_kept = 2 * mebibyte;
constexpr std::size_t errors_kept = mebibyte / 8;

Verdict verdict_of(const Outcome& outcome, const Numbers& expected) {
  using enum Outcome::Ending;
  if (outcome.ending == out_of_time || outcome.ending == asleep) return Verdict::time_limit;
  if (outcome.ending == out_of_memory) return Verdict::memory_limit;
  if (outcome.ending == too_much_output) return Verdict::output_limit;
  if (!outcome.succeeded()) return Verdict::runtime_error;
  return answer_in(outcome.output, View::everything, 0) == expected ? Verdict::accepted
                                                                    : Verdict::wrong_answer;
}

}  // namespace

bool same_result(const Outcome& first, const Outcome& second) {
  return first.succeeded() == second.succeeded() &&
         tokens_of(first.output) == tokens_of(second.output);
}

std::vector<const Run*> RunLog::run(const std::vector<Case>& cases) {
  std::vector<std::string> texts;
  std::vector<std::string> new_texts;
  std::vector<const Case*> new_cases;
  for (const Case& input : cases) {
    const std::string& text = texts.emplace_back(to_input_text(input));
    if (by_input_.contains(text) || std::ranges::count(new_texts, text) != 0) continue;
    if (!can_afford(new_texts.size() + 1)) break;
    if (const auto held = held_back_.extract(text); held && new_texts.empty()) {
      by_input_[text] = &record(input, std::move(held.mapped()));
      continue;
    }
    new_texts.push_back(text);
    new_cases.push_back(&input);
  }
  std::vector<Outcome> outcomes = runner_.run_all(new_texts, next_settings());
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

void RunLog::run_ahead(const std::function<std::optional<Case>(std::size_t)>& case_at) {
  std::vector<std::string> texts;
  const std::size_t count = can_afford(1) ? width() : 0;
  for (std::size_t at = 0; at < count; ++at) {
    const std::optional<Case> input = case_at(at);
    if (!input) break;
    std::string text = to_input_text(*input);
    const bool is_known = by_input_.contains(text) || held_back_.contains(text);
    if (is_known && at == 0) return;
    if (!is_known) texts.push_back(std::move(text));
  }
  std::vector<Outcome> outcomes = runner_.run_all(texts, next_settings());
  for (std::size_t at = 0; at < outcomes.size(); ++at) {
    held_back_[texts[at]] = std::move(outcomes[at]);
  }
}

void RunLog::confirm(const std::vector<const Run*>& runs) {
  std::vector<std::string> texts;
  for (const Run* each : runs) {
    if (each->outcome.isolation == Outcome::Isolation::own_process) continue;
    std::string text = to_input_text(each->input);
    if (std::ranges::count(texts, text) == 0) texts.push_back(std::move(text));
  }
  std::vector<Outcome> outcomes = runner_.run_all(texts, {settings_.limits, true});
  for (std::size_t at = 0; at < outcomes.size(); ++at) {
    Run& shared = *by_input_.at(texts[at]);
    const Run& fresh = record(shared.input, std::move(outcomes[at]));
    if (fresh.verdict != shared.verdict || !same_result(fresh.outcome, shared.outcome)) {
      throw SharedRunDiffers();
    }
    shared.outcome = fresh.outcome;
    runs_.pop_back();
  }
}

void RunLog::repeat(const Run& first, std::size_t times) {
  // Whether a run just passes a limit can differ for any program, and each try is slow.
  if (is_slow(first.outcome, settings_.limits) || !can_afford(times)) return;
  confirm({&first});
  const std::vector texts(times, to_input_text(first.input));
  for (Outcome& outcome : runner_.run_all(texts, {settings_.limits, true})) {
    const Run& again = record(first.input, std::move(outcome));
    nondeterministic_ |=
        again.verdict != first.verdict || !same_result(again.outcome, first.outcome);
  }
}

const Run* RunLog::first_failure() const {
  for (const Run& each : runs_) {
    if (each.legal && each.failed() && each.input.problem == problem_) return &each;
  }
  return nullptr;
}

Outcome RunLog::with_answer(Outcome outcome) const {
  if (answers_by_file_.value_or(false)) outcome.output = outcome.file_output;
  return outcome;
}

/// The first failure decides the verdict. Later runs only help to explain it, so one that hangs is
/// not worth the whole time limit.
RunSettings RunLog::next_settings() const {
  const Run* failed = first_failure();
  // Only a process of its own shows how long the runtime takes to start on this machine.
  if (failed == nullptr || failed->outcome.isolation != Outcome::Isolation::own_process) {
    return settings_;
  }
  Seconds enough(1);
  for (const Run& each : runs_) {
    if (!passed_a_limit(each.outcome)) enough = std::max(enough, 20 * each.outcome.processor_time);
  }
  RunSettings brief = settings_;
  brief.limits.time = std::min(brief.limits.time, enough);
  return brief;
}

bool RunLog::can_afford(std::size_t runs) {
  if (most_runs_ == unlimited) return true;
  cut_short_ = cut_short_ || (deadline_ && deadline_());
  return !cut_short_ && slow_runs_left_ != 0 && runs_.size() + runs <= most_runs_;
}

Run& RunLog::record(const Case& input, Outcome outcome) {
  Numbers expected = predict(problem_for(input.problem).rules, input).numbers;
  if (!answers_by_file_ && !expected.empty()) {
    answers_by_file_ = tokens_of(outcome.output).empty() && !outcome.file_output.empty();
  }
  outcome = with_answer(std::move(outcome));
  const Verdict verdict = verdict_of(outcome, expected);
  if (is_slow(outcome, settings_.limits) && slow_runs_left_ != 0) --slow_runs_left_;
  if (outcome.output.size() > output_kept) outcome.output = outcome.output.substr(0, output_kept);
  if (const std::size_t size = outcome.errors.size(); size > errors_kept) {
    outcome.errors = outcome.errors.substr(0, errors_kept / 2) + "\n...\n" +
                     outcome.errors.substr(size - errors_kept / 2);
  }
  return runs_.emplace_back(
      Run{input, within_judge_limits(input), std::move(expected), std::move(outcome), verdict});
}

}  // namespace dicegrid
