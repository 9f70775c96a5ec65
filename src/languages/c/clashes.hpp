// A learner's own `write` or `open` would take the library's place in the runtime's calls too.
#pragma once

#include <string>

#include "source/syntax.hpp"

namespace dicegrid {

/// The copy of this source, with a new name for each of its globals that the runtime calls.
std::string with_own_names_apart(const std::string& copy, const SyntaxTree& source, bool is_cpp);

}  // namespace dicegrid
