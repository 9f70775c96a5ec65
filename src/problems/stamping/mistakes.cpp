#include <algorithm>

#include "core/names.hpp"
#include "core/say.hpp"
#include "problems/shared_mistakes.hpp"
#include "problems/stamping/stamping.hpp"

namespace dicegrid::stamping {
namespace {

using List = std::vector<Mistake>;

template <typename Change>
void add(List& list, std::string_view id, RuleStep step, const Text& what, const Text& hint,
         Change change) {
  list.push_back({id, step, what, hint, changing<StampingRules>(change)});
}

void add_start_mistakes(Catalogue& catalogue) {
  // The swapped start may be off the board, where the styles of edge test act differently.
  for (const EdgeTest style : {EdgeTest{}, {.ahead_only = true}, {.by_equality = true}}) {
    add(catalogue.listed, "start-swapped", RuleStep::start,
        say({"It takes x as the column and y as the row.", "x를 열로, y를 행으로 읽습니다."}),
        say({"In this problem x is the row and y the column. Look at the line that reads them; "
             "the published samples all have x = y.",
             "이 문제에서는 x가 행, y가 열입니다. 두 값을 읽는 줄을 보세요. 공개된 예제는 모두 x = "
             "y라서 이 실수가 드러나지 않습니다."}),
        [=](StampingRules& rules) {
          rules.start = StampingRules::Start::swapped;
          rules.edges.ahead_only = style.ahead_only;
          rules.edges.by_equality = style.by_equality;
        });
  }
  add(catalogue.listed, "start-ignored", RuleStep::start,
      say({"It starts at (0, 0), whatever the input says.",
           "입력과 상관없이 (0, 0)에서 시작합니다."}),
      say({"The first line gives the start as x and y. Check that nothing sets them again, and that the walk uses them.",
           "첫 줄의 x와 y가 시작 위치입니다. 그 값을 덮어쓰지 않는지, 이동할 때 그 변수를 쓰는지 확인하세요."}),
      [](StampingRules& rules) { rules.start = StampingRules::Start::corner; });
  const Text hint = say({"Every face starts at 0. The 1 to 6 in the net only name the faces.",
                         "모든 면은 0으로 시작합니다. 전개도의 1~6은 면의 이름일 뿐입니다."});
  catalogue.listed.push_back(wrong_start_faces({{1, 6, 2, 5, 3, 4}}, hint));
  catalogue.open.push_back(any_start_faces({}, 0, hint));
}

void add_command_orders(List& list) {
  const Text hint =
      say({"1 is east, 2 west, 3 north and 4 south, and north is the row above. "
           "Check the order and the signs in your direction table.",
           "1은 동, 2는 서, 3은 북, 4는 남이고, 북쪽은 행 번호가 줄어드는 쪽입니다. "
           "방향 배열의 순서와 부호를 확인하세요."});
  std::array order = all_directions;
  while (std::next_permutation(order.begin(), order.end())) {
    const Text what =
        say({"Commands 1 to 4 move it {0}, {1}, {2} and {3}.",
             "명령 1~4에 차례로 {0}, {1}, {2}, {3}으로 움직입니다."},
            words_for(order[0]), words_for(order[1]), words_for(order[2]), words_for(order[3]));
    add(list, "command-order", RuleStep::move, what, hint,
        [=](StampingRules& rules) { rules.step_for = rules.roll_for = order; });
    add(list, "command-order", RuleStep::move, what, hint,
        [=](StampingRules& rules) { rules.step_for = order; });
  }
}

void add_columns_from_rows(List& list) {
  using enum StampingRules::Column;
  for (const auto column : {new_row, new_row_afterwards, old_row_plus_step, new_row_plus_step}) {
    add(list, "column-from-row", RuleStep::move,
        say({"The new column is worked out from the row.", "새 열 번호를 행 번호로 계산합니다."}),
        say({"Look for a slip like y = nx or ny = x + dy where the position is updated.",
             "위치를 갱신하는 곳에 y = nx, ny = x + dy 같은 오타가 있는지 보세요."}),
        [=](StampingRules& rules) { rules.column = column; });
  }
}

void add_ignored_command_mistakes(List& list) {
  const Text hint = say(
      {"By the rules, a command that would leave the board does nothing at all: no step, no roll, no copy and no output.",
       "규칙대로라면 지도 밖으로 나가는 명령은 아무 일도 하지 않습니다. 이동도, 굴리기도, 복사도, 출력도 없습니다."});
  const auto add_flag = [&](std::string_view id, bool IgnoredRules::*flag, const Text& what) {
    add(list, id, RuleStep::edge, what, hint,
        [=](StampingRules& rules) { rules.ignored.*flag = true; });
  };
  add_flag("ignored-prints", &IgnoredRules::prints,
           say({"It prints the top face even for an ignored command.",
                "무시해야 하는 명령에서도 윗면을 출력합니다."}));
  add_flag("ignored-prints", &IgnoredRules::prints_zero,
           say({"It prints 0 for an ignored command.", "무시해야 하는 명령에서 0을 출력합니다."}));
  add_flag("ignored-rolls", &IgnoredRules::rolls,
           say({"An ignored command still rolls the die in place.",
                "무시해야 하는 명령에서도 주사위를 제자리에서 굴립니다."}));
  add_flag("ignored-exchanges", &IgnoredRules::exchanges,
           say({"An ignored command repeats the exchange between the die and its cell.",
                "무시해야 하는 명령에서도 칸과 바닥면 사이의 복사를 한 번 더 합니다."}));
  add_flag("ignored-moves", &IgnoredRules::moves,
           say({"After an ignored command, the position stays off the board.",
                "명령을 무시한 뒤에도 위치가 지도 밖에 남아 있습니다."}));
  add_flag("ignored-stops", &IgnoredRules::stops,
           say({"The first ignored command ends the whole run.",
                "처음으로 명령을 무시할 때 반복을 아예 끝내 버립니다."}));
}

void add_exchange_mistakes(List& list) {
  add(list, "cell-not-cleared", RuleStep::exchange,
      say({"A cell keeps its number after the die has taken it.",
           "칸의 수를 바닥면에 복사한 뒤 그 칸을 0으로 만들지 않습니다."}),
      say({"Look at the branch for a cell that is not 0: it changes the cell as well as the face.",
           "칸이 0이 아닐 때의 분기를 보세요. 바닥면뿐 아니라 칸도 바뀌어야 합니다."}),
      [](StampingRules& rules) { rules.exchange.clears_cell = false; });
  add(list, "cell-not-stamped", RuleStep::exchange,
      say({"A cell that holds 0 never gets the bottom face's number.",
           "0인 칸에 바닥면의 수가 복사되지 않습니다."}),
      say({"Look at the branch for a 0 cell. Two ifs with no else undo the copy at once, and == "
           "in place of = never makes it.",
           "칸이 0일 때의 분기를 보세요. else 없이 if를 두 번 쓰면 복사한 수가 바로 지워지고, = 대신 "
           "==를 쓰면 복사되지 않습니다."}),
      [](StampingRules& rules) { rules.exchange.stamps_cell = false; });
  add(list, "bottom-cleared", RuleStep::exchange,
      say({"The bottom face becomes 0 after it stamps a cell.",
           "바닥면의 수를 칸에 복사한 뒤 바닥면을 0으로 만듭니다."}),
      say({"Only a cell is ever cleared. Look for a swap or a reset in the branch for a 0 cell.",
           "0이 되는 것은 칸뿐입니다. 칸이 0일 때의 분기에 맞바꾸기나 초기화가 있는지 보세요."}),
      [](StampingRules& rules) { rules.exchange.clears_face = true; });
  add(list, "copy-before-roll", RuleStep::exchange,
      say({"It exchanges with the new cell before it rolls the faces.",
           "면을 굴리기 전에 새 칸과 수를 주고받습니다."}),
      say({"Check the order in the loop: move, roll, exchange, print.",
           "반복문 안의 순서를 확인하세요. 이동, 굴리기, 복사, 출력 순입니다."}),
      [](StampingRules& rules) { rules.exchange.before_roll = true; });
}

void add_wrong_faces(List& list) {
  const Text hint =
      say({"Write down which index or variable your roll treats as the top and "
           "which as the bottom, and check every use of them.",
           "굴리는 코드에서 어느 인덱스가 윗면이고 어느 것이 바닥면인지 적어 놓고, 쓰는 "
           "곳마다 맞는지 확인하세요."});
  for (const Face face : all_faces) {
    if (face == Face::bottom) continue;
    add(list, "wrong-face-copied", RuleStep::exchange,
        say({"It exchanges numbers with the {0} face, not the bottom.",
             "바닥면이 아니라 {0}과 칸 사이에서 수를 복사합니다."},
            words_for(face)),
        hint, [=](StampingRules& rules) {
          rules.exchange.stamping_face = rules.exchange.taking_face = face;
        });
    add(list, "wrong-face-copied", RuleStep::exchange,
        say({"A 0 cell gets the number of the {0} face, not the bottom.",
             "0인 칸에 바닥면이 아니라 {0}의 수를 복사합니다."},
            words_for(face)),
        hint, [=](StampingRules& rules) { rules.exchange.stamping_face = face; });
    add(list, "wrong-face-copied", RuleStep::exchange,
        say({"A cell's number goes to the {0} face, not the bottom.",
             "칸의 수를 바닥면이 아니라 {0}에 복사합니다."},
            words_for(face)),
        hint, [=](StampingRules& rules) { rules.exchange.taking_face = face; });
  }
  for (const Face face : all_faces) {
    if (face == Face::top) continue;
    add(list, "wrong-face-printed", RuleStep::output,
        say({"It prints the {0} face, not the top.", "윗면이 아니라 {0}을 출력합니다."},
            words_for(face)),
        hint, [=](StampingRules& rules) { rules.printed_face = face; });
    list.back().rarity = -1;  // One wrong index is likelier than the same one twice.
  }
}

void add_move_counts(Catalogue& catalogue) {
  add_wrong_move_counts(catalogue);
  // In C and C++ a read past the end leaves the last command in its variable, or 0.
  using enum StampingRules::SpareCommand;
  const Mistake one_too_many = catalogue.listed.back();
  for (const auto spare : {repeats_last, stays_in_place}) {
    add(catalogue.listed, one_too_many.id, one_too_many.step, one_too_many.what, one_too_many.hint,
        [=](StampingRules& rules) {
          rules.extra_moves = 1;
          rules.spare_command = spare;
        });
  }
}

}  // namespace

Catalogue mistakes(const Problem& problem) {
  Catalogue catalogue;
  add_wrong_rolls(catalogue);
  add_start_mistakes(catalogue);
  add_ignored_command_mistakes(catalogue.listed);
  add_exchange_mistakes(catalogue.listed);
  add_wrong_faces(catalogue.listed);
  for (const EdgeFault& fault : edge_faults(problem.format.square)) {
    catalogue.listed.push_back(in_the_walk(fault));
  }
  add_move_counts(catalogue);
  add_command_orders(catalogue.listed);
  add_columns_from_rows(catalogue.listed);
  return catalogue;
}

}  // namespace dicegrid::stamping
