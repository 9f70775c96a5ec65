#include "steps/watched.hpp"

#include <fmt/format.h>

#include "problems/problem.hpp"
#include "steps/code.hpp"
#include "steps/evidence.hpp"

namespace dicegrid {
namespace {

/// The first variable that holds this side of the board in every run.
std::string side_in(const Evidence& evidence, int (Board::*side)() const) {
  for (std::size_t at = 0; at < evidence.locations().size(); ++at) {
    const auto holds_it = [&](const Path& path) {
      return path.first_state()[at] == (path.board().*side)() &&
             path.turns->states.back()[at] == path.first_state()[at];
    };
    if (evidence.locations()[at].indices.empty() && std::ranges::all_of(evidence.paths, holds_it)) {
      return evidence.locations()[at].name;
    }
  }
  return {};
}

/// The number that a location mostly holds when the die goes each way. A faulty bounce goes against
/// it now and then.
std::optional<std::array<Value, 4>> numbering_of(const Evidence& evidence, std::size_t location,
                                                 const State* Move::*side) {
  std::array<std::map<Value, std::size_t>, 4> counts;
  std::size_t moves = 0;
  for (const Path& path : evidence.paths) {
    for (const Move& move : path.moves) {
      if (move.is_cut || move.before == nullptr || !move.way()) continue;
      if (!evidence.format().has_commands &&
          !path.board().contains(neighbour(move.from, opposite(*move.way())))) {
        continue;
      }

      // A wrong turn may leave any number.
      const Value number = (*(move.*side))[location];
      if (number < 0 || number > 4) continue;
      ++counts.at(index_of(*move.way()))[number];
      ++moves;
    }
  }
  std::array<Value, 4> numbers{};
  std::size_t fitting = 0;
  for (std::size_t way = 0; way < counts.size(); ++way) {
    const auto most =
        std::ranges::max_element(counts.at(way), {}, [](const auto& each) { return each.second; });
    if (most == counts.at(way).end()) return std::nullopt;
    numbers.at(way) = most->first;
    fitting += most->second;
  }
  const bool differ = std::set(numbers.begin(), numbers.end()).size() == numbers.size();
  return differ && 5 * fitting >= 4 * moves ? std::optional(numbers) : std::nullopt;
}

void find_heading(const Evidence& evidence, Watched& watched) {
  for (std::size_t at = 0; at < evidence.locations().size(); ++at) {
    const Location& location = evidence.locations()[at];
    const bool lasts = watched.has_commands || evidence.paths[0].first_state()[at] != unset;
    if (!lasts || !location.indices.empty()) continue;
    auto numbers = numbering_of(evidence, at, &Move::before);
    // A command may be read, or the heading turned, only once the move has begun.
    if (!numbers) numbers = numbering_of(evidence, at, &Move::after);
    if (!numbers) continue;
    watched.heading = location.name;
    watched.headings = *numbers;
    return;
  }
}

/// The element of a table that the heading picks, and that is the step of this coordinate.
std::string step_in(const Evidence& evidence, const Watched& watched, int Position::*coordinate) {
  std::map<std::string, int> fitting;
  const Value lowest = std::ranges::min(watched.headings);
  for (std::size_t at = 0; at < evidence.locations().size(); ++at) {
    const Location& element = evidence.locations()[at];
    for (const Direction way : all_directions) {
      if (element.indices.empty() || element.indices.size() > 2 ||
          evidence.paths[0].first_state()[at] != neighbour({}, way).*coordinate) {
        continue;
      }
      const Value less =
          watched.headings.at(index_of(way)) - static_cast<Value>(element.indices[0]);
      if (less != 0 && (less != 1 || lowest != 1)) continue;
      std::string text = element.array + '[' + watched.heading + (less == 0 ? "]" : " - 1]");
      if (element.indices.size() == 2) text += fmt::format("[{}]", element.indices[1]);
      if (++fitting[text] == 4) return text;
    }
  }
  return {};
}

/// Where the rolls are too wrong to tell the faces, six different first values still do.
std::optional<Faces> faces_as_they_start(const Evidence& evidence) {
  const std::vector<std::size_t>& stored = evidence.variables.stored_faces;
  const Die& start = problem_for(evidence.format().problem).rules.start_faces;
  Faces faces{};
  for (const Face face : all_faces) {
    const auto holds_it = [&](std::size_t at) {
      return evidence.paths[0].first_state()[at] == start[face];
    };
    if (std::ranges::count_if(stored, holds_it) != 1 || start[face] == 0) return std::nullopt;
    faces.holders.at(index_of(face)) = {*std::ranges::find_if(stored, holds_it)};
  }
  return faces;
}

std::array<Statements, 4> statements_by_way(const Evidence& evidence) {
  std::array<Statements, 4> ran;
  for (const Path& path : evidence.paths) {
    for (const Move& move : path.moves) {
      // A faulty bounce may roll another way than it goes.
      if (!move.way() || move.before == nullptr || !path.board().contains(move.to) ||
          !path.board().contains(neighbour(move.from, opposite(*move.way())))) {
        continue;
      }
      for (std::size_t at = move.begin; at < move.end; ++at) {
        ran.at(index_of(*move.way())).insert(path.run().recording.executions[at].statement);
      }
    }
  }
  std::array<Statements, 4> only;
  for (std::size_t way = 0; way < only.size(); ++way) {
    only.at(way) = ran.at(way) - ran.at(way ^ 1U) - ran.at(way ^ 2U) - ran.at(way ^ 3U);
  }
  return only;
}

}  // namespace

Watched watched_in(const Evidence& evidence) {
  Watched watched{evidence.loop, evidence.format().has_commands};
  if (evidence.paths.empty() || evidence.tracking.row == no_index) return watched;
  const std::vector<Location>& locations = evidence.locations();
  const Variables& found = evidence.variables;
  watched.row = locations[evidence.tracking.row].name;
  watched.col = locations[evidence.tracking.col].name;
  watched.origin = evidence.tracking.origin;
  if (found.board) watched.board = locations[found.board->location].array;
  watched.rows = side_in(evidence, &Board::rows);
  watched.cols = side_in(evidence, &Board::cols);
  find_heading(evidence, watched);
  if (!watched.heading.empty()) {
    watched.row_step = step_in(evidence, watched, &Position::row);
    watched.col_step = step_in(evidence, watched, &Position::col);
  }
  watched.only_going = statements_by_way(evidence);
  const std::optional<Faces> faces = found.faces ? found.faces : faces_as_they_start(evidence);
  for (std::size_t face = 0; faces && face < all_faces.size(); ++face) {
    const FaceHolder& holder = faces->holders.at(face);
    watched.faces.at(face) = (holder.is_opposite ? "7 - " : "") + locations[holder.location].name;
  }
  return watched;
}

}  // namespace dicegrid
