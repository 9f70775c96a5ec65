#include <dicegrid/solve.hpp>

#include "render/step_json.hpp"
#include "report/report.hpp"
#include "report/verdicts.hpp"
#include "source/source_text.hpp"

namespace dicegrid {
namespace {

Json mistakes_json(const std::vector<Mistake>& mistakes, Language language) {
  Json list = Json::array();
  for (const Mistake& mistake : mistakes) {
    list.push_back({{"id", mistake.id},
                    {"text", mistake.what.in(language)},
                    {"hint", mistake.hint.in(language)}});
  }
  return list;
}

Json counterexample_json(const FailureReport& failure) {
  const Run& run = failure.counterexample;
  const Outcome& outcome = run.outcome;
  return {{"input", to_input_text(run.input)},
          {"expected", solve(run.input)},
          {"actual", outcome.output.substr(0, most_output_shown)},
          {"first_wrong_move", failure.first_wrong_move ? Json(*failure.first_wrong_move) : Json()},
          {"parting_move", failure.divergence ? Json(failure.divergence->move) : Json()},
          {"stderr", outcome.errors},
          {"exit_status",
           outcome.ending == Outcome::Ending::exited ? Json(outcome.exit_status) : Json()},
          {"signal", outcome.crash.empty() ? Json() : Json(outcome.crash)}};
}

Json observed_json(const Observation& observed) {
  if (observed.part.empty()) return {};
  Json json{{"part", observed.part}, {"move", observed.move}, {"variables", Json::object()}};
  for (const auto& [role, name] : observed.variables) {
    json["variables"][std::string(role)] = readable(name);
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
            {"counterexample", report.failure ? counterexample_json(*report.failure) : Json()},
            {"mistakes", Json::array()},
            {"alternatives", Json::array()},
            {"notes", Json::array()},
            {"lines", Json::array()},
            {"observed", observed_json(report.observed)}};
  for (const LineFinding& line : report.lines) {
    json["lines"].push_back({{"line", line.line}, {"text", line.text.in(language)}});
  }
  if (report.failure) {
    json["mistakes"] = mistakes_json(report.failure->diagnosis.mistakes, language);
    for (const std::vector<Mistake>& twin : report.failure->diagnosis.alternatives) {
      json["alternatives"].push_back(mistakes_json(twin, language));
    }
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
