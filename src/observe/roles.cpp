#include "observe/roles.hpp"

#include <algorithm>
#include <set>

#include "core/unicode.hpp"
#include "observe/shapes.hpp"

namespace dicegrid {
namespace {

// Every run starts alike, so a counter follows the first change or two in all of them. Only the
// real variable follows this many different ones.
constexpr std::size_t fewest_changes = 5;

struct Fit {
  std::set<std::pair<Value, Value>> changes;
  std::size_t followed = 0;
  /// Runs in which it is wrong at once, wrong at some time, and wrong though the answer is right.
  std::size_t bad_starts = 0;
  std::size_t misses = 0;
  std::size_t harmless_misses = 0;
};

void measure(Role role, const Binding& binding, const Moves& moves, Fit& fit) {
  std::optional<Value> before;
  for (std::size_t move = 0; move < moves.states.size(); ++move) {
    const std::optional<Value> right = right_value(role, binding.phase, moves, move);
    if (!right) continue;
    if (seen_value(role, binding, moves, move) != *right) {
      ++fit.misses;
      fit.bad_starts += move == moves.first ? 1U : 0U;
      fit.harmless_misses += moves.run->passed ? 1U : 0U;
      return;
    }
    // A table starts differently in each run, which tells as much as a change does.
    if (before ? before != right : is_table(role)) {
      fit.changes.emplace(before.value_or(unset), *right);
      ++fit.followed;
    }
    before = right;
  }
}

/// It stops at the first run that rules the binding out.
Fit fit_in(const std::vector<Moves>& cases, Role role, const Binding& binding, Agreement demanded) {
  Fit fit;
  for (const Moves& moves : cases) {
    if ((demanded == Agreement::exact ? fit.misses : fit.bad_starts) != 0) break;
    measure(role, binding, moves, fit);
  }
  return fit;
}

bool passes(Role role, const Fit& fit, Agreement demanded) {
  const auto goes_back = [](const auto& change) { return change.second < change.first; };
  if (fit.changes.size() < fewest_changes) return false;
  if (role <= Role::col && std::ranges::none_of(fit.changes, goes_back)) return false;
  if (demanded == Agreement::exact) return fit.misses == 0;
  // A variable that parts from the rules to no ill effect is held in some way that is not known.
  return fit.bad_starts == 0 && 3 * fit.harmless_misses <= fit.misses;
}

/// A total that is never right is still the number that the program prints.
bool is_the_answer(const Binding& binding, const std::vector<Moves>& cases) {
  std::set<Value> answers;
  for (const Moves& moves : cases) {
    if (!moves.run->finished || moves.states.empty()) continue;
    if (moves.states.back()[binding.location] != moves.run->answer) return false;
    if (moves.first == 0 && moves.states[0][binding.location] != 0) return false;
    answers.insert(moves.run->answer);
  }
  return binding.phase == Phase::after_move && answers.size() >= fewest_changes;
}

/// A location has one role, and the faces are all held in one way.
bool suits(Role role, const Binding& binding, const Bindings& found) {
  return std::ranges::none_of(found, [&](const auto& each) {
    const auto& [other_role, other] = each;
    const bool differs = other.offset != binding.offset || other.elements != binding.elements;
    return other.location == binding.location || (is_face(role) && is_face(other_role) && differs);
  });
}

Roles roles_in(const Problem& problem, MoveLoop loop, Agreement demanded,
               const std::vector<Moves>& cases, const std::vector<Location>& locations) {
  const Shapes shapes(locations, cases);
  Roles roles{loop, {}};
  for (const Role role : problem.roles) {
    std::optional<std::pair<std::size_t, Binding>> best;
    for (Binding& binding : shapes.for_role(role, roles.found)) {
      if (!suits(role, binding, roles.found)) continue;
      const Fit fit = fit_in(cases, role, binding, demanded);
      const bool is_printed =
          role == Role::total && demanded != Agreement::exact && is_the_answer(binding, cases);
      if ((is_printed || passes(role, fit, demanded)) && (!best || fit.followed > best->first)) {
        best.emplace(fit.followed, std::move(binding));
      }
    }
    if (!best) continue;
    roles.followed += best->first;
    roles.found[role] = std::move(best->second);
  }
  return roles;
}

}  // namespace

bool Roles::has_the_die(bool has_commands) const {
  return std::ranges::all_of(all_faces, [&](Face face) {
    return has(role_of(face)) || (!has_commands && has(role_of(all_faces.at(index_of(face) ^ 1U))));
  });
}

Roles find_roles(const Problem& problem, const Rules& rules, Agreement demanded,
                 const std::vector<TracedRun>& runs, const std::vector<Location>& locations) {
  Roles best;
  for (const MoveLoop loop : possible_move_loops(runs)) {
    std::vector<Moves> cases;
    cases.reserve(runs.size());
    for (const TracedRun& run : runs) cases.push_back(moves_of(run, loop, rules, locations.size()));
    Roles roles = roles_in(problem, loop, demanded, cases, locations);
    // A board is found wherever it has been read, and says nothing of the loop.
    const bool moves_anything = roles.found.size() > (roles.has(Role::board) ? 1U : 0U);
    // A function that a loop calls may start in the middle of a move.
    const auto worth = [](const Roles& each) {
      return std::pair(!each.loop.is_a_function, each.followed);
    };
    if (moves_anything && (best.found.empty() || worth(roles) > worth(best))) {
      best = std::move(roles);
    }
  }
  return best;
}

std::size_t misfits(const Roles& roles, const Rules& rules, const std::vector<TracedRun>& runs,
                    std::size_t locations) {
  return static_cast<std::size_t>(std::ranges::count_if(runs, [&](const TracedRun& run) {
    Moves moves = moves_of(run, roles.loop, rules, locations);
    // A model only guesses what a program finds in the move that goes off the board.
    if (const Prediction end = predict(rules, run.input); end.undefined != Undefined::none) {
      moves.scenes.resize(std::min<std::size_t>(moves.scenes.size(), end.undefined_move));
    }
    Fit fit;
    for (const auto& [role, binding] : roles.found) {
      // A model tells a region's size, but not how a search that is wrong arrives at it.
      if (role != Role::visited && role != Role::region) measure(role, binding, moves, fit);
    }
    return fit.misses != 0;
  }));
}

int faces_named_as_found(const Roles& roles, const std::vector<Location>& locations) {
  static const std::array<std::vector<std::string_view>, 6> usual_names{
      {{"top", "up", "u", "t"},
       {"bottom", "down", "bot"},
       {"north", "back", "n"},
       {"south", "front", "s", "f"},
       {"east", "right", "e", "r"},
       {"west", "left", "w", "l"}}};
  int count = 0;
  for (const auto& [role, binding] : roles.found) {
    if (!is_face(role)) continue;
    std::string name = lower_case(locations[binding.location].name);
    std::erase_if(name, [](char letter) { return letter == '\'' || letter == ']'; });
    name.erase(0, name.find_last_of(".[_") + 1);
    count += static_cast<int>(std::ranges::count(usual_names.at(index_of(face_of(role))), name));
  }
  return count;
}

}  // namespace dicegrid
