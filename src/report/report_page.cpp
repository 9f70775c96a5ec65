#include <dicegrid/solve.hpp>

#include "core/names.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"
#include "problems/problem.hpp"
#include "render/narration.hpp"
#include "render/page.hpp"
#include "report/comparison.hpp"
#include "report/report.hpp"
#include "report/story.hpp"
#include "report/verdicts.hpp"
#include "source/source_text.hpp"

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

Text how_it_stops(const Story& story) {
  return story.ending.value_or(say({"It makes no more moves.", "더 이동하지 않습니다."}));
}

/// The program's own state, for as long as its moves were seen to end.
void add_observed(ReplayData& replay, const Report& report, const Story& story) {
  replay.start_track(program_title(true), how_it_stops(story));
  for (const ObservedStep& step : report.observed.steps) {
    if (!step.scene) break;
    std::vector<Text> facts{
        say({"at {0}", "위치 {0}"},
            position_text(step.scene->step.position, format_of(*report.problem).origin))};
    for (const ObservedStep::Variable& each : step.variables) {
      if (each.should_be) {
        facts.push_back(
            say({"wrong: {0}", "틀린 값: {0}"}, readable(each.name + " = " + each.value)));
      }
    }
    if (step.is_half_made) facts.push_back(how_it_stops(story));
    replay.add_step(step.scene->step, step.scene->board, facts);
  }
}

/// A model is followed only while it does what the program really did.
void add_modelled(ReplayData& replay, const Report& report, const Story& story) {
  const FailureReport& failure = *report.failure;
  const Run& run = failure.counterexample;
  const Numbers printed =
      answer_in(run.outcome.output, failure.diagnosis.view, run.expected.size());
  const std::unique_ptr<Walk> walk = failure.diagnosis.model->walk(run.input);
  const Step& step = walk->step();
  std::vector<Scene> scenes;
  bool is_lost = false;
  for (std::size_t outputs = 0; !is_lost;) {
    scenes.push_back({step, walk->board()});
    if (!walk->advance()) break;
    is_lost =
        walk->abandoned() || (walk->undefined() != Undefined::none && !run.outcome.succeeded());
    if (!step.exchange || !step.exchange->output) continue;
    is_lost |= outputs >= printed.size() ||
               (*step.exchange->output != unknown && printed[outputs] != *step.exchange->output);
    ++outputs;
  }
  const Text lost =
      say({"The model cannot follow it further.", "여기서부터는 추정할 수 없습니다."});
  replay.start_track(program_title(false),
                     is_lost ? story.ending.value_or(lost) : how_it_stops(story));
  for (const Scene& scene : scenes) {
    replay.add_step(scene.step, scene.board,
                    facts_of(scene.step, format_of(run.input.problem).origin));
  }
}

Json observed_steps_json(const Observation& observed) {
  Json steps = Json::array();
  for (const ObservedStep& step : observed.steps) {
    Json variables = Json::array();
    for (const ObservedStep::Variable& each : step.variables) {
      variables.push_back({{"name", readable(each.name)},
                           {"value", readable(each.value)},
                           {"shouldBe", optional_json(each.should_be)}});
    }
    steps.push_back({{"lines", step.lines}, {"variables", variables}});
  }
  return steps;
}

Json words_json(const Report& report, const Story& story) {
  Json json{{"verdict", key_of(report.verdict)},
            {"headline", text_json(words_for(report.verdict))},
            {"opening", paragraphs_json(story.opening)},
            {"ending", optional_json(story.ending)},
            {"turningPoint", optional_json(story.turning_point)},
            {"aboutLines", optional_json(story.about_lines)},
            {"closing", paragraphs_json(story.closing)},
            {"source", readable(report.source)},
            {"lines", Json::array()},
            {"observed", observed_steps_json(report.observed)},
            {"run", nullptr},
            {"errors", report.compiler_output}};
  for (const LineFinding& line : lines_to_show(report)) {
    json["lines"].push_back({{"line", line.line}, {"text", text_json(line.text)}});
  }
  if (!report.failure) return json;
  const Run& run = report.failure->counterexample;
  json["run"] = {{"input", to_input_text(run.input)},
                 {"expected", solve(run.input)},
                 {"actual", run.outcome.output.substr(0, most_output_shown)}};
  json["errors"] = run.outcome.errors;
  return json;
}

}  // namespace

std::string report_data(const Report& report, Language language) {
  const Story story = story_of(report);
  Json data{{"title", escape_for_terminal(file_name_of(report.solution))},
            {"language", language == Language::korean ? "ko" : "en"},
            {"replay", nullptr},
            {"report", words_json(report, story)}};
  if (!report.failure) return dumped(data);
  const Case& input = report.failure->counterexample.input;
  ReplayData replay(input, 0, input.moves, rules_title());
  if (!report.observed.steps.empty() && report.observed.steps[0].scene) {
    add_observed(replay, report, story);
  } else if (report.failure->diagnosis.model) {
    add_modelled(replay, report, story);
  }
  data["replay"] = replay.json(story.move);
  return dumped(data);
}

std::string report_page(const Report& report, Language language) {
  return page_with(report_data(report, language));
}

}  // namespace dicegrid
