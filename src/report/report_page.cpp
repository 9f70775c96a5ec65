#include <dicegrid/solve.hpp>

#include "core/say.hpp"
#include "core/unicode.hpp"
#include "render/page.hpp"
#include "report/checklist.hpp"
#include "report/comparison.hpp"
#include "report/excerpt.hpp"
#include "report/report.hpp"
#include "report/values.hpp"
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

/// The rules, and beside them the program's own die for as long as it was followed.
Json replay_json(const Case& input, const Timeline& timeline, std::uint64_t move) {
  ReplayData replay(input, 0, input.moves, rules_title());
  if (timeline.moments.empty()) return replay.json(move);
  replay.start_track(program_title(timeline.is_traced),
                     say({"It was not followed further.", "여기서부터는 따라가지 못했습니다."}));
  for (const Moment& moment : timeline.moments) {
    replay.add_step(moment.scene.step, moment.scene.board, moment.facts);
  }
  return replay.json(move);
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

Json texts_json(const std::vector<Text>& texts) {
  Json list = Json::array();
  for (const Text& text : texts) list.push_back(text_json(text));
  return list;
}

Json regions_json(const Timeline& timeline) {
  Json list = Json::array();
  for (const RegionView& view : timeline.regions) {
    list.push_back({{"title", text_json(view.title)},
                    {"cells", view.cells.cells()},
                    {"caption", text_json(view.caption)}});
  }
  return list;
}

Json findings_json(const Report& report, const std::vector<Finding>& findings) {
  Json list = Json::array();
  for (const Finding& line : findings) {
    list.push_back(
        {{"line", line.line},
         {"column", column_of(report.source, line)},
         {"marked", std::string_view(report.source).substr(line.start, line.end - line.start)},
         {"certainty", key_of(line.certainty)},
         {"text", text_json(line.text)}});
  }
  return list;
}

Json fix_json(const Report& report, const Fix& fix) {
  return {{"text", fix.text}, {"diff", fix.diff}, {"places", findings_json(report, fix.places)}};
}

/// The wrong steps come first, in their order.
Json steps_json(const Report& report, bool shows_fixes) {
  Json list = Json::array();
  for (const StepResult* step : report.wrong_steps()) {
    const auto fix = report.cause.step_fixes.find(step->step);
    const std::vector<std::size_t> numbers = lines_of(*step, report);
    list.push_back(
        {{"id", key_of(step->step)},
         {"status", key_of(step->status)},
         {"title", text_json(title_of(*step, step->input.problem))},
         {"text", text_json(account_of(*step, report))},
         {"hint", text_json(hint_for(*step, report))},
         {"input", to_input_text(step->input)},
         {"lines", numbers},
         {"where", numbers.empty() ? Json() : text_json(lines_text(numbers))},
         {"replay", replay_json(step->input, step->timeline, step->move)},
         {"observed", moments_json(step->timeline)},
         {"values", values_json(step->input, step->timeline)},
         {"regions", regions_json(step->timeline)},
         {"fix", shows_fixes && fix != report.cause.step_fixes.end() ? fix_json(report, fix->second)
                                                                     : Json()}});
  }
  for (const StepResult& step : report.cause.checklist.steps) {
    if (step.status == Status::wrong) continue;
    list.push_back({{"id", key_of(step.step)},
                    {"status", key_of(step.status)},
                    {"title", text_json(title_of(step, report.problem.value()))}});
  }
  return list;
}

Json words_json(const Report& report, const Story& story, Medium medium) {
  // The site keeps the fixes behind buttons. A saved page holds only what was asked for.
  const bool shows_fixes = report.reveal == Reveal::fix || medium == Medium::site;
  const std::size_t wrong = report.wrong_steps().size();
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
            {"progress", texts_json(progress_of(report))},
            {"aboutSteps", wrong == 0 ? Json() : text_json(count_of_wrong_steps(wrong))},
            {"steps", steps_json(report, shows_fixes)},
            {"lines", findings_json(report, lines_to_show(report))},
            {"observed", moments_json(report.cause.timeline)},
            {"fix", shows_fixes && report.cause.fix ? fix_json(report, *report.cause.fix) : Json()},
            {"run", nullptr},
            {"errors", report.compiler_output}};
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
  if (report.run) {
    data["replay"] = replay_json(report.run->input, report.cause.timeline, story.move);
  }
  return dumped(data);
}

std::string report_page(const Report& report, Language language) {
  return page_with(report_data(report, language, Medium::terminal));
}

}  // namespace dicegrid
