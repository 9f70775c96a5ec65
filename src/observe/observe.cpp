#include "observe/observe.hpp"

#include <algorithm>

#include "locate/ranking.hpp"
#include "problems/generate.hpp"
#include "problems/problem.hpp"
#include "problems/shared_mistakes.hpp"

namespace dicegrid {
namespace {

// Enough for every roll, edge and turn to be seen several times.
constexpr int tiny_cases = 20;
// The recorders log seven indices, and a counterexample is usually far smaller.
constexpr std::size_t most_cells_traced = 49;
constexpr std::uint64_t most_moves_traced = 60;

std::vector<Case> tiny_cases_for(const Format& format) {
  Random random(1);
  std::vector<Case> cases;
  while (cases.size() < tiny_cases) {
    const int rows = random.between(3, 5);
    // On a square board, from the diagonal, rows and columns can be mixed up without harm.
    const bool is_symmetric = cases.size() % 2 == 0;
    const int cols = is_symmetric ? rows : random.between(3, 5);
    Case input = random_case(format, random, {rows, cols, 6 + random.below(9)});
    if (!is_symmetric || input.start.row == input.start.col) cases.push_back(std::move(input));
  }
  return cases;
}

std::vector<std::string_view> ids_in(const std::vector<Explanation>& explanations) {
  std::vector<std::string_view> ids;
  for (std::size_t at = 0; !explanations.empty() && at < explanations[0].size(); ++at) {
    ids.push_back(explanations[0][at].id);
  }
  return ids;
}

class Inspector {
 public:
  Inspector(const Subject& subject, RunLog& log)
      : subject_(subject),
        log_(log),
        problem_(problem_for(log.problem())),
        reader_(subject.outline),
        result_{subject.explanations} {}

  Inspection run() {
    if (!has_mistake("other-problem")) record();
    if (!runs_.empty()) settle_roles();
    std::vector<Moves> moves;
    moves.reserve(runs_.size());
    for (const TracedRun& each : runs_) moves.push_back(cut(each, roles_, problem_.rules));
    if (has_counterexample_ && !first_fault(roles_, moves[0], reader_)) {
      Moves longer = with_crashed_move(moves[0]);
      if (first_fault(roles_, longer, reader_)) moves[0] = std::move(longer);
    }
    const Moves* shown = has_counterexample_ ? moves.data() : nullptr;
    const std::optional<Fault> fault =
        shown != nullptr ? first_fault(roles_, *shown, reader_) : std::nullopt;
    if (shown != nullptr) {
      result_.observed = observation_of(roles_, *shown, fault, subject_.outline, reader_);
    }
    result_.lines =
        rank_lines({subject_, reader_, roles_, moves, shown, fault, ids_in(result_.explanations)});
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool has_mistake(std::string_view id) const {
    return std::ranges::count(ids_in(result_.explanations), id) != 0;
  }

  [[nodiscard]] Moves cut(const TracedRun& run, const Roles& roles, const Rules& rules) const {
    return moves_of(run, roles.loop, rules, reader_.locations().size());
  }

  void record() {
    const Run& failed = subject_.counterexample;
    const bool is_tiny = failed.input.board.cells().size() <= most_cells_traced &&
                         failed.input.moves <= most_moves_traced;
    // A run that passes a limit is slow, and a traced one ends when its log is full.
    const bool is_slow = passed_a_limit(failed.outcome) && is_tiny;
    if (failed.outcome.ending == Outcome::Ending::asleep) return;
    std::vector<Case> cases = tiny_cases_for(problem_.format);
    log_.allow_runs(cases.size());
    log_.allow_slow_runs(1);
    std::vector<const Run*> originals = is_slow ? std::vector<const Run*>() : log_.run(cases);
    if (is_tiny) originals.insert(originals.begin(), &failed);
    std::vector<std::string> texts;
    texts.reserve(originals.size());
    for (const Run* each : originals) texts.push_back(to_input_text(each->input));

    // Only now, so that the runs above are made while it builds.
    Runner* traced = subject_.traced();
    if (traced == nullptr) return;
    const std::vector<Outcome> outcomes = traced->run_all(texts, log_.settings());
    for (std::size_t at = 0; at < outcomes.size(); ++at) {
      const Run& original = *originals[at];
      Recording recording = reader_.read(outcomes[at].errors);
      const bool is_full = recording.running_when_full.has_value();
      const Numbers printed = answer_in(log_.with_answer(outcomes[at]).output, View::everything, 0);
      // In C and C++ a read past an array goes wrong in another way in every build.
      const bool fails_too =
          subject_.copies_objects && original.failed() && printed != original.expected;
      if (recording.executions.empty() ||
          !(is_full || fails_too || behaves_alike(original, outcomes[at]))) {
        continue;
      }
      has_counterexample_ |= &original == &failed;
      const bool shows_the_die =
          std::ssize(original.expected) - std::ranges::count(original.expected, 0) >
          (problem_.format.has_commands ? 1 : 0);
      runs_.push_back({original.input, std::move(recording), outcomes[at].succeeded() && !is_full,
                       !original.failed() && shows_the_die,
                       printed.empty() ? unset : printed.back()});
    }
    if (2 * runs_.size() >= originals.size()) return;
    runs_.clear();
    has_counterexample_ = false;
  }

  /// Once a program has left its board, two builds of it may well differ.
  [[nodiscard]] bool behaves_alike(const Run& original, const Outcome& traced) const {
    return same_result(original.outcome, log_.with_answer(traced)) ||
           (subject_.model != nullptr &&
            predict(*subject_.model, original.input).undefined != Undefined::none);
  }

  struct Reckoning {
    Explanation explanation;
    Roles roles;
    /// Runs in which some variable is not what the explanation says.
    std::size_t misfits = 0;
  };

  [[nodiscard]] Reckoning reckon(const Explanation& explanation, const Rules& rules,
                                 const Roles* known) const {
    Reckoning reckoning{explanation,
                        find_roles(subject_.outline, reader_.locations(), runs_, rules, known)};
    for (const TracedRun& each : runs_) {
      // A model that gets lost has no value for what the program then holds.
      if (predict(rules, each.input).undefined == Undefined::lost) continue;
      reckoning.misfits +=
          first_fault(reckoning.roles, cut(each, reckoning.roles, rules), reader_) ? 1 : 0;
    }
    return reckoning;
  }

  /// A model that is right follows the variables for longer than the rules do, and so finds more.
  void settle_roles() {
    const Reckoning by_rules = reckon({}, problem_.rules, nullptr);
    roles_ = by_rules.roles;
    if (subject_.model == nullptr) return name_by_roles();
    std::vector<Reckoning> all{
        reckon(subject_.explanations.empty() ? Explanation() : subject_.explanations[0],
               *subject_.model, nullptr)};
    const Roles first = all[0].roles;
    for (std::size_t at = 1; at < subject_.explanations.size(); ++at) {
      const Explanation& twin = subject_.explanations[at];
      all.push_back(
          reckon(twin, *rules_with(problem_.rules, twin, subject_.model->outside), &first));
    }
    const auto merit = [&](const Reckoning& each) {
      // Twins often fit equally well, each with the faces in other roles.
      return std::pair(each.misfits <= all[0].misfits && 10 * each.roles.points >= 9 * first.points,
                       faces_named_as_found(each.roles, reader_.locations()) * 1000 -
                           static_cast<int>(each.misfits));
    };
    std::vector<Reckoning> ranked = all;
    std::ranges::stable_sort(ranked, std::greater(), merit);
    const Reckoning& best = ranked[0];
    const bool is_contradicted =
        4 * best.misfits > runs_.size() && by_rules.roles.points > best.roles.points;
    result_.explanations.clear();
    if (is_contradicted) return;
    if (best.roles.points >= by_rules.roles.points || best.misfits == 0) roles_ = best.roles;
    for (const Reckoning& each : ranked) {
      if (!each.explanation.empty()) result_.explanations.push_back(each.explanation);
    }
  }

  /// No model can follow a die of one face, since each author makes up another table.
  void name_by_roles() {
    const auto faces =
        std::ranges::count_if(roles_.found, [](const auto& each) { return is_face(each.first); });
    const auto bottom = roles_.found.find(Role::bottom);
    if (!result_.explanations.empty() || problem_.format.has_commands || faces != 1 ||
        bottom == roles_.found.end()) {
      return;
    }
    if (reader_.locations()[bottom->second.location].indices.empty() && !has_side_faces()) {
      result_.explanations = {{bottom_face_alone()}};
    }
  }

  /// Side faces that are rolled wrongly would still start as 2 or 5 and 3 or 4 in every run.
  [[nodiscard]] bool has_side_faces() const {
    std::vector<Moves> all;
    for (const TracedRun& each : runs_) all.push_back(cut(each, roles_, problem_.rules));
    std::erase_if(all, [](const Moves& each) { return each.states.empty(); });
    for (std::size_t at = 0; at < reader_.locations().size(); ++at) {
      const Value first = all.at(0).states[0][at];
      const auto starts_so = [&](const Moves& each) { return each.states[0][at] == first; };
      const auto changes = [&](const Moves& each) { return each.states.back()[at] != first; };
      if (first >= 2 && first <= 5 && std::ranges::all_of(all, starts_so) &&
          std::ranges::any_of(all, changes)) {
        return true;
      }
    }
    return false;
  }

  const Subject& subject_;
  RunLog& log_;
  const Problem& problem_;
  RecordingReader reader_;
  /// The counterexample comes first, if it could be traced.
  std::vector<TracedRun> runs_;
  bool has_counterexample_ = false;
  Roles roles_;
  Inspection result_;
};

}  // namespace

Inspection inspect(const Subject& subject, RunLog& log) { return Inspector(subject, log).run(); }

}  // namespace dicegrid
