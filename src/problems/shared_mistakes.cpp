#include "problems/shared_mistakes.hpp"

#include "core/format.hpp"
#include "core/names.hpp"
#include "core/say.hpp"

namespace dicegrid {
namespace {

Mistake wrong_roll(Direction direction, const Die& sources) {
  return {
      "wrong-roll",
      RuleStep::roll,
      say({"The roll to the {0} is wrong.", "{0}으로 굴리는 부분이 틀렸습니다."},
          words_for(direction)),
      say({"Compare the two nets with the code that rolls {0}. Four faces move one place round a "
           "ring, and the other two stay.",
           "두 전개도를 {0}으로 굴리는 코드와 비교해 보세요. 네 면은 한 칸씩 돌고, 나머지 두 면은 "
           "그대로여야 합니다."},
          words_for(direction)),
      [=](Rules& rules) { rules.rolls.at(index_of(direction)) = sources; },
      1,
      direction};
}

void add_swapped_sides(std::vector<EdgeFault>& faults) {
  const auto add = [&](bool rows, bool cols, const Text& what) {
    for (const bool ahead_only : {false, true}) {
      faults.push_back(
          {"rows-cols-swapped", what,
           say({"Find each comparison with N or M. A row is tested against N and a "
                "column against M; square boards hide the mix-up.",
                "N, M과 비교하는 곳을 모두 찾아보세요. 행은 N, 열은 M과 비교해야 합니다. "
                "정사각형 지도에서는 이 실수가 드러나지 않습니다."}),
           [=](EdgeTest& test) {
             test.rows_use_width = rows;
             test.cols_use_height = cols;
             test.ahead_only = ahead_only;
           },
           ahead_only});
    }
  };
  add(true, true, say({"has N and M the wrong way round", "N과 M을 서로 바꿔 씁니다"}));
  add(false, true, say({"compares the column with N, not M", "열을 M이 아니라 N과 비교합니다"}));
  add(true, false, say({"compares the row with M, not N", "행을 N이 아니라 M과 비교합니다"}));
}

void add_off_by_one(std::vector<EdgeFault>& faults, const std::vector<Direction>& sides,
                    const Text& edges) {
  const auto add = [&](int slack, bool ahead_only, const Text& what) {
    faults.push_back(
        {"edge-off-by-one", what,
         say({"Check < against <= in the edge test, and whether your positions count "
              "from 0 or from 1.",
              "범위 검사의 <와 <=, 그리고 좌표를 0부터 세는지 1부터 세는지 확인하세요."}),
         [=](EdgeTest& test) {
           for (const Direction side : sides) test.slack.at(index_of(side)) = slack;
           test.ahead_only = ahead_only;
         },
         ahead_only});
  };
  const Text stops_short =
      say({"stops one cell short of {0}", "{0}보다 한 칸 앞에서 막습니다"}, edges);
  add(-1, false, stops_short);
  add(-1, true, stops_short);
  add(1, false, say({"allows one cell past {0}", "{0} 밖의 한 칸까지 허용합니다"}, edges));
}

}  // namespace

void add_wrong_rolls(Catalogue& catalogue) {
  for (const Direction direction : all_directions) {
    catalogue.listed.push_back(wrong_roll(direction, face_places.rolled(opposite(direction))));
    catalogue.open.push_back(
        {"wrong-roll", face_places.rolled(direction), 0, 5,
         [=](Rules& rules, const Die& sources) { rules.rolls.at(index_of(direction)) = sources; },
         [=](const Die& sources) { return wrong_roll(direction, sources); }});
  }
}

void add_wrong_move_counts(Catalogue& catalogue) {
  const Text hint = say({"Check where the main loop starts and ends: it runs exactly K times.",
                         "바깥 반복문의 시작과 끝을 확인하세요. 정확히 K번 돌아야 합니다."});
  catalogue.listed.push_back({"move-count", RuleStep::loop,
                              say({"It makes one move too few.", "한 번 덜 움직입니다."}), hint,
                              [](Rules& rules) { rules.extra_moves = -1; }});
  catalogue.listed.push_back({"move-count", RuleStep::loop,
                              say({"It makes one move too many.", "한 번 더 움직입니다."}), hint,
                              [](Rules& rules) { rules.extra_moves = 1; }});
}

Mistake wrong_start_faces(const Die& faces, const Text& hint) {
  std::vector<Text> numbers;
  numbers.reserve(all_faces.size());
  for (const Face face : all_faces) {
    numbers.push_back(words_for(face) + to_text(" ") + to_text(faces[face]));
  }
  return {"wrong-start-faces",
          RuleStep::start,
          say({"The die starts with the wrong numbers, as if {0}.",
               "주사위가 다른 수로 시작합니다: {0}."},
              join(numbers, ", ")),
          hint,
          [=](Rules& rules) { rules.start_faces = faces; },
          2};
}

OpenMistake any_start_faces(const Die& right, std::uint8_t lowest, const Text& hint) {
  return {"wrong-start-faces",
          right,
          lowest,
          6,
          [](Rules& rules, const Die& faces) { rules.start_faces = faces; },
          [=](const Die& faces) { return wrong_start_faces(faces, hint); }};
}

std::vector<EdgeFault> edge_faults(bool square_board) {
  std::vector<EdgeFault> faults;
  if (!square_board) add_swapped_sides(faults);
  add_off_by_one(faults, {Direction::north, Direction::west},
                 say({"the north and west edges", "북쪽과 서쪽 끝"}));
  add_off_by_one(faults, {Direction::south, Direction::east},
                 say({"the south and east edges", "남쪽과 동쪽 끝"}));
  for (const Direction side : all_directions) {
    add_off_by_one(faults, {side}, say({"the {0} edge", "{0} 끝"}, words_for(side)));
  }
  return faults;
}

Mistake in_the_walk(const EdgeFault& fault) {
  return {fault.id, RuleStep::edge, say({"The edge test {0}.", "범위 검사가 {0}."}, fault.what),
          fault.hint, [change = fault.change](Rules& rules) { change(rules.edges); }};
}

Mistake debug_output() {
  return {"debug-output", RuleStep::output,
          say({"It prints other things around its answer.", "답 말고 다른 것도 함께 출력합니다."}),
          say({"Remove the extra prints, or send them to standard error, which is not judged.",
               "확인용 출력을 지우거나, 채점하지 않는 표준 에러로 보내세요."}),
          [](Rules& /*rules*/) {}};
}

Mistake bottom_face_alone() {
  return {
      "bottom-face-alone", RuleStep::roll,
      say({"It keeps only one face of the die.", "주사위의 한 면만 기억합니다."}),
      say({"The bottom face and the heading do not tell which face comes next: with 6 at the bottom, "
           "any of four faces may look east. Keep at least three faces that meet at a corner.",
           "바닥면과 방향만으로는 다음 면을 알 수 없습니다. 바닥면이 6이어도 동쪽 면은 네 가지가 될 수 "
           "있습니다. 한 꼭짓점에서 만나는 세 면 이상을 저장하세요."}),
      [](Rules& /*rules*/) {}};
}

Mistake reads_a_test_count() {
  return {
      "test-count", RuleStep::reading,
      say({"It expects the number of tests on the first line, as the exam's template does.",
           "시험장 템플릿처럼 첫 줄에서 테스트 케이스의 개수를 읽습니다."}),
      say({"Here each input is one case with no count before it, and the answer has no \"#1\" before it.",
           "여기서는 입력 하나가 케이스 하나이고 개수는 주어지지 않습니다. 답 앞에 \"#1\"도 붙이지 않습니다."}),
      [](Rules& /*rules*/) {}};
}

Mistake other_problem(ProblemId asked, ProblemId solved) {
  return {"other-problem", RuleStep::reading,
          say({"It solves {0}, not {1}.", "{1} 문제가 아니라 {0} 문제의 풀이입니다."},
              name_of(solved), name_of(asked)),
          say({"This problem's first line is \"{0}\". If you meant the other, use --problem {1}.",
               "이 문제의 첫 줄은 \"{0}\"입니다. 다른 문제를 푼 것이 맞다면 --problem {1} 옵션을 "
               "쓰세요."},
              format_of(asked).header, name_of(solved)),
          [](Rules& /*rules*/) {}};
}

}  // namespace dicegrid
