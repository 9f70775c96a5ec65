#include "check/lines.hpp"

#include "core/say.hpp"

namespace dicegrid {

void describe_compile_error(Builds& builds, Report& report) {
  const Outcome& built = builds.plain().built();
  report.verdict = Verdict::compile_error;
  report.compiler_output = builds.in_users_terms(built.errors);
  if (passed_a_limit(built)) {
    report.notes.push_back(
        {"slow-build",
         say({"the compiler took too long, or too much memory, on this file and was stopped.",
              "이 파일의 컴파일에 시간이나 메모리가 너무 많이 들어 중단했습니다."})});
  }
  if (const auto damage = pasted_damage(builds.source().tree)) report.notes.push_back(*damage);
}

void find_lines(Builds& builds, const RunLog& /*log*/, Report& report) {
  if (!report.failure) return;
  std::string& errors = report.failure->counterexample.outcome.errors;
  errors = builds.in_users_terms(errors);
}

}  // namespace dicegrid
