#include "repair/checklists.hpp"

namespace dicegrid {

Checklist checklist_of(Workspace& source, const RunLog& log, const Run& failed) {
  Program* traced = source.built(Variant::traced);
  if (traced == nullptr || !source.plain().built().succeeded()) return unchecked(log.problem());
  return check_steps({source.outline(), *traced, source.plain(), log, failed,
                      source.language().has_checked_build,
                      [&](const Outcome& outcome) { return source.line_of_crash(outcome); }});
}

}  // namespace dicegrid
