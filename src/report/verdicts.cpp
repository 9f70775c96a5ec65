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
  static const std::array<Names, 8> names{{
      {"accepted", say({"Accepted", "맞았습니다!!"})},
      {"wrong_answer", say({"Wrong answer", "틀렸습니다"})},
      {"runtime_error", say({"Runtime error", "런타임 에러"})},
      {"time_limit", say({"Time limit exceeded", "시간 초과"})},
      {"memory_limit", say({"Memory limit exceeded", "메모리 초과"})},
      {"output_limit", say({"Output limit exceeded", "출력 초과"})},
      {"compile_error", say({"Compile error", "컴파일 에러"})},
      {"not_judged", say({"Not judged", "채점 못 함"})},
  }};
  return names.at(static_cast<std::size_t>(verdict));
}

}  // namespace

std::string_view key_of(Verdict verdict) { return names_of(verdict).key; }
Text words_for(Verdict verdict) { return names_of(verdict).words; }

std::string painted(Verdict verdict, const Style& style) {
  return style.paint(verdict == Verdict::accepted ? Tone::good : Tone::bad,
                     style(words_for(verdict)));
}

std::string ids_of(const std::vector<Mistake>& mistakes) {
  std::string ids;
  for (const Mistake& mistake : mistakes) ids.append(ids.empty() ? "" : " + ").append(mistake.id);
  return ids;
}

}  // namespace dicegrid
