// `check`, for the page's worker. ../src/engine.ts has the types.
#include <emscripten/bind.h>

#include "browser_toolchain.hpp"
#include "core/say.hpp"
#include "report/report.hpp"
#include "report/verdicts.hpp"
#include "workspace/workspace.hpp"

namespace dicegrid {
namespace {

Report check_named(const std::string& name, const Json& request, const Host& host) {
  CheckOptions options{.problem = problem_named(request["problem"].get<std::string>()),
                       .deadline = [&] {
                         return host({{"ask", "late"}}).get<bool>();
                       }};
  const Solution solution{.name = name,
                          .full_path = name,
                          .language = language_for(extension_of(name)),
                          .bytes = request["source"]};
  CheckProgress progress;
  BrowserToolchain toolchain(host, progress);
  return check(solution, toolchain, options, progress);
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
    Json page = Json::parse(report_data(chosen.value(), Language::english));
    page["mistakes"] = chosen->failure ? ids_of(chosen->failure->diagnosis.mistakes) : "";
    page["problem"] = chosen->problem ? name_of(*chosen->problem) : "";
    return dumped(page);
  } catch (const Suspended&) {
    return "";
  }
}

}  // namespace
}  // namespace dicegrid

EMSCRIPTEN_BINDINGS(checker) { emscripten::function("check", &dicegrid::check_request); }
