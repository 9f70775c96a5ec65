// The replay page: the steps as data, inside the page that web/ holds.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "problems/rules.hpp"
#include "render/trace.hpp"

namespace dicegrid {

/// web/replay.html with its styles and scripts inlined. The build generates it.
std::string_view page_template();

/// What a page about a wrong program adds to a trace.
struct Comparison {
  /// The rules that the program follows. Without them, only the right die is shown.
  const Rules* program = nullptr;
  std::uint64_t open_at = 0;
  std::vector<Text> summary;
};

std::string page_for(const Trace& trace, const Comparison& comparison);

}  // namespace dicegrid
