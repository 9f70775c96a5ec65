// 14499: where the die starts, where each command takes it, and which commands are ignored. An edge
// is judged by the program's own step for that command, so a wrong step spoils no edge.
#include "steps/answers.hpp"

namespace dicegrid {
namespace {

using Ways = std::map<Direction, Direction>;

Direction command_of(const Path& path, const Move& move) {
  return path.input().commands[move.number - 1];
}

void check_start(Evidence& evidence) {
  const auto all_start = [&](auto place) {
    return std::ranges::all_of(
        evidence.paths, [&](const Path& path) { return path.start == place(path.input().start); });
  };
  std::string_view mistake;
  if (all_start([](Position at) { return Position{at.col, at.row}; })) mistake = "start-swapped";
  if (all_start([](Position) { return Position{}; })) mistake = "start-ignored";
  for (const Path& path : evidence.paths) {
    if (path.start == path.input().start) continue;
    Text text = say({"It starts at {0}. The input says {1}.",
                     "{0}에서 시작합니다. 입력에 주어진 위치는 {1}입니다."},
                    evidence.place(path.start), evidence.place(path.input().start));
    if (mistake == "start-swapped") {
      text = text + say({" In this problem x is the row, and y the column.",
                         " 이 문제에서는 x가 행, y가 열입니다."});
    }
    Fault& fault = evidence.blame(RuleStep::start, Aspect::position, path, 0, text);
    fault.mistake = mistake;
    fault.position = path.input().start;
  }
}

/// A turn with no command may leave the die where it is, and still print its top.
bool answers_once_more(const Evidence& evidence, const Path& path) {
  if (path.moves.size() != path.input().moves) return false;
  return std::ranges::any_of(path.run().printed, [&](const Printed& piece) {
    return evidence.answering.contains(piece.statement) &&
           piece.execution >= path.moves.back().end &&
           piece.execution < path.turns->starts.back() &&
           path.turns->states.size() > path.moves.size() + 1 &&
           evidence.outline().statements[evidence.loop].kind == Statement::Kind::loop &&
           !path.turns->has_more;
  });
}

void check_count(Evidence& evidence) {
  std::size_t whole = 0;
  for (Path& path : evidence.paths) {
    const std::uint64_t wanted = path.input().moves;
    const std::size_t made = path.moves.size() + (answers_once_more(evidence, path) ? 1 : 0);
    const bool has_skipped = evidence.tracking.timing == Tracking::Timing::peeled &&
                             path.moves[0].from == path.moves[0].to &&
                             path.turns->states.size() == wanted;
    // A turn with no command of its own may only crash.
    if (path.moves.size() > wanted) {
      path.moves.erase(path.moves.begin() + static_cast<std::ptrdiff_t>(wanted), path.moves.end());
    }
    whole += path.is_whole ? 1 : 0;
    if (has_skipped) path.moves[0].is_cut = true;
    if (!has_skipped && made <= wanted && (made == wanted || !path.is_whole)) continue;
    Fault& fault = evidence.blame(
        RuleStep::loop, Aspect::position, path, path.moves.size(),
        say({"The input has {0}, and its loop turns {1}.",
             "입력의 명령은 {0}인데 반복문은 {1} 돕니다."},
            counted(wanted, "command", "개"), counted(made - (has_skipped ? 1 : 0), "time", "번")));
    fault.moves_needed = wanted;
  }
  evidence.cover(RuleStep::loop, whole >= 5);
}

/// For each command, the way that it most often moves the die.
Ways own_ways(const Evidence& evidence) {
  std::map<Direction, std::map<std::optional<Direction>, std::size_t>> counts;
  for (const Path& path : evidence.paths) {
    for (const Move& move : path.moves) {
      if (move.from != move.to) ++counts[command_of(path, move)][move.way()];
    }
  }
  Ways ways;
  for (const auto& [command, seen] : counts) {
    const auto most =
        std::ranges::max_element(seen, {}, [](const auto& each) { return each.second; });
    if (most->first) ways[command] = *most->first;
  }
  return ways;
}

void blame_step(Evidence& evidence, const Path& path, const Move& move) {
  const Direction command = command_of(path, move);
  Fault& fault = evidence.blame(
      RuleStep::move, Aspect::position, path, move.number,
      say({"In {0}, command {1} ({2}) takes the die from {3} to {4}. It should go to {5}.",
           "{0}에서 명령 {1}번({2})을 받고 {3}에서 {4} 칸으로 갑니다. 올바른 위치는 {5}입니다."},
          move_text(move.number), static_cast<int>(command), words_for(command),
          evidence.place(move.from), evidence.place(move.to),
          evidence.place(neighbour(move.from, command))));
  fault.position = neighbour(move.from, command);
}

void blame_edge(Evidence& evidence, const Path& path, const Move& move, Direction way) {
  const Position target = neighbour(move.from, way);
  const Text text =
      path.board().contains(target)
          ? say({"In {0} it ignores a command to go {1} from {2}, though {3} is on the board.",
                 "{0}에서 {2}에 있을 때 {1}으로 가라는 명령을 무시합니다. 하지만 {3} 칸은 지도 안에 있습니다."},
                move_text(move.number), words_for(way), evidence.place(move.from),
                evidence.place(target))
          : say({"In {0} it goes over the {1} edge, from {2} to {3}. That command should be ignored.",
                 "{0}에서 {1} 가장자리를 넘어 {2}에서 {3} 칸으로 갑니다. 이 명령은 무시해야 합니다."},
                move_text(move.number), words_for(way), evidence.place(move.from),
                evidence.place(move.to));
  Fault& fault = evidence.blame(RuleStep::edge, Aspect::position, path, move.number, text);
  fault.way = way;
  fault.position = path.board().contains(target) ? target : move.from;
}

bool shows_the_edge_test(const Path& path, const Move& move) {
  const Direction command = command_of(path, move);
  const bool has_moved = move.from != move.to;
  // It may wrap round to the far side.
  if (has_moved && move.way() != move.set_out) return move.meets_an_edge && !move.way();
  // A test that is written for the command itself is right, whatever its step does.
  return move.set_out == command ||
         has_moved != path.board().contains(neighbour(move.from, command));
}

/// `right_edges` has each edge that was seen to hold, and whether its board was square.
void cover_edges(Evidence& evidence, const std::set<std::pair<Direction, bool>>& right_edges) {
  // A step that is no step may be what the edge test was given, so the test cannot be judged.
  const bool has_jumped = std::ranges::any_of(evidence.paths, [](const Path& path) {
    return std::ranges::any_of(path.moves, [](const Move& move) {
      return move.from != move.to && !move.way() && !move.meets_an_edge;
    });
  });
  if (has_jumped) {
    std::erase_if(evidence.faults, [](const Fault& fault) { return fault.step == RuleStep::edge; });
  }
  evidence.cover(RuleStep::edge,
                 !has_jumped && std::ranges::all_of(all_directions, [&](Direction way) {
                   return right_edges.contains({way, false});
                 }));
}

void check_steps_and_edges(Evidence& evidence) {
  const Ways ways = own_ways(evidence);
  std::set<Direction> right_steps;
  std::set<std::pair<Direction, bool>> right_edges;
  for (Path& path : evidence.paths) {
    for (Move& move : path.moves) {
      const Direction command = command_of(path, move);
      const bool is_known = ways.contains(command);
      const Direction way = is_known ? ways.at(command) : command;
      move.set_out = way;
      move.meets_an_edge = !path.board().contains(neighbour(move.from, way));
      if (!move.shows_its_step()) continue;
      const bool may_go = path.board().contains(neighbour(move.from, command));
      if (move.way() == command) {
        right_steps.insert(command);
        evidence.passes[RuleStep::move].push_back(&move);
      } else if (may_go && (move.from != move.to || !is_known)) {
        blame_step(evidence, path, move);
      }
      if (!is_known || !shows_the_edge_test(path, move)) continue;
      if (move.meets_an_edge != (move.from == move.to)) {
        blame_edge(evidence, path, move, way);
      } else if (move.meets_an_edge) {
        right_edges.emplace(way, path.board().rows() == path.board().cols());
        evidence.passes[RuleStep::edge].push_back(&move);
      }
    }
  }
  evidence.cover(RuleStep::move, right_steps.size() == 4);
  cover_edges(evidence, right_edges);
}

/// A loop that always ends early at an ignored command is ended by the edge test.
void blame_early_end(Evidence& evidence) {
  std::vector<const Path*> ended;
  for (const Path& path : evidence.paths) {
    if (!path.is_whole || path.moves.size() >= path.input().moves) continue;
    if (path.moves.empty() || !path.moves.back().meets_an_edge) return;
    ended.push_back(&path);
  }
  if (ended.empty()) return;
  std::erase_if(evidence.faults, [](const Fault& fault) { return fault.step == RuleStep::loop; });
  for (const Path* path : ended) {
    Fault& fault =
        evidence.blame(RuleStep::edge, Aspect::position, *path, path->moves.size(),
                       say({"It ignores the command of {0}, and then all the commands after it.",
                            "{0}의 명령을 무시한 뒤, 남은 명령까지 모두 건너뜁니다."},
                           move_text(path->moves.size())));
    fault.mistake = "ignored-stops";
    fault.moves_needed = path->input().moves;
  }
}

/// False unless every number of the answer was printed by itself, in some move.
bool take_tops_as_printed(Evidence& evidence) {
  std::vector<std::pair<Move*, Value>> tops;
  for (Path& path : evidence.paths) {
    for (const Printed& piece : path.run().printed) {
      if (!evidence.answering.contains(piece.statement)) continue;
      const Numbers numbers = answer_in(piece.text, View::first_numbers, 2);
      const auto move = std::ranges::find_if(
          path.moves, [&](const Move& each) { return piece.execution < each.end; });
      if (numbers.empty() ||
          (move == path.moves.end() && (!path.is_whole || evidence.is_wrong(RuleStep::loop)))) {
        if (numbers.size() > 1) return false;
        continue;
      }
      if (numbers.size() > 1 || move == path.moves.end() ||
          (!tops.empty() && tops.back().first == &*move)) {
        return false;
      }
      tops.emplace_back(&*move, numbers[0]);
    }
  }
  for (const auto& [move, top] : tops) move->top = top;
  return !tops.empty();
}

/// Answers that are kept until the end belong to the moves in order: to those that moved the die,
/// or else to all of them.
void take_tops_in_order(Evidence& evidence) {
  for (Path& path : evidence.paths) {
    const Numbers answer = answer_of(evidence, path.run());
    if (!path.is_whole || evidence.answering.empty()) continue;
    const auto moved = static_cast<std::size_t>(
        std::ranges::count_if(path.moves, [](const Move& move) { return move.from != move.to; }));
    if (answer.size() != moved && answer.size() != path.moves.size()) {
      if (evidence.is_wrong(RuleStep::move) || evidence.is_wrong(RuleStep::edge) ||
          evidence.is_wrong(RuleStep::loop)) {
        continue;
      }
      evidence.blame(
          RuleStep::output, Aspect::output, path, path.moves.size(),
          say({"Its die makes {0}, and it prints {1}. Each of those moves prints one.",
               "주사위는 {0} 움직였는데 숫자는 {1} 출력합니다. 움직일 때마다 하나씩 출력해야 합니다."},
              counted(moved, "move", "번"), counted(answer.size(), "number", "개")));
      continue;
    }
    if (answer.size() != moved && evidence.is_wrong(RuleStep::loop)) continue;
    auto next = answer.begin();
    for (Move& move : path.moves) {
      if (move.from != move.to || answer.size() != moved) move.top = *next++;
    }
  }
}

void check_tops_are_printed(Evidence& evidence) {
  const bool is_as_printed = take_tops_as_printed(evidence);
  if (!is_as_printed) take_tops_in_order(evidence);
  for (const Path& path : evidence.paths) {
    for (const Move& move : path.moves) {
      if (move.top && move.from == move.to && move.meets_an_edge) {
        evidence
            .blame(
                RuleStep::edge, Aspect::output, path, move.number,
                say({"The command of {0} would leave the board, and it still prints {1}. An ignored command prints nothing.",
                     "{0}의 명령은 지도를 벗어나는데도 {1}을(를) 출력합니다. 무시한 명령에서는 아무것도 출력하지 않아야 합니다."},
                    move_text(move.number), *move.top))
            .mistake = "ignored-prints";
      } else if (is_as_printed && !move.top && move.way() && path.is_whole) {
        evidence.blame(RuleStep::output, Aspect::output, path, move.number,
                       say({"Its die rolls in {0}, and it prints no number for that.",
                            "{0}에서 주사위가 움직였는데 숫자를 출력하지 않습니다."},
                           move_text(move.number)));
      }
    }
  }
}

}  // namespace

void check_commands(Evidence& evidence) {
  check_start(evidence);
  check_count(evidence);
  check_steps_and_edges(evidence);
  blame_early_end(evidence);
  check_tops_are_printed(evidence);
}

}  // namespace dicegrid
