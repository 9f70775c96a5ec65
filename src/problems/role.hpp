// The things that the rules keep track of, each of which a program may hold in a variable.
#pragma once

#include <dicegrid/die.hpp>

namespace dicegrid {

/// In the order in which a move settles them. The faces are in the order of `all_faces`.
enum class Role {
  row,
  col,
  top,
  bottom,
  north,
  south,
  east,
  west,
  board,
  visited,
  region,
  total,
  heading
};

constexpr bool is_face(Role role) { return role >= Role::top && role <= Role::west; }
constexpr Face face_of(Role role) { return static_cast<Face>(static_cast<int>(role) - 2); }
constexpr Role role_of(Face face) { return static_cast<Role>(index_of(face) + 2); }

}  // namespace dicegrid
