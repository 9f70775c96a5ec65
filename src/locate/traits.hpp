// A mistake's name, or where the wrong moves happen, tells what kind of statement to suspect.
#pragma once

#include "locate/ranking.hpp"
#include "locate/slice.hpp"

namespace dicegrid {

/// `move` is the counterexample's wrong one. Statements of the kind gain weight, and join the
/// suspects if they were not among them.
void weigh_by_traits(const Evidence& evidence, std::size_t move, Suspects& suspects);

}  // namespace dicegrid
