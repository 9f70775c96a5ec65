// What a C or C++ compiler's messages mean.
#pragma once

#include <string_view>
#include <vector>

#include "source/finding.hpp"

namespace dicegrid {

/// Of the warnings about this file, those that often mean a fault.
std::vector<Finding> c_warnings(std::string_view messages, std::string_view file);

/// A compiler may start by complaining of a flag that only another has a use for.
std::string without_flag_warnings(std::string_view messages);

/// Whether Clang refused something that GCC only warns of.
bool needs_lenient_clang(std::string_view messages);

/// Whether the first error lies in a header, with none of the learner's code involved.
bool has_a_broken_header(std::string_view messages);

/// Throws Failure if Clang refused what only GCC has.
void rule_out_clang(std::string_view messages);

}  // namespace dicegrid
