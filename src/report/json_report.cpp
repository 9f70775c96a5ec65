#include <dicegrid/solve.hpp>

#include "render/step_json.hpp"
#include "report/checklist.hpp"
#include "report/excerpt.hpp"
#include "report/report.hpp"
#include "report/verdicts.hpp"

namespace dicegrid {
namespace {

Json mistakes_json(const std::vector<Mistake>& mistakes, Language language) {
  Json list = Json::array();
  for (const Mistake& mistake : mistakes) {
    list.push_back({{"id", mistake.id},
                    {"text", mistake.what.in(language)},
                    {"hint", mistake.hint.in(language)},
                    {"step", key_of(mistake.step)}});
  }
  return list;
}

Json counterexample_json(const Report& report) {
  const Run& run = *report.run;
  const Outcome& outcome = run.outcome;
  return {{"input", to_input_text(run.input)},
          {"expected", solve(run.input)},
          {"actual", outcome.output.substr(0, most_output_shown)},
          {"first_wrong_move", report.first_wrong_move ? Json(*report.first_wrong_move) : Json()},
          {"parting_move", report.cause.parting_move ? Json(*report.cause.parting_move) : Json()},
          {"stderr", outcome.errors},
          {"exit_status",
           outcome.ending == Outcome::Ending::exited ? Json(outcome.exit_status) : Json()},
          {"signal", outcome.crash.empty() ? Json() : Json(outcome.crash)}};
}

Json fix_as_json(const Fix& fix) { return {{"diff", fix.diff}, {"edits", fix.edits}}; }

Json steps_json(const Report& report, Language language) {
  Json list = Json::array();
  for (const StepResult& step : report.cause.checklist.steps) {
    Json& json =
        list.emplace_back(Json{{"id", key_of(step.step)}, {"status", key_of(step.status)}});
    if (step.status != Status::wrong) continue;
    json.update({{"text", account_of(step, report).in(language)},
                 {"hint", hint_for(step, report).in(language)},
                 {"input", to_input_text(step.input)},
                 {"move", step.move}});
    if (report.reveal >= Reveal::line) json["lines"] = lines_of(step, report);
    if (report.reveal < Reveal::fix) continue;
    const auto fix = report.cause.step_fixes.find(step.step);
    json["fix"] = fix == report.cause.step_fixes.end() ? Json() : fix_as_json(fix->second);
  }
  return list;
}

Json observed_json(const Report& report) {
  constexpr std::array parts{"input", "position", "die", "cell", "score", "heading", "output"};
  const std::vector<const StepResult*> wrong = report.wrong_steps();
  if (wrong.empty() || !wrong[0]->timeline.aspect) return {};
  const Timeline& observed = wrong[0]->timeline;
  Json json{{"part", parts.at(static_cast<std::size_t>(*observed.aspect))},
            {"move", wrong[0]->move},
            {"variables", Json::object()}};
  for (const auto& [role, name] : observed.variables) {
    json["variables"][std::string(role)] = name;
  }
  return json;
}

}  // namespace

std::string json_report(const Report& report, Language language) {
  Json json{{"solution", report.solution},
            {"problem", report.problem ? Json(name_of(*report.problem)) : Json()},
            {"verdict", key_of(report.verdict)},
            {"seed", report.seed},
            {"runs", report.runs},
            {"counterexample", report.run ? counterexample_json(report) : Json()},
            {"mistakes", mistakes_json(report.cause.mistakes(), language)},
            {"alternatives", Json::array()},
            {"notes", Json::array()},
            {"lines", Json::array()},
            {"observed", observed_json(report)},
            {"fix", nullptr},
            {"steps", steps_json(report, language)}};
  for (const Finding& line : lines_of(report)) {
    json["lines"].push_back({{"line", line.line},
                             {"column", column_of(report.source, line)},
                             {"certainty", key_of(line.certainty)},
                             {"text", line.text.in(language)}});
  }
  for (std::size_t at = 1; at < report.cause.named.size(); ++at) {
    json["alternatives"].push_back(mistakes_json(report.cause.named[at], language));
  }
  if (report.cause.fix && report.reveal == Reveal::fix) {
    json["fix"] = fix_as_json(*report.cause.fix);
  }
  for (const ReportNote& note : report.notes) {
    json["notes"].push_back({{"id", note.id}, {"text", note.text.in(language)}});
    if (note.line != 0) json["notes"].back()["line"] = note.line;
  }
  if (report.verdict == Verdict::compile_error) json["compiler_output"] = report.compiler_output;
  if (report.verdict == Verdict::not_judged) json["error"] = report.error.in(language);
  return dumped(json) + '\n';
}

}  // namespace dicegrid
