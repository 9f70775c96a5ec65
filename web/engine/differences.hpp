// Where a browser is not a judge. Each throws Failure if that could be why a program failed, so
// that the program gets no verdict.
#pragma once

#include <string_view>

#include "check/report.hpp"
#include "judge/run_log.hpp"
#include "languages/language.hpp"

namespace dicegrid {

/// A module or a function that the runtime does not have.
[[noreturn]] void refuse_for_lack_of(std::string_view name);

void rule_out_compiler(std::string_view messages);
void rule_out_browser(const Run& failed);

/// Notes each header that GCC needs for a name which Clang's library gives without it.
void add_missing_headers(Report& report);

}  // namespace dicegrid
