// Notes on habits of local work, which are forgiven here and not by a judge.
#pragma once

#include <optional>

#include "check/check.hpp"

namespace dicegrid {

std::optional<Remark> pasted_spaces(const Program& program);

/// A file that the source names outside its folder.
std::optional<Remark> file_out_of_reach(const Program& program);

/// Only if the program depends on the file: code under #ifndef ONLINE_JUDGE gets no note. It may
/// run the program once more.
std::optional<Remark> local_file_in_use(Program& program, const Trials& trials);

Remark nondeterministic();

}  // namespace dicegrid
