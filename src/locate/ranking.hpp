// From all the evidence to a list of lines, the likeliest first.
#pragma once

#include "observe/fault.hpp"
#include "observe/observe.hpp"

namespace dicegrid {

struct Evidence {
  const Subject& subject;
  const RecordingReader& reader;
  const Roles& roles;
  /// Every traced run, cut into moves beside the right rules.
  const std::vector<Moves>& runs;
  /// The counterexample's, if it was traced.
  const Moves* shown;
  const std::optional<Fault>& fault;
  /// The ids of the mistakes that were named.
  std::vector<std::string_view> mistakes;

  /// The variable that plays a role, or `no_index`.
  [[nodiscard]] std::size_t variable_of(Role role) const {
    const auto found = roles.found.find(role);
    return found == roles.found.end() ? no_index
                                      : reader.locations()[found->second.location].variable;
  }
};

std::vector<LineFinding> rank_lines(const Evidence& evidence);

}  // namespace dicegrid
