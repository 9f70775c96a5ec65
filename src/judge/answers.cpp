#include "judge/answers.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "problems/walk.hpp"

namespace dicegrid {
namespace {

constexpr std::string_view white_space = " \t\r\n\v\f";
constexpr std::string_view digits = "0123456789";

std::int64_t number_of(std::string_view token) {
  std::int64_t number = not_a_number;
  std::from_chars(token.data(), token.data() + token.size(), number);
  return std::to_string(number) == token ? number : not_a_number;
}

/// The runs of digits, even inside a token such as "top=3".
Numbers numbers_within(std::string_view text) {
  Numbers numbers;
  for (std::size_t at = text.find_first_of(digits); at != std::string_view::npos;) {
    const std::size_t end = text.find_first_not_of(digits, at);
    numbers.push_back(number_of(text.substr(at, end - at)));
    at = text.find_first_of(digits, end);
  }
  return numbers;
}

Numbers one_from_each_line(std::string_view output, bool only_if_alone) {
  Numbers numbers;
  while (!output.empty()) {
    const std::string_view line = output.substr(0, output.find('\n'));
    output.remove_prefix(std::min(output.size(), line.size() + 1));
    const Numbers found =
        only_if_alone ? answer_in(line, View::everything, 0) : numbers_within(line);
    if (found.empty() || found.back() == not_a_number) continue;
    if (!only_if_alone || found.size() == 1) numbers.push_back(found.back());
  }
  return numbers;
}

}  // namespace

std::vector<std::string_view> tokens_of(std::string_view output) {
  std::vector<std::string_view> tokens;
  for (std::size_t at = output.find_first_not_of(white_space); at != std::string_view::npos;) {
    const std::size_t end = output.find_first_of(white_space, at);
    tokens.push_back(output.substr(at, end - at));
    at = output.find_first_not_of(white_space, end);
  }
  return tokens;
}

Numbers answer_in(std::string_view output, View view, std::size_t count) {
  Numbers numbers;
  if (view == View::everything) {
    for (const std::string_view token : tokens_of(output)) numbers.push_back(number_of(token));
    return numbers;
  }
  numbers = view == View::last_numbers || view == View::first_numbers
                ? numbers_within(output)
                : one_from_each_line(output, view != View::last_of_each_line);
  const auto kept = static_cast<std::ptrdiff_t>(std::min(count, numbers.size()));
  if (view == View::last_numbers || view == View::last_lone_numbers) {
    return {numbers.end() - kept, numbers.end()};
  }
  if (view == View::first_numbers || view == View::first_lone_numbers) {
    return {numbers.begin(), numbers.begin() + kept};
  }
  return numbers;
}

bool is_scattered_in(const Numbers& answer, std::string_view output) {
  std::size_t found = 0;
  for (const std::int64_t number : numbers_within(output)) {
    if (found < answer.size() && number == answer[found]) ++found;
  }
  return found == answer.size();
}

bool matches(const Numbers& predicted, const Numbers& printed) {
  return std::ranges::equal(predicted, printed, [](std::int64_t ours, std::int64_t theirs) {
    return ours == theirs || ours == any_number;
  });
}

}  // namespace dicegrid
