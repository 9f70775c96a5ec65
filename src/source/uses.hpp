// Which variables a statement reads and writes.
#pragma once

#include <vector>

#include "source/outline.hpp"

namespace dicegrid {

bool is_function(const Node& node);
bool is_block(const Node& node);

/// Whether the variable's name can be used at this place, if no other shadows it.
bool is_in_scope(const Variable& variable, std::size_t offset);

/// Fills in the statement's uses and calls. Its body and the functions inside it are left out.
void find_uses(Statement& statement, const Node& body, const std::vector<Variable>& variables);

}  // namespace dicegrid
