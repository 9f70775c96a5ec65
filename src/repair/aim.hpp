// Keeps the search to the statements of the steps that are wrong.
#pragma once

#include "repair/mutant.hpp"
#include "steps/checklist.hpp"

namespace dicegrid {

/// The statement that a change belongs to, or `no_index`. A branch belongs to its test.
std::size_t statement_at(const Outline& outline, Node node);

/// Drops the mutants that change a right step, and makes those of a wrong step the cheapest.
void aim(const Outline& outline, const Checklist& checklist, std::vector<Mutant>& mutants);

}  // namespace dicegrid
