#pragma once

#include "judge/run_log.hpp"
#include "render/layout.hpp"

namespace dicegrid {

/// The input, and the expected output beside the actual, with the first difference marked.
Lines draw_difference(const Run& run, const Style& style);

}  // namespace dicegrid
