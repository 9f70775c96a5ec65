#include "repair/confirm.hpp"

#include <set>
#include <utility>

#include "judge/suite_run.hpp"
#include "problems/problem.hpp"
#include "repair/mutant.hpp"
#include "source/diff.hpp"
#include "workspace/checked_runs.hpp"

namespace dicegrid {
namespace {

// Each costs a build.
constexpr std::size_t most_hunks_tried = 8;
constexpr std::uint64_t seeds_when_strict = 12;

std::set<std::size_t> unread_variables(const Outline& outline) {
  std::set<std::size_t> unread;
  for (const Statement& each : outline.statements) {
    unread.insert(each.overwrites.begin(), each.overwrites.end());
  }
  for (const Statement& each : outline.statements) {
    for (const std::size_t variable : each.reads) unread.erase(variable);
  }
  return unread;
}

/// Removes `nx = x + dx[d]` if only the code that a fix took out had read `nx`.
std::vector<Edit> removals_of_unused(const Outline& before, const Outline& after) {
  std::set<std::size_t> unused = unread_variables(after);
  for (const std::size_t old : unread_variables(before)) {
    std::erase_if(unused, [&](std::size_t each) {
      return after.variables[each].name.text() == before.variables[old].name.text();
    });
  }
  std::vector<Edit> removals;
  for (const Statement& each : after.statements) {
    const bool only_assigns = (each.node.is(Tag::statement) || each.node.is(Tag::declares)) &&
                              each.node.parent().is(Tag::list) &&
                              each.node.find_all(Tag::call).empty() && !each.reads_input;
    if (only_assigns && !each.writes.empty() &&
        std::ranges::all_of(each.writes, [&](std::size_t one) { return unused.contains(one); })) {
      removals.push_back({each.node, ""});
    }
  }
  return removals;
}

}  // namespace

Confirmer::Confirmer(Workspace& original, const RunLog& log, std::uint64_t seed,
                     std::vector<Case> user_tests)
    : original_(original), log_(log), seed_(seed), more_tests_(std::move(user_tests)) {
  std::erase_if(more_tests_, [&](const Case& input) { return input.problem != log.problem(); });
  append_inputs(more_tests_, whole_suite(problem_for(log.problem()), seed));
  tests_ = more_tests_.size();
  for (const Run& run : log.all()) {
    if (run.legal && run.failed() && run.input.problem == log.problem() &&
        more_tests_.size() < tests_ + 20) {
      more_tests_.push_back(run.input);
    }
  }
}

void Confirmer::be_stricter() {
  if (std::exchange(is_strict_, true)) return;
  const Problem& problem = problem_for(log_.problem());
  for (std::uint64_t more = 0; more < seeds_when_strict; ++more) {
    append_inputs(more_tests_, problem.small_tests(problem.format, seed_ + 1000 + more));
  }
}

Confirmer::Result Confirmer::judge(const std::string& text) {
  std::unique_ptr<Workspace> mended = original_.edited(text);
  if (mended->language().has_checked_build) mended->start(Variant::checked);
  return judge(std::move(mended));
}

Confirmer::Result Confirmer::judge(std::unique_ptr<Workspace> mended) {
  if (!mended->plain().built().succeeded()) return {};
  RunLog log(mended->plain(), log_.problem(), log_.settings());
  try {
    run_suite(log, seed_ + 1, more_tests_, true);
  } catch (const SharedRunDiffers&) {
    return {};
  }
  if (const Run* failed = log.first_failure()) {
    return {nullptr, failed->input, is_slow(failed->outcome, log.settings().limits)};
  }
  if (mended->language().has_checked_build) {
    Program* checked = mended->built(Variant::checked);
    if (checked != nullptr && failed_when_checked(*checked, log, judge_max_moves)) return {};
  }
  return {std::move(mended)};
}

std::unique_ptr<Workspace> Confirmer::minimised(std::unique_ptr<Workspace> mended) {
  const std::string after = mended->text();
  std::vector<Hunk> hunks;
  for (const Hunk& hunk : hunks_between(original_.text(), after)) {
    // Of two lines that were changed side by side, only one may need it.
    if (hunk.old_count == 2 && hunk.new_count == 2) {
      hunks.insert(hunks.end(), {{hunk.old_first, 1, hunk.new_first, 1},
                                 {hunk.old_first + 1, 1, hunk.new_first + 1, 1}});
    } else {
      hunks.push_back(hunk);
    }
  }
  for (std::size_t at = std::min(hunks.size(), most_hunks_tried); at-- > 0 && hunks.size() > 1;) {
    std::vector<Hunk> fewer = hunks;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(at));
    Result result = judge(original_.edited(with_hunks(original_.text(), after, fewer)));
    if (!result.mended) continue;
    mended = std::move(result.mended);
    hunks = std::move(fewer);
  }
  return mended;
}

std::unique_ptr<Workspace> Confirmer::tidied(std::unique_ptr<Workspace> mended) {
  const std::vector<Edit> removals = removals_of_unused(original_.outline(), mended->outline());
  if (removals.empty()) return mended;
  Result result = judge(patch_of(mended->outline().tree, removals).applied_to(mended->text()));
  return std::move(result.mended ? result.mended : mended);
}

}  // namespace dicegrid
