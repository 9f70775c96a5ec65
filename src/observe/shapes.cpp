#include "observe/shapes.hpp"

#include <algorithm>
#include <set>

namespace dicegrid {
namespace {

using Sightings = std::vector<std::pair<Value, Direction>>;

/// The direction that each of a variable's values stands for, if nearly all sightings agree on one.
std::optional<Binding> numbering(const Sightings& seen, Binding binding) {
  std::set<Value> values;
  for (const auto& [value, way] : seen) values.insert(value);
  // Four headings and a stray -1 need no wrapping.
  binding.wraps = values.size() > 5;
  std::map<Value, std::map<Direction, std::size_t>> votes;
  for (const auto& [value, way] : seen) ++votes[binding.wraps ? (value % 4 + 4) % 4 : value][way];
  std::size_t fitting = 0;
  std::map<Direction, Value> numbers;
  for (const auto& [value, counts] : votes) {
    const auto most =
        std::ranges::max_element(counts, {}, &std::pair<const Direction, std::size_t>::second);
    // Python's -1 is its 3. Any other two that go one way leave it unknown what each is for.
    if (value == unset || (value - numbers.emplace(most->first, value).first->second) % 4 != 0) {
      return std::nullopt;
    }
    binding.headings[value] = most->first;
    fitting += most->second;
  }
  return numbers.size() >= 3 && 10 * fitting >= 9 * seen.size() ? std::optional(binding)
                                                                : std::nullopt;
}

}  // namespace

Shapes::Shapes(const std::vector<Location>& locations, const std::vector<Moves>& cases)
    : locations_(locations), cases_(cases) {
  for (std::size_t location = 0; location < locations.size(); ++location) {
    const std::vector<std::size_t>& at = locations[location].indices;
    const auto moves_in = [&](const Moves& moves) {
      return std::ranges::any_of(moves.states, [&](const State& state) {
        return state[location] != moves.states.back()[location];
      });
    };
    if (std::ranges::any_of(cases, moves_in)) {
      (at.size() > 1 ? moving_in_tables_ : moving_).push_back(location);
    }
    if (at.empty() || at.size() > 2) continue;
    Table& rows =
        (at.size() == 2 ? tables_
                        : lists_)[{locations[location].variable, locations[location].array}];
    const std::size_t row = at.size() == 2 ? at[0] : 0;
    rows.resize(std::max(rows.size(), row + 1));
    rows[row].resize(std::max(rows[row].size(), at.back() + 1), no_index);
    rows[row][at.back()] = location;
  }
}

std::vector<Binding> Shapes::for_role(Role role, const Bindings& found) const {
  std::vector<Binding> shapes;
  if (is_face(role)) add_faces(shapes);
  for (const Phase phase : {Phase::after_move, Phase::lagging, Phase::leading}) {
    if (role == Role::heading) add_headings(phase, found, shapes);
    const bool is_of_the_search = role == Role::visited || role == Role::region;
    if (is_face(role) || role == Role::heading || phase == Phase::leading ||
        (is_of_the_search && phase == Phase::lagging)) {
      continue;
    }
    for (const Value offset : {0, 1}) {
      if (is_table(role)) {
        for (const auto& [name, table] : tables_) {
          shapes.push_back({table.back().back(), offset, phase, table});
        }
      } else if (offset == 0 || role <= Role::col) {
        for (const std::size_t location : moving_) shapes.push_back({location, offset, phase});
      }
    }
  }
  return shapes;
}

void Shapes::add_faces(std::vector<Binding>& shapes) const {
  const bool has_commands = !cases_[0].run->input.commands.empty();
  std::vector<std::size_t> places = moving_;
  places.insert(places.end(), moving_in_tables_.begin(), moving_in_tables_.end());
  for (const std::size_t place : places) shapes.push_back({place});
  for (const std::size_t place : places) {
    shapes.push_back(has_commands ? Binding{place, 0, Phase::lagging} : Binding{place, -1});
    // Some programs keep the numbers still, and roll indices into them.
    for (const auto& [name, list] : lists_) {
      if (list[0].size() >= all_faces.size() && name.first != locations_[place].variable) {
        shapes.push_back({place, 0, Phase::after_move, list});
      }
    }
  }
}

/// A numbering is learnt from moves after which the program went where the rules do.
void Shapes::add_headings(Phase phase, const Bindings& found, std::vector<Binding>& shapes) const {
  if (!found.contains(Role::row) || !found.contains(Role::col)) return;
  std::vector<std::pair<const State*, Direction>> ways;
  for (const Moves& moves : cases_) {
    const auto is_right = [&](Role role, std::size_t move) {
      const Binding& binding = found.at(role);
      return right_value(role, binding.phase, moves, move) ==
             seen_value(role, binding, moves, move);
    };
    for (std::size_t move = moves.first;
         move + 1 < moves.states.size() && is_right(Role::row, move + 1) &&
         is_right(Role::col, move + 1);
         ++move) {
      const std::optional<Value> way = right_value(Role::heading, phase, moves, move);
      if (way) ways.emplace_back(&moves.states[move], static_cast<Direction>(*way));
    }
  }
  for (const std::size_t location : moving_) {
    Sightings seen;
    seen.reserve(ways.size());
    for (const auto& [state, way] : ways) seen.emplace_back((*state)[location], way);
    if (std::optional<Binding> binding = numbering(seen, {location, 0, phase})) {
      shapes.push_back(std::move(*binding));
    }
  }
}

}  // namespace dicegrid
