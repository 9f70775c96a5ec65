#include <dicegrid/solve.hpp>

#include "core/say.hpp"
#include "core/unicode.hpp"
#include "render/page.hpp"
#include "report/comparison.hpp"
#include "report/excerpt.hpp"
#include "report/report.hpp"
#include "report/verdicts.hpp"

namespace dicegrid {
namespace {

Json paragraphs_json(const std::vector<Paragraph>& paragraphs) {
  Json list = Json::array();
  for (const Paragraph& each : paragraphs) {
    list.push_back({{"label", text_json(each.label)}, {"text", text_json(each.text)}});
  }
  return list;
}

Json optional_json(const std::optional<Text>& text) { return text ? text_json(*text) : Json(); }

/// The program's own die, for as long as it was followed.
void add_program(ReplayData& replay, const Report& report, const Story& story) {
  const Timeline& timeline = report.cause.timeline;
  const auto shown =
      std::ranges::find_if(timeline.moments, [](const Moment& moment) { return !moment.scene; });
  // Two dice that match would only take room.
  if (shown == timeline.moments.begin() || is_one_of(timeline.part, {"score", "output"})) return;
  // Only a trace that ends in an unfinished move, or with the run, shows where the program stopped.
  const bool is_the_end = timeline.is_traced && shown != timeline.moments.end() &&
                          shown + 1 == timeline.moments.end() && shown->variables.empty();
  const Text lost = say({"It cannot be followed further.", "여기서부터는 따라갈 수 없습니다."});
  replay.start_track(program_title(timeline.is_traced),
                     is_the_end ? story.ending.value_or(lost) : lost);
  for (const Moment& moment : std::span(timeline.moments.begin(), shown)) {
    replay.add_step(moment.scene->step, moment.scene->board, moment.facts);
  }
}

Json moments_json(const Timeline& timeline) {
  Json steps = Json::array();
  for (std::size_t at = 0; timeline.is_traced && at < timeline.moments.size(); ++at) {
    Json variables = Json::array();
    for (const Moment::Variable& each : timeline.moments[at].variables) {
      variables.push_back({{"name", each.name},
                           {"value", each.value},
                           {"shouldBe", optional_json(each.should_be)}});
    }
    steps.push_back({{"lines", timeline.moments[at].lines}, {"variables", variables}});
  }
  return steps;
}

Json words_json(const Report& report, const Story& story, Medium medium) {
  Json json{{"verdict", key_of(report.verdict)},
            {"mayBeRefused", may_be_refused(report)},
            {"headline", text_json(headline_of(report))},
            {"opening", paragraphs_json(story.opening)},
            {"ending", optional_json(story.ending)},
            {"mistakes", paragraphs_json(story.mistakes)},
            {"turningPoint", optional_json(story.turning_point)},
            {"aboutGuesses", text_json(about_guesses())},
            {"aboutLines", optional_json(story.about_lines)},
            {"closing", paragraphs_json(story.closing)},
            {"source", report.source},
            {"lines", Json::array()},
            {"observed", moments_json(report.cause.timeline)},
            {"regions", Json::array()},
            {"fix", nullptr},
            {"run", nullptr},
            {"errors", report.compiler_output}};
  for (const Finding& line : lines_to_show(report)) {
    const std::string_view marked =
        std::string_view(report.source).substr(line.start, line.end - line.start);
    json["lines"].push_back({{"line", line.line},
                             {"column", column_of(report.source, line)},
                             {"marked", marked},
                             {"certainty", key_of(line.certainty)},
                             {"text", text_json(line.text)}});
  }
  for (const RegionView& view : report.cause.timeline.regions) {
    json["regions"].push_back({{"title", text_json(view.title)},
                               {"cells", view.cells.cells()},
                               {"caption", text_json(view.caption)}});
  }
  // The site keeps the fix behind a button. A saved page holds only what was asked for.
  if (const std::optional<Fix>& fix = report.cause.fix;
      fix && (report.reveal == Reveal::fix || medium == Medium::site)) {
    json["fix"] = {{"text", fix->text}, {"diff", fix->diff}};
  }
  if (!report.run) return json;
  json["run"] = {{"input", to_input_text(report.run->input)},
                 {"expected", solve(report.run->input)},
                 {"actual", report.run->outcome.output.substr(0, most_output_shown)}};
  json["errors"] = report.run->outcome.errors;
  return json;
}

}  // namespace

std::string report_data(const Report& report, Language language, Medium medium) {
  const Story story = story_of(report, medium);
  Json data{{"title", escape_for_terminal(file_name_of(report.solution))},
            {"language", language == Language::korean ? "ko" : "en"},
            {"replay", nullptr},
            {"report", words_json(report, story, medium)}};
  if (!report.run) return dumped(data);
  ReplayData replay(report.run->input, 0, report.run->input.moves, rules_title());
  add_program(replay, report, story);
  data["replay"] = replay.json(story.move);
  return dumped(data);
}

std::string report_page(const Report& report, Language language) {
  return page_with(report_data(report, language, Medium::terminal));
}

}  // namespace dicegrid
