#include <utility>

#include "core/names.hpp"
#include "core/say.hpp"
#include "problems/scoring/scoring.hpp"
#include "problems/shared_mistakes.hpp"

namespace dicegrid::scoring {
namespace {

using List = std::vector<Mistake>;
using Turn = Score::Turn;
using BounceRoll = ScoringRules::BounceRoll;

template <typename Change>
void add(List& list, std::string_view id, RuleStep step, const Text& what, const Text& hint,
         Change change) {
  list.push_back({id, step, what, hint, changing<ScoringRules>(change)});
}

Text words_for_turn(Turn turn) {
  return turn == Turn::clockwise ? say({"clockwise", "시계 방향"})
                                 : say({"counter-clockwise", "반시계 방향"});
}

/// The 48 ways to place 1 to 6 so that opposite faces add up to 7.
std::vector<Die> real_dice() {
  std::vector<Die> dice;
  const auto across = [](int face) { return static_cast<std::uint8_t>(7 - face); };
  const auto same_axis = [](int first, int second) {
    return first == second || first + second == 7;
  };
  for (std::uint8_t top = 1; top <= 6; ++top) {
    for (std::uint8_t north = 1; north <= 6; ++north) {
      for (std::uint8_t east = 1; east <= 6; ++east) {
        if (same_axis(top, north) || same_axis(top, east) || same_axis(north, east)) continue;
        dice.push_back({{top, across(top), north, across(north), east, across(east)}});
      }
    }
  }
  return dice;
}

void add_start_mistakes(Catalogue& catalogue, const Die& right) {
  const Text hint =
      say({"The die starts with top 1, east 3, north {0} and south {1}; opposite faces add up to "
           "7. The dice of 23288 and codetree are mirror images.",
           "처음에는 윗면 1, 동쪽 3, 북쪽 {0}, 남쪽 {1}이고 마주 보는 면의 합은 7입니다. 23288과 "
           "codetree의 주사위는 서로 거울상입니다."},
          right[Face::north], right[Face::south]);
  Die mirrored = right;
  std::swap(mirrored[Face::north], mirrored[Face::south]);
  for (const Die& die : real_dice()) {
    if (die == right) continue;
    catalogue.listed.push_back(wrong_start_faces(die, hint));
    // The other problem's die is the likeliest wrong one, though less so than its twin, two
    // exchanged rolls.
    if (die == mirrored) catalogue.listed.back().rarity = 1;
  }
  catalogue.open.push_back(any_start_faces(right, 1, hint));

  // West bounces back east at once, and north bounces south.
  for (const Direction heading : {Direction::south, Direction::north}) {
    add(catalogue.listed, "wrong-start-heading", RuleStep::start,
        say({"It sets out south or north, not east.",
             "동쪽이 아니라 남쪽이나 북쪽으로 출발합니다."}),
        say({"Check which index of your direction table is east, and start with that one.",
             "방향 배열에서 동쪽이 몇 번인지 확인하고, 그 번호로 시작하세요."}),
        [=](ScoringRules& rules) { rules.start_heading = heading; });
  }
}

void add_roll_mistakes(List& list) {
  add(list, "die-never-changes", RuleStep::roll,
      say({"The die never changes: each turn compares the cell with the first bottom face.",
           "주사위가 바뀌지 않습니다. 매번 처음의 바닥면을 칸과 비교합니다."}),
      say({"Check that the roll is called, and that it changes the die itself and not a copy.",
           "굴리는 코드가 실행되는지, 그리고 복사본이 아니라 주사위 자체를 바꾸는지 확인하세요."}),
      [](ScoringRules& rules) { rules.rolls.fill(face_places); });
  for (const Direction way : {Direction::east, Direction::north}) {
    add(list, "rolls-swapped", RuleStep::roll,
        say({"The rolls to the {0} and to the {1} are exchanged.",
             "{0}으로 굴리기와 {1}으로 굴리기가 서로 바뀌었습니다."},
            words_for(way), words_for(opposite(way))),
        say({"After a roll to the {0}, the old {0} face is at the bottom. Check that each branch "
             "of the roll matches its index in your direction table.",
             "{0}으로 굴리면 {0} 면이 바닥으로 갑니다. 굴리는 코드의 분기 번호가 방향 배열의 순서와 "
             "같은지 확인하세요."},
            words_for(way)),
        [=](ScoringRules& rules) {
          std::swap(rules.rolls.at(index_of(way)), rules.rolls.at(index_of(opposite(way))));
        });
  }
}

void add_turn_mistakes(List& list) {
  add(list, "turn-swapped", RuleStep::turn,
      say({"It turns counter-clockwise where it should turn clockwise, and the other way round.",
           "시계 방향과 반시계 방향이 서로 바뀌었습니다."}),
      say({"Bottom > cell turns clockwise: east, south, west, north. Check the comparison, and the "
           "order of your direction table.",
           "바닥면의 수가 칸의 수보다 크면 시계 방향(동, 남, 서, 북)입니다. 부등호와 방향 배열의 순서를 확인하세요."}),
      [](ScoringRules& rules) { std::swap(rules.when_greater, rules.when_less); });
  for (const Turn turn : {Turn::clockwise, Turn::counter_clockwise}) {
    add(list, "turn-on-equal", RuleStep::turn,
        say({"The heading turns {0} when the bottom face equals the cell.",
             "바닥면과 칸의 수가 같을 때도 이동 방향을 {0}으로 바꿉니다."},
            words_for_turn(turn)),
        say({"Equal numbers keep the heading. Look for >=, <= or a bare else.",
             "두 수가 같으면 방향은 그대로입니다. >=, <=, 조건 없는 else가 있는지 보세요."}),
        [=](ScoringRules& rules) { rules.when_equal = turn; });
  }
  for (const Face face : all_faces) {
    if (face == Face::bottom) continue;
    add(list, "wrong-face-compared", RuleStep::turn,
        say({"It compares the cell with the {0} face, not the bottom.",
             "칸의 수를 바닥면이 아니라 {0}과 비교합니다."},
            words_for(face)),
        say({"Check which index or variable your roll treats as the bottom, and compare that one.",
             "굴리는 코드에서 바닥면이 어느 인덱스인지 확인하고, 그 면과 비교하세요."}),
        [=](ScoringRules& rules) { rules.compared_face = face; });
  }
}

void add_odd_turns(List& list, Direction heading, Turn turn) {
  const Text what =
      say({"It loses its way when it turns {0} from {1}, as if the heading became -1.",
           "이동 방향을 {1}에서 {0}으로 바꿀 때 방향 번호가 -1이 된 것처럼 길을 잃습니다."},
          words_for_turn(turn), words_for(heading));
  const Text hint =
      say({"In C, C++, Java and JavaScript, (0 - 1) % 4 is -1. Make sure that the index stays "
           "in 0 to 3.",
           "C, C++, Java, JavaScript에서 (0 - 1) % 4는 -1입니다. 방향 번호가 항상 0~3 안에 "
           "있도록 하세요."});
  const auto add_turn = [&](std::string_view id, std::optional<Direction> result, bool bounces) {
    add(list, id, RuleStep::turn, what, hint, [=](ScoringRules& rules) {
      rules.odd_turn = {heading, turn, result, bounces};
    });
  };
  const Direction right = turn == Turn::clockwise ? clockwise(heading) : counter_clockwise(heading);
  add_turn("negative-heading", std::nullopt, false);
  add_turn("negative-heading", right, true);
  // A lost die fits anything, so one wrong entry in a table of turns would pass for it.
  for (const Direction result : all_directions) {
    if (result != right) add_turn(look_alike, result, false);
  }
}

void add_bounce_mistakes(List& list) {
  using enum ScoringRules::Bounce;
  const Text hint = say(
      {"By the rules, the heading is first reversed at an edge, and stays so. The die then rolls one cell the new way, in the same move.",
       "규칙대로라면 가장자리에서 먼저 이동 방향이 반대로 바뀌고, 같은 차례에 바뀐 방향으로 한 칸 구릅니다."});
  add(list, "bounce-forgotten", RuleStep::edge,
      say({"After a bounce, the heading goes back to what it was.",
           "튕겨 나온 뒤 바뀐 방향을 저장하지 않아 원래 방향으로 돌아갑니다."}),
      hint, [](ScoringRules& rules) { rules.bounce_forgotten = true; });
  add(list, "bounce-loses-move", RuleStep::edge,
      say({"A bounce uses up a move.", "가장자리에서 방향만 바꾸고 이동 한 번을 써 버립니다."}),
      hint, [](ScoringRules& rules) { rules.bounce = loses_move; });
  add(list, "bounce-loses-move", RuleStep::edge,
      say({"A bounce uses up a move, and the die scores where it stands.",
           "가장자리에서 방향만 바꾸고, 움직이지 않은 채 점수를 얻습니다."}),
      hint, [](ScoringRules& rules) { rules.bounce = scores_in_place; });
  add(list, "roll-before-bounce", RuleStep::edge,
      say({"At a bounce, the faces roll in the old heading.",
           "가장자리에서 방향을 반대로 바꾸기 전에 주사위를 먼저 굴립니다."}),
      hint, [](ScoringRules& rules) { rules.bounce_roll = BounceRoll::old_way; });
  add(list, "bounce-roll-count", RuleStep::edge,
      say({"At a bounce, the faces stay as they were: they do not roll, or roll there and back.",
           "튕겨 나올 때 면이 그대로입니다. 굴리지 않거나, 굴렸다가 되돌리기만 합니다."}),
      hint, [](ScoringRules& rules) { rules.bounce_roll = BounceRoll::none; });
  add(list, "bounce-roll-count", RuleStep::edge,
      say({"At a bounce, the faces roll twice.", "튕겨 나올 때 면을 두 번 굴립니다."}), hint,
      [](ScoringRules& rules) { rules.bounce_roll = BounceRoll::twice; });
  for (const BounceRoll roll : {BounceRoll::new_way, BounceRoll::old_way}) {
    add(list, "bounce-stays-put", RuleStep::edge,
        say({"At a bounce, the die stays on its cell, but still rolls and scores.",
             "튕겨 나올 때 주사위가 제자리에 있는데도 면을 굴리고 점수를 얻습니다."}),
        hint, [=](ScoringRules& rules) {
          rules.bounce = rolls_in_place;
          rules.bounce_roll = roll;
        });
  }
  add(list, "no-turn-after-bounce", RuleStep::edge,
      say({"It does not turn after a move that bounced.",
           "가장자리에서 튕겨 나온 차례에는 바닥면과 칸을 비교해 방향을 바꾸지 않습니다."}),
      say({"Every move ends by comparing the bottom face with the cell. Check that the turn is not "
           "in the else of the edge test.",
           "모든 이동은 바닥면과 칸을 비교하면서 끝납니다. 방향을 돌리는 코드가 범위 검사의 else 안에 "
           "있지 않은지 보세요."}),
      [](ScoringRules& rules) { rules.turns_after_bounce = false; });

  add(list, "no-bounce", RuleStep::edge,
      say({"It never bounces, and so rolls off the board.",
           "가장자리에서 튕겨 나오지 않고 지도 밖으로 굴러갑니다."}),
      hint, [](ScoringRules& rules) { rules.edges.slack.fill(static_cast<int>(judge_max_moves)); });
  for (const auto bounce : {scores_in_place, rolls_in_place}) {
    add(list, "no-bounce", RuleStep::edge,
        say({"At an edge it stays where it is, and never reverses.",
             "가장자리에서 방향을 반대로 바꾸지 않고 제자리에 머뭅니다."}),
        hint, [=](ScoringRules& rules) {
          rules.bounce = bounce;
          rules.bounce_roll = BounceRoll::old_way;
          rules.bounce_forgotten = true;
        });
  }
}

void add_counting_mistakes(List& list) {
  using enum RegionRules::Marking;
  const Text count_hint =
      say({"The cell under the die counts exactly once. Check the counter's "
           "first value against where you add to it.",
           "주사위가 놓인 칸은 정확히 한 번 셉니다. 개수의 초깃값과 개수를 늘리는 "
           "위치를 확인하세요."});
  add(list, "region-off-by-one", RuleStep::search,
      say({"Every region counts one cell too few.", "모든 영역을 한 칸 적게 셉니다."}), count_hint,
      [](ScoringRules& rules) { --rules.region.first_count; });
  add(list, "region-off-by-one", RuleStep::search,
      say({"Every region counts one cell too many.", "모든 영역을 한 칸 많게 셉니다."}), count_hint,
      [](ScoringRules& rules) { ++rules.region.first_count; });

  const Text mark_hint = say(
      {"A cell must be marked from the moment it enters the queue. Check that this holds for the first cell too.",
       "칸은 큐에 들어가는 순간부터 방문 표시가 되어 있어야 합니다. 시작 칸도 그런지 확인하세요."});
  add(list, "start-counted-twice", RuleStep::search,
      say({"The search does not mark its first cell, and so counts it again.",
           "탐색의 시작 칸에 방문 표시를 하지 않아 그 칸을 두 번 셉니다."}),
      mark_hint, [](ScoringRules& rules) { rules.region.marking = first_cell_unmarked; });
  add(list, "start-counted-twice", RuleStep::search,
      say({"The search does not mark or count its first cell, so a region of one cell counts 0.",
           "탐색의 시작 칸을 표시하지도 세지도 않아, 한 칸짜리 영역을 0으로 셉니다."}),
      mark_hint, [](ScoringRules& rules) {
        rules.region.marking = first_cell_unmarked;
        --rules.region.first_count;
      });
  const Text late = say({"Cells are marked on leaving the queue, so some are counted again.",
                         "큐에서 꺼낼 때 방문 표시를 해서 같은 칸을 여러 번 셉니다."});
  for (const auto marking : {on_leaving, on_leaving_with_skip}) {
    add(list, "visited-late", RuleStep::search, late, mark_hint,
        [=](ScoringRules& rules) { rules.region.marking = marking; });
  }
  add(list, "visited-late", RuleStep::search, late, mark_hint, [](ScoringRules& rules) {
    rules.region.marking = on_leaving;
    rules.region.measured_in_advance = true;
  });
}

void add_region_mistakes(List& list) {
  using enum RegionRules::OldMarks;
  for (const auto old_marks : {count_zero, count_one}) {
    add(list, "visited-not-reset", RuleStep::search,
        say({"Visited marks stay from move to move, so a region seen before counts {0}.",
             "방문 표시를 이동할 때마다 지우지 않아, 이미 본 영역을 {0}칸으로 셉니다."},
            old_marks == count_zero ? 0 : 1),
        say({"Check that no mark at all is left from an earlier search when the next one starts.",
             "탐색을 시작할 때 앞선 탐색의 방문 표시가 하나도 남아 있지 않은지 확인하세요."}),
        [=](ScoringRules& rules) { rules.region.old_marks = old_marks; });
  }
  add(list, "region-diagonal", RuleStep::search,
      say({"Diagonal neighbours join a region.", "대각선으로 닿은 칸도 같은 영역으로 셉니다."}),
      say({"A region spreads through four neighbours, not eight.",
           "영역은 여덟 방향이 아니라 상하좌우 네 방향으로만 이어집니다."}),
      [](ScoringRules& rules) { rules.region.shape = RegionRules::Shape::with_diagonals; });
  add(list, "region-straight-lines", RuleStep::search,
      say({"Only the four straight runs from the cell are counted.",
           "그 칸에서 곧게 뻗은 네 방향의 칸만 셉니다."}),
      say({"A region may turn corners. Check that the search goes on in all four directions from every cell that it reaches.",
           "영역은 꺾여서도 이어집니다. 도착한 모든 칸에서 다시 네 방향을 탐색하는지 확인하세요."}),
      [](ScoringRules& rules) { rules.region.shape = RegionRules::Shape::straight_lines; });
}

void add_wrong_points(List& list) {
  using enum ScoringRules::Points;
  const auto add_points = [&](ScoringRules::Points points, const Text& formula) {
    add(list, "wrong-points", RuleStep::score,
        say({"A move scores {0}.", "점수를 {0} 계산합니다."}, formula),
        say({"A move scores the cell's number times its region's size.",
             "한 번의 점수는 칸의 수와 영역의 크기를 곱한 값입니다."}),
        [=](ScoringRules& rules) { rules.points = points; });
  };
  add_points(size_alone, say({"the region's size alone", "영역의 크기만으로"}));
  add_points(size_plus_cell, say({"the size plus the cell", "영역의 크기에 칸의 수를 더해서"}));
  add_points(size_times_bottom,
             say({"the size times the bottom face", "영역의 크기에 바닥면의 수를 곱해서"}));
}

void add_edge_mistakes(List& list, const EdgeFault& fault) {
  list.push_back(in_the_walk(fault));
  if (fault.needs_heading) return;
  for (const bool walk_too : {true, false}) {
    const Text what =
        walk_too ? say({"In the walk and the region search, the edge test {0}.",
                        "이동과 영역 탐색의 범위 검사가 {0}."},
                       fault.what)
                 : say({"In the region search, the edge test {0}.", "영역 탐색의 범위 검사가 {0}."},
                       fault.what);
    for (const bool in_advance : {false, true}) {
      add(list, fault.id, walk_too ? RuleStep::edge : RuleStep::search, what, fault.hint,
          [=, change = fault.change](ScoringRules& rules) {
            if (walk_too) change(rules.edges);
            change(rules.region.edges);
            rules.region.measured_in_advance = rules.region.measured_in_advance || in_advance;
          });
    }
  }
}

}  // namespace

Catalogue mistakes(const Problem& problem) {
  Catalogue catalogue;
  add_wrong_rolls(catalogue);
  add_roll_mistakes(catalogue.listed);
  add_turn_mistakes(catalogue.listed);
  add_bounce_mistakes(catalogue.listed);
  add_counting_mistakes(catalogue.listed);
  add_region_mistakes(catalogue.listed);
  add_wrong_points(catalogue.listed);
  add_wrong_move_counts(catalogue);
  add_start_mistakes(catalogue, problem.rules.start_faces);
  for (const Turn turn : {Turn::counter_clockwise, Turn::clockwise}) {
    for (const Direction heading : all_directions) add_odd_turns(catalogue.listed, heading, turn);
  }
  for (const EdgeFault& fault : edge_faults(problem.format.square)) {
    add_edge_mistakes(catalogue.listed, fault);
  }
  return catalogue;
}

}  // namespace dicegrid::scoring
