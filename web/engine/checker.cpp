// `check`, for the page's worker. ../src/engine.ts has the types.
#include <emscripten/bind.h>

#include <dicegrid/read.hpp>

#include "browser_toolchain.hpp"
#include "check/check.hpp"
#include "core/failure.hpp"
#include "core/say.hpp"
#include "differences.hpp"
#include "report/report.hpp"
#include "report/verdicts.hpp"

namespace dicegrid {
namespace {

Json page_of(Report report) {
  add_missing_headers(report);
  // The command's advice names a flag, where the page has a menu.
  for (ReportNote& note : report.notes) {
    if (note.id != "problem-assumed") continue;
    note.text = say(
        {"nothing told which problem it solves, so it was judged as {0}. Choose the problem in the menu.",
         "어느 문제의 풀이인지 알 수 없어 {0} 문제로 채점했습니다. 메뉴에서 문제를 고르세요."},
        name_of(report.problem.value()));
  }
  if (const Explanation mistakes = report.cause.mistakes();
      !mistakes.empty() && mistakes[0].id == "other-problem") {
    report.cause.named[0][0].hint =
        say({"If you meant the other problem, choose it in the menu.",
             "다른 문제를 푼 것이 맞다면 메뉴에서 그 문제를 고르세요."});
  }
  Json page = Json::parse(report_data(report, Language::english, Medium::site));
  page["mistakes"] = ids_of(report.cause.mistakes());
  page["problem"] = report.problem ? name_of(*report.problem) : "";
  return page;
}

/// Throws Failure.
Case own_input(const std::string& text, std::optional<ProblemId> problem) {
  try {
    const std::vector<Case> cases = read_cases(text, {problem, true});
    if (cases.size() == 1) return cases[0];
    throw Failure(say({"Your input has more than one case.", "입력에 케이스가 여러 개 있습니다."}));
  } catch (const InputError& error) {
    throw Failure(say({"Line {0} of your input: {1}", "내 입력의 {0}번 줄: {1}"},
                      error.place().line, error.cause()));
  }
}

Report check_named(const std::string& name, const Json& request, const Host& host) {
  const auto reveal = std::ranges::find(reveal_names, request["reveal"].get<std::string>());
  const Reveal level = reveal == reveal_names.end()
                           ? Reveal::line
                           : static_cast<Reveal>(reveal - reveal_names.begin());
  CheckOptions options{.problem = problem_named(request["problem"].get<std::string>()),
                       // The page has each fix ready behind a button.
                       .reveal = level == Reveal::line ? Reveal::fix : level,
                       .deadline =
                           [&] {
                             return host({{"ask", "late"}}).get<bool>();
                           },
                       .on_progress =
                           [&](Report report) {
                             report.reveal =
                                 report.cause.checklist.steps.empty() ? Reveal::input : level;
                             Json page = page_of(report);
                             // How the report ends is not known yet.
                             page["report"]["closing"] = Json::array();
                             page["report"]["aboutLines"] = nullptr;
                             host({{"ask", "show"}, {"checked", page}});
                           }};
  for (int at = 0; at <= static_cast<int>(RuleStep::output); ++at) {
    const auto step = static_cast<RuleStep>(at);
    const std::string status = request["earlier"].value(key_of(step), "unknown");
    if (status != "unknown") {
      options.earlier_steps[step] = status == "right" ? Status::right : Status::wrong;
    }
  }
  try {
    if (const std::string text = request["input"]; !text.empty()) {
      options.input = own_input(text, options.problem);
    }
  } catch (const Failure& failure) {
    return not_judged(name, options, failure.text());
  }
  const Solution solution{.name = name,
                          .full_path = name,
                          .language = language_for(extension_of(name)),
                          .bytes = request["source"]};
  CheckProgress progress;
  BrowserToolchain toolchain(host, progress);
  Report report = check(solution, toolchain, options, progress);
  report.reveal = level;
  return report;
}

/// Returns nothing if the host has yet to find an answer. It then calls again.
std::string check_request(const std::string& text, const emscripten::val& ask) {
  struct Suspended {};
  const Host host = [&](const Json& question) {
    const auto answer = ask(dumped(question)).as<std::string>();
    if (answer.empty()) throw Suspended();
    return Json::parse(answer);
  };
  const Json request = Json::parse(text);
  try {
    // Pasted text may be C or C++, and only a compiler can tell.
    std::optional<Report> chosen;
    for (const Json& name : request["names"]) {
      Report report = check_named(name, request, host);
      if (!chosen || report.verdict != Verdict::compile_error) chosen = std::move(report);
      if (chosen->verdict != Verdict::compile_error) break;
    }
    return dumped(page_of(chosen.value()));
  } catch (const Suspended&) {
    return "";
  }
}

}  // namespace
}  // namespace dicegrid

EMSCRIPTEN_BINDINGS(checker) { emscripten::function("check", &dicegrid::check_request); }
