// Finds which of a program's variables play which role. One test serves all roles: the variable
// must follow the rules through many different changes. A role that fails it is left out.
#pragma once

#include "observe/binding.hpp"
#include "problems/problem.hpp"

namespace dicegrid {

struct Roles {
  MoveLoop loop;
  Bindings found;
  /// How many changes they followed in all. It compares one reading of a program with another.
  std::size_t followed = 0;

  [[nodiscard]] bool has(Role role) const { return found.contains(role); }
  /// A real die needs one face of each opposite pair. One that carries any numbers needs all six.
  [[nodiscard]] bool has_the_die(bool has_commands) const;
};

enum class Agreement {
  /// The program keeps to these rules, so its variables must never part from them.
  exact,
  /// It does not, so they may part from them, though mostly in runs that fail.
  until_it_fails,
};

Roles find_roles(const Problem& problem, const Rules& rules, Agreement demanded,
                 const std::vector<TracedRun>& runs, const std::vector<Location>& locations);

/// In how many of the runs a variable parts from these rules.
std::size_t misfits(const Roles& roles, const Rules& rules, const std::vector<TracedRun>& runs,
                    std::size_t locations);

/// How many of the faces have a name that says so, such as "front" for the south face.
int faces_named_as_found(const Roles& roles, const std::vector<Location>& locations);

}  // namespace dicegrid
