// The first value that is wrong in a run, and how to say so in the learner's own names.
#pragma once

#include <dicegrid/text.hpp>

#include "observe/timeline.hpp"
#include "observe/roles.hpp"

namespace dicegrid {

struct WrongValue {
  Role role;
  /// `no_index` if the program's array has no such element.
  std::size_t location;
  std::string name;
  Text seen;
  Text right;
  /// It is what it was before the move.
  bool is_unchanged;
};

struct Fault {
  std::size_t move;
  /// In the order in which the rules settle them.
  std::vector<WrongValue> values;
};

/// The part of the state that a role belongs to, as the JSON names it.
std::string_view part_key(Role role);

/// `moves` are by the right rules.
std::optional<Fault> first_fault(const Roles& roles, const Moves& moves,
                                 const RecordingReader& reader);

/// What was seen in this run. Without a fault, it has no part.
Observation observation_of(const Roles& roles, const Moves& moves,
                           const std::optional<Fault>& fault, const Outline& outline,
                           const RecordingReader& reader);

}  // namespace dicegrid
