#pragma once

#include <dicegrid/text.hpp>
#include <string_view>

#include "judge/run_log.hpp"
#include "problems/mistake.hpp"
#include "render/layout.hpp"

namespace dicegrid {

/// As in the JSON.
std::string_view key_of(Verdict verdict);
Text words_for(Verdict verdict);
std::string painted(Verdict verdict, const Style& style);

/// Joined by " + ".
std::string ids_of(const std::vector<Mistake>& mistakes);

}  // namespace dicegrid
