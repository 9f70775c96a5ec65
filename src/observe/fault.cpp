#include "observe/fault.hpp"

#include <algorithm>
#include <set>

#include "core/names.hpp"
#include "core/say.hpp"

namespace dicegrid {
namespace {

constexpr std::array role_keys{"row",  "col",  "top",   "bottom", "north",  "south",
                               "east", "west", "board", "total",  "heading"};

Text words_for_role(Role role) {
  if (is_face(role)) return say({"{0} face", "주사위의 {0}"}, words_for(face_of(role)));
  if (role == Role::row) return say({"row", "행"});
  if (role == Role::col) return say({"column", "열"});
  if (role == Role::board) return say({"board", "지도"});
  return role == Role::total ? say({"total", "점수 합계"}) : say({"heading", "방향"});
}

/// Its name in the JSON, and for people.
std::pair<std::string_view, Text> part_of(Role role) {
  if (is_face(role)) return {"die", say({"die", "주사위"})};
  if (role == Role::board) return {"cell", words_for_role(role)};
  if (role == Role::total) return {"score", words_for_role(role)};
  if (role == Role::heading) return {"heading", words_for_role(role)};
  return {"position", say({"position", "위치"})};
}

std::string name_of(Role role, const Reading& reading, const std::vector<Location>& locations) {
  const Location& location = locations[reading.location];
  if (role == Role::board) return location.array;
  return reading.elements.empty()
             ? location.name
             : locations[reading.elements[0].back()].array + '[' + location.name + ']';
}

Text with_way(const Text& value, Value heading) {
  return value + to_text(" (") + words_for(static_cast<Direction>(heading)) + to_text(")");
}

/// With the program's own number for it, if it has just one.
Text heading_text(const Reading& reading, Value heading, const RecordingReader& reader) {
  std::vector<Value> numbers;
  for (const auto& [raw, direction] : reading.headings) {
    if (static_cast<Value>(direction) == heading && !reading.wraps) numbers.push_back(raw);
  }
  return numbers.size() == 1 ? with_way(to_text(reader.text_of(numbers[0])), heading)
                             : words_for(static_cast<Direction>(heading));
}

void add_wrong_cells(const Reading& reading, const Moves& moves, const RecordingReader& reader,
                     Fault& fault) {
  const Board& board = right_board(reading.phase, moves, fault.move);
  for (int index = 0; index < board.rows() * board.cols(); ++index) {
    const Position at{index / board.cols(), index % board.cols()};
    const std::size_t location = reading.cell(at);
    const Value seen = location == no_index ? unset : moves.states[fault.move][location];
    if (seen == board[at]) continue;
    const std::string name = reader.locations()[reading.location].array + '[' +
                             std::to_string(at.row + reading.offset) + "][" +
                             std::to_string(at.col + reading.offset) + ']';
    const bool is_unchanged =
        location != no_index && fault.move != 0 && moves.states[fault.move - 1][location] == seen;
    fault.values.push_back({Role::board, location, name, to_text(reader.text_of(seen)),
                            to_text(board[at]), is_unchanged});
  }
}

void add_if_wrong(Role role, const Reading& reading, const Moves& moves,
                  const RecordingReader& reader, Fault& fault) {
  const std::optional<Value> right = right_value(role, reading.phase, moves, fault.move);
  const Value seen = seen_value(role, reading, moves, fault.move);
  if (!right || seen == *right) return;
  if (role == Role::board) return add_wrong_cells(reading, moves, reader, fault);
  const State& state = moves.states[fault.move];
  const auto is_right = [&](const auto& each) { return static_cast<Value>(each.second) == *right; };
  // If the program was never seen to go that way, its number for it is unknown.
  if (role == Role::heading && seen == unset && state[reading.location] >= 0 &&
      std::ranges::none_of(reading.headings, is_right)) {
    return;
  }
  const std::size_t holder = reading.holder(state);
  WrongValue wrong{
      role,
      reading.location,
      name_of(role, reading, reader.locations()),
      to_text(reader.text_of(holder == no_index ? unset : state[holder])),
      to_text(*right + reading.offset),
      fault.move != 0 && moves.states[fault.move - 1][reading.location] == state[reading.location]};
  if (role == Role::heading) {
    wrong.right = heading_text(reading, *right, reader);
    if (seen != unset) wrong.seen = with_way(wrong.seen, seen);
  }
  // A heading that is settled at the top of the loop comes before the move that it steers.
  const bool comes_first = role == Role::heading && reading.phase == Phase::lagging;
  fault.values.insert(comes_first ? fault.values.begin() : fault.values.end(), wrong);
}

std::optional<Scene> scene_of(const Roles& roles, const Moves& moves, std::size_t move) {
  const auto seen = [&](Role role, Value lowest, Value highest) -> std::optional<Value> {
    const auto found = roles.found.find(role);
    if (found == roles.found.end() || found->second.phase != Phase::after_move) return std::nullopt;
    const Value value = seen_value(role, found->second, moves, move);
    return value >= lowest && value <= highest ? std::optional(value) : std::nullopt;
  };
  const std::optional<Value> row = seen(Role::row, -99, 99);
  const std::optional<Value> col = seen(Role::col, -99, 99);
  if (!row || !col) return std::nullopt;
  const Case& input = moves.run->input;
  Scene scene{{}, input.board};
  scene.step.number = move;
  scene.step.position = {static_cast<int>(*row), static_cast<int>(*col)};
  for (const Face face : all_faces) {
    std::optional<Value> number = seen(role_of(face), 0, max_cell_number);
    const std::optional<Value> across = seen(role_of(all_faces.at(index_of(face) ^ 1U)), 1, 6);
    if (!number && across && input.commands.empty()) number = 7 - *across;
    scene.step.die[face] = static_cast<std::uint8_t>(number.value_or(unknown));
  }
  const auto board = roles.found.find(Role::board);
  for (int index = 0; !input.commands.empty() && index < input.board.rows() * input.board.cols();
       ++index) {
    const Position at{index / input.board.cols(), index % input.board.cols()};
    const std::size_t location = board == roles.found.end() ? no_index : board->second.cell(at);
    const Value number = location == no_index ? unset : moves.states[move][location];
    scene.board[at] =
        number >= 0 && number <= max_cell_number ? static_cast<std::uint8_t>(number) : unknown;
  }
  return scene;
}

ObservedStep step_of(const Roles& roles, const Moves& moves, std::size_t move,
                     const Outline& outline, const RecordingReader& reader) {
  std::set<std::size_t> lines;
  for (std::size_t at = moves.start_of(move); at < moves.end_of(move); ++at) {
    lines.insert(outline.statements[moves.run->recording.executions[at].statement].line());
  }
  ObservedStep step{{}, {lines.begin(), lines.end()}, {}};
  if (move >= moves.states.size()) return step;
  step.scene = scene_of(roles, moves, move);
  step.is_half_made = moves.is_half_made(move);
  for (const auto& [role, reading] : roles.found) {
    if (role == Role::board) continue;
    const std::size_t holder = reading.holder(moves.states[move]);
    step.variables.push_back(
        {name_of(role, reading, reader.locations()),
         reader.text_of(holder == no_index ? unset : moves.states[move][holder])});
  }
  return step;
}

std::vector<Text> sentences_for(const Roles& roles, const Fault& fault) {
  const WrongValue& first = fault.values[0];
  const Text role = words_for_role(first.role);
  std::vector<Text> sentences{
      fault.move == 0
          ? say({"Your {0} is wrong from the start.", "시작할 때부터 {0} 값이 다릅니다."}, role)
          : say({"At {1} your {0} goes wrong.", "{1}에서 {0} 값이 처음 달라집니다."}, role,
                move_text(fault.move)),
      say({"{0} should be {1}, and is {2}.", "{0}의 올바른 값은 {1}, 실제 값은 {2}입니다."},
          first.name, first.right, first.seen)};
  std::vector<Text> right_parts;
  for (const auto& each : roles.found) {
    const auto [key, words] = part_of(each.first);
    const bool is_wrong = std::ranges::any_of(fault.values, [&](const WrongValue& wrong) {
      return part_of(wrong.role).first == part_of(each.first).first;
    });
    if (!is_wrong && std::ranges::count(right_parts, words) == 0) right_parts.push_back(words);
  }
  if (!right_parts.empty()) {
    sentences.push_back(say({"Checked, and right up to here: {0}.", "여기까지 {0} 값은 맞습니다."},
                            join(right_parts, ", ")));
  }
  return sentences;
}

}  // namespace

std::string_view part_key(Role role) { return part_of(role).first; }

std::optional<Fault> first_fault(const Roles& roles, const Moves& moves,
                                 const RecordingReader& reader) {
  for (std::size_t move = 0; move < moves.states.size(); ++move) {
    Fault fault{move, {}};
    for (const auto& [role, reading] : roles.found) {
      add_if_wrong(role, reading, moves, reader, fault);
    }
    // In half a move, only a position that has been changed can be known to be wrong.
    std::erase_if(fault.values, [&](const WrongValue& wrong) {
      return moves.is_half_made(move) && (wrong.role > Role::col || wrong.is_unchanged);
    });
    if (!fault.values.empty()) return fault;
  }
  return std::nullopt;
}

Observation observation_of(const Roles& roles, const Moves& moves,
                           const std::optional<Fault>& fault, const Outline& outline,
                           const RecordingReader& reader) {
  Observation seen;
  for (const auto& [role, reading] : roles.found) {
    seen.variables.emplace_back(role_keys.at(static_cast<std::size_t>(role)),
                                name_of(role, reading, reader.locations()));
  }
  const std::size_t begun =
      moves.states.size() + (moves.run->finished || moves.ends_in_mid_move ? 0 : 1);
  for (std::size_t move = 0; move < begun && move <= moves.run->input.moves + 1; ++move) {
    ObservedStep step = step_of(roles, moves, move, outline, reader);
    // A last turn that only finds the count used up is no move.
    const bool has_moved = move != 0 && step.scene && seen.steps.back().scene &&
                           step.scene->step.position != seen.steps.back().scene->step.position;
    if (move <= moves.run->input.moves || has_moved) seen.steps.push_back(std::move(step));
  }
  const std::size_t last = seen.steps.size() - 1;
  if (!fault && moves.run->finished && roles.is_complete(!moves.run->input.commands.empty()) &&
      last == moves.run->input.moves) {
    seen.part = "output";
    seen.move = last;
    seen.sentences = {
        say({"Its variables are right after every move, so look at how it prints.",
             "이동할 때마다 변수의 값은 모두 맞습니다. 출력하는 부분을 살펴보세요."})};
  }
  if (!fault) return seen;
  const Role role = fault->values[0].role;
  seen.part = role == Role::board && fault->move == 0 ? "input" : part_of(role).first;
  seen.move = fault->move;
  seen.sentences = sentences_for(roles, *fault);
  std::vector<ObservedStep::Variable>& variables = seen.steps.at(fault->move).variables;
  for (const WrongValue& wrong : fault->values) {
    // What goes wrong later in the move mostly follows from the first.
    if (part_key(wrong.role) != part_key(role)) continue;
    auto found = std::ranges::find(variables, wrong.name, &ObservedStep::Variable::name);
    if (found == variables.end()) found = variables.insert(found, {wrong.name, wrong.seen.english});
    found->should_be = wrong.right;
  }
  return seen;
}

}  // namespace dicegrid
