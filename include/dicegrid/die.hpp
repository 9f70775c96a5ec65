#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <dicegrid/geometry.hpp>

namespace dicegrid {

enum class Face : std::uint8_t { top, bottom, north, south, east, west };

inline constexpr std::array all_faces{Face::top,   Face::bottom, Face::north,
                                      Face::south, Face::east,   Face::west};

/// The place of a face in `all_faces`.
constexpr std::size_t index_of(Face face) { return static_cast<std::size_t>(face); }

/// The face that looks in a direction.
constexpr Face face_towards(Direction direction) {
  constexpr std::array faces{Face::east, Face::west, Face::north, Face::south};
  return faces[index_of(direction)];
}

struct Die {
  /// In the order of `all_faces`.
  std::array<std::uint8_t, 6> faces{};

  constexpr std::uint8_t& operator[](Face face) { return faces[index_of(face)]; }
  constexpr std::uint8_t operator[](Face face) const { return faces[index_of(face)]; }

  /// The die after tipping over one edge: top to front to bottom to back to top.
  [[nodiscard]] constexpr Die rolled(Direction direction) const {
    const Face front = face_towards(direction);
    const Face back = face_towards(opposite(direction));
    Die next = *this;
    next[front] = (*this)[Face::top];
    next[Face::bottom] = (*this)[front];
    next[back] = (*this)[Face::bottom];
    next[Face::top] = (*this)[back];
    return next;
  }

  friend constexpr bool operator==(const Die&, const Die&) = default;
};

}  // namespace dicegrid
