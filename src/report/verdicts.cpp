#include "report/verdicts.hpp"

#include <array>

#include "core/say.hpp"

namespace dicegrid {
namespace {

struct Names {
  std::string_view key;
  Text words;
};

const Names& names_of(Verdict verdict) {
  static const std::array<Names, 9> names{{
      {"accepted", say({"Accepted", "맞았습니다!!"})},
      {"wrong_answer", say({"Wrong answer", "틀렸습니다"})},
      {"runtime_error", say({"Runtime error", "런타임 에러"})},
      {"time_limit", say({"Time limit exceeded", "시간 초과"})},
      {"memory_limit", say({"Memory limit exceeded", "메모리 초과"})},
      {"output_limit", say({"Output limit exceeded", "출력 초과"})},
      {"compile_error", say({"Compile error", "컴파일 에러"})},
      {"not_judged", say({"Not judged", "채점 못 함"})},
      {"passed_input", say({"Right on this input", "이 입력에서는 맞음"})},
  }};
  return names.at(static_cast<std::size_t>(verdict));
}

}  // namespace

std::string_view key_of(Verdict verdict) { return names_of(verdict).key; }

std::string_view key_of(Certainty certainty) {
  constexpr std::array keys{"proven", "seen", "guess"};
  return keys.at(static_cast<std::size_t>(certainty));
}

bool has_passed(const Report& report) {
  return report.verdict == Verdict::accepted || report.verdict == Verdict::passed_input;
}

bool is_a_risk(const ReportNote& note) {
  return !is_one_of(note.id, {"problem-assumed", "no-fix", cut_short});
}

bool may_be_refused(const Report& report) {
  return report.verdict == Verdict::accepted &&
         (report.tip || std::ranges::any_of(report.notes, is_a_risk));
}

Text headline_of(const Report& report) {
  if (!may_be_refused(report)) return names_of(report.verdict).words;
  return say({"Passed, but a judge may refuse it", "통과했지만 제출하면 틀릴 수 있음"});
}

std::string painted_headline(const Report& report, const Style& style) {
  const Tone tone = may_be_refused(report) ? Tone::changed
                    : has_passed(report)   ? Tone::good
                                           : Tone::bad;
  return style.paint(tone, style(headline_of(report)));
}

Text sentences_of(const std::vector<Mistake>& mistakes) {
  std::vector<Text> sentences;
  sentences.reserve(mistakes.size());
  for (const Mistake& mistake : mistakes) sentences.push_back(mistake.what);
  return join(sentences, " ");
}

std::string ids_of(const std::vector<Mistake>& mistakes) {
  std::string ids;
  for (const Mistake& mistake : mistakes) ids.append(ids.empty() ? "" : " + ").append(mistake.id);
  return ids;
}

}  // namespace dicegrid
