#pragma once

#include <dicegrid/text.hpp>
#include <string_view>

#include "judge/run_log.hpp"

namespace dicegrid {

/// As in the JSON.
std::string_view key_of(Verdict verdict);
Text words_for(Verdict verdict);

}  // namespace dicegrid
