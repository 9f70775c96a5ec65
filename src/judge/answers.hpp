// Reading a program's output: by token, and through the debug prints around it.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

namespace dicegrid {

using Numbers = std::vector<std::int64_t>;

/// Any token that is not a number as the judge would write it, such as "NaN", "07" or "3.0".
inline constexpr std::int64_t not_a_number = std::numeric_limits<std::int64_t>::min();

std::vector<std::string_view> tokens_of(std::string_view output);

/// Where in the output the answer is taken to be.
enum class View {
  everything,
  lone_numbers,
  last_numbers,
  first_numbers,
  last_lone_numbers,
  first_lone_numbers,
  last_of_each_line,
};

inline constexpr std::array debug_views{View::lone_numbers,       View::last_numbers,
                                        View::first_numbers,      View::last_lone_numbers,
                                        View::first_lone_numbers, View::last_of_each_line};

/// `count` is how many numbers the right answer has.
Numbers answer_in(std::string_view output, View view, std::size_t count);

/// Whether the answer's numbers occur in the output in their order, with anything between.
bool is_scattered_in(const Numbers& answer, std::string_view output);

/// The prediction may hold `any_number`.
bool matches(const Numbers& predicted, const Numbers& printed);

}  // namespace dicegrid
