#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "check/report.hpp"
#include "render/layout.hpp"

namespace dicegrid {

/// As in the JSON.
std::string_view key_of(Verdict verdict);
std::string_view key_of(Certainty certainty);

/// It passed every test, or the user's own input.
bool has_passed(const Report& report);

/// Whether the note is about the program, and not about the check.
bool is_a_risk(const ReportNote& note);

/// It passed every test, but a note says that a judge may not take it as it is.
bool may_be_refused(const Report& report);

/// The verdict in words. It says "Accepted" only of what a judge would accept.
Text headline_of(const Report& report);
std::string painted_headline(const Report& report, const Style& style);

std::string ids_of(const std::vector<Mistake>& mistakes);
Text sentences_of(const std::vector<Mistake>& mistakes);

}  // namespace dicegrid
