// Where moves score: what the total gains in each move, against the region at the program's own
// position. The search and the score are told apart by the count, where some number holds it.
#include <dicegrid/regions.hpp>
#include <utility>

#include "problems/problem.hpp"
#include "steps/answers.hpp"

namespace dicegrid {
namespace {

struct Landing {
  const Path* path;
  const Move* move;
  Value cell;
  /// 1 in each cell of its region.
  Board region;
  Value size;
  Value gain = 0;

  [[nodiscard]] Value points() const { return cell * size; }
};

std::vector<Landing> landings_of(const Evidence& evidence) {
  std::vector<Landing> landings;
  for (const Path& path : evidence.paths) {
    Regions regions(path.board());
    for (const Move& move : path.moves) {
      if (move.is_cut || !path.board().contains(move.to)) continue;
      Board region = path.board();
      for (const Position cell : cells_of(region)) {
        region[cell] = regions.id_at(cell) == regions.id_at(move.to) ? 1 : 0;
      }
      landings.push_back({&path, &move, path.board()[move.to], region, regions.size_at(move.to)});
    }
  }
  return landings;
}

class PointsCheck {
 public:
  explicit PointsCheck(Evidence& evidence)
      : evidence_(evidence), variables_(evidence.variables), landings_(landings_of(evidence)) {}

  void run() {
    if (variables_.total == no_index) return judge_by_answers();
    for (Landing& landing : landings_) landing.gain = gain_of(landing, variables_.total);
    variables_.count = holder_of([](const Landing& each) { return each.size; });
    check_total();
    if (always([](const Landing& each) { return each.gain == each.points(); })) {
      for (const RuleStep step : {RuleStep::search, RuleStep::score}) {
        evidence_.cover(step, has_every_branch());
      }
      return;
    }
    const bool has_right_count = variables_.count != no_index || holder_of([](const Landing& each) {
                                                                   return each.points();
                                                                 }) != no_index;
    const std::optional<Mistake> mistake = catalogued_mistake();
    const bool is_overwritten = always([&](const Landing& each) {
      return (*each.move->after)[variables_.total] == each.points();
    });
    const bool is_a_multiple =
        always([](const Landing& each) { return each.gain % each.cell == 0; });
    const bool is_of_the_search = mistake ? mistake->step == RuleStep::search
                                          : is_a_multiple && !has_right_count && !is_overwritten;
    if (is_of_the_search) {
      variables_.count = holder_of([](const Landing& each) { return each.gain / each.cell; });
      evidence_.cover(RuleStep::score, variables_.count != no_index);
      find_marks();
    } else {
      evidence_.cover(RuleStep::search,
                      (has_right_count || mistake || is_overwritten) && has_every_branch());
    }
    for (const Landing& landing : landings_) {
      if (landing.gain == landing.points()) continue;
      Fault& fault =
          is_of_the_search ? blame_search(landing) : blame_score(landing, is_overwritten);
      if (!mistake) continue;
      fault.mistake = mistake->id;
      fault.text = mistake->what + to_text(" ") + fault.text;
    }
  }

 private:
  static Value gain_of(const Landing& landing, std::size_t total) {
    const Move& move = *landing.move;
    return (*move.after)[total] - (move.before == nullptr ? 0 : (*move.before)[total]);
  }

  [[nodiscard]] bool always(const std::function<bool(const Landing&)>& holds) const {
    return std::ranges::all_of(landings_, holds);
  }

  /// Lone cells, large regions, and a region that is scored twice in one run.
  [[nodiscard]] bool has_every_branch() const {
    std::set<Value> sizes;
    std::set<std::pair<const Path*, std::size_t>> firsts;
    for (const Landing& each : landings_) {
      sizes.insert(each.size);
      firsts.emplace(each.path,
                     std::ranges::find(each.region.cells(), 1) - each.region.cells().begin());
    }
    return sizes.size() >= 4 && firsts.size() < landings_.size();
  }

  /// A location that ends every move with this value, which must vary.
  [[nodiscard]] std::size_t holder_of(const std::function<Value(const Landing&)>& value) const {
    if (always([&](const Landing& each) { return value(each) == value(landings_[0]); })) {
      return no_index;
    }
    for (std::size_t at = 0; at < evidence_.locations().size(); ++at) {
      if (at != variables_.total &&
          always([&](const Landing& each) { return (*each.move->after)[at] == value(each); })) {
        return at;
      }
    }
    return no_index;
  }

  /// With no total to watch, right answers along its own path still show both steps to be right.
  void judge_by_answers() {
    std::map<const Path*, Value> sums;
    for (const Landing& each : landings_) sums[each.path] += each.points();
    std::erase_if(sums, [](const auto& each) { return !each.first->is_whole; });
    const bool is_right = sums.size() >= 5 && std::ranges::all_of(sums, [&](const auto& each) {
                            return answer_of(evidence_, each.first->run()) == Numbers{each.second};
                          });
    for (const RuleStep step : {RuleStep::search, RuleStep::score, RuleStep::output}) {
      evidence_.cover(step, is_right && has_every_branch());
    }
  }

  void check_total() {
    const std::string& name = evidence_.locations()[variables_.total].name;
    std::size_t printed = 0;
    for (const Path& path : evidence_.paths) {
      const Value first = path.first_state()[variables_.total];
      if (first != 0 && evidence_.tracking.timing != Tracking::Timing::peeled) {
        evidence_.blame(RuleStep::start, Aspect::score, path, 0,
                        is_filler(first)
                            ? say({"The total {0} starts with no value. It should be 0.",
                                   "점수 합계 {0}에 처음 값을 넣지 않았습니다. 0이어야 합니다."},
                                  name)
                            : say({"The total {0} starts at {1}. It should be 0.",
                                   "점수 합계 {0}의 처음 값이 {1}입니다. 0이어야 합니다."},
                                  name, first));
      }
      const Numbers answer = answer_of(evidence_, path.run());
      const Value total = path.turns->states.back()[variables_.total];
      if (!path.is_whole || answer.empty() || total < 0) continue;
      ++printed;
      if (answer == Numbers{total}) continue;
      Fault& fault = evidence_.blame(
          RuleStep::output, Aspect::output, path, path.moves.size(),
          answer.size() > 1
              ? say({"It prints {0}. The answer is one number, the total after the last move.",
                     "숫자를 {0} 출력합니다. 마지막 이동을 마친 뒤의 점수 합계 하나만 출력해야 합니다."},
                    counted(answer.size(), "number", "개"))
              : say({"It prints {0}, though its total {1} is {2}.",
                     "점수 합계 {1}의 값은 {2}인데 {0}을(를) 출력합니다."},
                    answer[0], name, total));
      fault.moves_needed = path.input().moves;
    }
    evidence_.cover(RuleStep::output, printed >= 3);
  }

  /// The first that gives the very points that the program gained, in every move.
  [[nodiscard]] std::optional<Mistake> catalogued_mistake() const {
    const Problem& problem = problem_for(evidence_.format().problem);
    for (const Mistake& mistake : problem.mistakes(problem).listed) {
      if (mistake.step != RuleStep::search && mistake.step != RuleStep::score) continue;
      const auto rules = rules_with(problem.rules, {mistake}, Outside::zeros);
      const Path* walked = nullptr;
      std::unique_ptr<Walk> walk;
      if (always([&](const Landing& each) {
            if (std::exchange(walked, each.path) != each.path) {
              walk = rules->walk(each.path->input());
            }
            const auto bottom = static_cast<std::uint8_t>(each.move->bottom.value_or(0));
            return static_cast<Value>(walk->points_at(each.move->to, bottom)) == each.gain;
          })) {
        return mistake;
      }
    }
    return std::nullopt;
  }

  /// 1 in each cell that got a mark in this move.
  [[nodiscard]] static Board marked_in(const Landing& landing, const Table& marks) {
    std::set<std::size_t> set;
    const std::vector<Change>& changes = landing.path->run().recording.changes;
    for (auto each = std::ranges::upper_bound(changes, landing.move->begin + 1, {}, &Change::time);
         each != changes.end() && each->time <= landing.move->end; ++each) {
      if (each->value > 0) set.insert(each->location);
    }
    Board marked = landing.region;
    for (const Position cell : cells_of(marked)) {
      marked[cell] = set.contains(marks.location_of(cell)) ? 1 : 0;
    }
    return marked;
  }

  /// The table whose cells get their marks in the die's region, move after move.
  void find_marks() {
    std::ptrdiff_t best = std::ssize(landings_) / 4;
    for (Table table : tables_in(evidence_.locations())) {
      table.origin = variables_.board ? variables_.board->origin : evidence_.tracking.origin;
      table.is_transposed = variables_.board && variables_.board->is_transposed;
      const std::ptrdiff_t fitting = std::ranges::count_if(landings_, [&](const Landing& each) {
        return marked_in(each, table)[each.move->to] != 0;
      });
      if (fitting <= best || includes(variables_.stored_faces, table.location)) continue;
      best = fitting;
      variables_.marks = table;
    }
  }

  Fault& blame_region(RuleStep step, const Landing& landing, const Text& text) {
    Fault& fault = evidence_.blame(step, Aspect::score, *landing.path, landing.move->number, text);
    fault.regions = {{say({"The region", "올바른 영역"}), landing.region,
                      say({"{0} of {1} each: {2}", "{1}씩 {0}: {2}"},
                          counted(static_cast<std::uint64_t>(landing.size), "cell", "칸"),
                          counted(static_cast<std::uint64_t>(landing.cell), "point", "점"),
                          counted(static_cast<std::uint64_t>(landing.points()), "point", "점"))}};
    return fault;
  }

  Fault& blame_score(const Landing& landing, bool is_overwritten) {
    Text text = say(
        {"In {0} it is at {1}, where the cell's {2} times the region's {3} makes {4}. Its total gains {5}.",
         "{0}에서 {1} 칸의 점수는 칸의 수 {2} 곱하기 영역의 크기 {3}, 즉 {4}점입니다. 그런데 점수 합계는 {5}만큼 늘어납니다."},
        move_text(landing.move->number), evidence_.place(landing.move->to), landing.cell,
        landing.size, landing.points(), landing.gain);
    if (is_overwritten) {
      text = say({"Each move's points replace the total. ",
                  "점수를 합계에 더하지 않고 덮어씁니다. "}) +
             text;
    }
    return blame_region(RuleStep::score, landing, text);
  }

  Fault& blame_search(const Landing& landing) {
    Fault& fault =
        blame_region(RuleStep::search, landing,
                     say({"In {0} it is at {1}, whose region has {2}. It scores for {3}.",
                          "{0}에서 {1} 칸이 속한 영역은 {2}인데, {3}칸으로 계산합니다."},
                         move_text(landing.move->number), evidence_.place(landing.move->to),
                         counted(static_cast<std::uint64_t>(landing.size), "cell", "칸"),
                         landing.gain / landing.cell));
    if (!variables_.marks) return fault;
    const Table& marks = *variables_.marks;
    const Board marked = marked_in(landing, marks);
    std::array<std::vector<Text>, 3> kinds;
    for (const Position cell : cells_of(marked)) {
      const bool is_old = landing.move->before != nullptr &&
                          marks.at(*landing.move->before, cell) > 0 &&
                          marks.at(*landing.move->after, cell) > 0;
      std::vector<Text>& kind = kinds.at(marked[cell] != 0 ? 0 : (is_old ? 1 : 2));
      if (marked[cell] != landing.region[cell] && kind.size() < 3) {
        kind.push_back(evidence_.place(cell));
      }
    }
    const auto add = [&](std::size_t kind, Pattern<1> sentence) {
      if (!kinds.at(kind).empty()) {
        fault.text = fault.text + say(sentence, join(kinds.at(kind), ", "));
      }
    };
    add(0, {" It marks {0}, outside the region.", " 영역 밖의 {0} 칸에도 방문 표시를 합니다."});
    add(1, {" A mark is left on {0} from an earlier move.",
            " {0} 칸에는 이전 이동의 방문 표시가 남아 있습니다."});
    add(2, {" It never marks {0}.", " {0} 칸에는 방문 표시를 하지 않습니다."});
    fault.regions.push_back(
        {say({"Marked in {0} in this move", "이번 이동에서 {0}에 표시한 칸"},
             evidence_.locations()[marks.location].array),
         marked,
         counted(static_cast<std::uint64_t>(std::ranges::count(marked.cells(), 1)), "cell", "칸")});
    return fault;
  }

  Evidence& evidence_;
  Variables& variables_;
  std::vector<Landing> landings_;
};

}  // namespace

void check_points(Evidence& evidence) { PointsCheck(evidence).run(); }

}  // namespace dicegrid
