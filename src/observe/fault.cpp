#include "observe/fault.hpp"

#include <algorithm>

#include "core/names.hpp"
#include "core/say.hpp"

namespace dicegrid {
namespace {

Text with_way(const std::string& value, Value heading) {
  return to_text(value + " (") + words_for(static_cast<Direction>(heading)) + to_text(")");
}

/// With the program's own number for it, if it has just one.
Text heading_text(const Binding& binding, Value heading, const RecordingReader& reader) {
  std::vector<Value> numbers;
  for (const auto& [raw, direction] : binding.headings) {
    if (static_cast<Value>(direction) == heading && !binding.wraps) numbers.push_back(raw);
  }
  return numbers.size() == 1 ? with_way(reader.text_of(numbers[0]), heading)
                             : words_for(static_cast<Direction>(heading));
}

bool has_value(std::size_t location, const State& state) {
  return location != no_index && state[location] != unset && !is_filler(state[location]);
}

void add_wrong_cells(const Binding& binding, const Moves& moves, const RecordingReader& reader,
                     Fault& fault) {
  const Board& board = right_board(binding.phase, moves, fault.move);
  const State& state = moves.states[fault.move];
  for (int index = 0; index < board.rows() * board.cols(); ++index) {
    const Position at{index / board.cols(), index % board.cols()};
    const std::size_t location = binding.cell(at);
    if (!has_value(location, state) || state[location] == board[at]) continue;
    fault.values.push_back({Role::board, location, reader.locations()[location].name,
                            to_text(reader.text_of(state[location])), to_text(board[at])});
  }
}

void add_if_wrong(Role role, const Binding& binding, const Moves& moves,
                  const RecordingReader& reader, Fault& fault) {
  const std::optional<Value> right = right_value(role, binding.phase, moves, fault.move);
  const Value seen = seen_value(role, binding, moves, fault.move);
  // Marks that are left over, or cleared early, do no harm unless the count is wrong too.
  if (!right || seen == *right || role == Role::visited) return;
  if (role == Role::board) return add_wrong_cells(binding, moves, reader, fault);
  const State& state = moves.states[fault.move];
  const std::size_t holder = binding.holder(state);
  if (!has_value(holder, state)) return;
  WrongValue wrong{role, binding.location, name_of(role, binding, reader.locations()),
                   to_text(reader.text_of(state[holder])), to_text(*right + binding.offset)};
  if (role == Role::heading) {
    // If the program was never seen to go that way, its number for it is unknown.
    const auto is_right = [&](const auto& each) {
      return static_cast<Value>(each.second) == *right;
    };
    if (seen == unset && std::ranges::none_of(binding.headings, is_right)) return;
    wrong.right = heading_text(binding, *right, reader);
    if (seen != unset) wrong.seen = with_way(wrong.seen.english, seen);
  }
  // A heading that is settled at the top of the loop comes before the move that it steers.
  const bool comes_first = role == Role::heading && binding.phase == Phase::lagging;
  fault.values.insert(comes_first ? fault.values.begin() : fault.values.end(), wrong);
}

}  // namespace

std::optional<Fault> first_fault(const Roles& roles, const Moves& moves,
                                 const RecordingReader& reader) {
  for (std::size_t move = 0; move < moves.states.size(); ++move) {
    Fault fault{move, {}};
    for (const auto& [role, binding] : roles.found) {
      add_if_wrong(role, binding, moves, reader, fault);
    }
    // A count matters only through the total. A program may well keep it for another use.
    const bool is_harmless = roles.has(Role::total) &&
                             std::ranges::count(fault.values, Role::total, &WrongValue::role) == 0;
    // With the die's cell unseen, it may be the right count of another region.
    if (is_harmless || !roles.has(Role::row) || !roles.has(Role::col)) {
      std::erase_if(fault.values,
                    [](const WrongValue& wrong) { return wrong.role == Role::region; });
    }
    if (!fault.values.empty()) return fault;
  }
  return std::nullopt;
}

std::string name_of(Role role, const Binding& binding, const std::vector<Location>& locations) {
  const Location& location = locations[binding.location];
  if (is_table(role)) return location.array;
  return binding.elements.empty()
             ? location.name
             : locations[binding.elements[0].back()].array + '[' + location.name + ']';
}

}  // namespace dicegrid
