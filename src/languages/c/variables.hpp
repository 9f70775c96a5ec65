// The variables of a C or C++ program, with a way to read each that needs no knowledge of types.
#pragma once

#include <vector>

#include "source/outline.hpp"

namespace dicegrid {

/// The forms of an accessor. A parameter's array has no size, so a few elements are read.
enum class CForm : std::size_t { integer, array, table, array_parameter, table_parameter, object };

std::vector<Variable> c_variables(const SyntaxTree& tree);

}  // namespace dicegrid
