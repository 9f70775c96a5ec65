// What the page solves and replays with. ../src/engine.ts has the types.
#include <emscripten/bind.h>

#include <dicegrid/solve.hpp>

#include "core/names.hpp"
#include "core/say.hpp"
#include "render/page.hpp"
#include "source/source_text.hpp"

namespace dicegrid {
namespace {

// The page solves again at every key press.
constexpr std::uint64_t most_steps = 2000;
constexpr std::size_t most_cells = 10'000;
constexpr int table_side = 5;

Json solved(const std::string& text) {
  CaseReader reader(bytes_of(text));
  const Case first = reader.next_case().value();
  Json json{{"answer", dicegrid::solve(first)}, {"notes", Json::array()}, {"first", nullptr}};
  const auto note = [&](const Text& words) { json["notes"].push_back(text_json(words)); };
  std::size_t count = 1;
  for (; const std::optional<Case> next = reader.next_case(); ++count) {
    json["answer"].get_ref<std::string&>() += '\n' + dicegrid::solve(*next);
  }
  for (const Note& each : reader.notes()) {
    note(say({"Line {0}: {1}", "{0}번 줄: {1}"}, each.place.line, each.text));
  }
  if (count > 1) {
    note(say({"There are {0} cases, and the replay shows the first.",
              "케이스가 {0}개 있습니다. 과정은 첫 번째 것을 보여 줍니다."},
             count));
  }
  if (first.board.cells().size() > most_cells) {
    note(say({"The board is too large to replay here.", "지도가 너무 커서 과정은 생략합니다."}));
    return json;
  }
  if (first.moves > most_steps) {
    note(say({"The replay shows the first {0} moves.", "과정은 처음 {0}번의 이동만 보여 줍니다."},
             most_steps));
  }
  json["first"] = {{"text", to_input_text(first)},
                   {"isAlone", count == 1},
                   {"replay", ReplayData(first, 0, most_steps, {}).json(0)}};
  return json;
}

std::string solve_text(const std::string& text) {
  try {
    return dumped(solved(text));
  } catch (const InputError& error) {
    return dumped({{"error", text_json(error.cause())},
                   {"line", error.place().line},
                   {"column", error.place().column}});
  }
}

/// The replay of a problem's die on an empty table. Each letter of `ways` rolls it, unless it
/// would fall off.
std::string roll(const std::string& problem, const std::string& ways) {
  // The rules give the die, and they allow no empty board.
  const auto filled = [](std::uint8_t number) {
    return Board(table_side, table_side, std::vector(std::size_t{table_side} * table_side, number));
  };
  const Case table{problem_named(problem).value(), filled(1), {}, 1, {}};
  const Board empty = filled(0);
  Step step;
  step.position = {table_side / 2, table_side / 2};
  step.die = Stepper(table).step().die;
  ReplayData replay(table, 0, 0, {});
  replay.start_track({}, {});
  replay.add_step(step, empty, {});
  for (const char way : ways) {
    const Direction direction = *std::ranges::find(all_directions, way, letter);
    if (!empty.contains(neighbour(step.position, direction))) continue;
    ++step.number;
    step.position = neighbour(step.position, direction);
    step.move = direction;
    step.die = step.die.rolled(direction);
    replay.add_step(
        step, empty,
        {say({"The top goes to the {0}, and the {1} comes to the top.",
              "윗면은 {0}으로 가고, {1}이 위로 올라옵니다."},
             words_for(face_towards(direction)), words_for(face_towards(opposite(direction))))});
  }
  Json json = replay.json(step.number);
  json["tracks"].erase(0);
  json["regions"] = nullptr;
  json["moves"] = step.number;
  return dumped(json);
}

std::string source_text(const std::string& bytes) { return source_text_of(bytes); }

}  // namespace
}  // namespace dicegrid

EMSCRIPTEN_BINDINGS(solver) {
  emscripten::function("solve", &dicegrid::solve_text);
  emscripten::function("roll", &dicegrid::roll);
  emscripten::function("sourceText", &dicegrid::source_text);
}
