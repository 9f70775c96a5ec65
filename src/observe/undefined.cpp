#include "observe/undefined.hpp"

#include <algorithm>

#include "core/say.hpp"
#include "observe/recording.hpp"

namespace dicegrid {
namespace {

/// GCC fills a variable that has no value with the byte FE, and Clang with AA.
bool is_filler(Value value) {
  return value == static_cast<std::int32_t>(0xFEFEFEFEU) ||
         value == static_cast<std::int32_t>(0xAAAAAAAAU) ||
         value == static_cast<Value>(0xFEFEFEFEFEFEFEFEU) ||
         value == static_cast<Value>(0xAAAAAAAAAAAAAAAAU);
}

std::optional<LineFinding> unset_variable(const Outline& outline, const Recording& recording,
                                          const std::vector<Location>& locations) {
  // An array is rarely filled to its end, so only the element that any program uses is watched.
  const auto is_always_used = [](const Location& location) {
    return std::ranges::count(location.indices, 1) == std::ssize(location.indices);
  };
  std::map<std::size_t, std::size_t> unset_in;
  auto change = recording.changes.begin();
  for (std::size_t at = 0; at < recording.executions.size(); ++at) {
    for (; change != recording.changes.end() && change->time <= at; ++change) {
      const Location& location = locations[change->location];
      if (!is_filler(change->value) &&
          (!location.indices.empty() || unset_in[location.variable] == change->location + 1)) {
        unset_in[location.variable] = 0;
      }
      if (is_filler(change->value) && is_always_used(location)) {
        unset_in[location.variable] = change->location + 1;
      }
    }
    const Statement& reader = outline.statements[recording.executions[at].statement];
    for (const Use& use : reader.reads) {
      const Variable& variable = outline.variables[use.variable];
      const bool may_set_it = !reader.calls.empty() &&
                              std::ranges::count(reader.may_change, use.variable) != 0 &&
                              std::ranges::count(reader.writes, use) == 0 && !reader.prints();
      if (unset_in[use.variable] == 0 || may_set_it || reader.kind == Statement::Kind::loop) {
        continue;
      }
      return finding_at(variable.name, say({"{0} is given no value, and line {1} reads it.",
                                            "{0} 변수에 값을 넣지 않았는데 {1}번 줄에서 읽습니다."},
                                           variable.name.text(), reader.line()));
    }
  }
  return std::nullopt;
}

std::optional<LineFinding> outside_an_array(const Outline& outline, const Statement& statement,
                                            bool only_when_large) {
  if (!contains(statement.head(), "[")) return std::nullopt;
  std::vector<Use> uses = statement.writes;
  uses.insert(uses.end(), statement.reads.begin(), statement.reads.end());
  for (const Use& use : uses) {
    const Node name = outline.variables[use.variable].name;
    const bool has_own_size = name.parent().is({"array_declarator"}) &&
                              !name.enclosing({"init_declarator"})["value"].child(1);
    if (!only_when_large || !has_own_size) continue;
    return finding_at(name.parent(),
                      say({"{0} is too small: on a large input, line {1} goes outside it.",
                           "{0} 배열이 작습니다. 큰 입력에서 {1}번 줄이 배열 밖에 접근합니다."},
                          name.text(), statement.line()));
  }
  return LineFinding{statement.line(),
                     say({"This goes outside an array.", "여기서 배열 밖에 접근합니다."}),
                     statement.node.start(), statement.node.start() + statement.head().size()};
}

}  // namespace

std::optional<LineFinding> locate_undefined(const Outline& outline, const Outcome& traced,
                                            bool only_when_large) {
  RecordingReader reader(outline);
  const Recording recording = reader.read(traced.errors);
  if (auto unset_one = unset_variable(outline, recording, reader.locations())) return unset_one;
  // On Windows, a program that aborts or raises a signal exits with 3.
  const bool has_trapped = traced.ending == Outcome::Ending::crashed || traced.exit_status == 3;
  if (!has_trapped || recording.executions.empty()) {
    return std::nullopt;
  }
  // The trap came inside the innermost statement that had not ended. A return never ends.
  const auto open = std::find_if(recording.executions.rbegin(), recording.executions.rend(),
                                 [&](const Execution& each) {
                                   return each.end == no_index && !each.is_head && !each.is_leave &&
                                          contains(outline.statements[each.statement].head(), "[");
                                 });
  if (!recording.running_when_full && open == recording.executions.rend()) return std::nullopt;
  const std::size_t statement =
      recording.running_when_full ? *recording.running_when_full : open->statement;
  return outside_an_array(outline, outline.statements[statement], only_when_large);
}

}  // namespace dicegrid
