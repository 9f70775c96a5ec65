// Every way in which a program's variables could hold a role. roles.hpp tests them.
#pragma once

#include <string>
#include <utility>

#include "observe/binding.hpp"

namespace dicegrid {

class Shapes {
 public:
  /// Both must outlive it.
  Shapes(const std::vector<Location>& locations, const std::vector<Moves>& cases);

  /// The plainest first. A heading is known by the position that it steers, so that comes before.
  [[nodiscard]] std::vector<Binding> for_role(Role role, const Bindings& found) const;

 private:
  using Table = std::vector<std::vector<std::size_t>>;

  void add_faces(std::vector<Binding>& shapes) const;
  void add_headings(Phase phase, const Bindings& found, std::vector<Binding>& shapes) const;

  const std::vector<Location>& locations_;
  const std::vector<Moves>& cases_;
  /// The locations that change from one move to another, outside any table of two dimensions.
  std::vector<std::size_t> moving_;
  std::vector<std::size_t> moving_in_tables_;
  /// The locations of each array of one or two dimensions, by its variable and name.
  std::map<std::pair<std::size_t, std::string>, Table> lists_;
  std::map<std::pair<std::size_t, std::string>, Table> tables_;
};

}  // namespace dicegrid
