#include "render/page.hpp"

#include <dicegrid/regions.hpp>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "problems/problem.hpp"
#include "problems/walk.hpp"
#include "render/step_json.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t most_cells = std::size_t{200} * 200;
constexpr std::uint64_t most_steps = 100'000;

/// Pairs of a cell's index and its new number. `shown` is brought up to date.
Json changed_cells(Board& shown, const Board& now, Position likeliest) {
  Json changes = Json::array();
  const auto update = [&](std::size_t index) {
    if (shown.cells()[index] == now.cells()[index]) return;
    shown.cells()[index] = now.cells()[index];
    changes.push_back({index, now.cells()[index]});
  };
  if (now.contains(likeliest)) update(now.index_of(likeliest));
  if (shown == now) return changes;
  for (std::size_t index = 0; index < now.cells().size(); ++index) update(index);
  return changes;
}

Json page_step(const Walk& walk, Board& shown, int origin) {
  constexpr std::array transfers{"none", "stamped", "taken"};
  constexpr std::array turns{"none", "clockwise", "counterClockwise"};
  const Step& step = walk.step();
  Json json = step_json(step, origin);
  json["die"] = step.die.faces;
  if (step.exchange) {
    json["transfer"] = transfers.at(static_cast<std::size_t>(step.exchange->kind));
    json["passed"] = step.exchange->number;
    json["changes"] = changed_cells(shown, walk.board(), step.position);
  }
  if (step.score) json["turn"] = turns.at(static_cast<std::size_t>(step.score->turn));
  return json;
}

/// Keys are given once, and each step is a row of values.
Json track(const Trace& trace, const Rules& rules) {
  const int origin = format_of(trace.input.problem).origin;
  const std::unique_ptr<Walk> walk = rules.walk(trace.input);
  walk->skip_to(trace.from);
  Board shown = walk->board();
  Json json{{"board", shown.cells()}, {"keys", Json::array()}, {"steps", Json::array()}};
  const std::uint64_t last = trace.to + (rules.extra_moves > 0 ? 1 : 0);
  do {
    const Json step = page_step(*walk, shown, origin);
    Json row = Json::array();
    for (const auto& [key, value] : step.items()) {
      if (json["steps"].empty()) json["keys"].push_back(key);
      row.push_back(value);
    }
    json["steps"].push_back(std::move(row));
  } while (walk->step().number < last && walk->advance() && !walk->abandoned());
  return json;
}

Json region_ids(const Board& board) {
  Regions regions(board);
  Json ids = Json::array();
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = 0; col < board.cols(); ++col) ids.push_back(regions.id_at({row, col}));
  }
  return ids;
}

/// With no "<" in it, nothing in the data can end its script element.
std::string inert(const std::string& json) {
  std::string text;
  for (const char character : json) {
    if (character == '<') {
      text += "\\u003c";
    } else {
      text += character;
    }
  }
  return text;
}

}  // namespace

std::string page_for(const Trace& trace, const Comparison& comparison) {
  const Problem& problem = problem_for(trace.input.problem);
  const Board& board = trace.input.board;
  Json data{{"title", trace.title},
            {"problem", problem.format.name},
            {"language", trace.style.language == Language::korean ? "ko" : "en"},
            {"origin", problem.format.origin},
            {"rows", board.rows()},
            {"cols", board.cols()},
            {"moves", exact_json(trace.input.moves)},
            {"unknown", unknown},
            {"regions", problem.format.has_commands ? Json() : region_ids(board)},
            {"openAt", comparison.open_at},
            {"summary", Json::array()},
            {"tracks", Json::array()}};
  for (const Text& line : comparison.summary) {
    data["summary"].push_back({{"en", line.english}, {"ko", line.korean}});
  }
  data["tracks"].push_back(track(trace, problem.rules));
  if (comparison.program != nullptr) data["tracks"].push_back(track(trace, *comparison.program));

  constexpr std::string_view slot = "\"REPLAY_DATA\"";
  std::string page(page_template());
  return page.replace(page.find(slot), slot.size(), inert(dumped(data)));
}

void write_page(const Trace& trace, const ByteSink& sink) {
  const Board& board = trace.input.board;
  if (board.cells().size() > most_cells) {
    throw Failure(say({"a replay page holds at most 200 x 200 cells, and this board is {0} x {1}; "
                       "use --format text, which shows the part around the die, or --format jsonl",
                       "재생 페이지에는 200 x 200칸까지 담을 수 있는데 이 지도는 {0} x {1}입니다. "
                       "주사위 주변만 보여 주는 --format text나 --format jsonl을 쓰세요"},
                      board.rows(), board.cols()));
  }
  if (trace.to - trace.from > most_steps) {
    throw Failure(say({"a replay page holds at most 100,000 steps, and this trace has {0}; choose "
                       "some with --from and --to, or use --format jsonl",
                       "재생 페이지에는 이동을 100,000번까지 담을 수 있는데 {0}번입니다. --from과 "
                       "--to로 구간을 고르거나 --format jsonl을 쓰세요"},
                      trace.to - trace.from));
  }
  sink(page_for(trace, {}));
}

}  // namespace dicegrid
