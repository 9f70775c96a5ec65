#pragma once

#include <dicegrid/case.hpp>
#include <dicegrid/read.hpp>
#include <functional>
#include <string>
#include <string_view>

namespace dicegrid {

/// The exact bytes that the judge expects. Throws std::invalid_argument as `validate` does.
std::string solve(const Case& input);

/// Takes output piece by piece.
using ByteSink = std::function<void(std::string_view)>;

/// Solves every case that the reader has left, with an empty line between answers. Memory does
/// not grow with the number of commands. Output may precede an InputError.
void solve_all(CaseReader& reader, const ByteSink& sink);

}  // namespace dicegrid
