#pragma once

#include <cstddef>
#include <dicegrid/text.hpp>
#include <string_view>

namespace dicegrid {

/// Something to know about a solution that does not change its verdict.
struct ReportNote {
  std::string_view id;
  Text text;
  /// From 1, or 0 if it concerns no one line.
  std::size_t line = 0;
};

}  // namespace dicegrid
