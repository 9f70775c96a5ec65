// The four forms of a trace. Each streams the steps of one window.
#pragma once

#include <cstdint>
#include <dicegrid/solve.hpp>
#include <dicegrid/step.hpp>
#include <string>

#include "render/layout.hpp"

namespace dicegrid {

struct Trace {
  const Case& input;
  /// The first and last step to show, with from <= to <= moves.
  std::uint64_t from;
  std::uint64_t to;
  /// Where the case came from, safe to print.
  std::string title;
  Style style;
};

void write_text(const Trace& trace, const ByteSink& sink);
void write_table(const Trace& trace, const ByteSink& sink);
void write_json_lines(const Trace& trace, const ByteSink& sink);

/// Throws Failure if the window is too large for a page.
void write_page(const Trace& trace, const ByteSink& sink);

}  // namespace dicegrid
