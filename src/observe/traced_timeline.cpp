#include "observe/traced_timeline.hpp"

#include <algorithm>
#include <set>

#include "core/format.hpp"
#include "core/names.hpp"
#include "core/say.hpp"
#include "render/narration.hpp"

namespace dicegrid {
namespace {

constexpr std::array role_keys{"row",  "col",   "top",     "bottom", "north", "south",  "east",
                               "west", "board", "visited", "region", "total", "heading"};

/// Its name in the JSON, and for people.
std::pair<std::string_view, Text> part_of(Role role) {
  if (role <= Role::col) return {"position", say({"position", "위치"})};
  if (is_face(role)) return {"die", say({"die", "주사위"})};
  if (role == Role::board) return {"cell", say({"board", "지도"})};
  if (role == Role::heading) return {"heading", say({"heading", "이동 방향"})};
  if (role == Role::total) return {"score", say({"total", "점수 합계"})};
  return {"score", say({"count of the region", "영역의 크기"})};
}

Text words_for_role(Role role) {
  if (is_face(role)) return say({"{0} face", "주사위의 {0}"}, words_for(face_of(role)));
  if (role > Role::col) return part_of(role).second;
  return role == Role::row ? say({"row", "행"}) : say({"column", "열"});
}

class Teller {
 public:
  Teller(const Roles& roles, const Moves& moves, const RecordingReader& reader)
      : roles_(roles), moves_(moves), reader_(reader), input_(moves.run->input) {}

  [[nodiscard]] Moment moment(std::size_t move) const {
    std::set<std::size_t> lines;
    for (std::size_t at = moves_.start_of(move); at < moves_.end_of(move); ++at) {
      lines.insert(
          reader_.outline().statements[moves_.run->recording.executions[at].statement].line());
    }
    Moment moment{.lines = {lines.begin(), lines.end()}};
    if (move >= moves_.states.size()) return moment;
    moment.scene = scene(move);
    if (moment.scene) {
      moment.facts = {
          say({"at {0}", "위치 {0}"}, position_text(moment.scene->step.position, origin()))};
    }
    for (const auto& [role, binding] : roles_.found) {
      const std::size_t holder = is_table(role) ? no_index : binding.holder(moves_.states[move]);
      const Value value = holder == no_index ? unset : moves_.states[move][holder];
      if (value == unset || is_filler(value)) continue;
      moment.variables.push_back(
          {name_of(role, binding, reader_.locations()), reader_.text_of(value)});
    }
    return moment;
  }

  [[nodiscard]] std::vector<Text> sentences(const Fault& fault) const {
    const WrongValue& first = fault.values[0];
    const Text role = words_for_role(first.role);
    std::vector<Text> sentences{
        fault.move == 0
            ? say({"Your {0} is wrong from the start.", "시작할 때부터 {0} 값이 다릅니다."}, role)
            : say({"After {1}, your {0} is wrong.", "{1}을 마친 뒤 {0} 값이 다릅니다."}, role,
                  move_text(fault.move)),
        say({"{0} should be {1}, and is {2}.", "{0}의 올바른 값은 {1}, 실제 값은 {2}입니다."},
            first.name, first.right, first.seen)};
    if (const std::optional<Text> points = points_added(fault)) sentences.push_back(*points);
    const Phase phase = roles_.found.at(first.role).phase;
    if (right_value(first.role, phase, moves_, fault.move) !=
        right_value(first.role, Phase::after_move, moves_, fault.move)) {
      sentences.push_back(
          phase == Phase::leading
              ? say({"That allows for your program bouncing ahead, at the end of the move before.",
                     "내 프로그램이 다음 이동의 튕김을 미리 처리하는 점을 감안한 값입니다."})
              : say({"That allows for your program leaving a step for the start of the next move.",
                     "내 프로그램이 일부 과정을 다음 이동의 처음에 처리하는 점을 감안한 값입니다."}));
    }
    const Value offset = roles_.found.at(first.role).offset;
    if ((first.role <= Role::col || first.role == Role::board) && offset != origin()) {
      sentences.push_back(
          say({"Your program counts rows and columns from {0}, and the pictures from {1}.",
               "내 프로그램은 행과 열을 {0}부터 세고, 그림은 {1}부터 셉니다."},
              offset, origin()));
    }
    std::vector<Text> right_parts;
    for (const auto& each : roles_.found) {
      const Text words = part_of(each.first).second;
      if (is_checked(each.first, fault) && std::ranges::count(right_parts, words) == 0) {
        right_parts.push_back(words);
      }
    }
    if (!right_parts.empty()) {
      sentences.push_back(
          say({"Checked, and right up to here: {0}.", "여기까지 {0} 값은 맞습니다."},
              join(right_parts, ", ")));
    }
    return sentences;
  }

  /// None unless the count or the total is the first thing to go wrong.
  [[nodiscard]] std::vector<RegionView> regions(const Fault& fault) const {
    const Role role = fault.values[0].role;
    if (fault.move == 0 || part_of(role).first != "score" ||
        roles_.found.at(role).phase != Phase::after_move) {
      return {};
    }
    // A die that may be on another cell has not been seen to miscount this region.
    if (!is_checked(Role::row, fault)) return {};
    const Scene& right = moves_.scenes[fault.move];
    const Score& score = right.step.score.value();
    std::vector<RegionView> views{
        {say({"The region", "올바른 영역"}), region_under(right),
         say({"{0} of {1} each: {2}", "{1}씩 {0}: {2}"}, counted(score.region, "cell", "칸"),
             counted(static_cast<std::uint64_t>(right.step.cell), "point", "점"),
             counted(score.points, "point", "점"))}};
    if (!roles_.has(Role::visited)) return views;
    const Binding& table = roles_.found.at(Role::visited);
    Board marks = input_.board;
    for (int index = 0; index < marks.rows() * marks.cols(); ++index) {
      const Position at{index / marks.cols(), index % marks.cols()};
      const Value mark = value_at(table.cell(at), fault.move);
      if (mark == unset) return views;
      marks[at] = mark != 0 ? 1 : 0;
    }
    const auto marked = static_cast<std::uint64_t>(std::ranges::count(marks.cells(), 1));
    views.push_back({say({"Marked in your {0}", "내 {0}에 표시된 칸"},
                         name_of(Role::visited, table, reader_.locations())),
                     marks, counted(marked, "cell", "칸")});
    return views;
  }

  [[nodiscard]] bool has_all_the_state() const {
    const bool has_the_rest = input_.commands.empty()
                                  ? roles_.has(Role::total) && roles_.has(Role::heading)
                                  : roles_.has(Role::board);
    return has_the_rest && roles_.has(Role::row) && roles_.has(Role::col) &&
           roles_.has_the_die(!input_.commands.empty());
  }

 private:
  [[nodiscard]] int origin() const { return format_of(input_.problem).origin; }

  [[nodiscard]] Value value_at(std::size_t location, std::size_t move) const {
    return location == no_index ? unset : moves_.states[move][location];
  }

  /// Where no variable holds the count, the total shows what was counted.
  [[nodiscard]] std::optional<Text> points_added(const Fault& fault) const {
    const WrongValue& first = fault.values[0];
    if (first.role != Role::total || fault.move <= moves_.first ||
        roles_.found.at(Role::total).phase != Phase::after_move) {
      return std::nullopt;
    }
    const Value added =
        value_at(first.location, fault.move) - value_at(first.location, fault.move - 1);
    const Step& step = moves_.scenes[fault.move].step;
    const Text sentence = say({"That move adds {0} to it, where the rules add {1}.",
                               "그 이동에서 더한 값은 {0}, 규칙대로라면 {1}입니다."},
                              added, step.score->points);
    if (roles_.has(Role::region) || !is_checked(Role::row, fault) || added < 0 ||
        added % step.cell != 0) {
      return sentence;
    }
    return sentence + say({" That is the score of a region of {0}, and the real one has {1}.",
                           " 영역이 {0}일 때의 점수인데, 실제 영역은 {1}입니다."},
                          counted(static_cast<std::uint64_t>(added / step.cell), "cell", "칸"),
                          counted(step.score->region, "cell", "칸"));
  }

  /// Whether the whole of the role's part was watched, has changed, and has been right so far.
  [[nodiscard]] bool is_checked(Role role, const Fault& fault) const {
    const bool is_whole = role <= Role::col
                              ? roles_.has(Role::row) && roles_.has(Role::col)
                              : !is_face(role) || roles_.has_the_die(!input_.commands.empty());
    bool has_changed = false;
    for (const auto& [other, binding] : roles_.found) {
      if (other == Role::visited || part_of(other).second != part_of(role).second) continue;
      std::set<Value> values;
      for (std::size_t move = 0; move <= fault.move; ++move) {
        const std::optional<Value> right = right_value(other, binding.phase, moves_, move);
        if (right && seen_value(other, binding, moves_, move) != *right) return false;
        if (right) values.insert(*right);
      }
      has_changed |= values.size() > (other == Role::region ? 0U : 1U);
    }
    return is_whole && has_changed;
  }

  [[nodiscard]] std::optional<Value> seen(Role role, std::size_t move, Value lowest,
                                          Value highest) const {
    if (!roles_.has(role) || roles_.found.at(role).phase != Phase::after_move) return std::nullopt;
    const Value value = seen_value(role, roles_.found.at(role), moves_, move);
    return value >= lowest && value <= highest ? std::optional(value) : std::nullopt;
  }

  [[nodiscard]] std::optional<Scene> scene(std::size_t move) const {
    const std::optional<Value> row = seen(Role::row, move, -99, 99);
    const std::optional<Value> col = seen(Role::col, move, -99, 99);
    if (!row || !col) return std::nullopt;
    Scene scene{{}, input_.board};
    scene.step.number = move;
    scene.step.position = {static_cast<int>(*row), static_cast<int>(*col)};
    for (const Face face : all_faces) {
      std::optional<Value> number = seen(role_of(face), move, 0, max_cell_number);
      // A program that keeps three faces has the others as 7 less each.
      const bool has_three = std::ranges::count_if(roles_.found, [](const auto& each) {
                               return is_face(each.first);
                             }) == 3;
      const std::optional<Value> across =
          seen(role_of(all_faces.at(index_of(face) ^ 1U)), move, 1, 6);
      if (across && has_three && input_.commands.empty() && roles_.has_the_die(false)) {
        number = 7 - *across;
      }
      scene.step.die[face] = static_cast<std::uint8_t>(number.value_or(unknown));
    }
    const auto board = roles_.found.find(Role::board);
    const bool is_known = board != roles_.found.end() && board->second.phase == Phase::after_move;
    for (int index = 0;
         !input_.commands.empty() && index < input_.board.rows() * input_.board.cols(); ++index) {
      const Position at{index / input_.board.cols(), index % input_.board.cols()};
      const Value number = is_known ? value_at(board->second.cell(at), move) : unset;
      scene.board[at] =
          number >= 0 && number <= max_cell_number ? static_cast<std::uint8_t>(number) : unknown;
    }
    return scene;
  }

  const Roles& roles_;
  const Moves& moves_;
  const RecordingReader& reader_;
  const Case& input_;
};

void mark_wrong_values(const Fault& fault, Moment& moment) {
  for (const WrongValue& wrong : fault.values) {
    // What goes wrong later in the move mostly follows from the first.
    if (part_of(wrong.role).first != part_of(fault.values[0].role).first) continue;
    auto found = std::ranges::find(moment.variables, wrong.name, &Moment::Variable::name);
    if (found == moment.variables.end()) {
      found = moment.variables.insert(found, {wrong.name, wrong.seen.english});
    }
    found->should_be = wrong.right;
    moment.facts.push_back(
        say({"wrong: {0} = {1}", "틀린 값: {0} = {1}"}, wrong.name, found->value));
  }
}

}  // namespace

Timeline timeline_of(const Roles& roles, const Moves& moves, const std::optional<Fault>& fault,
                     const RecordingReader& reader) {
  const Teller teller(roles, moves, reader);
  const TracedRun& run = *moves.run;
  Timeline timeline{.is_traced = true};
  for (const auto& [role, binding] : roles.found) {
    timeline.variables.emplace_back(role_keys.at(static_cast<std::size_t>(role)),
                                    name_of(role, binding, reader.locations()));
  }
  const std::size_t begun = moves.states.size() + (run.finished || !run.is_faithful ? 0 : 1);
  for (std::size_t move = 0; move < begun && move <= run.input.moves + 1; ++move) {
    Moment moment = teller.moment(move);
    // A last turn that only finds the count used up is no move.
    const bool has_moved =
        move != 0 && moment.scene && timeline.moments.back().scene &&
        moment.scene->step.position != timeline.moments.back().scene->step.position;
    if (move <= run.input.moves || has_moved) timeline.moments.push_back(std::move(moment));
  }
  if (fault) {
    const Role role = fault->values[0].role;
    timeline.parting = fault->move;
    timeline.part = role == Role::board && fault->move == 0 ? "input" : part_of(role).first;
    timeline.sentences = teller.sentences(*fault);
    timeline.regions = teller.regions(*fault);
    mark_wrong_values(*fault, timeline.moments.at(fault->move));
  } else if (run.finished && run.is_faithful && teller.has_all_the_state() &&
             timeline.moments.size() == run.input.moves + 1 &&
             misfits(roles, problem_for(run.input.problem).rules, {run},
                     reader.locations().size()) == 0) {
    timeline.parting = run.input.moves;
    timeline.part = "output";
    timeline.sentences = {say(
        {"On this input its variables are right after every move, so look at how it prints.",
         "이 입력에서는 이동할 때마다 변수의 값은 모두 맞습니다. 출력하는 부분을 살펴보세요."})};
  }
  return timeline;
}

}  // namespace dicegrid
