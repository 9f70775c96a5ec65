#include "render/page.hpp"

#include <dicegrid/regions.hpp>

#include "core/failure.hpp"
#include "core/format.hpp"
#include "core/say.hpp"
#include "core/strings.hpp"
#include "problems/rules.hpp"
#include "render/narration.hpp"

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

Json region_ids(const Board& board) {
  Regions regions(board);
  Json ids = Json::array();
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = 0; col < board.cols(); ++col) ids.push_back(regions.id_at({row, col}));
  }
  return ids;
}

}  // namespace

Json text_json(const Text& text) { return {{"en", text.english}, {"ko", text.korean}}; }

ReplayData::ReplayData(const Case& input, std::uint64_t from, std::uint64_t to, const Text& title)
    : input_(input) {
  start_track(title,
              say({"All the moves are done: K is {0}.", "K번({0}번)의 이동을 모두 마쳤습니다."},
                  input.moves));
  Stepper stepper(input);
  stepper.skip_to(from);
  do {
    add_step(stepper.step(), stepper.board(),
             narrate(stepper.step(), format_of(input.problem).origin));
  } while (stepper.step().number < to && stepper.advance());
}

void ReplayData::start_track(const Text& title, const Text& ending) {
  tracks_.push_back({{"title", text_json(title)},
                     {"ending", text_json(ending)},
                     {"keys", Json::array()},
                     {"steps", Json::array()}});
}

void ReplayData::add_step(const Step& step, const Board& board,
                          const std::vector<Text>& sentences) {
  Json& track = tracks_.back();
  const bool is_first = track["steps"].empty();
  if (is_first) {
    board_ = board;
    track["board"] = board.cells();
  }
  Json json = step_json(step, format_of(input_.problem).origin);
  json["die"] = step.die.faces;
  json["changes"] =
      input_.commands.empty() ? Json::array() : changed_cells(board_, board, step.position);
  json["story"] = Json::array();
  for (const Text& sentence : sentences) {
    const auto [known, is_new] = sentence_numbers_.emplace(sentence.english, sentences_.size());
    if (is_new) sentences_.push_back({sentence.english, sentence.korean});
    json["story"].push_back(known->second);
  }
  if (step.exchange && tracks_.size() == 1) {
    constexpr std::array transfers{"none", "stamped", "taken"};
    json["transfer"] = transfers.at(static_cast<std::size_t>(step.exchange->kind));
    json["landed"] = is_first || step.exchange->ignored
                         ? step.die[Face::bottom]
                         : die_.rolled(step.move.value())[Face::bottom];
  }
  die_ = step.die;
  // Keys are given once, and each step is a row of values.
  Json& row = track["steps"].emplace_back(Json::array());
  for (const auto& [key, value] : json.items()) row.push_back(value);
  for (auto each = json.begin(); is_first && each != json.end(); ++each) {
    track["keys"].push_back(each.key());
  }
}

Json ReplayData::json(std::uint64_t open_at) const {
  const Format& format = format_of(input_.problem);
  return {{"problem", format.name},
          {"origin", format.origin},
          {"rows", input_.board.rows()},
          {"cols", input_.board.cols()},
          {"moves", exact_json(input_.moves)},
          {"unknown", unknown},
          {"regions", format.has_commands ? Json() : region_ids(input_.board)},
          {"openAt", open_at},
          {"sentences", sentences_},
          {"tracks", tracks_}};
}

std::string page_with(const std::string& data) {
  constexpr std::string_view slot = "\"PAGE_DATA\"";
  std::string page(page_file("page.html"));
  page = replaced(page, "<!-- templates.html -->", page_file("templates.html"));
  page = replaced(page, "/* styles.css */", page_file("styles.css"));
  page = replaced(page, "/* page.js */", page_file("page.js"));
  // With no "<" in it, nothing in the data can end its script element.
  return page.replace(page.find(slot), slot.size(), replaced(data, "<", "\\u003c"));
}

std::string trace_data(const Trace& trace) {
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
  return dumped({{"title", trace.title},
                 {"language", trace.style.language == Language::korean ? "ko" : "en"},
                 {"replay", ReplayData(trace.input, trace.from, trace.to, {}).json(0)},
                 {"report", nullptr}});
}

void write_page(const Trace& trace, const ByteSink& sink) { sink(page_with(trace_data(trace))); }

}  // namespace dicegrid
