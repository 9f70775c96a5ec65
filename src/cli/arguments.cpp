#include "cli/arguments.hpp"

#include <charconv>
#include <cstdlib>
#include <limits>

#include "core/failure.hpp"
#include "core/names.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"

namespace dicegrid {

void refuse_value(const std::string& option, const Text& expected, const std::string& found) {
  throw Failure(
      say({"{0}: expected {1}, found \"{2}\"", "{0}: 쓸 수 있는 값은 {1}입니다. 받은 값: \"{2}\""},
          option, expected, escape_for_terminal(found)));
}

std::optional<std::string> Arguments::text(const std::string& name) const {
  const auto found = options.find(name);
  if (found == options.end()) return std::nullopt;
  if (found->second.empty()) refuse_value(name, say({"a value", "비어 있지 않은 값"}), "");
  return found->second;
}

std::optional<std::uint64_t> Arguments::number(const std::string& name, std::uint64_t lowest,
                                               std::uint64_t highest) const {
  const std::optional<std::string> digits = text(name);
  if (!digits) return std::nullopt;
  std::uint64_t value = 0;
  const char* const end = digits->data() + digits->size();
  const auto [stop, error] = std::from_chars(digits->data(), end, value);
  if (error != std::errc() || stop != end || value < lowest || value > highest) {
    refuse_value(name,
                 say({"a whole number from {0} to {1}", "{0}부터 {1}까지의 정수"}, lowest, highest),
                 *digits);
  }
  return value;
}

std::optional<double> Arguments::seconds(const std::string& name) const {
  const std::optional<std::string> digits = text(name);
  if (!digits) return std::nullopt;
  char* stop = nullptr;
  const double value = std::strtod(digits->c_str(), &stop);
  if (*stop != '\0' || !(value >= 0.01 && value <= 3600)) {
    refuse_value(name, say({"seconds from 0.01 to 3600", "0.01부터 3600까지의 초"}), *digits);
  }
  return value;
}

std::optional<ProblemId> Arguments::problem() const {
  const std::optional<std::string> name = text("--problem");
  if (!name) return std::nullopt;
  const std::optional<ProblemId> named = problem_named(*name);
  if (!named) {
    refuse_value("--problem", problem_choices(), *name);
  }
  return named;
}

std::uint64_t Arguments::seed() const {
  return number("--seed", 0, std::numeric_limits<std::uint64_t>::max()).value_or(1);
}

std::vector<Option> common_options() {
  return {{"--lang", "ko|en",
           say({"the language of messages (default: your locale's)",
                "메시지의 언어 (기본값: 시스템 언어)"})},
          {"-h,--help", "", say({"show this help", "이 도움말을 보여 줍니다"})}};
}

}  // namespace dicegrid
