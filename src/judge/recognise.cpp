#include "judge/recognise.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "problems/generate.hpp"
#include "problems/problem.hpp"
#include "problems/walk.hpp"

namespace dicegrid {
namespace {

bool mentions(const std::string& text, std::string_view name) {
  const auto digit_at = [&](std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
  };
  const bool is_number = name[0] <= '9';
  for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
    if (!is_number || (!digit_at(at - 1) && !digit_at(at + name.size()))) return true;
  }
  return false;
}

bool is_numbered(ProblemId problem) { return name_of(problem)[0] <= '9'; }

/// The longest title wins, since one problem's is the start of another's.
std::optional<ProblemId> problem_in_title(std::string_view name) {
  const std::string whole = with_whole_syllables(name);
  name = whole;
  std::string plain;
  while (const auto character = first_character(name)) {
    const std::string_view bytes = name.substr(0, character->bytes);
    if (!is_pasted_space(character->code) && !is_one_of(bytes, {" ", "_", "-"})) plain += bytes;
    name.remove_prefix(bytes.size());
  }
  plain = lower_case(plain);
  std::optional<ProblemId> found;
  std::size_t longest = 0;
  for (const ProblemId problem : all_problems) {
    for (const std::string_view title : format_of(problem).titles) {
      const std::size_t at = plain.find(title);
      if (title.size() <= longest || at == std::string::npos) continue;
      // A date after a title is not its "2".
      const char next = plain[at + title.size()];
      if (title.back() == '2' && next >= '0' && next <= '9') continue;
      found = problem;
      longest = title.size();
    }
  }
  return found;
}

bool all_right(const std::vector<const Run*>& log, std::size_t wanted) {
  return log.size() == wanted && std::ranges::none_of(log, &Run::failed);
}

/// Whether the output is an answer to this input, rightly or with one known mistake.
bool answers(const Run& run, const Problem& problem, const Catalogue& catalogue) {
  const std::size_t count = run.expected.size();
  std::vector<Numbers> readings{answer_in(run.outcome.output, View::everything, count)};
  if (count > 1 && readings[0].size() == count) return true;
  for (const View view : debug_views) {
    readings.push_back(answer_in(run.outcome.output, view, count));
  }

  const auto printed = [&](const Numbers& numbers) {
    // Nothing, or a lone 0, is what any program prints for an input that it cannot read.
    const bool telling = numbers.size() > 1 || (numbers.size() == 1 && numbers[0] != 0);
    return telling && std::ranges::count(readings, numbers) != 0;
  };
  return printed(run.expected) ||
         std::ranges::any_of(catalogue.listed, [&](const Mistake& mistake) {
           const std::unique_ptr<Rules> rules = problem.rules.clone();
           mistake.change(*rules);
           return printed(predict(*rules, run.input).numbers);
         });
}

}  // namespace

std::optional<ProblemId> problem_in_name(std::string_view name) {
  std::optional<ProblemId> found;
  for (const ProblemId problem : all_problems) {
    if (!mentions(lower_case(std::string(name)), name_of(problem))) continue;
    if (found) return std::nullopt;
    found = problem;
  }
  return found;
}

std::optional<ProblemId> problem_in_path(std::string_view path) {
  while (!path.empty()) {
    const std::string_view part = file_name_of(path);
    path.remove_suffix(std::min(path.size(), part.size() + 1));
    // One judge's name is on the folder of all its problems.
    const std::optional<ProblemId> named = problem_in_name(part);
    if (named && is_numbered(*named)) return named;
    if (const std::optional<ProblemId> titled = problem_in_title(part)) return titled;
  }
  return std::nullopt;
}

std::optional<ProblemId> problem_with_header_size(std::size_t numbers) {
  for (const ProblemId problem : all_problems) {
    if (format_of(problem).header_size() == numbers) return problem;
  }
  return std::nullopt;
}

std::optional<ProblemId> recognise(Runner& runner, RunSettings settings,
                                   std::optional<ProblemId> likeliest) {
  // Any runtime answers a tiny case in this time, and another problem's input may make it spin.
  settings.limits.time = std::min(settings.limits.time, Seconds(2));
  // So few runs gain nothing by sharing a process.
  settings.fresh = true;
  std::array order = all_problems;
  std::stable_partition(order.begin(), order.end(), [&](ProblemId id) { return id == likeliest; });
  std::optional<ProblemId> best;
  int best_score = 0;
  for (const ProblemId id : order) {
    const Problem& problem = problem_for(id);
    const std::vector<Case> cases = telling_cases(problem.format);
    RunLog log(runner, id, settings);
    // One alone first: if it hangs, that is the only wait.
    const Outcome& first = log.run_one(cases[0])->outcome;
    if (first.ending == Outcome::Ending::asleep) break;
    if (is_slow(first, settings.limits)) continue;
    if (id == likeliest && log.first_failure() == nullptr) return id;
    const std::vector<const Run*> done = log.run(cases);
    if (all_right(done, cases.size())) return id;

    const Catalogue catalogue = problem.mistakes(problem);
    int score = 0;
    for (const Run* run : done) {
      score += (run->failed() ? 0 : 1) + (answers(*run, problem, catalogue) ? 2 : 0);
    }
    // One answer that some mistake would give can be chance.
    if (score < 3 || score < best_score) continue;
    if (id == likeliest) return id;
    best = score > best_score ? std::optional(id) : std::nullopt;
    best_score = score;
  }
  return best;
}

std::optional<ProblemId> other_problem_solved(RunLog& log) {
  for (const ProblemId id : all_problems) {
    if (id == log.problem()) continue;
    const std::vector<Case> cases = telling_cases(format_of(id));
    const Run* first = log.run_one(cases[0]);
    if (first != nullptr && !first->failed() && all_right(log.run(cases), cases.size())) {
      return id;
    }
  }
  return std::nullopt;
}

}  // namespace dicegrid
