#include "locate/slice.hpp"

#include <algorithm>

#include "core/say.hpp"

namespace dicegrid {
namespace {

using Kind = Statement::Kind;

// How much suspicion each kind of step passes on.
constexpr double to_data = 0.8;
constexpr double to_set_up = 0.55;
constexpr double to_input = 0.2;
constexpr double to_right_value = 0.15;
constexpr double to_guard = 0.7;
constexpr double to_early_exit = 0.6;
constexpr double to_loop = 0.3;
constexpr double to_skipped_write = 0.55;
constexpr double to_caller = 0.5;
// A test's real work is in the function that it calls, so that is as much to blame.
constexpr double to_called_test = 1.05;
constexpr double kept_by_a_bystander = 0.3;
constexpr double least_weight = 0.03;

Text truth(bool outcome) { return outcome ? say({"true", "참"}) : say({"false", "거짓"}); }

bool names(const std::vector<Use>& uses, const Use& wanted) {
  return std::ranges::any_of(uses, [&](const Use& use) {
    return use.variable == wanted.variable &&
           (use.member.empty() || wanted.member.empty() || use.member == wanted.member);
  });
}

bool calls(const Statement& statement, std::string_view name) {
  return std::ranges::count(statement.calls, name) != 0;
}

/// As "return count;" does. Such a line is seldom wrong, and takes nothing from those behind it.
bool only_passes_on(const Statement& statement) {
  const std::string_view text = statement.head();
  return statement.kind == Kind::jump && text.starts_with("return") &&
         text.find_first_of("+-*/%<>=!&|?[,") == std::string_view::npos;
}

}  // namespace

void Slice::vouch_for(std::size_t variable, bool after_too) {
  right_before_.insert(variable);
  if (!after_too) wrong_after_.insert(variable);
}

void Slice::suspect(std::size_t execution, double weight, const Text& reason) {
  if (execution == no_index || weight < least_weight) return;
  Suspect& known = suspects_[executions_[execution].statement];
  if (known.weight >= weight) return;
  known = {weight, reason, execution};
  const Statement& statement = statement_of(execution);
  if (only_passes_on(statement)) {
    // What "return true" says is decided by the test around it.
    weight /= statement.reads.empty() && statement.calls.empty() ? to_guard : to_data;
  }
  for (const Use& use : statement.reads) follow_data(execution, use, weight);
  follow_control(execution, weight);
  follow_calls(execution, weight);
}

void Slice::suspect_target(std::size_t execution, double weight) {
  for (const Use& use : statement_of(execution).writes) {
    if (std::ranges::count(statement_of(execution).overwrites, use.variable) == 0) {
      follow_data(execution, use, weight);
    }
  }
}

Suspects Slice::suspects() const {
  Suspects suspects = suspects_;
  for (auto& [at, suspect] : suspects) {
    const Statement& statement = outline_.statements[at];
    if (statement.kind == Kind::function || only_passes_on(statement)) {
      suspect.weight *= kept_by_a_bystander;
    }
  }
  return suspects;
}

void Slice::suspect_statement(std::size_t statement, double weight, const Text& reason) {
  Suspect& known = suspects_[statement];
  if (known.weight < weight) known = {weight, reason, in_move(statement)};
}

void Slice::suspect_skipping(std::size_t statement, std::string_view name, double weight) {
  const Statement& skipped = outline_.statements[statement];
  std::size_t guard = skipped.guard;
  while (guard != no_index && in_move(guard) == no_index) guard = outline_.statements[guard].guard;
  std::size_t test = guard == no_index ? no_index : in_move(guard);
  // Or a continue or return above it was taken.
  for (std::size_t at = test == no_index ? start_ : test; at < end_; ++at) {
    const Statement& jump = statement_of(at);
    if (jump.kind == Kind::jump && jump.function == skipped.function && jump.guard != no_index &&
        jump.line() <= skipped.line() && (test == no_index || !executions_[test].outcome)) {
      test = last_before(jump.guard, at);
    }
  }
  if (test == no_index || !executions_[test].outcome) return;
  if (const std::size_t taken = branch_taken(test); taken != test && !name.empty()) {
    suspect(taken, weight,
            say({"This branch is taken, and line {1}, which sets {0}, is in another.",
                 "이 분기로 들어가는데, {0} 값을 바꾸는 {1}번 줄은 다른 분기에 있습니다."},
                name, skipped.line()));
    weight *= to_guard;
  }
  const Text outcome = truth(*executions_[test].outcome);
  suspect(test, weight,
          name.empty() ? say({"This is {0} here, so line {1} prints nothing.",
                              "이 조건이 {0}이어서 {1}번 줄이 출력하지 않습니다."},
                             outcome, skipped.line())
                       : say({"This is {0} here, so line {1}, which sets {2}, does not run.",
                              "이 조건이 {0}이어서, {2} 값을 바꾸는 {1}번 줄이 실행되지 않습니다."},
                             outcome, skipped.line(), name));
}

std::size_t Slice::in_move(std::size_t statement) const {
  for (std::size_t at = end_; at-- > start_;) {
    if (executions_[at].statement == statement && !executions_[at].is_leave) return at;
  }
  return no_index;
}

const Statement& Slice::statement_of(std::size_t execution) const {
  return outline_.statements[executions_[execution].statement];
}

std::size_t Slice::last_before(std::size_t statement, std::size_t time) const {
  while (time-- > 0) {
    if (executions_[time].statement == statement && !executions_[time].is_leave) return time;
  }
  return no_index;
}

std::size_t Slice::branch_taken(std::size_t test) const {
  for (std::size_t at = test; at + 1 < end_ && executions_[at].outcome == false;) {
    const std::size_t failed = executions_[at].statement;
    at = executions_[at].end;
    if (at >= end_ || statement_of(at).guard != failed) break;
    if (executions_[at].outcome == true) return at;
  }
  return test;
}

bool Slice::writes(std::size_t execution, const Use& use) const {
  const Statement& statement = statement_of(execution);
  if (executions_[execution].is_leave) return false;
  if (names(statement.writes, use)) return true;
  if (std::ranges::count(statement.writes, use.variable, &Use::variable) != 0) return false;
  if (std::ranges::count(executions_[execution].changed_variables, use.variable) != 0) return true;
  const bool runs_a_method = !use.member.empty() && statement.kind == Kind::plain &&
                             executions_[execution].end > execution + 1;
  if (runs_a_method && std::ranges::count(statement.may_change, use.variable) != 0) return true;
  // The recorders cannot see into every container, nor far into any.
  return std::ranges::count(statement.may_change, use.variable) != 0 &&
         std::ranges::any_of(statement.calls, fills_a_container);
}

bool Slice::guards_a_jump(std::size_t statement) const {
  return std::ranges::any_of(outline_.statements, [&](const Statement& each) {
    return each.kind == Kind::jump && each.guard == statement;
  });
}

Slice::Writes Slice::follow_writes(std::size_t execution, const Use& use, std::size_t earliest,
                                   double weight, const Text& reason) {
  std::set<std::size_t> seen;
  // What the statement's own calls wrote comes before its reading.
  const std::size_t end = executions_[execution].end;
  const bool has_calls = !statement_of(execution).calls.empty() && !executions_[execution].is_head;
  for (std::size_t at = has_calls && end != no_index ? end : execution; at-- > earliest;) {
    const Statement& writer = statement_of(at);
    if (at == execution || !writes(at, use)) continue;
    const double share = at < start_ && execution >= start_ ? to_set_up : to_data;
    if (seen.insert(executions_[at].statement).second) {
      suspect(at, weight * (writer.reads_input() && start_ != 0 ? to_input : share), reason);
    }
    const bool overwrites = std::ranges::count(writer.overwrites, use.variable) != 0;
    if (overwrites && !names(writer.reads, use) && at < execution) return Writes::all;
  }
  return seen.empty() ? Writes::none : Writes::some;
}

void Slice::follow_data(std::size_t execution, const Use& use, double weight) {
  const Variable& variable = outline_.variables[use.variable];
  const std::string name =
      std::string(variable.name.text()) + (use.member.empty() ? "" : '.' + use.member);
  const std::size_t line = statement_of(execution).line();
  const Text reason =
      say({"This sets {0}, which line {1} uses.", "{1}번 줄에서 쓰는 {0} 값을 여기서 정합니다."},
          name, line);
  const bool was_right = right_before_.contains(use.variable) && execution >= start_;
  if (was_right && !wrong_after_.contains(use.variable)) weight *= to_right_value;

  const Writes found = follow_writes(execution, use, was_right ? start_ : 0, weight, reason);
  if (found != Writes::all && !was_right && variable.declaration != no_index &&
      outline_.statements[variable.declaration].kind == Kind::declaration) {
    const bool has_value =
        contains_any(outline_.statements[variable.declaration].head(), {"=", "#define"});
    suspect_statement(variable.declaration,
                      weight * (has_value && found == Writes::none ? to_set_up : to_input), reason);
  }
  for (std::size_t other = 0; execution >= start_ && other < outline_.statements.size(); ++other) {
    if (names(outline_.statements[other].writes, use) && in_move(other) == no_index) {
      suspect_skipping(other, name, weight * to_skipped_write);
    }
  }
}

void Slice::suspect_test(std::size_t execution, std::size_t line, double weight) {
  if (execution == no_index) return;
  const std::optional<bool> outcome = executions_[execution].outcome;
  suspect(execution, statement_of(execution).kind == Kind::loop ? weight * to_loop : weight,
          outcome ? say({"This is {0} here, which leads to line {1}.",
                         "이 조건이 {0}이어서 {1}번 줄이 실행됩니다."},
                        truth(*outcome), line)
                  : say({"This leads to line {0}.", "여기를 거쳐 {0}번 줄이 실행됩니다."}, line));
}

void Slice::follow_control(std::size_t execution, double weight) {
  const Statement& statement = statement_of(execution);
  const std::size_t line = statement.line();
  if (statement.guard != no_index) {
    suspect_test(last_before(statement.guard, execution), line, weight * to_guard);
  }

  const bool is_function = statement.kind == Kind::function;
  const std::size_t function = is_function ? executions_[execution].statement : statement.function;
  const std::size_t entry = function == no_index ? no_index : last_before(function, execution + 1);
  std::set<std::size_t> seen;
  const std::size_t first =
      std::max(entry == no_index ? 0 : entry, execution < start_ ? 0 : start_);
  for (std::size_t at = execution; at-- > first;) {
    const Statement& test = statement_of(at);
    const bool is_above =
        test.kind == Kind::condition && test.function == statement.function && test.line() < line;
    if (is_above && seen.insert(executions_[at].statement).second &&
        guards_a_jump(executions_[at].statement)) {
      suspect_test(at, line, weight * to_early_exit);
    }
  }
  for (std::size_t at = entry; entry != no_index && at-- > 0;) {
    if (!calls(statement_of(at), outline_.statements[function].name)) continue;
    // A parameter's value is whatever the call gave.
    return suspect(
        at, weight * (is_function ? to_data : to_caller),
        say({"This call leads to line {0}.", "이 호출을 거쳐 {0}번 줄이 실행됩니다."}, line));
  }
}

void Slice::follow_calls(std::size_t execution, double weight) {
  const Statement& caller = statement_of(execution);
  if (caller.calls.empty()) return;
  const std::size_t end = std::min(executions_[execution].end, std::max(end_, execution));
  std::set<std::size_t> seen;
  for (std::size_t at = end; at-- > execution + 1;) {
    const Statement& inner = statement_of(at);
    const bool is_its_effect = caller.kind == Kind::plain && caller.writes.empty() &&
                               inner.kind == Kind::plain && !inner.writes.empty() &&
                               inner.function != caller.function;
    if (is_its_effect && caller.may_change.size() > 1) {
      suspect(
          at, weight * to_caller,
          say({"This runs in the call on line {0}.", "{0}번 줄의 호출 안에서 실행되는 줄입니다."},
              caller.line()));
    }
    if (inner.kind != Kind::jump || inner.function == no_index ||
        inner.function == caller.function ||
        !calls(caller, outline_.statements[inner.function].name) ||
        inner.head().starts_with("continue") || inner.head().starts_with("break") ||
        !seen.insert(executions_[at].statement).second) {
      continue;
    }
    suspect(at, weight * (caller.kind == Kind::condition ? to_called_test : to_data),
            say({"Line {0} uses what this returns.", "여기서 반환한 값을 {0}번 줄에서 씁니다."},
                caller.line()));
  }
}

}  // namespace dicegrid
