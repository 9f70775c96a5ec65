#include "source/diff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace dicegrid {
namespace {

using LineList = std::span<const std::string_view>;

constexpr std::size_t context_lines = 3;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// For each pair of places, the length of the longest common subsequence from there on.
std::vector<std::vector<std::size_t>> common_lengths(LineList old_lines, LineList new_lines) {
  std::vector lengths(old_lines.size() + 1, std::vector<std::size_t>(new_lines.size() + 1));
  for (std::size_t row = old_lines.size(); row-- > 0;) {
    for (std::size_t col = new_lines.size(); col-- > 0;) {
      lengths[row][col] = old_lines[row] == new_lines[col]
                              ? lengths[row + 1][col + 1] + 1
                              : std::max(lengths[row + 1][col], lengths[row][col + 1]);
    }
  }
  return lengths;
}

void add_line(std::string& diff, char mark, std::string_view line) {
  diff.append(1, mark).append(line);
  if (!line.ends_with('\n')) diff += "\n\\ No newline at end of file\n";
}

}  // namespace

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

std::vector<Hunk> hunks_between(std::string_view before, std::string_view after) {
  std::vector<std::string_view> old_lines = lines_of(before);
  std::vector<std::string_view> new_lines = lines_of(after);
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(old_lines, new_lines).in1 - old_lines.begin());
  while (std::min(old_lines.size(), new_lines.size()) > same &&
         old_lines.back() == new_lines.back()) {
    old_lines.pop_back();
    new_lines.pop_back();
  }
  const LineList rows = LineList(old_lines).subspan(same);
  const LineList cols = LineList(new_lines).subspan(same);
  const auto lengths = common_lengths(rows, cols);
  std::vector<Hunk> hunks;
  bool is_open = false;
  for (std::size_t row = 0, col = 0; row < rows.size() || col < cols.size();) {
    const bool has_both = row < rows.size() && col < cols.size();
    const bool was_open = std::exchange(is_open, !has_both || rows[row] != cols[col]);
    if (is_open && !was_open) hunks.push_back({same + row, 0, same + col, 0});
    if (!is_open) {
      ++row, ++col;
    } else if (has_both ? lengths[row + 1][col] >= lengths[row][col + 1] : row < rows.size()) {
      ++row, ++hunks.back().old_count;
    } else {
      ++col, ++hunks.back().new_count;
    }
  }
  return hunks;
}

std::string with_hunks(std::string_view before, std::string_view after,
                       const std::vector<Hunk>& hunks) {
  const std::vector<std::string_view> old_lines = lines_of(before);
  const std::vector<std::string_view> new_lines = lines_of(after);
  std::string text;
  std::size_t done = 0;
  for (const Hunk& hunk : hunks) {
    for (; done < hunk.old_first; ++done) text += old_lines[done];
    for (std::size_t at = 0; at < hunk.new_count; ++at) text += new_lines[hunk.new_first + at];
    done += hunk.old_count;
  }
  for (; done < old_lines.size(); ++done) text += old_lines[done];
  return text;
}

std::string unified_diff(std::string_view name, std::string_view saved, std::string_view before,
                         std::string_view after) {
  const std::vector<std::string_view> old_lines = lines_of(saved);
  const std::vector<std::string_view> new_lines = lines_of(after);
  const std::vector<Hunk> hunks = hunks_between(before, after);
  const auto as_saved = [&](std::size_t line) {
    std::string text(new_lines[line]);
    if (old_lines[0].ends_with("\r\n") && text.ends_with('\n')) text.insert(text.size() - 1, "\r");
    return text;
  };
  std::string diff = fmt::format("--- {0}\n+++ {0}\n", name);
  for (auto hunk = hunks.begin(); hunk != hunks.end();) {
    const std::size_t lead = std::min(context_lines, hunk->old_first);
    const std::size_t old_first = hunk->old_first - lead;
    const std::size_t new_first = hunk->new_first - lead;
    std::string body;
    std::size_t done = old_first;
    std::size_t written = 0;
    const auto keep_until = [&](std::size_t end) {
      for (; done < std::min(end, old_lines.size()); ++written) {
        add_line(body, ' ', old_lines[done++]);
      }
    };
    do {
      keep_until(hunk->old_first);
      const bool takes_the_mark =
          done == 0 && hunk->old_count != 0 && saved.starts_with(byte_order_mark);
      while (done < hunk->old_first + hunk->old_count) add_line(body, '-', old_lines[done++]);
      for (std::size_t at = 0; at < hunk->new_count; ++at, ++written) {
        add_line(body, '+',
                 std::string(takes_the_mark && at == 0 ? byte_order_mark : "") +
                     as_saved(hunk->new_first + at));
      }
    } while (++hunk != hunks.end() && hunk->old_first <= done + 2 * context_lines);
    keep_until(done + context_lines);
    diff += fmt::format("@@ -{},{} +{},{} @@\n{}", old_first + 1, done - old_first, new_first + 1,
                        written, body);
  }
  return diff;
}

}  // namespace dicegrid
