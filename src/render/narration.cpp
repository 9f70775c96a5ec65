#include "render/narration.hpp"

#include "core/names.hpp"
#include "core/say.hpp"
#include "problems/rules.hpp"

namespace dicegrid {
namespace {

Text roll_sentence(const Step& step, int origin) {
  return say({"roll {0} to {1}", "{0}으로 굴러 {1}에 놓입니다"}, words_for(step.move.value()),
             position_text(step.position, origin));
}

std::vector<Text> narrate_exchange(const Step& step, const Exchange& exchange, int origin) {
  if (exchange.ignored) {
    return {say({"{0} would leave the board, so the command is ignored: no roll, no output",
                 "{0}은 지도 밖이므로 명령을 무시합니다: 굴리지도, 출력하지도 않습니다"},
                words_for(step.move.value()))};
  }
  return {roll_sentence(step, origin),
          exchange.kind == Exchange::Kind::cell_stamped
              ? say({"the cell holds 0, so it takes the bottom face's {0}",
                     "칸이 0이므로 바닥면의 수({0})를 칸에 복사합니다"},
                    exchange.number)
              : say({"the cell holds {0}, so the bottom face takes it and the cell becomes 0",
                     "칸의 수({0})를 바닥면에 복사하고, 칸은 0이 됩니다"},
                    exchange.number),
          say({"print the top face: {0}", "윗면을 출력합니다: {0}"}, exchange.output.value())};
}

Text turn_sentence(const Step& step, const Score& score) {
  const int bottom = step.die[Face::bottom];
  const Text heading = words_for(score.heading);
  if (score.turn == Score::Turn::clockwise) {
    return say({"bottom {0} > cell {1}, so turn clockwise: now {2}",
                "바닥면의 수 {0} > 칸의 수 {1}, 이동 방향을 시계 방향으로 바꿉니다: 이제 {2}"},
               bottom, step.cell, heading);
  }
  if (score.turn == Score::Turn::counter_clockwise) {
    return say({"bottom {0} < cell {1}, so turn counter-clockwise: now {2}",
                "바닥면의 수 {0} < 칸의 수 {1}, 이동 방향을 반시계 방향으로 바꿉니다: 이제 {2}"},
               bottom, step.cell, heading);
  }
  return say({"bottom {0} = cell {1}, so keep the heading: still {2}",
              "바닥면의 수 {0} = 칸의 수 {1}, 이동 방향을 바꾸지 않습니다: 그대로 {2}"},
             bottom, step.cell, heading);
}

std::vector<Text> narrate_score(const Step& step, const Score& score, int origin) {
  std::vector<Text> sentences;
  if (score.bounced) {
    sentences.push_back(say({"{0} is off the board, so bounce: the heading becomes {1}",
                             "{0}은 지도 밖이므로 튕겨 나옵니다: 방향은 {1}"},
                            words_for(opposite(step.move.value())), words_for(step.move.value())));
  }
  sentences.push_back(roll_sentence(step, origin));
  sentences.push_back(
      say({"cell {0} x region of {1} = {2}, total {3}", "칸의 수 {0} x 영역 {1}칸 = {2}, 합계 {3}"},
          step.cell, score.region, counted(score.points, "point", "점"), to_string(score.total)));
  sentences.push_back(turn_sentence(step, score));
  return sentences;
}

}  // namespace

Text position_text(Position position, int origin) {
  return to_text('(' + std::to_string(position.row + origin) + ", " +
                 std::to_string(position.col + origin) + ')');
}

std::vector<Text> facts_of(const Step& step, int origin) {
  Text place = say({"at {0}", "위치 {0}"}, position_text(step.position, origin));
  if (step.score) {
    place = place + say({", next heading {0}", ", 다음 방향 {0}"}, words_for(step.score->heading));
  }
  if (step.number == 0) return {place};
  if (step.score) {
    return {place, say({"region {0}, points {1}, total {2}", "영역 {0}칸, 점수 {1}, 합계 {2}"},
                       step.score->region, step.score->points, to_string(step.score->total))};
  }
  const std::optional<int> output = step.exchange.value().output;
  if (!output) place = place + say({", prints nothing", ", 출력 없음"});
  if (output && *output != unknown) place = place + say({", prints {0}", ", 출력 {0}"}, *output);
  if (!step.exchange->ignored) return {place};
  return {place, say({"the command is ignored", "명령을 무시함"})};
}

std::vector<Text> narrate(const Step& step, int origin) {
  if (step.number != 0) {
    return step.exchange ? narrate_exchange(step, *step.exchange, origin)
                         : narrate_score(step, step.score.value(), origin);
  }
  const Text at = position_text(step.position, origin);
  if (!step.score) return {say({"the die starts at {0}", "주사위는 {0}에서 시작합니다"}, at)};
  return {say({"the die starts at {0}, heading {1}", "주사위는 {0}에서 {1}을 향해 시작합니다"}, at,
              words_for(step.score->heading))};
}

}  // namespace dicegrid
