// 14499: the rolls, the exchange with the board, and the face that is printed. A real die is rolled
// along the program's own path, over the program's own cells. If the two differ, the program's own
// faces tell which step is at fault.
#include <utility>

#include "steps/evidence.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t fewest_of_a_branch = 3;

/// One exchange, as the program's own board has it.
struct Trade {
  Position place;
  Value before;
  Value after;
};

class ExchangeCheck {
 public:
  explicit ExchangeCheck(Evidence& evidence)
      : evidence_(evidence), board_(evidence.variables.board) {}

  void run() {
    find_lag();
    rolls_as_it_steps_ = evidence_.is_wrong(RuleStep::move) && wrong_tops(true) < wrong_tops(false);
    for (const Path& path : evidence_.paths) follow(path);
    Variables& variables = evidence_.variables;
    variables.stored_faces = possible_faces(evidence_);
    variables.faces = label_faces(evidence_, rolls_);
    const bool agrees = misses_.empty() && tops_ >= 20;
    if (agrees) {
      evidence_.cover(RuleStep::roll, ways_.size() == 4);
      for (const RuleStep step : {RuleStep::start, RuleStep::output}) evidence_.cover(step, true);
      evidence_.cover(RuleStep::exchange, stamps_ >= fewest_of_a_branch);
      const auto is_right = [&](const Roll& roll) { return roll.is_right(*variables.faces); };
      if (variables.faces && !std::ranges::all_of(rolls_, is_right)) variables.faces.reset();
    } else if (variables.faces && board_) {
      judge_own_faces(*variables.faces);
    } else {
      judge_misses();
    }
    // An exchange that is put off is repeated after an ignored command, unless it changes nothing.
    if (lags_ && evidence_.is_wrong(RuleStep::exchange)) evidence_.covered.erase(RuleStep::edge);
  }

 private:
  struct Miss {
    const Path* path;
    const Move* move;
    Die right;
    bool is_of_the_top;
    bool follows_an_edge;
  };

  /// Some programs leave each exchange for the start of the next move.
  void find_lag() {
    int balance = 0;
    for (const Path& path : evidence_.paths) {
      for (const Move& move : path.moves) {
        if (!board_ || !is_judged(path, move) || move.from == move.to) continue;
        const auto changes = [&](Position at) {
          return board_->at(*move.before, at) != board_->at(*move.after, at);
        };
        balance += (changes(move.from) ? 1 : 0) - (changes(move.to) ? 1 : 0);
      }
    }
    lags_ = balance > 0;
    // Some of those test the edge first, so that the exchange waits for the next real move.
    waits_ = lags_ && std::ranges::all_of(evidence_.paths, [&](const Path& path) {
               return std::ranges::all_of(path.moves, [&](const Move& move) {
                 return !is_judged(path, move) || move.from != move.to ||
                        board_->at(*move.before, move.from) == board_->at(*move.after, move.from);
               });
             });
  }

  static Direction way_of(const Path& path, const Move& move, bool as_it_steps) {
    const Direction command = path.input().commands[move.number - 1];
    return as_it_steps ? move.way().value_or(command) : command;
  }

  /// A program that takes a command for another may roll that way too, or only step that way.
  [[nodiscard]] std::size_t wrong_tops(bool as_it_steps) const {
    std::size_t wrong = 0;
    for (const Path& path : evidence_.paths) {
      Board cells = path.board();
      Die die;
      for (const Move& move : path.moves) {
        if (move.from == move.to || !cells.contains(move.to)) continue;
        die = die.rolled(way_of(path, move, as_it_steps));
        std::uint8_t& cell = cells[move.to];
        cell == 0 ? cell = die[Face::bottom] : die[Face::bottom] = std::exchange(cell, 0);
        wrong += move.top && *move.top != die[Face::top] ? 1U : 0U;
      }
    }
    return wrong;
  }

  static bool is_judged(const Path& path, const Move& move) {
    return !move.is_cut && move.before != nullptr && path.board().contains(move.to);
  }

  /// The exchange that is due in this turn of the loop, if one is.
  [[nodiscard]] std::optional<Trade> trade_in(const Path& path, const Move& move) const {
    const Move* landing = &move;
    if (lags_) landing = move.number == 1 ? nullptr : &path.moves[move.number - 2];
    if (waits_) landing = &move;
    if (!board_ || (landing != nullptr && landing->from == landing->to)) return std::nullopt;
    const Position place = lags_ ? move.from : move.to;
    const Trade trade{place, board_->at(*move.before, place), board_->at(*move.after, place)};
    // A face that was given no value stamps its garbage.
    return trade.before < 0 || trade.after < 0 ? std::optional<Trade>() : trade;
  }

  /// The real die on one path.
  struct Twin {
    const Path& path;
    Board cells;
    Die die{};
    bool follows_an_edge = false;
    bool has_missed = false;
  };

  void add_miss(Twin& twin, const Move& move, bool is_of_the_top) {
    misses_.push_back({&twin.path, &move, twin.die, is_of_the_top, twin.follows_an_edge});
    twin.has_missed |= is_of_the_top;
  }

  void trade_twin(Twin& twin, const Move& move) {
    const std::optional<Trade> own = trade_in(twin.path, move);
    if (!own && (board_ || move.from == move.to)) return;
    std::uint8_t& bottom = twin.die[Face::bottom];
    const Value cell = own ? own->before : twin.cells[move.to];
    if (own && cell == 0 && own->after != bottom && !twin.has_missed) add_miss(twin, move, false);
    if (cell == 0 && bottom != 0) ++stamps_;
    if (!own) twin.cells[move.to] = cell == 0 ? bottom : 0;
    if (cell != 0) bottom = static_cast<std::uint8_t>(cell);
  }

  void roll_twin(Twin& twin, const Move& move) {
    const Direction way = way_of(twin.path, move, rolls_as_it_steps_);
    const std::optional<Trade> own = trade_in(twin.path, move);
    if (move.from != move.to) {
      rolls_.push_back({&twin.path, &move, way, own ? std::optional(own->before) : std::nullopt});
    }
    twin.die = twin.die.rolled(way);
    if (!lags_) trade_twin(twin, move);
    if (!move.top || twin.has_missed) return;
    ++tops_;
    if (twin.die[Face::top] != 0) ways_.insert(way);
    if (*move.top != twin.die[Face::top]) add_miss(twin, move, true);
  }

  void follow(const Path& path) {
    Twin twin{path, path.board()};
    for (const Move& move : path.moves) {
      if (move.is_cut && move.before == nullptr) continue;
      if (!is_judged(path, move)) return;
      check_cells(path, move);
      if (lags_) trade_twin(twin, move);
      const bool is_ignored = move.from == move.to && (move.meets_an_edge || !move.top);
      twin.follows_an_edge |= is_ignored;
      if (!is_ignored) roll_twin(twin, move);
    }
  }

  /// What can be said of the board without knowing the die.
  void check_cells(const Path& path, const Move& move) {
    const std::optional<Trade> own = trade_in(path, move);
    const Text when = move_text(move.number);
    if (own && own->before != 0 && own->after != 0) {
      Fault& fault = blame_cell(
          RuleStep::exchange, path, move, own->place, 0,
          say({"In {0} the die should take the {1} from {2}, and leave 0 there. The cell still holds {3}.",
               "{0}에서 {2} 칸의 수 {1}을(를) 주사위로 옮기고 칸은 0이 되어야 합니다. 그런데 칸에 {3}이(가) 남아 있습니다."},
              when, own->before, evidence_.place(own->place), own->after));
      if (own->after == own->before) fault.mistake = "cell-not-cleared";
    }
    for (const Position cell : board_ ? cells_of(path.board()) : std::vector<Position>()) {
      const Value before = board_->at(*move.before, cell);
      const Value after = board_->at(*move.after, cell);
      if (before == after || (own && own->place == cell) || std::min(before, after) < 0) continue;
      // A move that was meant, and did not happen, is another step's fault.
      if (!own && !lags_ && !move.meets_an_edge) continue;
      const Text text =
          own ? say({"In {0} it changes the cell {1} from {2} to {3}, though the die is not on it.",
                     "{0}에서 주사위가 놓이지 않은 {1} 칸의 수를 {2}에서 {3}(으)로 바꿉니다."},
                    when, evidence_.place(cell), before, after)
              : say({"After an ignored command it exchanges again: in {0}, the cell {1} goes from {2} to {3}.",
                     "무시한 명령 때문에 복사를 한 번 더 합니다. {0}에서 {1} 칸의 수가 {2}에서 {3}(으)로 바뀝니다."},
                    when, evidence_.place(cell), before, after);
      if (own && !move.way() && !lags_) continue;
      blame_cell(own ? RuleStep::exchange : RuleStep::edge, path, move, cell, before, text)
          .mistake = own ? "" : "ignored-exchanges";
    }
  }

  Fault& blame_cell(RuleStep step, const Path& path, const Move& move, Position place, Value right,
                    Text text) {
    Fault& fault = evidence_.blame(step, Aspect::cell, path, move.number, std::move(text));
    fault.cell = {place, right};
    return fault;
  }

  void blame_stamp(const Path& path, const Move& move, const Trade& trade, Value bottom) {
    Fault& fault = blame_cell(
        RuleStep::exchange, path, move, trade.place, bottom,
        say({"In {0} the empty cell {1} should get the bottom face's {2}. It is left at {3}.",
             "{0}에서 0이던 {1} 칸에 바닥면의 수 {2}이(가) 복사되어야 합니다. 실제로는 {3}입니다."},
            move_text(move.number), evidence_.place(trade.place), bottom, trade.after));
    if (never_stamps()) fault.mistake = "cell-not-stamped";
  }

  [[nodiscard]] bool never_stamps() const {
    return std::ranges::none_of(rolls_, [&](const Roll& roll) {
      const std::optional<Trade> trade = trade_in(*roll.path, *roll.move);
      return trade && trade->before == 0 && trade->after != 0;
    });
  }

  void judge_own_faces(const Faces& faces) {
    const std::set<Direction> right_ways = judge_rolls(evidence_, faces, rolls_);
    evidence_.cover(RuleStep::roll, right_ways.size() == 4);
    const Die start = faces.in(evidence_.paths[0].first_state());
    for (const Path& path : start == Die() ? std::span<Path>() : evidence_.paths) {
      Fault& fault =
          evidence_.blame(RuleStep::start, Aspect::die, path, 0,
                          say({"Its die does not start with 0 on every face.",
                               "시작할 때 주사위의 모든 면이 0이어야 하는데, 그렇지 않습니다."}));
      fault.mistake = "wrong-start-faces";
      fault.die = Die();
    }
    evidence_.cover(RuleStep::start, true);
    std::array<std::size_t, 3> seen{};
    for (const Roll& roll : rolls_) {
      const Die after = faces.in(*roll.move->after);
      if (roll.move->top && after[Face::top] != unknown) {
        seen[2] += after[Face::top] != 0 ? 1U : 0U;
        if (*roll.move->top != after[Face::top]) blame_print(roll, faces);
      }
      const std::optional<Trade> trade = trade_in(*roll.path, *roll.move);
      if (!trade || !right_ways.contains(roll.way)) continue;
      ++seen.at(trade->before == 0 ? 0 : 1);
      judge_trade(roll, *trade, faces);
    }
    evidence_.cover(RuleStep::exchange, std::min(seen[0], seen[1]) >= fewest_of_a_branch);
    evidence_.cover(RuleStep::output, seen[2] >= fewest_of_a_branch);
    for (const Path& path : evidence_.paths) {
      for (const Move& move : path.moves) judge_ignored(path, move, faces);
    }
  }

  void judge_trade(const Roll& roll, const Trade& trade, const Faces& faces) {
    const Move& move = *roll.move;
    Die right = lags_ ? faces.in(*move.before) : roll.right(faces);
    const Value bottom = right[Face::bottom];
    if (trade.before != 0) right[Face::bottom] = static_cast<std::uint8_t>(trade.before);
    if (lags_) right = right.rolled(roll.way);
    const Die seen = faces.in(*move.after);
    if (trade.before == 0 && trade.after != bottom && bottom != unknown) {
      blame_stamp(*roll.path, move, trade, bottom);
    } else if (seen != right) {
      const Face face = all_faces.at(static_cast<std::size_t>(
          std::ranges::mismatch(seen.faces, right.faces).in1 - seen.faces.begin()));
      Fault& fault = evidence_.blame(
          RuleStep::exchange, Aspect::die, *roll.path, move.number,
          say({"In {0} it exchanges with the cell {1}, which holds {2}. Its {3} face is then {4}, and should be {5}.",
               "{0}에서 수가 {2}인 {1} 칸을 처리한 뒤 {3}의 값이 {4}입니다. 올바른 값은 {5}입니다."},
              move_text(move.number), evidence_.place(trade.place), trade.before, words_for(face),
              seen[face], right[face]));
      fault.die = right;
      if (trade.before == 0 && face == Face::bottom) fault.mistake = "bottom-cleared";
    } else if (trade.before == 0 || trade.after == 0) {
      evidence_.passes[RuleStep::exchange].push_back(&move);
    }
  }

  void blame_print(const Roll& roll, const Faces& faces) {
    // A top that is printed before a faulty exchange overwrites it was right.
    if (*roll.move->top == roll.right(faces)[Face::top]) return;
    evidence_.blame(RuleStep::output, Aspect::output, *roll.path, roll.move->number,
                    say({"In {0} it prints {1}, though its own top face ({2}) is {3}.",
                         "{0}에서 윗면({2})의 값은 {3}인데 {1}을(를) 출력합니다."},
                        move_text(roll.move->number), *roll.move->top,
                        evidence_.locations()[faces.holders[0].location].name,
                        faces.in(*roll.move->after)[Face::top]));
  }

  void judge_ignored(const Path& path, const Move& move, const Faces& faces) {
    if (!is_judged(path, move) || move.from != move.to || !move.meets_an_edge || lags_) return;
    const Die before = faces.in(*move.before);
    const Die after = faces.in(*move.after);
    if (before == after) return;
    Fault& fault = evidence_.blame(
        RuleStep::edge, Aspect::die, path, move.number,
        say({"The command of {0} would leave the board, and the die's faces still change.",
             "{0}의 명령은 지도를 벗어나는데도 주사위의 면이 바뀝니다."},
            move_text(move.number)));
    fault.die = before;
    if (after == before.rolled(path.input().commands[move.number - 1])) {
      fault.mistake = "ignored-rolls";
    }
  }

  /// However the die rolls, the number that takes each cell's is the one to stamp.
  void judge_by_taker() {
    for (const std::size_t taker :
         lags_ || !board_ ? std::vector<std::size_t>() : evidence_.variables.stored_faces) {
      const auto takes = [&](const Roll& roll) {
        return roll.taken.value_or(0) == 0 || (*roll.move->after)[taker] == roll.taken;
      };
      if (!std::ranges::all_of(rolls_, takes)) continue;
      for (const Roll& roll : rolls_) {
        const std::optional<Trade> trade = trade_in(*roll.path, *roll.move);
        const Value bottom = (*roll.move->after)[taker];
        if (trade && trade->before == 0 && trade->after != bottom) {
          blame_stamp(*roll.path, *roll.move, *trade, bottom);
        }
        evidence_.cover(RuleStep::exchange, trade && trade->before == 0 && bottom != 0);
      }
      return;
    }
  }

  /// No roll can be judged if no number of the board ever reaches the die.
  [[nodiscard]] bool takes_nothing() const {
    return evidence_.variables.stored_faces.empty() &&
           std::ranges::all_of(rolls_,
                               [](const Roll& roll) { return roll.move->top.value_or(0) == 0; });
  }

  void blame_empty_die(const Miss& miss) {
    evidence_
        .blame(
            RuleStep::exchange, Aspect::die, *miss.path, miss.move->number,
            say({"No number of the board was seen to reach its die. In {0} it prints 0, where the top should be {1}.",
                 "지도의 수가 주사위로 옮겨지는 것을 보지 못했습니다. {0}에서 0을 출력하는데, 윗면은 {1}이어야 합니다."},
                move_text(miss.move->number), miss.right[Face::top]))
        .die = miss.right;
  }

  /// Whether the faces change places, however wrongly, and never for an ignored command.
  [[nodiscard]] bool only_real_moves_roll() const {
    bool rolls = false;
    for (const Path& path : evidence_.paths) {
      for (const Move& move : path.moves) {
        if (move.before == nullptr) continue;
        const auto changed = std::ranges::count_if(
            evidence_.variables.stored_faces,
            [&](std::size_t at) { return (*move.before)[at] != (*move.after)[at]; });
        if (changed != 0 && move.from == move.to) return false;
        rolls |= changed >= 2;
      }
    }
    return rolls;
  }

  /// With no faces to go by: until the first ignored command, a wrong top is the roll's.
  void judge_misses() {
    const auto is_clean = [](const Miss& miss) {
      return miss.is_of_the_top && !miss.follows_an_edge;
    };
    const bool rolls_wrongly = std::ranges::any_of(misses_, is_clean);
    const bool has_wrong_top = std::ranges::any_of(misses_, &Miss::is_of_the_top);
    if (rolls_wrongly && takes_nothing()) {
      return blame_empty_die(*std::ranges::find_if(misses_, is_clean));
    }
    if (rolls_wrongly) judge_by_taker();
    for (const Miss& miss : misses_) {
      if (is_clean(miss)) {
        blame_shown_face(evidence_, *miss.path, *miss.move, miss.right);
      } else if (miss.is_of_the_top && !rolls_wrongly && !evidence_.is_wrong(RuleStep::edge)) {
        evidence_
            .blame(
                RuleStep::edge, Aspect::die, *miss.path, miss.move->number,
                say({"It prints a wrong top only after a command has been ignored: {1} in {0}, where it should be {2}.",
                     "무시한 명령이 나온 뒤에만 윗면이 틀립니다. {0}에서 {1}을(를) 출력하는데, 올바른 값은 {2}입니다."},
                    move_text(miss.move->number), *miss.move->top, miss.right[Face::top]))
            .die = miss.right;
      } else if (!miss.is_of_the_top && !rolls_wrongly &&
                 (never_stamps() || (!has_wrong_top && tops_ != 0))) {
        blame_stamp(*miss.path, *miss.move, *trade_in(*miss.path, *miss.move),
                    miss.right[Face::bottom]);
      }
    }
    const bool has_tops = tops_ >= 20 && !rolls_wrongly;
    evidence_.cover(RuleStep::roll, has_tops && !has_wrong_top && ways_.size() == 4);
    for (const RuleStep step : {RuleStep::start, RuleStep::output}) evidence_.cover(step, has_tops);
    if (tops_ == 0 || (has_wrong_top && !(rolls_wrongly && only_real_moves_roll()))) {
      evidence_.covered.erase(RuleStep::edge);
    }
  }

  Evidence& evidence_;
  const std::optional<Table>& board_;
  bool lags_ = false;
  bool waits_ = false;
  bool rolls_as_it_steps_ = false;
  std::vector<Roll> rolls_;
  /// Where the program differs from the real die. In each run they end with the first wrong top.
  std::vector<Miss> misses_;
  std::size_t tops_ = 0;
  std::size_t stamps_ = 0;
  std::set<Direction> ways_;
};

}  // namespace

void check_exchanges(Evidence& evidence) { ExchangeCheck(evidence).run(); }

}  // namespace dicegrid
