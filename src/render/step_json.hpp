#pragma once

#include <dicegrid/step.hpp>
#include <nlohmann/json.hpp>

namespace dicegrid {

using Json = nlohmann::ordered_json;

/// A number, or a decimal string past 2^53, where JavaScript's numbers stop being exact.
Json exact_json(Total number);

/// A line of `trace --format jsonl`, without the keys that only step 0 has.
Json step_json(const Step& step, int origin);

/// One line, in valid UTF-8 whatever bytes its strings hold.
std::string dumped(const Json& json);

}  // namespace dicegrid
