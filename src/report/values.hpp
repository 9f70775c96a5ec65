// The program's values beside the right ones, for every move of an input.
#pragma once

#include "render/step_json.hpp"
#include "steps/timeline.hpp"

namespace dicegrid {

/// {"columns": [title], "rows": [[{"mine", "right"}]]}, with a row for the start and for each move.
/// It has the columns of which something was seen, and "mine" is null where nothing was.
Json values_json(const Case& input, const Timeline& timeline);

}  // namespace dicegrid
