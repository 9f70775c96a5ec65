#include "steps/faces.hpp"

#include <algorithm>

#include "problems/problem.hpp"
#include "steps/evidence.hpp"

namespace dicegrid {
namespace {

// The search for a labelling takes time with the fourth power of this.
constexpr std::size_t most_holders = 28;
// These only choose between labellings that roll equally well.
constexpr double weight_of_a_use = 0.3;
constexpr double weight_of_a_start = 0.02;

using Rates = std::vector<std::vector<double>>;

/// By direction: for each holder, how often it ends a roll with the number that another began with.
std::array<Rates, 4> rates_of(const std::vector<FaceHolder>& holders,
                              const std::vector<Roll>& rolls) {
  std::array<Rates, 4> rates;
  rates.fill(Rates(holders.size(), std::vector<double>(holders.size())));
  for (std::size_t source = 0; source < holders.size(); ++source) {
    std::array<double, 4> counts{};
    for (const Roll& roll : rolls) {
      // Most faces of 14499 are 0 at first, and would all seem to follow each other.
      const Value moved = holders[source].in(*roll.move->before);
      if (moved == 0) continue;
      ++counts.at(index_of(roll.way));
      for (std::size_t target = 0; target < holders.size(); ++target) {
        if (holders[target].in(*roll.move->after) == moved) {
          ++rates.at(index_of(roll.way))[target][source];
        }
      }
    }
    for (std::size_t way = 0; way < 4; ++way) {
      for (auto& row : rates.at(way)) row[source] /= std::max(counts.at(way), 1.0);
    }
  }
  return rates;
}

/// How well a holder suits each face by itself: by its use, and by its first value.
std::array<double, 6> fitness_of(const FaceHolder& holder, const Evidence& evidence,
                                 const std::vector<Roll>& rolls) {
  std::array<double, 6> fitness{};
  const Die& start = problem_for(evidence.format().problem).rules.start_faces;
  for (const Face face : all_faces) {
    if (holder.in(evidence.paths[0].first_state()) == start[face]) {
      fitness.at(index_of(face)) = weight_of_a_start;
    }
  }
  const double share = weight_of_a_use / static_cast<double>(rolls.size());
  for (const Roll& roll : rolls) {
    const Value value = holder.in(*roll.move->after);
    if (value == roll.move->top) fitness[index_of(Face::top)] += share;
    if (value == roll.move->bottom || (value != 0 && value == roll.taken)) {
      fitness[index_of(Face::bottom)] += 2 * share;
    }
  }
  return fitness;
}

/// The top and the bottom take part in every roll. Once they are chosen, each pair of sides can be
/// chosen by itself.
Faces best_labelling(const std::vector<FaceHolder>& holders, const Evidence& evidence,
                     const std::vector<Roll>& rolls) {
  const std::array<Rates, 4> rates = rates_of(holders, rolls);
  std::vector<std::array<double, 6>> fitness;
  fitness.reserve(holders.size());
  for (const FaceHolder& holder : holders) fitness.push_back(fitness_of(holder, evidence, rolls));
  const std::size_t count = holders.size();
  const auto choose_sides = [&](std::size_t top, std::size_t bottom, Direction way, Faces& faces) {
    const Rates& ahead = rates.at(index_of(way));
    const Rates& behind = rates.at(index_of(opposite(way)));
    const auto stays = [&](std::size_t side) {
      return rates.at(index_of(clockwise(way)))[side][side] +
             rates.at(index_of(counter_clockwise(way)))[side][side];
    };
    const std::size_t face = index_of(face_towards(way));
    double best = -1;
    for (std::size_t front = 0; front < count; ++front) {
      for (std::size_t back = 0; back < count; ++back) {
        if (front == back || front == top || front == bottom || back == top || back == bottom) {
          continue;
        }
        const double score = ahead[front][top] + ahead[bottom][front] + ahead[back][bottom] +
                             ahead[top][back] + behind[top][front] + behind[front][bottom] +
                             behind[bottom][back] + behind[back][top] + stays(front) + stays(back) +
                             fitness[front].at(face) + fitness[back].at(face ^ 1U);
        if (score <= best) continue;
        best = score;
        faces.holders.at(face) = holders[front];
        faces.holders.at(face ^ 1U) = holders[back];
      }
    }
    return best;
  };
  std::pair<double, Faces> best{-1, {}};
  for (std::size_t top = 0; top < count; ++top) {
    for (std::size_t bottom = 0; bottom < count; ++bottom) {
      if (top == bottom) continue;
      Faces faces{{{holders[top], holders[bottom]}}};
      const double score = choose_sides(top, bottom, Direction::east, faces) +
                           choose_sides(top, bottom, Direction::north, faces) + fitness[top][0] +
                           fitness[bottom][1];
      if (score > best.first) best = {score, faces};
    }
  }
  return best.second;
}

/// Those in which every roll is right, and some changed the die.
std::set<Direction> right_ways(const Faces& faces, const std::vector<Roll>& rolls) {
  std::set<Direction> ways;
  for (const Roll& roll : rolls) {
    if (roll.right(faces) != faces.in(*roll.move->before)) ways.insert(roll.way);
  }
  for (const Roll& roll : rolls) {
    if (!roll.is_right(faces)) ways.erase(roll.way);
  }
  return ways;
}

/// The numbers that start alike in every run, are no position, and have their highest value in this
/// range.
std::vector<std::size_t> numbers_that_reach(const Evidence& evidence, Value least, Value most) {
  std::vector<std::size_t> found;
  for (std::size_t at = 0; at < evidence.locations().size(); ++at) {
    std::set<Value> starts;
    std::set<Value> values;
    // A copy of the row or of the column is no face.
    std::array<bool, 2> is_a_place{true, true};
    for (const Path& path : evidence.paths) {
      starts.insert(path.first_state()[at]);
      for (const Move& move : path.moves) {
        if (move.is_cut || !path.board().contains(move.to)) continue;
        const Value value = (*move.after)[at];
        values.insert(value);
        is_a_place[0] &= value - evidence.tracking.origin == move.to.row;
        is_a_place[1] &= value - evidence.tracking.origin == move.to.col;
      }
    }
    // A face may be given no value at all.
    std::erase_if(values, is_filler);
    if (starts.size() == 1 && *starts.begin() != unset && values.size() >= 2 &&
        *values.begin() >= 0 && *values.rbegin() >= least && *values.rbegin() <= most &&
        !is_a_place[0] && !is_a_place[1]) {
      found.push_back(at);
    }
  }
  return found;
}

/// In 14499 the faces may stay where they are, with one number to say which is down. The name of
/// that number, if the next always follows from it and the direction, as no real die's does.
std::optional<std::string> only_index_kept(const Evidence& evidence) {
  const std::vector<std::size_t>& faces = evidence.variables.stored_faces;
  std::vector<std::size_t> indices = numbers_that_reach(evidence, 5, 6);
  std::erase_if(indices,
                [&](std::size_t at) { return evidence.locations()[at].indices.size() > 1; });
  if (indices.size() != 1) return std::nullopt;
  std::map<std::pair<Value, Direction>, Value> next;
  std::size_t repeats = 0;
  for (const Path& path : evidence.paths) {
    for (const Move& move : path.moves) {
      if (!move.top || !move.way() || move.before == nullptr || move.meets_an_edge) continue;
      const auto changes = [&](std::size_t at) {
        return (*move.before)[at] != (*move.after)[at] && !evidence.locations()[at].indices.empty();
      };
      const Value after = (*move.after)[indices[0]];
      const auto [known, is_new] =
          next.emplace(std::pair((*move.before)[indices[0]], *move.way()), after);
      if (known->second != after || std::ranges::count_if(faces, changes) > 1) return std::nullopt;
      repeats += static_cast<std::size_t>(!is_new);
    }
  }
  return repeats < 20 ? std::nullopt : std::optional(evidence.locations()[indices[0]].name);
}

/// All that the next face could follow from.
std::vector<Value> state_before(const Evidence& evidence, const Move& move) {
  const std::vector<std::size_t>& kept = evidence.variables.stored_faces;
  std::vector key{static_cast<Value>(*move.way())};
  for (const std::size_t location : kept) key.push_back((*move.before)[location]);
  if (move.top && evidence.variables.board) {
    key.push_back(evidence.variables.board->at(*move.before, move.to));
  }
  return key;
}

/// The name of all that the program keeps of its die, if that is too little: the face that it shows
/// always follows from one or two numbers, and no real die's does.
std::optional<std::string> all_that_is_kept(const Evidence& evidence) {
  const std::vector<std::size_t>& kept = evidence.variables.stored_faces;
  // An array may have more faces, which a faulty roll never fills.
  const auto is_an_element = [&](std::size_t at) {
    return !evidence.locations()[at].indices.empty();
  };
  if (kept.empty() || kept.size() > 2 || std::ranges::any_of(kept, is_an_element)) {
    return std::nullopt;
  }
  std::map<std::vector<Value>, Value> shown;
  std::size_t repeats = 0;
  for (const Path& path : evidence.paths) {
    for (const Move& move : path.moves) {
      const std::optional<Value> face = move.top ? move.top : move.bottom;
      if (!face || !move.way() || move.before == nullptr || move.meets_an_edge) continue;
      // Two faces that meet at an edge are enough, so a second must be the first or its opposite.
      const Value first = (*move.after)[kept.front()];
      const Value second = (*move.after)[kept.back()];
      if (!move.top && first != second && first + second != 7) return std::nullopt;
      const std::vector<Value> key = state_before(evidence, move);
      const auto [known, is_new] = shown.emplace(key, *face);
      if (known->second != *face) return std::nullopt;
      repeats += static_cast<std::size_t>(!is_new);
    }
  }
  if (repeats < 20) return std::nullopt;
  const std::string& first = evidence.locations()[kept[0]].name;
  return kept.size() == 1 ? first : first + ", " + evidence.locations()[kept[1]].name;
}

}  // namespace

Die Faces::in(const State& state) const {
  Die die;
  for (const Face face : all_faces) {
    const Value value = holders.at(index_of(face)).in(state);
    die[face] = value >= 0 && value <= max_cell_number ? static_cast<std::uint8_t>(value) : unknown;
  }
  return die;
}

Faces Faces::mirrored(Face face) const {
  Faces other = *this;
  std::swap(other.holders.at(index_of(face)), other.holders.at(index_of(opposite(face))));
  return other;
}

Face first_difference(const Die& seen, const Die& right) {
  for (const Face face : all_faces) {
    if (seen[Face::bottom] == right[Face::bottom] && seen[face] != right[face]) return face;
  }
  return Face::bottom;
}

Die Roll::right(const Faces& faces) const { return faces.in(*move->before).rolled(way); }

bool Roll::is_right(const Faces& faces) const {
  const Die seen = faces.in(*move->after);
  Die wanted = right(faces);
  // What the bottom takes from the board is the exchange's doing.
  if (taken.value_or(0) != 0 && seen[Face::bottom] != 0) wanted[Face::bottom] = seen[Face::bottom];
  const auto differing = std::ranges::mismatch(wanted.faces, seen.faces);
  if (differing.in1 != wanted.faces.end() && taken == *differing.in2) {
    *differing.in1 = *differing.in2;
  }
  return wanted == seen;
}

std::vector<std::size_t> possible_faces(const Evidence& evidence) {
  const bool has_commands = evidence.format().has_commands;
  // A heading or a position never gets this high.
  std::vector<std::size_t> found =
      numbers_that_reach(evidence, has_commands ? 7 : 5, has_commands ? 9 : 7);
  // A search's queue holds small numbers too, but starts empty.
  const auto is_empty = [&](std::size_t at) { return evidence.paths[0].first_state()[at] == 0; };
  if (!has_commands && !std::ranges::all_of(found, is_empty)) std::erase_if(found, is_empty);
  found.resize(std::min(found.size(), most_holders));
  return found;
}

std::optional<Faces> label_faces(const Evidence& evidence, const std::vector<Roll>& rolls) {
  std::vector<FaceHolder> holders;
  for (const bool is_opposite : {false, true}) {
    if (is_opposite && (evidence.format().has_commands || holders.size() > most_holders / 2)) break;
    for (const std::size_t location : evidence.variables.stored_faces) {
      holders.push_back({location, is_opposite});
    }
    if (holders.size() < all_faces.size() || rolls.empty()) continue;
    const Faces faces = best_labelling(holders, evidence, rolls);
    const auto is_unique = [&](const FaceHolder& each) {
      return std::ranges::count(faces.holders, each) == 1;
    };
    if (right_ways(faces, rolls).size() >= 2 && std::ranges::all_of(faces.holders, is_unique)) {
      return faces;
    }
  }
  return std::nullopt;
}

std::set<Direction> judge_rolls(Evidence& evidence, const Faces& faces,
                                const std::vector<Roll>& rolls) {
  for (const Roll& roll : rolls) {
    if (roll.is_right(faces)) continue;
    const Die seen = faces.in(*roll.move->after);
    Die right = roll.right(faces);
    if (roll.taken.value_or(0) != 0 && seen[Face::bottom] != 0) {
      right[Face::bottom] = seen[Face::bottom];
    }
    const Face face = first_difference(seen, right);
    const FaceHolder& holder = faces.holders.at(index_of(face));
    Fault& fault = evidence.blame(
        RuleStep::roll, Aspect::die, *roll.path, roll.move->number,
        say({"Rolling {0} in {1} leaves {2} on the {3} face ({4}). It should be {5}.",
             "{1}에서 {0}으로 굴린 뒤 {3}({4})에 {2}이(가) 옵니다. 올바른 값은 {5}입니다."},
            words_for(roll.way), move_text(roll.move->number), holder.in(*roll.move->after),
            words_for(face),
            (holder.is_opposite ? "7 - " : "") + evidence.locations()[holder.location].name,
            right[face]));
    fault.mistake = "wrong-roll";
    fault.way = roll.way;
    fault.die = right;
  }
  std::set<Direction> ways = right_ways(faces, rolls);
  for (const Roll& roll : rolls) {
    if (ways.contains(roll.way)) evidence.passes[RuleStep::roll].push_back(roll.move);
  }
  return ways;
}

void blame_shown_face(Evidence& evidence, const Path& path, const Move& move, const Die& right) {
  const Text when = move_text(move.number);
  Text text =
      move.top
          ? say({"In {0} it prints {1}. A die that rolls the same way has {2} on top.",
                 "{0}에서 {1}을(를) 출력합니다. 같은 길로 굴린 주사위의 윗면은 {2}입니다."},
                when, *move.top, right[Face::top])
          : say({"In {0} it takes the bottom face to be {1}. A die that rolls the same way has {2} there.",
                 "{0}에서 바닥면을 {1}(으)로 봅니다. 같은 길로 굴린 주사위의 바닥면은 {2}입니다."},
                when, move.bottom.value(), right[Face::bottom]);
  std::optional<std::string> kept = all_that_is_kept(evidence);
  if (!kept && move.top) kept = only_index_kept(evidence);
  if (kept) {
    text =
        say({"All that it keeps of how the die lies is {0}, and that cannot work: with one face down, the die can still be turned four ways. ",
             "주사위가 놓인 모양을 {0} 값만으로 기억하는데, 이 방법으로는 풀 수 없습니다. 바닥면이 같아도 주사위는 네 가지 방향으로 놓일 수 있기 때문입니다. "},
            *kept) +
        text;
  }
  Fault& fault = evidence.blame(RuleStep::roll, Aspect::die, path, move.number, text);
  fault.mistake = kept ? "bottom-face-alone" : "";
  fault.die = right;
}

}  // namespace dicegrid
