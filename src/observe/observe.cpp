#include "observe/observe.hpp"

#include <algorithm>
#include <set>

#include "observe/traced_timeline.hpp"
#include "problems/shared_mistakes.hpp"

namespace dicegrid {
namespace {

/// An explanation, with its rules and the roles under them.
struct Twin {
  Explanation mistakes;
  std::shared_ptr<const Rules> rules;
  Roles roles{};
};

std::vector<Twin> twins_of(const Problem& problem, const Suggestion& suggested) {
  std::vector<Twin> twins;
  if (!suggested.model) return twins;
  twins.push_back({suggested.explanations.empty() ? Explanation() : suggested.explanations[0],
                   suggested.model});
  for (std::size_t at = 1; at < suggested.explanations.size(); ++at) {
    const Explanation& mistakes = suggested.explanations[at];
    twins.push_back({mistakes, rules_with(problem.rules, mistakes, suggested.model->outside)});
  }
  return twins;
}

/// What is printed beside the answer is known without any model.
Suggestion suggestion_of(const std::vector<Twin>& twins, const Suggestion& suggested) {
  if (!suggested.model) return suggested;
  Suggestion upheld{{}, twins.empty() ? nullptr : twins[0].rules};
  for (const Twin& twin : twins) {
    if (!twin.mistakes.empty()) upheld.explanations.push_back(twin.mistakes);
  }
  const bool prints_more =
      !suggested.explanations.empty() && suggested.explanations[0][0].id == debug_output().id;
  if (twins.empty() && prints_more) upheld.explanations = {{debug_output()}};
  return upheld;
}

/// A twin goes if variables whose roles are known part from it in more than the odd run.
void drop_contradicted(std::vector<Twin>& twins, const Roles& roles, const Traces& traces) {
  std::erase_if(twins, [&](const Twin& twin) {
    return 10 * misfits(roles, *twin.rules, traces.runs, traces.reader.locations().size()) >
           traces.runs.size();
  });
}

Observation seen_with(const Problem& problem, const Traces& traces, Roles roles,
                      Suggestion upheld) {
  Observation seen{std::move(upheld), std::move(roles)};
  const TracedRun* run = traces.counterexample();
  if (run == nullptr || seen.roles.found.empty()) return seen;
  const Rules* model = seen.upheld.model.get();
  const Prediction modelled = model != nullptr ? predict(*model, run->input) : Prediction();
  if (!run->is_faithful && modelled.undefined == Undefined::none) return seen;
  Moves& moves = seen.moves.emplace(
      moves_of(*run, seen.roles.loop, problem.rules, traces.reader.locations().size()));
  if (!run->is_faithful && moves.states.size() > modelled.undefined_move) {
    moves.states.resize(modelled.undefined_move);
    moves.ends.resize(modelled.undefined_move);
  }
  seen.fault = first_fault(seen.roles, moves, traces.reader);
  seen.timeline = timeline_of(seen.roles, moves, seen.fault, traces.reader);
  return seen;
}

std::vector<Moves> moves_in_each_run(const Problem& problem, const Traces& traces,
                                     const Roles& roles) {
  std::vector<Moves> all;
  if (problem.format.has_commands || roles.found.empty()) return all;
  for (const TracedRun& run : traces.runs) {
    all.push_back(moves_of(run, roles.loop, problem.rules, traces.reader.locations().size()));
  }
  std::erase_if(all, [](const Moves& each) { return each.states.size() < 2 || each.first != 0; });
  return all;
}

/// The locations that start alike in every run, change, stay within 0 and 7, and have no
/// role but a face's. A heading never reaches 5.
std::vector<std::size_t> likely_faces(const std::vector<Moves>& all, const Roles& roles) {
  std::vector<std::size_t> faces;
  for (std::size_t at = 0; !all.empty() && at < all[0].states[0].size(); ++at) {
    std::set<Value> starts;
    std::set<Value> values;
    for (const Moves& each : all) {
      starts.insert(each.states[0][at]);
      for (const State& state : each.states) values.insert(state[at]);
    }
    const bool has_a_role = std::ranges::any_of(roles.found, [&](const auto& each) {
      return !is_face(each.first) && each.second.location == at;
    });
    if (!has_a_role && starts.size() == 1 && values.size() > 1 && *values.begin() >= 0 &&
        *values.rbegin() >= 5 && *values.rbegin() <= 7) {
      faces.push_back(at);
    }
  }
  return faces;
}

/// No model can follow a die of one face, since each author makes up another table.
bool keeps_one_face(const std::vector<Moves>& all, std::vector<std::size_t> faces,
                    const std::vector<Location>& locations) {
  // A top face may be kept beside it, and tells no more.
  std::erase_if(faces, [&](std::size_t at) { return all[0].states[0][at] < 2; });
  return faces.size() == 1 && locations[faces[0]].indices.empty() &&
         std::ranges::all_of(all, [&](const Moves& each) {
           return each.states[0][faces[0]] == 6 &&
                  each.states[1][faces[0]] == each.scenes[1].step.die[Face::bottom];
         });
}

/// Such a fix has found nothing wrong with the test for the edge.
bool only_sets_the_heading(const Alignment& alignment, const Roles& roles,
                           const RecordingReader& reader) {
  if (!roles.has(Role::heading) || includes(alignment.statements, no_index)) return false;
  const Uses heading{reader.locations()[roles.found.at(Role::heading).location].variable};
  for (std::size_t at = 0; at < alignment.is_kept.size(); ++at) {
    const bool is_changed = !alignment.is_kept[at] || alignment.is_edited[at];
    if (is_changed && reader.outline().statements[at].overwrites != heading) return false;
  }
  return true;
}

}  // namespace

Observation observe(ProblemId id, const Traces& traces, const Suggestion& suggested) {
  const Problem& problem = problem_for(id);
  const std::vector<Location>& locations = traces.reader.locations();
  std::vector<Twin> twins = twins_of(problem, suggested);
  for (Twin& twin : twins) {
    twin.roles = find_roles(problem, *twin.rules, Agreement::exact, traces.runs, locations);
  }
  // Twins often fit equally well, each with the faces in other roles. Only their names can tell.
  std::ranges::stable_sort(twins, std::greater(), [&](const Twin& twin) {
    return std::pair(twin.roles.found.size(), faces_named_as_found(twin.roles, locations));
  });
  Roles roles =
      find_roles(problem, problem.rules, Agreement::until_it_fails, traces.runs, locations);
  // A model that is right follows the variables for longer than the rules do.
  if (!twins.empty() && twins[0].roles.followed >= roles.followed) {
    roles = twins[0].roles;
  } else {
    drop_contradicted(twins, roles, traces);
  }
  Suggestion upheld = suggestion_of(twins, suggested);
  const std::vector<Moves> all = moves_in_each_run(problem, traces, roles);
  std::vector<std::size_t> faces = likely_faces(all, roles);
  const bool has_one_face = upheld.explanations.empty() && keeps_one_face(all, faces, locations);
  if (has_one_face) upheld = {{{bottom_face_alone()}}, nullptr};
  Observation seen = seen_with(problem, traces, std::move(roles), std::move(upheld));
  const auto is_of_a_face = [](const auto& each) { return is_face(each.first); };
  if (has_one_face || std::ranges::none_of(seen.roles.found, is_of_a_face)) {
    seen.stray_faces = std::move(faces);
  }
  return seen;
}

Observation observe(ProblemId id, const Traces& traces, const Suggestion& suggested,
                    const Suggestion& upheld, const Traces& mended, const Alignment& alignment) {
  const Problem& problem = problem_for(id);
  Roles roles =
      find_roles(problem, problem.rules, Agreement::exact, mended.runs, mended.reader.locations());
  if (roles.found.empty() || alignment.statements[roles.loop.statement] == no_index) {
    return {upheld};
  }
  roles.loop.statement = alignment.statements[roles.loop.statement];
  for (auto& [role, binding] : roles.found) {
    for (std::vector<std::size_t>& row : binding.elements) {
      for (std::size_t& cell : row) cell = cell == no_index ? no_index : alignment.locations[cell];
    }
    binding.location = alignment.locations[binding.location];
    // A table is named by any cell that the original has too.
    for (std::size_t row = 0;
         is_table(role) && row < binding.elements.size() && binding.location == no_index; ++row) {
      if (!binding.elements[row].empty()) binding.location = binding.elements[row][0];
    }
    if (is_face(role) && !binding.elements.empty() && binding.elements[0].back() == no_index) {
      binding.location = no_index;
    }
  }
  std::erase_if(roles.found, [](const auto& each) { return each.second.location == no_index; });
  std::vector<Twin> twins = twins_of(problem, suggested);
  drop_contradicted(twins, roles, traces);
  if (only_sets_the_heading(alignment, roles, traces.reader)) {
    std::erase_if(twins,
                  [&](const Twin& twin) { return twin.rules->edges != problem.rules.edges; });
  }
  return seen_with(problem, traces, std::move(roles), suggestion_of(twins, suggested));
}

}  // namespace dicegrid
