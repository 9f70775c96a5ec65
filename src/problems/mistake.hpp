#pragma once

#include <dicegrid/text.hpp>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "problems/rules.hpp"

namespace dicegrid {

/// The id of a fault that has no name, and is modelled so that it is not taken for one that has.
inline constexpr std::string_view look_alike = "look-alike";

/// The steps of the rules, in the order in which a program takes them.
enum class RuleStep {
  reading,
  start,
  loop,
  edge,
  move,
  roll,
  exchange,
  search,
  score,
  turn,
  output
};

/// As the JSON names it.
inline std::string_view key_of(RuleStep step) {
  constexpr std::array keys{"reading",  "start",  "loop",  "edge", "move",  "roll",
                            "exchange", "search", "score", "turn", "output"};
  return keys.at(static_cast<std::size_t>(step));
}

/// One form of a mistake: a small change to the rules, with its explanation.
struct Mistake {
  std::string_view id;
  /// The step that it gets wrong.
  RuleStep step;
  /// What the program does, in a sentence.
  Text what;
  /// What to look for in the code.
  Text hint;
  std::function<void(Rules&)> change;
  /// Of two mistakes that no input tells apart, the lower is named first.
  int rarity = 0;
  /// The direction whose net is worth drawing.
  std::optional<Direction> wrong_roll{};
};

/// A mistake with too many forms to list: one free number for each face. A search settles them
/// one at a time, and a number not settled yet is `unknown`.
struct OpenMistake {
  std::string_view id;
  Die right;
  std::uint8_t lowest;
  std::uint8_t highest;
  std::function<void(Rules&, const Die&)> change;
  std::function<Mistake(const Die&)> settled;
};

struct Catalogue {
  std::vector<Mistake> listed;
  std::vector<OpenMistake> open;
};

/// The rules of a program that makes these mistakes.
inline std::shared_ptr<const Rules> rules_with(const Rules& right,
                                               const std::vector<Mistake>& mistakes,
                                               Outside outside) {
  const std::shared_ptr<Rules> rules = right.clone();
  for (const Mistake& mistake : mistakes) mistake.change(*rules);
  rules->outside = outside;
  return rules;
}

/// Lets a change name the rules of its own problem.
template <typename OwnRules, typename Change>
std::function<void(Rules&)> changing(Change change) {
  return [change](Rules& rules) { change(static_cast<OwnRules&>(rules)); };
}

}  // namespace dicegrid
