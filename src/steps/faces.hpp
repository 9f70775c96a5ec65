// Which of a program's numbers is which face of its die. They are known by how they change places
// when it rolls, so neither their names nor their first values need be right.
#pragma once

#include <dicegrid/die.hpp>
#include <optional>
#include <set>
#include <vector>

#include "steps/path.hpp"

namespace dicegrid {

struct Evidence;

struct FaceHolder {
  std::size_t location;
  /// The face is 7 less that number, as in a program that keeps only three.
  bool is_opposite = false;

  [[nodiscard]] Value in(const State& state) const {
    return is_opposite && state[location] != unset ? 7 - state[location] : state[location];
  }
  friend bool operator==(const FaceHolder&, const FaceHolder&) = default;
};

struct Faces {
  /// In the order of `all_faces`.
  std::array<FaceHolder, 6> holders;

  /// A number that no face could hold is `unknown`.
  [[nodiscard]] Die in(const State& state) const;
  /// With these two faces exchanged.
  [[nodiscard]] Faces mirrored(Face face) const;
};

constexpr Face opposite(Face face) { return all_faces.at(index_of(face) ^ 1U); }

/// The bottom if that differs, since it is the face that counts.
Face first_difference(const Die& seen, const Die& right);

/// One roll, well away from any edge.
struct Roll {
  const Path* path;
  const Move* move;
  Direction way;
  /// In 14499, a number that one face may have taken from the board meanwhile.
  std::optional<Value> taken{};

  /// What a right roll makes of the program's own faces.
  [[nodiscard]] Die right(const Faces& faces) const;
  [[nodiscard]] bool is_right(const Faces& faces) const;
};

/// The numbers that start alike in every run, and then take several values that a face could have.
std::vector<std::size_t> possible_faces(const Evidence& evidence);

/// The labelling under which the most rolls are right. Nothing unless two directions are.
std::optional<Faces> label_faces(const Evidence& evidence, const std::vector<Roll>& rolls);

/// Blames each roll that is wrong, and returns the directions of those that were all right.
std::set<Direction> judge_rolls(Evidence& evidence, const Faces& faces,
                                const std::vector<Roll>& rolls);

/// Blames a face that the program showed, where its own faces could not be labelled.
void blame_shown_face(Evidence& evidence, const Path& path, const Move& move, const Die& right);

}  // namespace dicegrid
