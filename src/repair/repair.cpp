#include "repair/repair.hpp"

#include "core/say.hpp"
#include "repair/confirm.hpp"

namespace dicegrid {
namespace {

constexpr int most_edits = 4;
constexpr int unlikely_cost = 12;
constexpr std::size_t most_runs = 30000;
constexpr std::size_t most_stopped_runs = 4;
constexpr std::size_t most_confirmed = 8;
// A solution has about 60 statements, and its mutants grow with the square of that.
constexpr std::size_t most_statements = 500;
constexpr std::size_t most_nodes = 20000;
constexpr std::size_t most_variables = 200;
// An edit that goes less of the way than this, in hundredths, has only been lucky.
constexpr int least_gain = 8;
constexpr int least_gain_of_a_lead = 25;

/// The statement that a change belongs to. A branch belongs to its test.
std::size_t statement_at(const Outline& outline, Node node) {
  if (outline.statement_of[node.index()] == no_index && !node.is(Tag::branch)) node = node.parent();
  if (node.is(Tag::branch) && node[Part::condition]) node = node[Part::condition];
  return node ? outline.statement_of[node.index()] : no_index;
}

/// Mutants that are far from where the run went wrong cost more. One that the counterexample never
/// reaches cannot mend it.
void weigh(const Outline& outline, const Suspects& suspects, std::vector<Mutant>& mutants) {
  if (suspects.distances.empty()) return;
  constexpr std::size_t farthest = 4;
  for (Mutant& mutant : mutants) {
    std::size_t distance = farthest;
    bool is_reached = false;
    for (const Edit& edit : mutant.edits) {
      const std::size_t statement = statement_at(outline, edit.node);
      is_reached |= statement == no_index || suspects.has_run[statement] ||
                    edit.kind != Edit::Kind::replace ||
                    (outline.statements[statement].kind != Statement::Kind::plain &&
                     outline.statements[statement].kind != Statement::Kind::condition);
      if (statement != no_index) distance = std::min(distance, suspects.distances[statement]);
    }
    mutant.cost += static_cast<int>(distance);
    if (!is_reached) mutant.edits.clear();
  }
  std::erase_if(mutants, [](const Mutant& mutant) { return mutant.edits.empty(); });
}

/// The rules of the program as it would be with only one of its two mistakes.
std::vector<std::shared_ptr<const Rules>> halfway_rules(const Suggestion& suggested,
                                                        ProblemId problem) {
  std::vector<std::shared_ptr<const Rules>> rules;
  if (!suggested.model || suggested.explanations.empty() || suggested.explanations[0].size() < 2) {
    return rules;
  }
  for (const Mistake& mistake : suggested.explanations[0]) {
    rules.push_back(rules_with(problem_for(problem).rules, {mistake}, suggested.model->outside));
  }
  return rules;
}

class Search {
 public:
  explicit Search(const RepairRequest& request)
      : request_(request),
        pool_(request.counterexample, halfway_rules(request.suggested, request.log.problem())),
        budget_{request.log.settings(), most_runs, most_stopped_runs, request.deadline,
                request.tried},
        confirmer_(request.source, request.log, request.seed, request.user_tests) {
    budget_.settings.mutants = true;
  }

  Repair run(Candidates candidates) {
    search(request_.source, std::move(candidates), 1);
    if (result_.mended) result_.leads.clear();
    result_.tests = confirmer_.tests();
    return std::move(result_);
  }

 private:
  /// Takes the best edit and goes on from there. Only the first edit has other choices.
  void search(Workspace& source, Candidates candidates, int edit) {
    std::vector<Mutant>& mutants = candidates.mutants;
    for (Mutant& mutant : mutants) mutant.cost *= 2;
    if (edit == 1) weigh(source.outline(), request_.suspects, mutants);
    // It takes a build of its own.
    std::erase_if(mutants, [&](const Mutant& mutant) {
      return mutant.family == larger_arrays && !request_.may_lack_room;
    });
    const auto text_of = [&](const Mutant& mutant) {
      return patch_of(source.outline().tree, mutant.edits).applied_to(source.text());
    };
    Round round(source, std::move(candidates), pool_, budget_);
    if (round.find_fix([&](const Mutant& mutant) {
          // Some other variable, or one of many unlikely edits, may merely make the fault rare.
          if (mutant.cost >= unlikely_cost || mutant.kind == "names") confirmer_.be_stricter();
          return confirm(text_of(mutant), edit > 1 || mutant.is_divisible);
        })) {
      return;
    }
    if (edit == most_edits || budget_.is_spent()) return;
    std::vector<Round::Partial> partials = round.partial_fixes();
    std::erase_if(partials, [](const Round::Partial& each) { return each.gain < least_gain; });
    if (edit == 1 && !partials.empty()) add_lead(partials[0]);
    partials.resize(std::min<std::size_t>(partials.size(), edit == 1 ? 3 : 1));
    // After one that fails only large cases, every run is slow, so the others have their turn
    // first.
    std::stable_partition(partials.begin(), partials.end(),
                          [](const Round::Partial& each) { return each.gain < 100; });
    for (const Round::Partial& partial : partials) {
      if (result_.mended || budget_.is_spent()) return;
      const std::unique_ptr<Workspace> edited = request_.source.edited(text_of(*partial.mutant));
      Candidates next(*edited);
      next.start_build(*edited);
      search(*edited, std::move(next), edit + 1);
    }
  }

  bool confirm(const std::string& text, bool is_divisible) {
    if (!tried_.insert(text).second) return false;
    if (tried_.size() > most_confirmed) {
      budget_.runs = 0;
      return false;
    }
    Confirmer::Verdict verdict = confirmer_.judge(text);
    // A program whose method is too slow for the large tests would use up the limit with every fix.
    if (verdict.was_too_slow) {
      budget_.stopped_runs -= std::min(budget_.stopped_runs, most_stopped_runs / 2);
      return false;
    }
    const bool is_new =
        verdict.failure && std::ranges::count(pool_.cases, *verdict.failure, &PoolCase::input) == 0;
    if (is_new) pool_.add(*verdict.failure);
    if (!verdict.mended) return false;
    result_.mended =
        is_divisible ? confirmer_.minimised(std::move(verdict.mended)) : std::move(verdict.mended);
    return true;
  }

  void add_lead(const Round::Partial& partial) {
    const Outline& outline = request_.source.outline();
    const Edit& edit = partial.mutant->edits.back();
    const std::size_t statement = statement_at(outline, edit.node);
    if (partial.gain < least_gain_of_a_lead || statement == no_index) return;
    const Text what =
        edit.kind == Edit::Kind::replace
            ? say({"A small change here", "이곳을 조금 고치면"})
            : say({"Adding code beside this line", "이 줄 앞이나 뒤에 코드를 더하면"});
    result_.leads.push_back(outline.statements[statement].finding(
        Certainty::guess, say({"{0} brings it nearer to the right answers, but not all the way.",
                               "{0} 정답에 가까워지지만, 다 맞지는 않습니다."},
                              what)));
  }

  const RepairRequest& request_;
  Pool pool_;
  Budget budget_;
  Confirmer confirmer_;
  std::set<std::string> tried_;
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

Repair repair(const RepairRequest& request, Candidates candidates) {
  return Search(request).run(std::move(candidates));
}

}  // namespace dicegrid
