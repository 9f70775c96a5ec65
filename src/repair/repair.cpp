// The strategy:
//  1. Make the mutants of the draft, and keep those that aim at its wrong steps.
//  2. Try them on tiny cases, the likeliest first. One that passes them all, and then the whole
//     suite, ends the search.
//  3. Otherwise check the steps of the few that come nearest. Keep the first that makes a step
//     right and none wrong, and go on from that draft.
#include "repair/repair.hpp"

#include "problems/walk.hpp"
#include "repair/aim.hpp"
#include "repair/checklists.hpp"
#include "repair/confirm.hpp"
#include "repair/reasons.hpp"
#include "repair/round.hpp"
#include "steps/cases.hpp"

namespace dicegrid {
namespace {

// A solution has about 60 statements, and its mutants grow with the square of that.
constexpr std::size_t most_statements = 500;
constexpr std::size_t most_nodes = 20000;
constexpr std::size_t most_variables = 200;
constexpr int most_edits = 5;
constexpr int unlikely_cost = 12;
constexpr std::size_t most_runs = 16000;
constexpr std::size_t most_stopped_runs = 4;
// Each of these costs two builds.
constexpr std::size_t most_confirmed = 6;
constexpr std::size_t most_checklists = 10;
constexpr std::size_t most_checked_in_a_round = 5;
// An edit that mends no step, and goes less of the way than this, in hundredths, has been lucky.
constexpr int least_gain = 12;

/// The original, or the original with the edits that have been kept.
struct Draft {
  std::shared_ptr<Workspace> edited{};
  Checklist checklist{};
  std::vector<Reason> places{};
};

std::vector<RuleStep> steps_that_go(Status from, Status to, const Checklist& before,
                                    const Checklist& after) {
  std::vector<RuleStep> steps;
  for (const StepResult& each : before.steps) {
    if (each.status == from && after.status_of(each.step) == to) steps.push_back(each.step);
  }
  return steps;
}

/// Whether no step that was right is wrong, or can no longer be seen.
bool spoils_nothing(const Checklist& before, const Checklist& after) {
  return steps_that_go(Status::right, Status::wrong, before, after).empty() &&
         steps_that_go(Status::right, Status::unsure, before, after).size() < 3;
}

/// Whether one of several wrong rolls, or wrong edges, has become right.
bool mends_a_way(const Checklist& before, const Checklist& after) {
  for (std::size_t at = 0; at < before.steps.size(); ++at) {
    const std::set<Direction>& was = before.steps[at].ways;
    const std::set<Direction>& left = after.steps[at].ways;
    if (!left.empty() && left != was && std::ranges::includes(was, left)) return true;
  }
  return false;
}

/// Whether a wrong step is no longer seen to go wrong, and the die gets far enough to show another.
bool uncovers_a_fault(const Checklist& before, const Checklist& after) {
  const std::size_t hidden = steps_that_go(Status::wrong, Status::unsure, before, after).size();
  return hidden != 0 &&
         steps_that_go(Status::unsure, Status::wrong, before, after).size() >= hidden &&
         steps_that_go(Status::right, Status::unsure, before, after).empty();
}

/// Whether the checklist is enough to bear out an edit, while the program still fails. A crash also
/// stops when its statement no longer runs. Where the rolls are wrong and the faces unknown, a
/// bounce can only be held against those rolls.
bool can_be_trusted(const Mutant& mutant, RuleStep step, const Checklist& before) {
  if (before.of(step).crashes && is_one_of(mutant.kind, {"moves", "removals"})) return false;
  const StepResult& roll = before.of(RuleStep::roll);
  return step != RuleStep::edge || before.watched.has_commands || roll.status != Status::wrong ||
         !roll.ways.empty();
}

/// The wrong step whose statements a mutant edits, or else the only one.
std::optional<RuleStep> step_edited_by(const Mutant& mutant, const Outline& outline,
                                       const Checklist& checklist) {
  std::vector<RuleStep> wrong;
  for (const StepResult& each : checklist.steps) {
    if (each.status != Status::wrong) continue;
    if (each.statements.contains(statement_at(outline, mutant.edits[0].node))) return each.step;
    wrong.push_back(each.step);
  }
  return wrong.size() == 1 ? std::optional(wrong[0]) : std::nullopt;
}

class FixSearch {
 public:
  explicit FixSearch(const RepairRequest& request)
      : request_(request),
        original_(request.source.text()),
        tests_(request.failed.input),
        budget_{request.log.settings(), most_runs, most_stopped_runs, request.deadline,
                request.tried},
        confirmer_(request.source, request.log, request.seed, request.user_tests) {
    budget_.settings.mutants = true;
  }

  Repair run() {
    search({nullptr, request_.checklist}, 1);
    result_.tests = confirmer_.tests();
    if (request_.deadline && request_.deadline()) result_.end = SearchEnd::out_of_time;
    return std::move(result_);
  }

 private:
  Workspace& source_of(const Draft& draft) {
    return draft.edited ? *draft.edited : request_.source;
  }

  std::string text_of(const Draft& draft, const Mutant& mutant) {
    Workspace& source = source_of(draft);
    return patch_of(source.outline().tree, mutant.edits).applied_to(source.text());
  }

  void search(const Draft& draft, int edit) {
    const std::vector<const StepResult*> wrong = draft.checklist.wrong_steps(request_.failed.input);
    for (const StepResult* step : wrong) {
      if (is_small(step->input)) tests_.add(step->input);
    }
    Workspace& source = source_of(draft);
    std::vector<Mutant> mutants = mutants_of(source.outline(), draft.checklist);
    aim(source.outline(), draft.checklist, mutants);
    // A mutant that makes room takes a build of its own.
    std::erase_if(mutants, [&](const Mutant& mutant) {
      return mutant.family == more_room && !request_.may_lack_room && (edit == 1 || !wrong.empty());
    });
    Round round(source, std::move(mutants), tests_, budget_);
    if (round.find_fix([&](const Mutant& mutant) { return confirm(draft, mutant); })) return;
    if (edit == most_edits || budget_.is_spent()) return;
    // A step with two faults takes two edits, of which the first can only come nearer.
    std::optional<std::pair<Draft, const Mutant*>> nearer;
    std::vector<Round::Partial> partials = round.partial_fixes();
    partials.resize(std::min(partials.size(), most_checked_in_a_round));
    for (const auto& [mutant, gain] : partials) {
      if (checklists_ >= most_checklists || budget_.is_spent()) break;
      Draft next = checked(text_of(draft, *mutant));
      if (!spoils_nothing(draft.checklist, next.checklist)) continue;
      const std::vector<RuleStep> mended =
          steps_that_go(Status::wrong, Status::right, draft.checklist, next.checklist);
      if (!mended.empty() || mends_a_way(draft.checklist, next.checklist) ||
          (2 * gain >= least_gain && uncovers_a_fault(draft.checklist, next.checklist))) {
        next.places = keep(draft, *mutant, next.edited->text(), mended);
        return search(next, edit + 1);
      }
      if (!nearer && gain >= least_gain) nearer = {std::move(next), mutant};
      if (nearer && wrong.size() < 2 && !mutant->step) break;
    }
    if (!nearer) return;
    nearer->first.places = keep(draft, *nearer->second, nearer->first.edited->text(), {});
    search(nearer->first, edit + 1);
  }

  Draft checked(std::string text) {
    ++checklists_;
    Draft draft{request_.source.edited(std::move(text)), unchecked(request_.log.problem())};
    draft.edited->start(Variant::traced);
    if (!draft.edited->plain().built().succeeded()) return draft;
    RunLog log(draft.edited->plain(), request_.log.problem(), request_.log.settings());
    const Case& input =
        is_small(request_.failed.input) ? request_.failed.input : tests_.cases[1].input;
    if (const Run* run = log.run_one(input)) {
      draft.checklist = checklist_of(*draft.edited, log, *run);
    }
    return draft;
  }

  /// Notes an edit that makes these steps right, and returns the places of all edits so far.
  std::vector<Reason> keep(const Draft& draft, const Mutant& mutant, const std::string& text,
                           const std::vector<RuleStep>& mended, bool is_whole = false) {
    const Outline& outline = source_of(draft).outline();
    const std::optional<RuleStep> step =
        mended.size() == 1 ? mended[0] : step_edited_by(mutant, outline, draft.checklist);
    const std::vector<Reason> own = reasons_for(mutant, step, outline, original_);
    std::vector<Reason> places = draft.places;
    places.insert(places.end(), own.begin(), own.end());
    unclaimed_.insert(unclaimed_.end(), own.begin(), own.end());
    if (mended.empty()) return places;
    std::vector<Hunk> hunks = hunks_between(original_, text);
    std::erase_if(hunks, [&](const Hunk& hunk) {
      const auto is_its = [&](const Reason& each) { return touches(hunk, each.place, original_); };
      return std::ranges::none_of(unclaimed_, is_its) && std::ranges::any_of(draft.places, is_its);
    });
    const Mended alone =
        mended_by(with_hunks(original_, text, hunks), std::exchange(unclaimed_, {}));
    // Taken by itself, a later edit may need an earlier one.
    std::optional<Checklist> after;
    if (alone.text != text && !request_.wants_each_step) return places;
    if (alone.text != text) after = checked(alone.text).checklist;
    for (const RuleStep each : mended) {
      const bool holds = !after || (after->status_of(each) == Status::right &&
                                    spoils_nothing(request_.checklist, *after));
      if (holds && request_.checklist.status_of(each) == Status::wrong &&
          (is_whole || can_be_trusted(mutant, each, draft.checklist))) {
        result_.steps[each] = alone;
      }
    }
    return places;
  }

  [[nodiscard]] Mended mended_by(const std::string& text, std::vector<Reason> reasons) const {
    const std::vector<Hunk> hunks = hunks_between(original_, text);
    const auto is_undone = [&](const Reason& each) {
      return std::ranges::none_of(
          hunks, [&](const Hunk& hunk) { return touches(hunk, each.place, original_); });
    };
    if (!std::ranges::all_of(reasons, is_undone)) std::erase_if(reasons, is_undone);
    Mended mended{text, {}, {}};
    for (const auto& [place, kind] : reasons) {
      if (std::ranges::count(mended.places, place.line, &Finding::line) == 0) {
        mended.places.push_back(place);
      }
      if (std::ranges::count(mended.edits, kind) == 0) mended.edits.push_back(kind);
    }
    return mended;
  }

  bool confirm(const Draft& draft, const Mutant& mutant) {
    // Some other variable, or one of many unlikely edits, may merely make the fault rare.
    if (mutant.cost >= unlikely_cost || mutant.kind == "names") confirmer_.be_stricter();
    const std::string text = text_of(draft, mutant);
    if (!confirmed_.insert(text).second) return false;
    if (confirmed_.size() > most_confirmed) {
      budget_.runs = 0;
      return false;
    }
    Confirmer::Result result = confirmer_.judge(text);
    // A program whose method is too slow for the large tests would use up the limit with every fix.
    if (result.was_too_slow) {
      budget_.stopped_runs -= std::min(budget_.stopped_runs, most_stopped_runs / 2);
      return false;
    }
    if (result.failure) tests_.add(*result.failure);
    if (!result.mended) return false;
    if (!unclaimed_.empty() || mutant.is_divisible) {
      result.mended = confirmer_.minimised(std::move(result.mended));
    }
    result.mended = confirmer_.tidied(std::move(result.mended));
    std::vector<RuleStep> mended;
    for (const StepResult* each : draft.checklist.wrong_steps(request_.failed.input)) {
      mended.push_back(each->step);
    }
    const std::string& whole = result.mended->text();
    result_.whole = mended_by(whole, keep(draft, mutant, whole, mended, true));
    return true;
  }

  const RepairRequest& request_;
  const std::string& original_;
  TestSet tests_;
  Budget budget_;
  Confirmer confirmer_;
  std::set<std::string> confirmed_;
  std::size_t checklists_ = 0;
  /// The places of the edits that have been kept since a step last became right.
  std::vector<Reason> unclaimed_;
  Repair result_;
};

}  // namespace

std::optional<SearchEnd> reason_not_to_search(Workspace& source) {
  const Outline& outline = source.outline();
  // A mutant is not the user's program, and could turn such a call on anything.
  if (source.recipe().has_a_hazard_beside || !outline.tree.root().find_all(Tag::hazard).empty()) {
    return SearchEnd::hazard;
  }
  if (outline.statements.size() > most_statements || outline.tree.size() > most_nodes ||
      outline.variables.size() > most_variables) {
    return SearchEnd::too_large;
  }
  return std::nullopt;
}

Repair repair(const RepairRequest& request) { return FixSearch(request).run(); }

}  // namespace dicegrid
