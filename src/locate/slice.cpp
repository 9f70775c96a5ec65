#include "locate/slice.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "core/say.hpp"

namespace dicegrid {
namespace {

using Kind = Statement::Kind;

Text truth(bool outcome) { return outcome ? say({"true", "참"}) : say({"false", "거짓"}); }

/// A breadth-first search over executions, which takes each statement once.
class Slicer {
 public:
  Slicer(const Outline& outline, const Recording& recording, const SliceStart& start)
      : outline_(outline), executions_(recording.executions), start_(start) {}

  std::vector<Suspect> run() {
    for (const std::size_t execution : start_.executions) reach(execution, 0, std::nullopt);
    for (const std::size_t variable : start_.unchanged) {
      follow_skipped_writes(variable, start_.executions.empty() ? 0 : 1, start_.from);
    }
    for (; !pending_.empty(); pending_.pop_front()) {
      const auto [execution, distance] = pending_.front();
      for (const std::size_t variable : statement_of(execution).reads) {
        follow_data(execution, variable, distance + 1);
      }
      follow_calls(execution, distance + 1);
      follow_control(execution, distance + 1);
    }
    // At one distance, what ran tells more than a table, or than a test that let nothing run.
    std::ranges::stable_sort(suspects_, {}, [&](const Suspect& each) {
      return std::pair(each.distance, !has_set_something(each.statement));
    });
    return std::move(suspects_);
  }

 private:
  [[nodiscard]] const Statement& statement_of(std::size_t execution) const {
    return outline_.statements[executions_[execution].statement];
  }

  /// The statement's last execution from `from` to before `time`, or `no_index`.
  [[nodiscard]] std::size_t last_run(std::size_t statement, std::size_t time,
                                     std::size_t from = 0) const {
    while (time-- > from) {
      if (executions_[time].statement == statement && !executions_[time].is_leave) return time;
    }
    return no_index;
  }

  [[nodiscard]] bool has_set_something(std::size_t statement) const {
    return outline_.statements[statement].kind == Kind::plain &&
           last_run(statement, start_.to, start_.from) != no_index;
  }

  bool add(std::size_t statement, std::size_t distance, std::optional<Text> reason) {
    if (statement == no_index || !seen_.insert(statement).second) return false;
    suspects_.push_back({statement, distance, std::move(reason)});
    return true;
  }

  void reach(std::size_t execution, std::size_t distance, std::optional<Text> reason) {
    if (execution != no_index &&
        add(executions_[execution].statement, distance, std::move(reason))) {
      pending_.emplace_back(execution, distance);
    }
  }

  void follow_data(std::size_t execution, std::size_t variable, std::size_t distance) {
    const Node name = outline_.variables[variable].name;
    const Text reason =
        say({"This sets {0}, which line {1} uses.", "{1}번 줄에서 쓰는 {0} 값을 여기서 정합니다."},
            name.text(), statement_of(execution).line());
    // Such a write may change nothing, as when it adds 0.
    const Text reason_of_a_part = say({"This writes to {0}, which line {1} uses.",
                                       "{1}번 줄에서 쓰는 {0}에 여기서 값을 넣습니다."},
                                      name.text(), statement_of(execution).line());
    const bool was_right = includes(start_.right_before, variable) && execution >= start_.from;
    // What the statement's own calls wrote comes before its reading.
    const std::size_t end = executions_[execution].end;
    const std::size_t time = end == no_index || executions_[execution].is_head ? execution : end;
    for (std::size_t at = time; at-- > (was_right ? start_.from : 0);) {
      const Statement& writer = statement_of(at);
      if (at == execution || executions_[at].is_leave || !includes(writer.may_change, variable)) {
        continue;
      }
      const bool sets_it = includes(writer.writes, variable) ||
                           includes(executions_[at].changed_variables, variable);
      const bool is_worth_a_look = sets_it && writer.kind == Kind::plain && !writer.reads_input;
      const Text& why = includes(writer.overwrites, variable) ? reason : reason_of_a_part;
      reach(at, distance, is_worth_a_look ? std::optional(why) : std::nullopt);
      if (includes(writer.overwrites, variable) && !includes(writer.reads, variable) &&
          at < execution) {
        if (at >= start_.from) follow_skipped_writes(variable, distance, at);
        return;
      }
    }
    if (execution >= start_.from) follow_skipped_writes(variable, distance, start_.from);
    if (!was_right) add_declaration(name, distance, reason);
  }

  void add_declaration(const Node& name, std::size_t distance, const Text& reason) {
    const std::size_t at = outline_.statement_of[name.index()];
    if (at == no_index || outline_.statements[at].kind != Kind::declaration) return;
    const bool is_a_table = !outline_.statements[at].node.find_all(Tag::items).empty();
    add(at, distance, is_a_table ? std::optional(reason) : std::nullopt);
  }

  /// Reaches the tests that kept writes of the variable from running in the move, after `from`.
  void follow_skipped_writes(std::size_t variable, std::size_t distance, std::size_t from) {
    for (std::size_t at = 0; at < outline_.statements.size(); ++at) {
      const Statement& skipped = outline_.statements[at];
      if (!includes(skipped.writes, variable) || last_run(at, start_.to, from) != no_index) {
        continue;
      }
      std::size_t test = no_index;
      for (std::size_t guard = skipped.guard; guard != no_index && test == no_index;
           guard = outline_.statements[guard].guard) {
        test = last_run(guard, start_.to, from);
      }
      if (test == no_index || !executions_[test].outcome) continue;
      reach(test, distance,
            say({"This is {0}, and line {1}, which sets {2}, does not run.",
                 "이 조건은 {0}이고, {2} 값을 바꾸는 {1}번 줄은 실행되지 않습니다."},
                truth(*executions_[test].outcome), skipped.line(),
                outline_.variables[variable].name.text()));
    }
  }

  void follow_calls(std::size_t execution, std::size_t distance) {
    const Statement& caller = statement_of(execution);
    const std::size_t end = std::min(executions_[execution].end, executions_.size());
    for (std::size_t at = end; !caller.calls.empty() && at-- > execution + 1;) {
      const Statement& inner = statement_of(at);
      if (inner.kind == Kind::jump && inner.function != no_index &&
          std::ranges::count(caller.calls, outline_.statements[inner.function].name) != 0) {
        reach(at, distance, std::nullopt);
      }
    }
  }

  void follow_control(std::size_t execution, std::size_t distance) {
    const Statement& statement = statement_of(execution);
    const auto reach_test = [&](std::size_t test) {
      if (test == no_index || !executions_[test].outcome) {
        return reach(test, distance, std::nullopt);
      }
      reach(test, distance,
            say({"This is {0}, and line {1} then runs.",
                 "이 조건이 {0}이고, 그 뒤 {1}번 줄이 실행됩니다."},
                truth(*executions_[test].outcome), statement.line()));
    };
    if (statement.guard != no_index) reach_test(last_run(statement.guard, execution));
    // A jump above it that was not taken let it run.
    for (const Statement& jump : outline_.statements) {
      if (jump.kind == Kind::jump && jump.guard != no_index &&
          jump.function == statement.function && jump.line() < statement.line()) {
        reach_test(last_run(jump.guard, execution, execution < start_.from ? 0 : start_.from));
      }
    }
    const std::size_t function =
        statement.kind == Kind::function ? executions_[execution].statement : statement.function;
    for (std::size_t at = execution; function != no_index && at-- > 0;) {
      if (std::ranges::count(statement_of(at).calls, outline_.statements[function].name) != 0) {
        return reach(at, distance, std::nullopt);
      }
    }
  }

  const Outline& outline_;
  const std::vector<Execution>& executions_;
  const SliceStart& start_;
  std::deque<std::pair<std::size_t, std::size_t>> pending_;
  std::set<std::size_t> seen_;
  std::vector<Suspect> suspects_;
};

}  // namespace

std::vector<Suspect> slice(const Outline& outline, const Recording& recording,
                           const SliceStart& start) {
  return Slicer(outline, recording, start).run();
}

}  // namespace dicegrid
