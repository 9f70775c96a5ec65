#pragma once

#include <dicegrid/case.hpp>
#include <vector>

namespace dicegrid {

/// The recorders log seven indices of an array, and a board that counts from 1 loses one.
inline constexpr int widest_traced_board = 6;

/// Whether a run on it is recorded whole. A fault that needs more is of no one step.
bool is_small(const Case& input);

/// Small cases in which a right program takes every branch of every step several times. The
/// smallest come first.
std::vector<Case> cases_to_trace(ProblemId problem);

}  // namespace dicegrid
