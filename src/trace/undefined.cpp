#include "trace/undefined.hpp"

#include <algorithm>
#include <set>

#include "core/say.hpp"
#include "trace/recording.hpp"

namespace dicegrid {
namespace {

std::optional<Finding> unset_variable(const Outline& outline, const Recording& recording,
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
    for (const std::size_t read : reader.reads) {
      const Variable& variable = outline.variables[read];
      const bool may_set_it =
          includes(reader.may_change, read) && !includes(reader.writes, read) && !reader.prints;
      if (unset_in[read] == 0 || may_set_it || reader.kind == Statement::Kind::loop) continue;
      return finding_at(Certainty::seen, variable.name,
                        say({"{0} is given no value, and line {1} reads it.",
                             "{0} 변수에 값을 넣지 않았는데 {1}번 줄에서 읽습니다."},
                            variable.name.text(), reader.line()));
    }
  }
  return std::nullopt;
}

/// The subscripts in a statement's own head.
std::vector<Node> subscripts_of(const Outline& outline, std::size_t statement) {
  std::vector<Node> found = outline.statements[statement].node.find_all(Tag::subscript);
  std::erase_if(found,
                [&](const Node& node) { return outline.statement_of[node.index()] != statement; });
  return found;
}

Finding outside_an_array(const Outline& outline, std::size_t index, bool only_when_large) {
  const Statement& statement = outline.statements[index];
  std::set<std::size_t> arrays;
  for (const Node& subscript : subscripts_of(outline, index)) {
    arrays.insert(outline.root_of(subscript));
  }
  // With several arrays on the line, nothing says which one it left.
  if (!only_when_large || arrays.size() != 1 || arrays.contains(no_index)) {
    return statement.finding(Certainty::seen,
                             say({"This goes outside an array.", "여기서 배열 밖에 접근합니다."}));
  }
  const Node name = outline.variables[*arrays.begin()].name;
  return finding_at(Certainty::seen, name,
                    say({"On a large input, line {1} goes outside {0}.",
                         "큰 입력에서 {1}번 줄이 {0} 배열 밖에 접근합니다."},
                        name.text(), statement.line()));
}

}  // namespace

bool has_failed_a_check(const Outcome& outcome) {
  return outcome.exit_status == 3 || is_one_of(outcome.crash, {"SIGILL", "SIGTRAP", "SIGABRT",
                                                               "ILLEGAL_INSTRUCTION", "a trap"});
}

std::optional<Finding> locate_undefined(const Outline& outline, const Outcome& traced,
                                        bool only_when_large,
                                        const std::vector<Finding>& warnings) {
  RecordingReader reader(outline);
  const Recording recording = reader.read(traced.errors);
  if (auto unset_one = unset_variable(outline, recording, reader.locations())) return unset_one;
  const bool has_no_place = contains_any(traced.errors, {"empty()", "terminate called"});
  if (!has_failed_a_check(traced) || has_no_place || recording.executions.empty()) {
    return std::nullopt;
  }
  const auto has_subscript = [&](std::size_t statement) {
    return !subscripts_of(outline, statement).empty();
  };
  if (const std::optional<std::size_t> running = recording.running_when_full) {
    return has_subscript(*running)
               ? std::optional(outside_an_array(outline, *running, only_when_large))
               : std::nullopt;
  }
  const Execution& last = recording.executions.back();
  if (last.end != no_index || last.is_head || last.is_leave) {
    // It stopped between statements, as it does at the end of a function that returns nothing.
    const Node function = outline.statements[last.statement].node.enclosing(Tag::function);
    const std::size_t closing_line =
        function ? line_at(outline.tree.text(), function.end() - 1) : 0;
    if (std::ranges::count(warnings, closing_line, &Finding::line) == 0) return std::nullopt;
    return Finding{Certainty::seen, closing_line,
                   say({"The function ends here without returning a value.",
                        "함수가 값을 반환하지 않고 여기서 끝납니다."})};
  }
  // The innermost statement that had not ended. A return never ends, so its caller may be the one.
  for (std::size_t at = recording.executions.size(); at-- > 0;) {
    const Execution& each = recording.executions[at];
    if (each.end != no_index || each.is_head || each.is_leave) continue;
    if (has_subscript(each.statement)) {
      return outside_an_array(outline, each.statement, only_when_large);
    }
    if (outline.statements[each.statement].kind != Statement::Kind::jump) break;
  }
  return std::nullopt;
}

}  // namespace dicegrid
