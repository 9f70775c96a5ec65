// Finds which of a program's variables play which role: for each, the one that agrees with the
// rules for longest. A role that is not found is no fault.
#pragma once

#include "observe/binding.hpp"

namespace dicegrid {

struct Roles {
  MoveLoop loop;
  std::map<Role, Reading> found;
  /// How well they agree with the rules. It compares one set of rules with another.
  int points = 0;

  /// Whether all the state that the problem needs was found.
  [[nodiscard]] bool is_complete(bool has_commands) const;
};

/// The rules are the right ones, or a model of what the program does. If roles are `known` under
/// like rules, only their loop is tried.
Roles find_roles(const Outline& outline, const std::vector<Location>& locations,
                 const std::vector<TracedRun>& runs, const Rules& rules, const Roles* known);

/// How many of the faces have a name that says so, such as "front" for the south face.
int faces_named_as_found(const Roles& roles, const std::vector<Location>& locations);

}  // namespace dicegrid
