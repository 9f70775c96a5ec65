// Mistakes that any of the problems can have.
#pragma once

#include "problems/mistake.hpp"

namespace dicegrid {

/// `wrong-roll`, in every direction.
void add_wrong_rolls(Catalogue& catalogue);

/// `move-count`.
void add_wrong_move_counts(Catalogue& catalogue);

/// `wrong-start-faces`, with these faces.
Mistake wrong_start_faces(const Die& faces, const Text& hint);

/// `wrong-start-faces`, with any faces from `lowest` to 6.
OpenMistake any_start_faces(const Die& right, std::uint8_t lowest, const Text& hint);

/// A way to get an edge test wrong, wherever the test is used.
struct EdgeFault {
  std::string_view id;
  /// Completes "The edge test ...".
  Text what;
  Text hint;
  std::function<void(EdgeTest&)> change;
  /// The fault makes sense only for a moving die, not for a region search.
  bool needs_heading;
};

/// `rows-cols-swapped` and `edge-off-by-one`.
std::vector<EdgeFault> edge_faults(bool square_board);

/// The fault in the test that keeps the die on the board.
Mistake in_the_walk(const EdgeFault& fault);

// These are not changes to the rules. Diagnosis finds the first three, and a trace shows the last.
Mistake debug_output();
Mistake other_problem(ProblemId asked, ProblemId solved);
Mistake reads_a_test_count();
Mistake bottom_face_alone();

}  // namespace dicegrid
