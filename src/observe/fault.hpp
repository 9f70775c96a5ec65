// The first value of a role that is wrong in a run.
#pragma once

#include <dicegrid/text.hpp>

#include "observe/roles.hpp"

namespace dicegrid {

struct WrongValue {
  Role role;
  std::size_t location;
  /// As the learner would write it.
  std::string name;
  Text seen;
  Text right;
};

struct Fault {
  std::size_t move;
  /// In the order in which the rules settle them.
  std::vector<WrongValue> values;
};

/// `moves` are by the right rules.
std::optional<Fault> first_fault(const Roles& roles, const Moves& moves,
                                 const RecordingReader& reader);

/// The variable that plays a role, as the learner would write it.
std::string name_of(Role role, const Binding& binding, const std::vector<Location>& locations);

}  // namespace dicegrid
