#include "steps/traced_timeline.hpp"

#include "steps/cases.hpp"

namespace dicegrid {
namespace {

using Role = std::pair<std::string_view, std::size_t>;

constexpr std::array face_keys{"top", "bottom", "north", "south", "east", "west"};

/// Each that one number plays, as the JSON names it.
std::vector<Role> roles_of(const Evidence& evidence) {
  const Variables& found = evidence.variables;
  std::vector<Role> roles{{"row", evidence.tracking.row}, {"col", evidence.tracking.col}};
  for (std::size_t at = 0; found.faces && at < face_keys.size(); ++at) {
    const FaceHolder& holder = found.faces->holders.at(at);
    if (!holder.is_opposite) roles.emplace_back(face_keys.at(at), holder.location);
  }
  roles.insert(roles.end(), {{"region", found.count}, {"total", found.total}});
  if (!found.headings.empty() && !evidence.format().has_commands) {
    roles.emplace_back("heading", found.headings[0]);
  }
  std::erase_if(roles, [](const Role& role) { return role.second == no_index; });
  return roles;
}

std::uint8_t as_number(Value value) {
  return value >= 0 && value <= max_cell_number ? static_cast<std::uint8_t>(value) : unknown;
}

void take_board(const Evidence& evidence, const State& state, bool is_the_start, Scene& scene) {
  const Variables& found = evidence.variables;
  for (const Position cell : cells_of(scene.board)) {
    if (found.board && (evidence.format().has_commands || is_the_start)) {
      const bool is_recorded =
          found.board->location_of(cell) != no_index || evidence.format().has_commands;
      if (is_recorded) scene.board[cell] = as_number(found.board->at(state, cell));
    } else if (evidence.format().has_commands) {
      scene.board[cell] = unknown;
    }
  }
}

/// `move` is null for the set-up, here and below.
std::vector<std::size_t> lines_run_in(const Evidence& evidence, const Path& path,
                                      const Move* move) {
  const std::vector<Execution>& executions = path.run().recording.executions;
  std::set<std::size_t> lines;
  for (std::size_t at = move != nullptr ? move->begin : 0;
       at < (move != nullptr ? move->end : path.turns->starts[0]); ++at) {
    lines.insert(evidence.outline().statements[executions[at].statement].line());
  }
  return {lines.begin(), lines.end()};
}

Moment moment_of(const Evidence& evidence, const Path& path, const Move* move) {
  Moment moment{Scene{{}, path.board()}, {}, lines_run_in(evidence, path, move)};
  Scene& scene = moment.scene;
  scene.step.number = move != nullptr ? move->number : 0;
  scene.step.position = move != nullptr ? move->to : path.start;
  scene.step.die.faces.fill(unknown);
  moment.facts = {say({"at {0}", "위치 {0}"}, evidence.place(scene.step.position))};
  if (move == nullptr && evidence.tracking.timing == Tracking::Timing::peeled) return moment;

  const State& state = move != nullptr ? *move->after : path.first_state();
  const Variables& found = evidence.variables;
  if (move != nullptr && move->top) scene.step.die[Face::top] = as_number(*move->top);
  if (move != nullptr && move->bottom && !evidence.comparing.empty()) {
    scene.step.die[Face::bottom] = as_number(*move->bottom);
  }
  if (found.faces) scene.step.die = found.faces->in(state);
  take_board(evidence, state, move == nullptr, scene);
  if (evidence.format().has_commands &&
      std::max(scene.board.rows(), scene.board.cols()) > widest_traced_board + 1) {
    moment.facts.push_back(
        say({"only the first 7 rows and columns are recorded", "처음 7개의 행과 열만 기록합니다"}));
  }
  if (move != nullptr && move->is_cut) {
    moment.facts.push_back(say({"it stops in this move", "이 이동 도중에 멈춤"}));
  }
  for (const auto& [role, location] : roles_of(evidence)) {
    const Value value = state[location];
    if (value == unset || is_filler(value) || (role == "region" && move == nullptr)) continue;
    if (role == "total") moment.total = value;
    moment.variables.push_back(
        {evidence.locations()[location].name, evidence.traces->reader.text_of(value)});
  }
  return moment;
}

/// Gives each variable that the fault shows to be wrong the value that it should have.
void add_right_values(const Evidence& evidence, const Scene& right, Moment& moment) {
  const Step& own = moment.scene.step;
  const auto mark = [&](std::size_t location, int seen, int wanted, int offset) {
    if (location == no_index || seen == wanted) return;
    const auto found = std::ranges::find(moment.variables, evidence.locations()[location].name,
                                         &Moment::Variable::name);
    if (found != moment.variables.end()) found->should_be = to_text(wanted + offset);
  };
  const Tracking& tracking = evidence.tracking;
  if (tracking.timing != Tracking::Timing::leading) {
    mark(tracking.row, own.position.row, right.step.position.row, tracking.origin);
    mark(tracking.col, own.position.col, right.step.position.col, tracking.origin);
  }
  for (const Face face : all_faces) {
    const std::optional<Faces>& faces = evidence.variables.faces;
    if (!faces || faces->holders.at(index_of(face)).is_opposite) continue;
    mark(faces->holders.at(index_of(face)).location, own.die[face], right.step.die[face], 0);
  }
}

}  // namespace

Timeline timeline_of(const Evidence& evidence, const Path& path, std::uint64_t moves,
                     const Fault* fault) {
  Timeline timeline{.is_traced = true, .moments = {moment_of(evidence, path, nullptr)}};
  for (const Move& move : path.moves) {
    if (move.number <= moves || moves == path.input().moves) {
      timeline.moments.push_back(moment_of(evidence, path, &move));
    }
  }
  for (const auto& [role, location] : roles_of(evidence)) {
    timeline.variables.emplace_back(role, evidence.locations()[location].name);
  }
  for (const auto& [role, table] :
       {std::pair("board", &evidence.variables.board), {"visited", &evidence.variables.marks}}) {
    if (*table) {
      timeline.variables.emplace_back(role, evidence.locations()[(*table)->location].array);
    }
  }
  if (fault == nullptr || fault->move >= timeline.moments.size()) return timeline;
  Moment& moment = timeline.moments[fault->move];
  Scene& right = timeline.right.emplace(moment.scene);
  right.step.position = fault->position.value_or(right.step.position);
  right.step.die = fault->die.value_or(right.step.die);
  if (fault->cell) right.board[fault->cell->first] = as_number(fault->cell->second);
  add_right_values(evidence, right, moment);
  timeline.parting = fault->move;
  timeline.aspect = fault->aspect;
  timeline.regions = fault->regions;
  return timeline;
}

}  // namespace dicegrid
