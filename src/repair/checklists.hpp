#pragma once

#include "steps/checklist.hpp"
#include "workspace/workspace.hpp"

namespace dicegrid {

/// Builds and runs the traced copy of a source. `failed` is a run of that very source.
Checklist checklist_of(Workspace& source, const RunLog& log, const Run& failed);

}  // namespace dicegrid
