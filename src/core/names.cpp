#include "core/names.hpp"

#include <dicegrid/case.hpp>

#include "core/say.hpp"

namespace dicegrid {

Text words_for(Direction direction) {
  static const std::array words{say({"east", "동쪽"}), say({"west", "서쪽"}),
                                say({"north", "북쪽"}), say({"south", "남쪽"})};
  return words.at(index_of(direction));
}

Text words_for(Face face) {
  static const std::array words{say({"top", "윗면"}),      say({"bottom", "바닥면"}),
                                say({"north", "북쪽 면"}), say({"south", "남쪽 면"}),
                                say({"east", "동쪽 면"}),  say({"west", "서쪽 면"})};
  return words.at(index_of(face));
}

Text move_text(std::uint64_t number) {
  // Korean spells small ordinals as words.
  constexpr std::array words{"첫 ",   "두 ",   "세 ",   "네 ",   "다섯 ",
                             "여섯 ", "일곱 ", "여덟 ", "아홉 ", "열 "};
  const std::string digits = std::to_string(number);
  const std::string ordinal =
      number - 1 < words.size() ? words.at(static_cast<std::size_t>(number - 1)) : digits;
  return {"move " + digits, ordinal + "번째 이동"};
}

Text problem_choices() {
  std::vector<Text> names;
  names.reserve(all_problems.size());
  for (const ProblemId problem : all_problems) names.push_back(to_text(name_of(problem)));
  const Text last = names.back();
  names.pop_back();
  return say({"{0} or {1}", "{0}, {1} 중 하나"}, join(names, ", "), last);
}

}  // namespace dicegrid
