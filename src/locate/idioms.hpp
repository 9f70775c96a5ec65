// Code that does not do what it seems to. Each is reported only of a program that is known to fail.
#pragma once

#include <vector>

#include "locate/slice.hpp"
#include "judge/run_log.hpp"
#include "source/finding.hpp"

namespace dicegrid {

struct IdiomContext {
  const Outline& outline;
  const std::vector<Location>& locations;
  /// The counterexample's. Null if it was not traced.
  const Recording* recording;
  /// What the wrong value depends on. Most idioms count only if they touch it.
  const Suspects& suspects;
  const Run& failed;
  /// C and C++ copy an object where the other languages share it.
  bool copies_objects;
};

std::vector<LineFinding> find_idioms(const IdiomContext& context);

}  // namespace dicegrid
