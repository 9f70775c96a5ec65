#include "observe/roles.hpp"

#include <algorithm>
#include <set>

#include "core/unicode.hpp"

namespace dicegrid {
namespace {

// Any constant agrees while nothing happens, so a change that is followed counts for more.
constexpr int points_for_a_change = 4;
// A variable that is set afresh in every move, such as nx, only echoes the real one.
constexpr int echo_discount = 4;
// Chance follows fewer changes than this in twenty cases.
constexpr int fewest_changes = 4;

struct Agreement {
  int points = 0;
  int changes = 0;
  /// Cases that agree at the start, that come to differ, and that differ with no harm done.
  int starts = 0;
  int misses = 0;
  int harmless_misses = 0;
};

struct Candidate {
  Role role;
  Reading reading;
  Agreement agreement;
};

Role opposite_face(Role role) { return role_of(all_faces.at(index_of(face_of(role)) ^ 1U)); }

int axes_among(const std::map<Role, Reading>& found) {
  return static_cast<int>(std::ranges::count_if(
      std::array{Role::top, Role::north, Role::east},
      [&](Role role) { return found.contains(role) || found.contains(opposite_face(role)); }));
}

class RoleFinder {
 public:
  RoleFinder(const Outline& outline, const std::vector<Location>& locations,
             const std::vector<TracedRun>& runs, const Rules& rules, MoveLoop loop)
      : locations_(locations), has_commands_(!runs[0].input.commands.empty()), roles_{loop, {}} {
    for (const TracedRun& run : runs) {
      cases_.push_back(moves_of(run, loop, rules, locations.size()));
      note_changes(cases_.back());
      note_live_variables(outline, cases_.back());
    }
    for (const Moves& moves : cases_) {
      if (moves.run->passed) unharmed_.insert(&moves);
    }
    for (std::size_t location = 0; location < locations.size(); ++location) note_element(location);
  }

  Roles find() {
    take_position();
    for (const Moves& moves : cases_) {
      if (walks_rightly(moves)) unharmed_.insert(&moves);
    }
    std::vector<Candidate> candidates;
    for (const std::size_t location : moving_) add_faces_and_totals(location, candidates);
    take_best(candidates);
    take_total_by_the_answer(candidates);
    take_board();
    if (!has_commands_) {
      take_heading();
      drop_a_lone_face();
      take_faces_by_their_start(candidates);
    }
    drop_doubtful_faces();
    return std::move(roles_);
  }

 private:
  void note_changes(const Moves& moves) {
    // A caller's view of an object catches up only at the end, and that is no movement.
    const std::size_t end =
        moves.states.size() - (moves.run->finished && moves.states.size() > 3 ? 1 : 0);
    for (std::size_t move = 1; move < end; ++move) {
      for (std::size_t location = 0; location < locations_.size(); ++location) {
        const Value before = moves.states[move - 1][location];
        const Value after = moves.states[move][location];
        if (before == after || moves.states[0][location] == unset) continue;
        moving_.insert(location);
        if (after < before) falling_.insert(location);
      }
    }
  }

  /// A variable is live if some move reads it before writing it.
  void note_live_variables(const Outline& outline, const Moves& moves) {
    // Only then do the parameters carry anything from move to move.
    const bool recurses = std::ranges::any_of(outline.statements, [&](const Statement& each) {
      return each.function == roles_.loop.statement &&
             std::ranges::count(each.calls, outline.statements[each.function].name) != 0;
    });
    const std::vector<Execution>& executions = moves.run->recording.executions;
    for (std::size_t move = 1; move <= moves.ends.size(); ++move) {
      const std::size_t start = moves.start_of(move);
      if (start == executions.size() || executions[start].is_leave) return;
      std::vector<bool> written(outline.variables.size());
      for (std::size_t at = start + (recurses ? 1 : 0); at < moves.end_of(move); ++at) {
        const Statement& statement = outline.statements[executions[at].statement];
        for (const Use& use : statement.reads) {
          if (!written[use.variable]) live_.insert(use.variable);
        }
        for (const Use& use : statement.writes) {
          written[use.variable] = true;
          if (statement.kind == Statement::Kind::loop) counters_.insert(use.variable);
        }
      }
    }
  }

  void note_element(std::size_t location) {
    const Location& element = locations_[location];
    const std::vector<std::size_t>& at = element.indices;
    if (at.empty() || at.size() > 2) return;
    auto& rows = (at.size() == 2 ? boards_ : lists_)[{element.variable, element.array}];
    const std::size_t row = at.size() == 2 ? at[0] : 0;
    rows.resize(std::max(rows.size(), row + 1));
    rows[row].resize(std::max(rows[row].size(), at.back() + 1), no_index);
    rows[row][at.back()] = location;
  }

  void take_position() {
    std::vector<Candidate> candidates;
    for (std::size_t location = 0; location < locations_.size(); ++location) {
      if (moving_.contains(location) || (has_commands_ && is_live(location))) {
        add_positions(location, candidates);
      }
    }
    take_best(candidates);
    if (roles_.found.size() != 1) return;
    // A row and a column may be swapped, but one alone that starts wrong is something else.
    roles_ = {roles_.loop, {}};
    std::erase_if(candidates, [&](const Candidate& each) { return !starts_right(each); });
    take_best(candidates);
  }

  [[nodiscard]] bool is_live(std::size_t location) const {
    return live_.contains(locations_[location].variable);
  }

  [[nodiscard]] bool is_in_a_table(std::size_t location) const {
    return locations_[location].indices.size() > 1;
  }

  [[nodiscard]] bool starts_right(const Candidate& candidate) const {
    return candidate.agreement.starts >= std::ssize(cases_) - 1;
  }

  /// A total that is never right is still what the program prints.
  void take_total_by_the_answer(const std::vector<Candidate>& candidates) {
    for (const Candidate& candidate : candidates) {
      const auto is_printed = [&](const Moves& moves) {
        return !moves.states.empty() && moves.run->answer > 0 &&
               moves.states.back()[candidate.reading.location] == moves.run->answer;
      };
      if (candidate.role == Role::total && candidate.reading.phase == Phase::after_move &&
          is_free(candidate) && starts_right(candidate) &&
          2 * std::ranges::count_if(cases_, is_printed) > std::ssize(cases_)) {
        take(candidate);
      }
    }
  }

  void take_board() {
    const auto bottom = roles_.found.find(Role::bottom);
    std::vector<Candidate> candidates;
    for (const Phase phase : {Phase::after_move, Phase::lagging}) {
      // One exchange changes both.
      if (bottom != roles_.found.end() && bottom->second.phase != phase) continue;
      for (const auto& [name, board] : boards_) {
        for (const Value padding : {0, 1}) {
          add(Role::board, {board.back().back(), padding, phase, board}, candidates);
        }
      }
    }
    take_best(candidates);
  }

  void take_heading() {
    if (!roles_.found.contains(Role::row) || !roles_.found.contains(Role::col)) return;
    std::vector<Candidate> candidates;
    for (const Phase phase : {Phase::after_move, Phase::lagging, Phase::leading}) {
      add_headings(phase, candidates);
    }
    // Ties go to the variable that was seen first, whatever its phase.
    std::ranges::stable_sort(candidates, {},
                             [](const Candidate& each) { return each.reading.location; });
    take_best(candidates);
  }

  /// One variable that goes through some of the numbers 1 to 6 is no die, unless it is the bottom.
  void drop_a_lone_face() {
    if (axes_among(roles_.found) >= 2) return;
    std::erase_if(roles_.found, [](const auto& each) {
      return is_face(each.first) && (each.first != Role::bottom || each.second.offset != 0);
    });
  }

  void add_positions(std::size_t location, std::vector<Candidate>& candidates) const {
    // A loop's counter agrees with the column for a move or two, but never goes back.
    if (is_a_count(location, 2)) return;
    // A search of the board starts as the walk does, and so do its marks.
    if (counters_.contains(locations_[location].variable) || is_in_a_table(location)) return;
    for (const Value origin : {0, 1}) {
      for (const Role role : {Role::row, Role::col}) {
        add(role, {location, origin}, candidates);
        // As when each move takes its position from a queue.
        if (has_commands_) add(role, {location, origin, Phase::lagging}, candidates);
      }
    }
  }

  /// Where the die steers, a walk that stays right vouches for it.
  [[nodiscard]] bool walks_rightly(const Moves& moves) const {
    Agreement agreement;
    for (const auto& [role, reading] : roles_.found) measure(role, reading, moves, agreement);
    return !has_commands_ && agreement.starts == 2 && agreement.misses == 0 && moves.run->finished;
  }

  void add_faces_and_totals(std::size_t location, std::vector<Candidate>& candidates) const {
    for (const Phase phase : {Phase::after_move, Phase::lagging}) {
      if (!is_in_a_table(location)) add(Role::total, {location, 0, phase}, candidates);
    }
    for (const Face face : all_faces) {
      add(role_of(face), {location}, candidates);
      add(role_of(face),
          has_commands_ ? Reading{location, 0, Phase::lagging} : Reading{location, -1}, candidates);
      // Some programs keep the numbers still, and roll indices into them.
      for (const auto& [name, list] : lists_) {
        const bool may_hold_numbers = has_commands_ || !moving_.contains(list[0][0]);
        if (list[0].size() >= all_faces.size() && may_hold_numbers &&
            name.first != locations_[location].variable) {
          add(role_of(face), {location, 0, Phase::after_move, list}, candidates);
        }
      }
    }
  }

  /// It never goes down, and always goes up in this move.
  [[nodiscard]] bool is_a_count(std::size_t location, std::size_t move) const {
    return !falling_.contains(location) && std::ranges::all_of(cases_, [&](const Moves& moves) {
      return move >= moves.states.size() ||
             moves.states[move][location] > moves.states[move - 1][location];
    });
  }

  /// The way in which the program's own position went in this move, unless a bounce may hide
  /// the heading that it set out with.
  [[nodiscard]] std::optional<Direction> way_taken(const Moves& moves, std::size_t move,
                                                   Phase phase) const {
    const auto position = [&](std::size_t at) {
      const auto part = [&](Role role) {
        return static_cast<int>(
            std::clamp<Value>(seen_value(role, roles_.found.at(role), moves, at), -9, 99));
      };
      return Position{part(Role::row), part(Role::col)};
    };
    const Position from = position(move - 1);
    for (const Direction way : all_directions) {
      const bool may_have_bounced =
          !moves.run->input.board.contains(neighbour(from, opposite(way)));
      if (neighbour(from, way) == position(move) &&
          (phase != Phase::after_move || !may_have_bounced)) {
        return way;
      }
    }
    return std::nullopt;
  }

  /// A numbering is learnt from where the program went, so it holds even if the turns are wrong.
  void add_headings(Phase phase, std::vector<Candidate>& candidates) const {
    std::vector<std::pair<const State*, Direction>> ways;
    for (const Moves& moves : cases_) {
      for (std::size_t move = 1; move < moves.states.size(); ++move) {
        if (const std::optional<Direction> way = way_taken(moves, move, phase)) {
          ways.emplace_back(&moves.states[phase == Phase::lagging ? move : move - 1], *way);
        }
      }
    }
    for (const std::size_t location : moving_) {
      // In runs that end early, the number of the move foretells the way nearly as well.
      if (is_a_count(location, 1)) continue;
      std::vector<std::pair<Value, Direction>> seen;
      seen.reserve(ways.size());
      for (const auto& [state, way] : ways) seen.emplace_back((*state)[location], way);
      if (const std::optional<Reading> reading = numbering(seen, {location, 0, phase})) {
        add(Role::heading, *reading, candidates);
      }
    }
  }

  static std::optional<Reading> numbering(const std::vector<std::pair<Value, Direction>>& seen,
                                          Reading reading) {
    std::set<Value> values;
    for (const auto& [value, way] : seen) values.insert(value);
    // Four headings and a stray -1 need no wrapping.
    reading.wraps = values.size() > 5;
    std::map<Value, std::map<Direction, std::size_t>, std::greater<>> votes;
    for (const auto& [value, way] : seen) ++votes[reading.wraps ? (value % 4 + 4) % 4 : value][way];
    std::size_t fitting = 0;
    std::map<Direction, Value> numbers;
    for (const auto& [value, counts] : votes) {
      const auto most =
          std::ranges::max_element(counts, {}, &std::pair<const Direction, std::size_t>::second);
      // Python's -1 is its 3, and C's is a stray. Any other two that go one way leave it unknown
      // what each is for.
      const Value first = numbers.emplace(most->first, value).first->second;
      const bool is_another = (value - first) % 4 != 0;
      if (is_another && value < 0) continue;
      if (is_another) return std::nullopt;
      reading.headings[value] = most->first;
      fitting += most->second;
    }
    const bool explains_the_walk = numbers.size() >= 3 && 10 * fitting >= 8 * seen.size();
    return explains_the_walk ? std::optional(reading) : std::nullopt;
  }

  void add(Role role, const Reading& reading, std::vector<Candidate>& candidates) const {
    Agreement agreement;
    for (const Moves& moves : cases_) measure(role, reading, moves, agreement);
    if (agreement.starts == 0) return;
    // A count agrees with a face for a move or two. In short runs, a real face may only go up too.
    if (is_face(role) && agreement.misses != 0 && is_a_count(reading.location, 2)) return;
    if (role <= Role::col && reading.phase == Phase::lagging) {
      // For a move or two, a position that is never updated would pass for one that lags.
      if (agreement.misses != 0) return;
    } else if (!is_live(reading.location)) {
      agreement.points /= echo_discount;
    }
    candidates.push_back({role, reading, agreement});
  }

  void measure(Role role, const Reading& reading, const Moves& moves, Agreement& agreement) const {
    std::optional<Value> before;
    for (std::size_t move = 0; move < moves.states.size(); ++move) {
      const std::optional<Value> right = right_value(role, reading.phase, moves, move);
      if (!right) return;
      if (seen_value(role, reading, moves, move) != *right) {
        ++agreement.misses;
        agreement.harmless_misses += unharmed_.contains(&moves) ? 1 : 0;
        return;
      }
      const bool changed = before && before != right;
      agreement.starts += move == 0 ? 1 : 0;
      agreement.changes += changed ? 1 : 0;
      agreement.points += changed ? points_for_a_change : 1;
      before = right;
    }
  }

  /// A face that is mostly wrong to no ill effect is probably something else.
  [[nodiscard]] static bool is_harmlessly_wrong(const Agreement& agreement) {
    return agreement.harmless_misses >= 3 && 2 * agreement.harmless_misses > agreement.misses &&
           agreement.changes < 2 * agreement.misses;
  }

  [[nodiscard]] bool is_trusted(const Candidate& candidate) const {
    const Agreement& agreement = candidate.agreement;
    // A whole board does not agree by chance, and a heading has been tested against the walk.
    if (candidate.role == Role::board) {
      return 3L * agreement.starts >= std::ssize(cases_) &&
             (agreement.changes >= fewest_changes || !is_harmlessly_wrong(agreement));
    }
    if (candidate.role <= Role::col) {
      // Each case of 14499 has a start of its own, and nothing else follows them all.
      const bool is_the_start = has_commands_ && cases_.size() >= 10 && starts_right(candidate) &&
                                is_live(candidate.reading.location);
      const bool does_no_harm =
          agreement.harmless_misses >= 3 && 2 * agreement.harmless_misses > agreement.misses;
      return (agreement.changes >= fewest_changes || is_the_start) && !does_no_harm;
    }
    // The die starts alike in every case of the scoring problems.
    if (is_face(candidate.role) && !has_commands_ && !starts_right(candidate)) return false;
    return candidate.role == Role::heading ||
           (agreement.changes >= fewest_changes &&
            !(is_face(candidate.role) && is_harmlessly_wrong(agreement)));
  }

  [[nodiscard]] bool is_free(const Candidate& candidate) const {
    return std::ranges::none_of(roles_.found, [&](const auto& taken) {
      return taken.first == candidate.role || taken.second.location == candidate.reading.location;
    });
  }

  void take(const Candidate& candidate) {
    roles_.found[candidate.role] = candidate.reading;
    roles_.points += candidate.agreement.points;
  }

  void take_best(std::vector<Candidate>& candidates) {
    std::ranges::stable_sort(candidates, std::greater(),
                             [](const Candidate& each) { return each.agreement.points; });
    for (const Candidate& candidate : candidates) {
      if (is_free(candidate) && is_trusted(candidate) && keeps_company(candidate)) take(candidate);
    }
  }

  /// The faces are all held in one way. One that is not is a copy, or a coincidence.
  [[nodiscard]] bool keeps_company(const Candidate& candidate) const {
    const Reading& reading = candidate.reading;
    return !is_face(candidate.role) || std::ranges::all_of(roles_.found, [&](const auto& taken) {
      const Reading& other = taken.second;
      return !is_face(taken.first) ||
             (other.offset == reading.offset && other.elements == reading.elements);
    });
  }

  /// If the very first roll is wrong, no change is ever followed. Faces are then known by their
  /// first numbers, provided that they are found together.
  void take_faces_by_their_start(const std::vector<Candidate>& candidates) {
    const Roles before = roles_;
    for (const Candidate& candidate : candidates) {
      const Reading& reading = candidate.reading;
      const std::size_t variable = locations_[reading.location].variable;
      if (!is_face(candidate.role) || !is_free(candidate) || !keeps_company(candidate) ||
          reading.offset != 0 || !reading.elements.empty() || !is_live(reading.location) ||
          !starts_right(candidate) || is_harmlessly_wrong(candidate.agreement)) {
        continue;
      }
      const auto other = roles_.found.find(opposite_face(candidate.role));
      if (other == roles_.found.end() || locations_[other->second.location].variable == variable ||
          std::ranges::count_if(roles_.found,
                                [](const auto& each) { return is_face(each.first); }) > 3) {
        take(candidate);
      }
    }
    if (axes_among(roles_.found) < 2) roles_ = before;
  }

  /// A program that rolls indices over still numbers has some that look like faces for a move or
  /// two.
  void drop_doubtful_faces() {
    Agreement all;
    int faces = 0;
    bool are_indices = false;
    for (const auto& [role, reading] : roles_.found) {
      for (std::size_t at = 0; is_face(role) && at < cases_.size(); ++at) {
        measure(role, reading, cases_[at], all);
      }
      faces += is_face(role) ? 1 : 0;
      are_indices |= is_face(role) && !reading.elements.empty();
    }
    const bool is_partial = has_commands_ && faces < 6 && 2L * all.misses > std::ssize(cases_);
    const bool does_no_harm = all.harmless_misses >= 3 && 4 * all.harmless_misses > 3 * all.misses;
    if (is_partial || does_no_harm || (are_indices && faces == 1)) {
      std::erase_if(roles_.found, [](const auto& each) { return is_face(each.first); });
    }
  }

  const std::vector<Location>& locations_;
  bool has_commands_;
  Roles roles_;
  std::vector<Moves> cases_;
  std::set<const Moves*> unharmed_;
  std::set<std::size_t> moving_;
  std::set<std::size_t> falling_;
  std::set<std::size_t> live_;
  /// Variables that the head of a loop sets in the course of a move.
  std::set<std::size_t> counters_;
  /// The locations of each array of one or two dimensions, by its variable and name.
  using Arrays =
      std::map<std::pair<std::size_t, std::string>, std::vector<std::vector<std::size_t>>>;
  Arrays lists_;
  Arrays boards_;
};

}  // namespace

bool Roles::is_complete(bool has_commands) const {
  const auto has = [&](Role role) { return found.contains(role); };
  if (!has(Role::row) || !has(Role::col)) return false;
  if (has_commands) return std::all_of(all_roles.begin(), all_roles.end() - 2, has);
  // Two faces that meet tell the rest of a real die.
  return axes_among(found) >= 2 && has(Role::total) && has(Role::heading);
}

Roles find_roles(const Outline& outline, const std::vector<Location>& locations,
                 const std::vector<TracedRun>& runs, const Rules& rules, const Roles* known) {
  Roles best;
  for (const MoveLoop loop : possible_move_loops(runs)) {
    if (known != nullptr && loop.statement != known->loop.statement) continue;
    Roles roles = RoleFinder(outline, locations, runs, rules, loop).find();
    // A function that each move calls sees the same states as the loop, and less of the move.
    const bool is_loop = outline.statements[loop.statement].kind == Statement::Kind::loop;
    if (is_loop && roles.points != 0) roles.points += roles.points / 16;
    if (roles.points > best.points) best = std::move(roles);
  }
  return best;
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
  for (const auto& [role, reading] : roles.found) {
    if (!is_face(role)) continue;
    std::string name = lower_case(locations[reading.location].name);
    std::erase_if(name, [](char letter) { return letter == '\'' || letter == ']'; });
    name.erase(0, name.find_last_of(".[_") + 1);
    count += static_cast<int>(std::ranges::count(usual_names.at(index_of(face_of(role))), name));
  }
  return count;
}

}  // namespace dicegrid
