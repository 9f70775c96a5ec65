#pragma once

#include <dicegrid/case.hpp>
#include <dicegrid/text.hpp>
#include <vector>

#include "system/files.hpp"

namespace dicegrid {

struct UserTests {
  /// Of any problem, each within the judge's limits.
  std::vector<Case> cases;
  /// Why some were left out.
  std::vector<Text> notes;
};

/// Reads each NAME.in. Throws Failure if one is broken, or its NAME.out or NAME.ans is not the
/// right answer, which would fail a right program.
UserTests read_user_tests(const Path& folder);

}  // namespace dicegrid
