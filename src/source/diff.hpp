// The lines in which two texts differ.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace dicegrid {

/// Old lines that new ones take the place of. Lines count from 0, and either run may be empty.
struct Hunk {
  std::size_t old_first;
  std::size_t old_count;
  std::size_t new_first;
  std::size_t new_count;
};

/// Each with its line end, if it has one.
std::vector<std::string_view> lines_of(std::string_view text);

/// By the longest common subsequence of lines, so its time is quadratic in the lines between the
/// first change and the last.
std::vector<Hunk> hunks_between(std::string_view before, std::string_view after);

/// The old text with only these of the hunks made.
std::string with_hunks(std::string_view before, std::string_view after,
                       const std::vector<Hunk>& hunks);

/// A unified diff that `patch` applies to the file as it was saved. `before` has the same lines as
/// `saved`, without their carriage returns and whatever else was cleaned away.
std::string unified_diff(std::string_view name, std::string_view saved, std::string_view before,
                         std::string_view after);

}  // namespace dicegrid
