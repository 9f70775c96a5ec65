#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "judge/run_log.hpp"

namespace dicegrid {

/// Runs the small tests, then the user's, then the extremes, and stops after the first group that
/// has a failure. Returns how many tests the groups that were begun hold. Unless the program has
/// been seen to end, its first test runs alone. `on_failure` hears of a failure among the small
/// tests while the rest are still to run.
std::size_t run_suite(
    RunLog& log, std::uint64_t seed, std::vector<Case> user_tests, bool is_known_to_end = false,
    const std::function<void()>& on_failure = [] {});

}  // namespace dicegrid
