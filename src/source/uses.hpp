// Which variable each name means, and which variables each statement reads and writes.
#pragma once

#include "source/outline.hpp"

namespace dicegrid {

/// Fills in `variable_of`, and the uses and calls of the outline's statements.
void find_uses(Outline& outline);

/// The whole of "a.b[i]", for the name "a".
Node access_from(Node name);

/// Whether an assignment, a loop or a read of the input sets this expression.
bool is_target(const Node& access, const Statement& statement);

/// The variables whose plain names can be used at a node. Of two with one name it is the inner.
std::vector<std::size_t> visible_at(const Outline& outline, const Node& node);

}  // namespace dicegrid
