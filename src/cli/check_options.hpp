// The options of `dicegrid check`, read and tested against each other.
#pragma once

#include "check/options.hpp"
#include "cli/arguments.hpp"

namespace dicegrid {

/// Throws Failure.
CheckOptions check_options(const Arguments& arguments, const Console& console);

int run_check(const Arguments& arguments, const Console& console);

}  // namespace dicegrid
