// Where moves score: the start, the steps, the turns and the bounces. No heading need be found,
// since the next move shows it. The program's own turns are learnt away from the edges, and each
// bounce is then judged from the heading that those give, so that neither step spoils the other.
#include "steps/evidence.hpp"

namespace dicegrid {
namespace {

/// Whether a bounce could have sent the die this way.
bool may_have_bounced(const Board& board, const Move& move) {
  return move.way() && !board.contains(neighbour(move.from, opposite(*move.way())));
}

bool is_inland(const Board& board, Position position) {
  return std::ranges::all_of(
      all_directions, [&](Direction way) { return board.contains(neighbour(position, way)); });
}

/// Where a heading takes the die by the rules.
Direction after_any_bounce(const Board& board, Position from, Direction heading) {
  return board.contains(neighbour(from, heading)) ? heading : opposite(heading);
}

/// The way that the die came, and how its bottom compares with its cell: -1, 0 or 1.
using Situation = std::pair<Direction, int>;

std::optional<Situation> situation_of(const Path& path, const Move& move) {
  if (!move.way() || !move.bottom || !path.board().contains(move.to)) return std::nullopt;
  const Value cell = path.board()[move.to];
  return Situation{*move.way(), *move.bottom > cell ? 1 : (*move.bottom < cell ? -1 : 0)};
}

/// Some programs test for equal numbers first, and are then not seen to compare in any such move.
bool compares_less_at_edges(const Evidence& evidence) {
  std::array<double, 2> moves{1, 1};
  std::array<double, 2> unseen{};
  for (const Path& path : evidence.paths) {
    for (const Move& move : path.moves) {
      if (!move.way() || move.number == 1 || &move == &path.moves.back()) continue;
      const std::size_t kind = may_have_bounced(path.board(), move) ? 1 : 0;
      ++moves.at(kind);
      unseen.at(kind) += move.bottom ? 0 : 1;
    }
  }
  return !evidence.comparing.empty() && unseen[1] / moves[1] > 2 * unseen[0] / moves[0];
}

/// A number from 0 to 3 that tells the way of each move, or `no_index`.
std::size_t heading_index_in(const Evidence& evidence) {
  for (std::size_t at = 0; at < evidence.locations().size(); ++at) {
    std::set<std::pair<Value, Direction>> pairs;
    std::set<Value> numbers;
    for (const Path& path : evidence.paths) {
      for (const Move& move : path.moves) {
        if (!move.way() || move.before == nullptr || may_have_bounced(path.board(), move)) continue;
        const Value number = (*move.before)[at];
        if (number < 0 || number > 3) continue;
        pairs.emplace(number, *move.way());
        numbers.insert(number);
      }
    }
    if (numbers.size() == 4 && pairs.size() == 4) return at;
  }
  return no_index;
}

class HeadingCheck {
 public:
  explicit HeadingCheck(Evidence& evidence)
      : evidence_(evidence),
        heading_(heading_index_in(evidence)),
        skips_turns_at_edges_(compares_less_at_edges(evidence)) {}

  void run() {
    for (const Path& path : evidence_.paths) learn_turns(path);
    for (Path& path : evidence_.paths) {
      check_start(path);
      is_astray_ = false;
      for (std::size_t at = 0; at < path.moves.size() && !is_astray_; ++at) {
        if (at != 0) check_link(path, path.moves[at - 1], path.moves[at]);
        if (!is_astray_) check_step(path, path.moves[at]);
      }
    }
    excuse_edges_after_wrong_turns();
    check_count();
    name_mistakes();
    std::set<int> outcomes;
    std::size_t situations = 0;
    for (const auto& [situation, seen] : turns_) {
      if (seen.right != 0) outcomes.insert(situation.second);
      situations += seen.right != 0 && situation.second != 0 ? 1 : 0;
    }
    evidence_.cover(RuleStep::turn, outcomes.size() == 3 && situations == 8);
    evidence_.cover(RuleStep::move, ways_.size() == 4);
    evidence_.cover(RuleStep::edge, bounces_.size() == 4 && after_bounces_ >= 4);
  }

 private:
  /// What the program did in one situation, where no bounce can have hidden it.
  struct Seen {
    std::size_t right = 0;
    /// It went the opposite way beside an edge, as an edge test that stops short would make it.
    std::size_t doubtful = 0;
    /// Nothing stands for what is no step at all.
    std::map<std::optional<Direction>, std::size_t> others{};
  };

  struct Habit {
    std::optional<Direction> heading;
    /// That situation was seen, so this is no assumption.
    bool is_sure;
  };

  [[nodiscard]] Direction right_turn(const Situation& situation) const {
    Direction heading = evidence_.meant(situation.first);
    if (situation.second != 0) {
      heading = (situation.second > 0 ? clockwise : counter_clockwise)(heading);
    }
    // Each mirror image undoes itself.
    return evidence_.meant(heading);
  }

  void learn_turns(const Path& path) {
    const Board& board = path.board();
    for (std::size_t at = 0; at < path.moves.size(); ++at) {
      const Move& move = path.moves[at];
      if (move.way()) ways_.insert(*move.way());
      const std::optional<Situation> situation = situation_of(path, move);
      if (!situation || at + 1 == path.moves.size() || (at != 0 && may_have_bounced(board, move))) {
        continue;
      }
      const Move& next = path.moves[at + 1];
      if (!next.shows_its_step() || may_have_bounced(board, next)) continue;
      if (!next.way() && !is_inland(board, move.to)) continue;
      const Direction right = right_turn(*situation);
      const bool may_stop_short =
          board.rows() != board.cols() || !is_inland(board, neighbour(move.to, right));
      Seen& seen = turns_[*situation];
      if (next.way() == right) {
        ++seen.right;
      } else if (next.way() == opposite(right) && may_stop_short) {
        ++seen.doubtful;
      } else {
        ++seen.others[next.way()];
      }
    }
  }

  [[nodiscard]] bool is_erratic(const Situation& situation) const {
    const auto found = turns_.find(situation);
    return found != turns_.end() &&
           (found->second.others.size() + (found->second.doubtful != 0 ? 1 : 0) > 1 ||
            found->second.others.contains(std::nullopt));
  }

  /// Nothing if it cannot be told.
  [[nodiscard]] std::optional<Habit> habit_in(const Situation& situation) const {
    bool is_ever_right = false;
    bool is_ever_wrong = false;
    for (const auto& [other, seen] : turns_) {
      if (other.second != situation.second) continue;
      is_ever_right |= seen.right != 0;
      is_ever_wrong |= seen.right == 0 && !seen.others.empty();
    }
    const Direction right = right_turn(situation);
    const auto found = turns_.find(situation);
    if (found == turns_.end()) {
      return is_ever_wrong || !is_ever_right ? std::nullopt : std::optional(Habit{right, false});
    }
    const Seen& seen = found->second;
    if (seen.right != 0) return Habit{right, true};
    if (seen.others.empty()) return Habit{is_ever_right ? right : opposite(right), !is_ever_right};
    return Habit{
        std::ranges::max_element(seen.others, {}, [](const auto& each) { return each.second; })
            ->first,
        true};
  }

  void check_start(Path& path) {
    if (path.start != Position()) {
      evidence_
          .blame(RuleStep::start, Aspect::position, path, 0,
                 say({"It starts at {0}. The die starts at {1}, in the north-west corner.",
                      "{0}에서 시작합니다. 주사위는 왼쪽 위 칸인 {1}에서 시작해야 합니다."},
                     evidence_.place(path.start), evidence_.place({})))
          .position = Position();
    }
    if (path.moves.empty() || !path.moves[0].way()) return;
    Move& first = path.moves[0];
    first.set_out = first.way();
    if (evidence_.meant(*first.way()) == Direction::east ||
        !path.board().contains(neighbour(path.start, Direction::east))) {
      return;
    }
    // If it sets out east elsewhere, this is a bounce that came too soon.
    const auto goes_east = [](const Path& each) {
      return !each.moves.empty() && each.moves[0].way() == Direction::east;
    };
    if (first.way() == Direction::west && std::ranges::any_of(evidence_.paths, goes_east)) return;
    Fault& fault = evidence_.blame(
        RuleStep::start, Aspect::heading, path, 1,
        say({"Its first move goes {0}. The die sets out east, and turns only after it has rolled.",
             "첫 번째 이동을 {0}으로 합니다. 처음에는 동쪽으로 굴러야 하고, 방향은 구른 뒤에 바꿉니다."},
            words_for(*first.way())));
    fault.position = neighbour(path.start, Direction::east);
  }

  void check_turn(const Path& path, const Move& move, Move& next, const Situation& situation,
                  const Habit& habit) {
    const Board& board = path.board();
    const Direction right = right_turn(situation);
    if (next.way() == after_any_bounce(board, next.from, right)) {
      if (habit.heading == right) evidence_.passes[RuleStep::turn].push_back(&move);
      return;
    }
    const bool is_across = next.way() && next.way() != right && next.way() != opposite(right);
    if (habit.heading == right && (!is_across || !habit.is_sure || next.meets_an_edge)) {
      if (!habit.is_sure && !next.meets_an_edge) next.set_out.reset();
      return;
    }
    // A direction in which it never manages a step is the fault of its table of steps.
    if (!next.way() && !ways_.contains(right)) {
      next.set_out = right;
      return;
    }
    if (is_across && habit.heading == right) next.set_out.reset();
    if (next.way() || is_inland(board, next.from)) blame_turn(path, move, next, situation);
  }

  /// Blames a turn that leaves the heading outside 0 to 3, if the next move then goes astray.
  bool loses_its_heading(const Path& path, const Move& move, const Move& next,
                         const Situation& situation) {
    const Value number = heading_ == no_index ? 0 : (*move.after)[heading_];
    if ((number >= 0 && number <= 3) || situation.second == 0 || !next.shows_its_step() ||
        next.idle_turns != 0 ||
        next.way() == after_any_bounce(path.board(), next.from, right_turn(situation))) {
      return false;
    }
    blame_turn(path, move, next, situation);
    return true;
  }

  /// From one move's comparison to the way that the next one goes.
  void check_link(const Path& path, const Move& move, Move& next) {
    const Board& board = path.board();
    const std::optional<Situation> situation = situation_of(path, move);
    // Only a program that turns is seen to compare, so one that skips the turn shows no bottom.
    if (!situation && move.meets_an_edge && move.way() && skips_turns_at_edges_ && !move.is_cut) {
      blame_after_bounce(
          path, move, "no-turn-after-bounce",
          say({"It bounces in {0}, and then does not compare its bottom face with the cell. Every move ends with that turn.",
               "{0}에서 튕긴 뒤에는 바닥면과 칸을 비교하지 않습니다. 튕긴 이동에서도 방향을 정해야 합니다."},
              move_text(move.number)));
    }
    is_astray_ = situation && loses_its_heading(path, move, next, *situation);
    if (is_astray_) return;
    const std::optional<Habit> habit = situation ? habit_in(*situation) : std::nullopt;
    if (!habit || (!move.set_out && may_have_bounced(board, move))) return;
    const Direction right = right_turn(*situation);
    if (habit->heading) {
      next.set_out = habit->heading;
      next.meets_an_edge = !board.contains(neighbour(next.from, *habit->heading));
    }
    is_astray_ = ways_.contains(right) && is_erratic(*situation);
    if (!next.shows_its_step()) return;
    const bool is_as_usual =
        habit->heading && next.way() == after_any_bounce(board, next.from, *habit->heading);
    if (move.meets_an_edge && habit->heading && next.way() && board.contains(next.to)) {
      ++after_bounces_;
      if (is_as_usual || !habit->is_sure) return;
      next.set_out.reset();
      next.meets_an_edge = false;
      return blame_heading_after_bounce(path, move, next, *situation, *habit->heading);
    }
    check_turn(path, move, next, *situation, *habit);
  }

  void blame_turn(const Path& path, const Move& move, const Move& next,
                  const Situation& situation) {
    const Text went =
        next.way() ? say({"It next goes {0}.", "실제로는 {0}으로 갑니다."}, words_for(*next.way()))
                   : say({"It next goes from {0} to {1}, which is no step at all.",
                          "실제로는 {0}에서 {1} 칸으로 가는데, 한 칸 이동이 아닙니다."},
                         evidence_.place(next.from), evidence_.place(next.to));
    const Direction right = right_turn(situation);
    const Text bounce =
        path.board().contains(neighbour(next.from, right))
            ? Text()
            : say({"That way it would bounce. ", "그쪽은 가장자리여서 튕기게 됩니다. "});
    Fault& fault = evidence_.blame(
        RuleStep::turn, Aspect::heading, path, move.number,
        say({"In {0} it comes {1} with {2} on the bottom, onto a cell of {3}, so it should head {4}. ",
             "{0}에서 {1}으로 굴러 바닥면은 {2}, 칸의 수는 {3}이므로 다음 방향은 {4}이어야 합니다. "},
            move_text(move.number), words_for(situation.first), move.bottom.value(),
            path.board()[move.to], words_for(right)) +
            bounce + went);
    fault.moves_needed = next.number;
  }

  Fault& blame_after_bounce(const Path& path, const Move& move, std::string_view mistake,
                            Text text) {
    Fault& fault =
        evidence_.blame(RuleStep::edge, Aspect::heading, path, move.number, std::move(text));
    fault.mistake = mistake;
    fault.moves_needed = move.number + 1;
    return fault;
  }

  void blame_heading_after_bounce(const Path& path, const Move& move, const Move& next,
                                  const Situation& situation, Direction heading) {
    const std::optional<Habit> old = habit_in({opposite(situation.first), situation.second});
    // The old heading may lead straight back into the edge, and bounce again.
    const bool has_forgotten =
        old && old->heading &&
        next.way() == after_any_bounce(path.board(), next.from, *old->heading);
    Text text = say({"It bounces in {0}, and should then head {1}. It next goes {2}.",
                     "{0}에서 튕긴 뒤 다음 방향은 {1}이어야 하는데, {2}으로 갑니다."},
                    move_text(move.number), words_for(heading), words_for(*next.way()));
    if (has_forgotten) {
      text = text + say({" That is where its heading from before the bounce leads.",
                         " 튕기기 전의 방향을 그대로 쓸 때 나오는 방향입니다."});
    }
    blame_after_bounce(path, move, has_forgotten ? "bounce-forgotten" : "", text);
  }

  void check_step(const Path& path, const Move& move) {
    if (!move.shows_its_step()) return;
    const Board& board = path.board();
    const Text when = move_text(move.number);
    const auto blame = [&](RuleStep step, Direction heading, const Text& text) -> Fault& {
      Fault& fault = evidence_.blame(step, Aspect::position, path, move.number, text);
      fault.position = neighbour(move.from, after_any_bounce(board, move.from, heading));
      if (step == RuleStep::edge) fault.way = heading;
      return fault;
    };
    if (move.way() && !board.contains(move.to)) {
      if (move.number == 1) return;
      blame(
          RuleStep::edge, *move.way(),
          say({"In {0} it sets out over the {1} edge, from {2} for {3}. It should bounce back.",
               "{0}에서 {1} 가장자리를 넘어 {2}에서 {3} 칸으로 나가려 합니다. 반대 방향으로 튕겨야 합니다."},
              when, words_for(*move.way()), evidence_.place(move.from), evidence_.place(move.to)));
      return;
    }
    const std::optional<Direction> heading =
        move.number == 1 ? move.set_out.value_or(Direction::east) : move.set_out;
    if (!heading) return;
    const Direction right = after_any_bounce(board, move.from, *heading);
    if (move.way() == right && evidence_.meant(right) != right) {
      blame(
          RuleStep::move, evidence_.meant(right),
          say({"In {0} it rolls and turns as if it went {1}, but its position goes {2}.",
               "{0}에서 주사위를 굴리고 방향을 바꿀 때는 {1}으로 보는데, 위치는 {2}으로 움직입니다."},
              when, words_for(evidence_.meant(right)), words_for(right)));
    } else if (move.way() == right) {
      evidence_.passes[move.meets_an_edge ? RuleStep::edge : RuleStep::move].push_back(&move);
      if (move.meets_an_edge) bounces_.insert(*heading);
    } else if (move.meets_an_edge && ways_.contains(right)) {
      blame(
          RuleStep::edge, *heading,
          say({"In {0} it meets the {1} edge at {2}, and ends at {3}. It should bounce back to {4}.",
               "{0}에서 {2}에 있다가 {1} 가장자리를 만났는데, 이동을 마친 위치가 {3}입니다. 튕겨서 {4} 칸으로 가야 합니다."},
              when, words_for(*heading), evidence_.place(move.from), evidence_.place(move.to),
              evidence_.place(neighbour(move.from, right))));
    } else if (move.way() == opposite(right)) {
      blame(
          RuleStep::edge, *heading,
          say({"In {0} it heads {1} from {2} and bounces back, though {3} is on the board.",
               "{0}에서 {2}에 있다가 {1}으로 가야 하는데 튕겨 나옵니다. {3} 칸은 지도 안에 있습니다."},
              when, words_for(right), evidence_.place(move.from),
              evidence_.place(neighbour(move.from, right))));
    } else if (!move.way() &&
               (move.number == 1 || !ways_.contains(right) || is_inland(board, move.from))) {
      blame(
          RuleStep::move, *heading,
          say({"In {0} it should go one cell {1}, from {2} to {3}. It ends at {4}.",
               "{0}에서 {1}으로 한 칸, 즉 {2}에서 {3} 칸으로 가야 합니다. 실제 위치는 {4}입니다."},
              when, words_for(right), evidence_.place(move.from),
              evidence_.place(neighbour(move.from, right)), evidence_.place(move.to)));
    }
  }

  /// An edge at which the die does bounce rightly is not blamed for what follows a wrong turn.
  void excuse_edges_after_wrong_turns() {
    std::vector<Fault> kept;
    std::ranges::copy_if(evidence_.faults, std::back_inserter(kept), [&](const Fault& fault) {
      return fault.step != RuleStep::edge || !fault.way || !bounces_.contains(*fault.way) ||
             !evidence_.follows_a_wrong_turn(fault.run, fault.move);
    });
    evidence_.faults = std::move(kept);
  }

  void check_count() {
    std::vector<const Path*> wrong;
    std::size_t whole = 0;
    bool is_only_at_edges = true;
    bool may_stop_early = false;
    for (const Path& path : evidence_.paths) {
      whole += path.is_whole ? 1 : 0;
      // A run that stops by itself once its die is off the board may or may not have a right loop.
      may_stop_early |= !path.is_whole && path.run().finished() && !path.turns->has_more &&
                        path.turns->states.size() < path.input().moves;
      if (path.moves.size() > path.input().moves ||
          (path.is_whole && path.moves.size() < path.input().moves)) {
        wrong.push_back(&path);
        is_only_at_edges &= path.turns->states.size() > path.input().moves &&
                            path.moves.size() < path.input().moves;
      }
    }
    // If some runs have the right count and every loop turns often enough, the edges lose the
    // moves.
    is_only_at_edges &= wrong.size() < whole;
    for (const Path* path : wrong) {
      const Text counts = say({"The input asks for {0}, and its die makes {1}.",
                               "{0} 이동해야 하는데 주사위는 {1} 움직입니다."},
                              counted(path->input().moves, "move", "번"),
                              counted(path->moves.size(), "move", "번"));
      const auto lost =
          std::ranges::find_if(path->moves, [](const Move& move) { return move.idle_turns != 0; });
      if (is_only_at_edges &&
          (lost == path->moves.end() || !may_have_bounced(path->board(), *lost) ||
           (heading_ != no_index && (*lost->before)[heading_] < 0 &&
            evidence_.is_wrong(RuleStep::turn)))) {
        continue;
      }
      Fault& fault =
          is_only_at_edges
              ? evidence_.blame(
                    RuleStep::edge, Aspect::position, *path, lost->number,
                    say({"A bounce uses up a move: in {0} the die only turns round. ",
                         "튕길 때 이동 한 번을 그냥 써 버립니다. {0}에서 방향만 바꾸고 움직이지 않습니다. "},
                        move_text(lost->number)) +
                        counts)
              : evidence_.blame(RuleStep::loop, Aspect::position, *path, path->moves.size(),
                                counts);
      fault.mistake = is_only_at_edges ? "bounce-loses-move" : "";
      fault.moves_needed = path->input().moves;
    }
    evidence_.cover(RuleStep::loop, whole >= 5 && !may_stop_early &&
                                        (wrong.empty() || evidence_.is_wrong(RuleStep::edge)));
  }

  void name_mistakes() {
    const auto always = [&](int outcome, auto is_so) {
      return std::ranges::all_of(turns_, [&](const auto& each) {
        return each.first.second != outcome || is_so(each.first, habit_in(each.first)->heading);
      });
    };
    const auto is_right = [&](const Situation& at, std::optional<Direction> way) {
      return way == right_turn(at);
    };
    const auto is_reversed = [&](const Situation& at, std::optional<Direction> way) {
      return way == opposite(right_turn(at));
    };
    const auto is_a_turn = [](const Situation& at, std::optional<Direction> way) {
      return way == clockwise(at.first) || way == counter_clockwise(at.first);
    };
    for (Fault& fault : evidence_.faults) {
      if (fault.step == RuleStep::turn && always(1, is_reversed) && always(-1, is_reversed)) {
        fault.mistake = "turn-swapped";
      }
      if (fault.step == RuleStep::turn && always(1, is_right) && always(-1, is_right) &&
          always(0, is_a_turn)) {
        fault.mistake = "turn-on-equal";
      }
    }
  }

  Evidence& evidence_;
  std::size_t heading_;
  bool skips_turns_at_edges_;
  std::map<Situation, Seen> turns_;
  /// The ways in which it was seen to step, and the edges at which it bounced rightly.
  std::set<Direction> ways_;
  std::set<Direction> bounces_;
  std::size_t after_bounces_ = 0;
  /// A turn has left the heading with no meaning, so the rest of this run shows nothing.
  bool is_astray_ = false;
};

}  // namespace

void check_headings(Evidence& evidence) { HeadingCheck(evidence).run(); }

}  // namespace dicegrid
