#include "report/values.hpp"

#include "core/names.hpp"
#include "core/say.hpp"
#include "problems/problem.hpp"
#include "render/narration.hpp"
#include "render/page.hpp"
#include "steps/path.hpp"

namespace dicegrid {
namespace {

struct Column {
  Text title;
  /// For each move. The program's own may end sooner.
  std::vector<std::optional<Text>> mine{};
  std::vector<std::optional<Text>> right{};
};

std::vector<std::optional<Text>> values_in(const Step& step, std::optional<std::int64_t> total,
                                           int origin) {
  std::vector<std::optional<Text>> values{
      position_text(step.position, origin),
      step.move ? std::optional(words_for(*step.move)) : std::nullopt};
  for (const std::uint8_t face : step.die.faces) {
    values.push_back(face == unknown ? std::nullopt : std::optional(to_text(face)));
  }
  values.push_back(total ? std::optional(to_text(*total)) : std::nullopt);
  return values;
}

}  // namespace

Json values_json(const Case& input, const Timeline& timeline) {
  const Problem& problem = problem_for(input.problem);
  std::vector<Column> columns{{say({"position", "위치"})}, {say({"heading", "이동 방향"})}};
  for (const Face face : all_faces) columns.push_back({words_for(face)});
  columns.push_back({say({"total", "점수 합계"})});
  const std::unique_ptr<Walk> walk = problem.rules.walk(input);
  for (std::size_t move = 0; move < timeline.moments.size() && walk->step().number == move;
       ++move, walk->advance()) {
    const Step& right = walk->step();
    Step own = timeline.moments[move].scene.step;
    if (move != 0 && right.score) {
      own.move = way_between(timeline.moments[move - 1].scene.step.position, own.position);
    }
    const auto mine = values_in(own, timeline.moments[move].total, problem.format.origin);
    const auto wanted = values_in(
        right,
        right.score ? std::optional(static_cast<std::int64_t>(right.score->total)) : std::nullopt,
        problem.format.origin);
    for (std::size_t at = 0; at < columns.size(); ++at) {
      columns[at].mine.push_back(mine[at]);
      columns[at].right.push_back(wanted[at]);
    }
  }
  std::erase_if(columns, [](const Column& column) {
    return std::ranges::count(column.mine, std::optional<Text>()) == std::ssize(column.mine);
  });
  Json json{{"columns", Json::array()}, {"rows", Json::array()}};
  const auto optional_json = [](const std::optional<Text>& text) {
    return text ? text_json(*text) : Json();
  };
  for (const Column& column : columns) {
    json["columns"].push_back(text_json(column.title));
    for (std::size_t move = 0; move < column.mine.size(); ++move) {
      json["rows"][move].push_back({{"mine", optional_json(column.mine[move])},
                                    {"right", optional_json(column.right[move])}});
    }
  }
  return json;
}

}  // namespace dicegrid
