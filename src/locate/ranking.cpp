#include "locate/ranking.hpp"

#include <algorithm>

#include "core/names.hpp"
#include "core/say.hpp"
#include "locate/idioms.hpp"
#include "locate/traits.hpp"

namespace dicegrid {
namespace {

using Kind = Statement::Kind;

// Where suspicion starts. The write of the first wrong value has 1.
constexpr double later_value = 0.45;
constexpr double left_unchanged = 0.8;
constexpr double missed_exchange = 1.2;
constexpr double kept_from_running = 0.75;
constexpr double did_not_run = 0.45;
constexpr double crash_after_fault = 0.3;
// A line below this share of the first one's weight is noise.
constexpr double least_share = 0.12;

/// The move that went wrong: the fault's, or else the last that began. Shrinking has cut the rest.
std::size_t wrong_move(const Moves& moves, const std::optional<Fault>& fault) {
  if (fault) return fault->move;
  const std::size_t begun =
      moves.ends.size() - (moves.run->finished && !moves.ends.empty() ? 1 : 0);
  return std::min<std::size_t>(begun, moves.run->input.moves);
}

class Ranking {
 public:
  explicit Ranking(const Evidence& evidence)
      : evidence_(evidence),
        statements_(evidence.subject.outline.statements),
        moves_(*evidence.shown),
        executions_(moves_.run->recording.executions),
        move_(wrong_move(moves_, evidence.fault)),
        start_(moves_.start_of(move_) - (starts_in_a_call() ? 1 : 0)),
        end_(evidence.fault ? moves_.end_of(move_) : executions_.size()),
        slice_(evidence.subject.outline, moves_.run->recording, start_, end_) {}

  Suspects suspects() {
    vouch_for_right_values();
    if (evidence_.fault) suspect_wrong_values(*evidence_.fault);
    if (has_commands()) suspect_exchange();
    if (!moves_.run->finished) suspect_ending();
    if (moves_.run->finished || evidence_.fault) suspect_output();
    Suspects suspects = slice_.suspects();
    if (evidence_.fault) contrast(suspects);
    return suspects;
  }

  [[nodiscard]] std::size_t move() const { return move_; }

 private:
  /// Then the line that makes the call is part of the move.
  [[nodiscard]] bool starts_in_a_call() const {
    const std::size_t head = moves_.start_of(move_);
    return head != 0 && head < executions_.size() &&
           statements_[executions_[head].statement].kind == Kind::function;
  }

  [[nodiscard]] std::size_t variable_at(std::size_t location) const {
    return evidence_.reader.locations()[location].variable;
  }

  void vouch_for_right_values() {
    for (const auto& [role, reading] : evidence_.roles.found) {
      const std::size_t variable = variable_at(reading.location);
      const bool is_wrong =
          evidence_.fault &&
          std::ranges::any_of(evidence_.fault->values, [&](const WrongValue& wrong) {
            return evidence_.variable_of(wrong.role) == variable;
          });
      if (move_ != 0) slice_.vouch_for(variable, !is_wrong && move_ < moves_.states.size());
    }
  }

  void suspect_wrong_values(const Fault& fault) {
    const Role first = fault.values[0].role;
    for (const WrongValue& wrong : fault.values) {
      const bool is_first = part_key(wrong.role) == part_key(first);
      const double weight = is_first ? 1 : later_value;
      const std::size_t writer = writer_of(wrong.location);
      const std::size_t variable = evidence_.variable_of(wrong.role);
      const Text sets = say({"This sets {0} to {1}. It should be {2}.",
                             "여기서 {0}에 넣는 값은 {1}, 올바른 값은 {2}입니다."},
                            wrong.name, wrong.seen, wrong.right);
      if (move_ == 0) suspect_field(wrong, weight);
      if (writer != no_index && !wrong.is_unchanged) {
        slice_.suspect(writer, weight, sets);
        if (wrong.role == Role::total) suspect_idle_additions(wrong, writer, weight);
      } else if (move_ == 0) {
        suspect_set_up(wrong, variable, weight);
      } else if (is_first) {
        // A later value that stayed as it was has most likely followed from the first.
        suspect_omission(wrong, variable, weight);
      }
    }
  }

  /// A later line may have been meant to add the rest.
  void suspect_idle_additions(const WrongValue& wrong, std::size_t writer, double weight) {
    for (std::size_t at = writer + 1; at < end_; ++at) {
      const Statement& statement = statements_[executions_[at].statement];
      if (includes(statement.writes, evidence_.variable_of(wrong.role))) {
        slice_.suspect(at, weight, left_as_it_was(wrong));
      }
    }
  }

  static Text left_as_it_was(const WrongValue& wrong) {
    return say({"After this, {0} is still {1}. It should be {2}.",
                "이 줄을 지나도 {0} 값은 그대로 {1}, 올바른 값은 {2}입니다."},
               wrong.name, wrong.seen, wrong.right);
  }

  /// The last execution in the move that changed it.
  [[nodiscard]] std::size_t writer_of(std::size_t location) const {
    std::size_t writer = no_index;
    for (const Change& change : moves_.run->recording.changes) {
      if (change.location == location && change.time > start_ && change.time <= end_ + 1) {
        writer = change.writer;
      }
    }
    return writer;
  }

  static Text starts_wrong(const WrongValue& wrong) {
    return say(
        {"{0} starts as {1}. It should be {2}.", "{0}의 처음 값은 {1}, 올바른 값은 {2}입니다."},
        wrong.name, wrong.seen, wrong.right);
  }

  /// An object's first values are in its class, and not in the line that makes it.
  void suspect_field(const WrongValue& wrong, double weight) {
    for (const Variable& field : evidence_.subject.outline.variables) {
      const bool is_named = contains(wrong.name + '[', '.' + std::string(field.name.text()) + '[');
      if (field.kind == Variable::Kind::instance_field && is_named &&
          field.declaration != no_index && contains(statements_[field.declaration].head(), "=")) {
        slice_.suspect_statement(field.declaration, weight / left_unchanged, starts_wrong(wrong));
      }
    }
  }

  void suspect_set_up(const WrongValue& wrong, std::size_t variable, double weight) {
    const Text reason = starts_wrong(wrong);
    const std::size_t declaration = evidence_.subject.outline.variables[variable].declaration;
    if (declaration != no_index) {
      slice_.suspect_statement(declaration, weight * left_unchanged, reason);
    }
    for (std::size_t at = 0; at < statements_.size(); ++at) {
      if (includes(statements_[at].writes, variable)) {
        slice_.suspect(slice_.in_move(at), weight, reason);
      }
    }
  }

  /// A value should have changed. Either a write was skipped, or it wrote the old value, or it is
  /// missing from beside the code that reads the value.
  void suspect_omission(const WrongValue& wrong, std::size_t variable, double weight) {
    const Text left = left_as_it_was(wrong);
    const std::set<std::size_t> writers = writers_of(variable);
    if (writers.empty() && wrong.role <= Role::col) {
      // The row and the column are set side by side.
      const Role other = wrong.role == Role::row ? Role::col : Role::row;
      for (const std::size_t at : writers_of(evidence_.variable_of(other))) {
        slice_.suspect_statement(at, weight, left);
      }
    }
    const bool was_rewritten =
        wrong.role != Role::board && std::ranges::any_of(writers, [&](std::size_t at) {
          return slice_.in_move(at) != no_index;
        });
    for (std::size_t at = 0; at < statements_.size(); ++at) {
      const Statement& statement = statements_[at];
      const std::size_t ran = slice_.in_move(at);
      if (writers.contains(at) && ran != no_index) {
        // In a roll, a face is written just after it is read.
        slice_.suspect(ran, weight * (contains(statement.head(), wrong.name) ? 1 : left_unchanged),
                       left);
      } else if (writers.contains(at)) {
        slice_.suspect_skipping(at, wrong.name, weight * kept_from_running);
        slice_.suspect_statement(at, weight * did_not_run,
                                 say({"This can set {0}, and does not run in this move.",
                                      "{0} 값을 바꾸는 줄인데, 이 이동에서는 실행되지 않습니다."},
                                     wrong.name));
      } else if (ran != no_index && includes(statement.reads, variable) && !statement.prints() &&
                 !was_rewritten) {
        const bool is_exchange = wrong.role == Role::board;
        slice_.suspect_statement(at,
                                 weight * (is_exchange ? 1 : did_not_run) *
                                     (statement.kind == Kind::plain ? 1 : left_unchanged),
                                 left);
      }
    }
  }

  /// Statements other than those of the set-up that write it by name, or were seen to change it.
  [[nodiscard]] std::set<std::size_t> writers_of(std::size_t variable) const {
    std::set<std::size_t> writers;
    for (std::size_t at = 0; at < statements_.size(); ++at) {
      if (statements_[at].kind == Kind::plain && includes(statements_[at].writes, variable)) {
        writers.insert(at);
      }
    }
    for (std::size_t at = 0; at < moves_.end_of(0); ++at) writers.erase(executions_[at].statement);
    for (const Moves& run : evidence_.runs) {
      const std::vector<Execution>& executions = run.run->recording.executions;
      for (std::size_t at = run.end_of(0); at < executions.size(); ++at) {
        if (std::ranges::count(executions[at].changed_variables, variable) != 0) {
          writers.insert(executions[at].statement);
        }
      }
    }
    return writers;
  }

  /// The roll is not to blame for a number that never came onto the die.
  void suspect_exchange() {
    const auto takes = [](const Scene& scene) {
      return scene.step.exchange && scene.step.exchange->kind == Exchange::Kind::cell_taken;
    };
    std::size_t move = move_;
    if (evidence_.fault) {
      const auto is_another = [](const WrongValue& each) {
        return each.role != Role::bottom && each.role != Role::board;
      };
      if (std::ranges::any_of(evidence_.fault->values, is_another) ||
          evidence_.fault->values[0].role != Role::bottom) {
        return;
      }
    } else {
      const Outcome& outcome = evidence_.subject.counterexample.outcome;
      if (!moves_.run->finished || evidence_.variable_of(Role::bottom) != no_index ||
          outcome.output.find_first_not_of("0 \r\n") != std::string::npos) {
        return;
      }
      move = static_cast<std::size_t>(std::ranges::find_if(moves_.scenes, takes) -
                                      moves_.scenes.begin());
    }
    if (move >= std::min(moves_.scenes.size(), moves_.ends.size()) || !takes(moves_.scenes[move])) {
      return;
    }
    const Text reason =
        say({"At {0} the cell holds {1}, which should go onto the bottom face here.",
             "{0}에서는 칸의 수({1})가 여기서 바닥면으로 복사되어야 합니다."},
            move_text(move), moves_.scenes[move].step.exchange->number);
    const std::size_t board = evidence_.variable_of(Role::board);
    for (std::size_t at = moves_.start_of(move); at < moves_.end_of(move); ++at) {
      const Statement& statement = statements_[executions_[at].statement];
      if (contains(statement.head(), "[") &&
          (includes(statement.reads, board) || includes(statement.writes, board))) {
        slice_.suspect_statement(executions_[at].statement, missed_exchange, reason);
      }
    }
  }

  void suspect_ending() {
    const Run& failed = evidence_.subject.counterexample;
    const double weight = evidence_.fault ? crash_after_fault : 1;
    if (passed_a_limit(failed.outcome) || moves_.run->recording.running_when_full) {
      return suspect_hang(weight);
    }
    std::size_t last = executions_.size() - 1;
    const std::size_t line = evidence_.subject.crash_line;
    const auto holds_line = [&](const Statement& each) {
      return each.line() <= line &&
             line <= each.line() + static_cast<std::size_t>(std::ranges::count(each.head(), '\n'));
    };
    while (line != 0 && last != no_index && !holds_line(statements_[executions_[last].statement])) {
      --last;
    }
    slice_.suspect(last, weight,
                   say({"The program stopped here.", "프로그램이 여기서 멈췄습니다."}));
    if (last == no_index || evidence_.fault) return;
    slice_.suspect_target(last, weight);
    if (!statements_[executions_[last].statement].reads_input()) return;
    for (std::size_t at = last; at-- > 0;) {
      if (!statements_[executions_[at].statement].reads_input()) continue;
      slice_.suspect(at, did_not_run,
                     say({"This takes its part of the input before line {0} does.",
                          "{0}번 줄보다 먼저 입력을 읽어 가는 줄입니다."},
                         statements_[executions_[last].statement].line()));
    }
  }

  void suspect_hang(double weight) {
    slice_.suspect(endless_loop(), weight,
                   say({"This was still repeating when the program was stopped.",
                        "프로그램을 멈출 때까지 이 부분이 계속 반복되고 있었습니다."}));
    // What keeps a loop going is mostly inside it.
    std::set<std::size_t> repeating;
    for (std::size_t at = executions_.size() / 2; at < executions_.size(); ++at) {
      repeating.insert(executions_[at].statement);
    }
    for (std::size_t at = 0; !evidence_.fault && at < statements_.size(); ++at) {
      if (!repeating.contains(at)) slice_.discount(at, did_not_run);
    }
  }

  /// The last turn of the loop or function that has turned most often without being left.
  [[nodiscard]] std::size_t endless_loop() const {
    std::map<std::size_t, std::pair<std::size_t, std::size_t>> turns;
    std::pair<std::size_t, std::size_t> most{0, no_index};
    for (std::size_t at = 0; at < executions_.size(); ++at) {
      const Execution& each = executions_[at];
      const Statement& statement = statements_[each.statement];
      if (each.is_leave) turns.erase(each.statement);
      // A function that is only called from a loop is not to blame, so loops count double.
      if (each.is_head) {
        turns[each.statement] = {
            turns[each.statement].first + (statement.kind == Kind::loop ? 16 : 1), at};
      }
    }
    for (const auto& each : turns) most = std::max(most, each.second);
    return most.second;
  }

  /// It prints, or adds to what will be printed.
  [[nodiscard]] bool emits(const Statement& statement) const {
    const bool collects = std::ranges::any_of(statement.calls, [](std::string_view call) {
      return is_one_of(call, {"append", "push", "push_back", "add"});
    });
    const std::size_t top = evidence_.variable_of(Role::top);
    return statement.prints() ||
           (collects && has_commands() && includes(statement.reads, top) &&
            !statement.may_change.empty() && statement.may_change.back() != top);
  }

  [[nodiscard]] bool has_commands() const { return !moves_.run->input.commands.empty(); }

  void suspect_output() {
    const Run& failed = evidence_.subject.counterexample;
    const bool prints_more = tokens_of(failed.outcome.output).size() > failed.expected.size();
    const std::size_t answer = evidence_.variable_of(has_commands() ? Role::top : Role::total);
    std::size_t last_print = no_index;
    for (const Execution& each : executions_) {
      last_print = statements_[each.statement].prints() ? each.statement : last_print;
    }
    for (std::size_t at = 0; at < statements_.size(); ++at) {
      const Statement& statement = statements_[at];
      if (!emits(statement)) continue;
      const bool is_answer = has_commands()
                                 ? includes(statement.reads, answer) &&
                                       statement.reads.size() <= 2 && statement.calls.size() <= 3
                                 : at == last_print;
      const bool has_run = std::ranges::count(executions_, at, &Execution::statement) != 0;
      if (prints_more && has_run && !is_answer && !is_final_write(at, last_print)) {
        slice_.suspect_statement(at, 1.3,
                                 say({"This prints something that is not part of the answer.",
                                      "답이 아닌 내용을 출력하는 줄입니다."}));
      } else if (!evidence_.fault) {
        suspect_print(at);
      }
    }
    suspect_move_count();
  }

  /// As of a StringBuilder, once all the moves are made.
  [[nodiscard]] bool is_final_write(std::size_t statement, std::size_t last_print) const {
    return statement == last_print &&
           std::ranges::count(executions_, statement, &Execution::statement) == 1 &&
           statements_[statement].guard == no_index;
  }

  void suspect_print(std::size_t statement) {
    std::size_t ran = slice_.in_move(statement);
    // As in print(solve()), where all the moves are made inside it.
    for (std::size_t at = 0; ran == no_index && at < start_; ++at) {
      if (executions_[at].statement == statement && executions_[at].end > start_ &&
          executions_[at].end != no_index) {
        ran = at;
      }
    }
    const bool is_in_a_move =
        ran != no_index && (!has_commands() || statements_[statement].guard != no_index ||
                            statements_[statement].function != statements_.back().function);
    if (ran == no_index) return slice_.suspect_skipping(statement, "", kept_from_running);
    // If the state was not seen to be right, the print is only where the wrong value comes out.
    const bool is_state_right = evidence_.roles.is_complete(has_commands());
    slice_.suspect(ran, is_in_a_move ? 1 : kept_from_running,
                   say({"The wrong output comes from here.", "틀린 출력이 여기서 나옵니다."}));
    if (!is_state_right) slice_.discount(statement, did_not_run);
  }

  void suspect_move_count() {
    const std::size_t loop = evidence_.roles.loop.statement;
    const std::uint64_t asked = moves_.run->input.moves;
    if (loop == no_index || evidence_.fault || evidence_.roles.loop.bounce_takes_a_turn) return;
    const auto turns =
        static_cast<std::uint64_t>(std::ranges::count_if(executions_, [&](const Execution& each) {
          return each.statement == loop && each.is_head;
        }));
    if (turns == asked || statements_[loop].kind != Kind::loop) return;
    slice_.suspect_statement(loop, 1.2,
                             say({"This loop runs {0}, and the input has {1}.",
                                  "이 반복문은 {0} 도는데, 입력의 이동은 {1}입니다."},
                                 counted(turns, "time", "번"), counted(asked, "move", "번")));
    for (const Use& use : statements_[loop].reads) {
      const Variable& variable = evidence_.subject.outline.variables[use.variable];
      if (variable.declaration == no_index) continue;
      slice_.suspect_statement(variable.declaration, later_value,
                               say({"The loop of line {1} counts by {0}.",
                                    "{1}번 줄의 반복 횟수는 {0} 값으로 정해집니다."},
                                   variable.name.text(), statements_[loop].line()));
    }
    for (std::size_t at = start_; at < end_; ++at) {
      const Statement& statement = statements_[executions_[at].statement];
      if (turns < asked && statement.head().starts_with("break")) {
        slice_.suspect(at, 1.3, say({"This ends the loop.", "여기서 반복이 끝납니다."}));
      }
    }
  }

  /// What runs in wrong moves and not in right ones ranks higher, as in spectrum-based fault
  /// localisation (Jones and Harrold).
  void contrast(Suspects& suspects) const {
    std::array<std::map<std::size_t, double>, 2> hits;
    std::array<double, 2> moves{};
    for (const Moves& run : evidence_.runs) {
      const std::optional<Fault> fault = first_fault(evidence_.roles, run, evidence_.reader);
      const bool is_alike =
          fault && part_key(fault->values[0].role) == part_key(evidence_.fault->values[0].role);
      const std::size_t end =
          fault ? fault->move + (is_alike ? 1 : 0) : std::min(run.states.size(), run.scenes.size());
      for (std::size_t move = 1; move < end; ++move) {
        const std::size_t is_bad = fault && move == fault->move ? 1 : 0;
        ++moves.at(is_bad);
        for (const std::size_t statement : as_in_the_fault(run, move, suspects)) {
          ++hits.at(is_bad)[statement];
        }
      }
    }
    if (moves[0] == 0 || moves[1] == 0) return;
    for (auto& [statement, suspect] : suspects) {
      const bool ran = suspect.execution != no_index && suspect.execution >= start_;
      const double lead = hits[1][statement] / moves[1] - hits[0][statement] / moves[0];
      suspect.weight *= 0.6 + (ran ? 0.8 * std::max(0.0, lead) : 0);
    }
  }

  /// The suspects that ran in this move, and came out as they did in the counterexample.
  [[nodiscard]] std::set<std::size_t> as_in_the_fault(const Moves& run, std::size_t move,
                                                      const Suspects& suspects) const {
    std::set<std::size_t> found;
    for (std::size_t at = run.start_of(move); at < run.end_of(move); ++at) {
      const Execution& each = run.run->recording.executions[at];
      const auto suspect = suspects.find(each.statement);
      if (suspect != suspects.end() && suspect->second.execution != no_index &&
          executions_[suspect->second.execution].outcome == each.outcome) {
        found.insert(each.statement);
      }
    }
    return found;
  }

  const Evidence& evidence_;
  const std::vector<Statement>& statements_;
  const Moves& moves_;
  const std::vector<Execution>& executions_;
  std::size_t move_;
  std::size_t start_;
  std::size_t end_;
  Slice slice_;
};

/// The heaviest first. A reader takes in a line's neighbours anyway, so they give way to others.
std::vector<LineFinding> in_order(Suspects suspects, const std::vector<Statement>& statements) {
  std::vector<LineFinding> lines;
  double first = 0;
  while (!suspects.empty()) {
    const auto best =
        std::ranges::max_element(suspects, {}, [](const auto& each) { return each.second.weight; });
    const Statement& statement = statements[best->first];
    first = std::max(first, best->second.weight);
    if (best->second.weight <= first * least_share) break;
    lines.push_back({statement.line(), best->second.reason, statement.node.start(),
                     statement.node.start() + statement.head().size()});
    suspects.erase(best);
    for (auto& [other, suspect] : suspects) {
      const std::size_t line = statements[other].line();
      if (line + 1 >= statement.line() && line <= statement.line() + 1) suspect.weight *= 0.6;
    }
  }
  return lines;
}

}  // namespace

std::vector<LineFinding> rank_lines(const Evidence& evidence) {
  const Subject& subject = evidence.subject;
  Suspects suspects;
  std::size_t move = 0;
  if (evidence.shown != nullptr) {
    Ranking ranking(evidence);
    suspects = ranking.suspects();
    move = ranking.move();
  }
  const Run& failed = subject.counterexample;
  std::vector<LineFinding> lines =
      find_idioms({subject.outline, evidence.reader.locations(),
                   evidence.shown == nullptr ? nullptr : &evidence.shown->run->recording, suspects,
                   failed, subject.copies_objects});
  if (crashed_on_a_name(failed.outcome) && subject.crash_line != 0) {
    lines.push_back(
        {subject.crash_line,
         say({"The program stopped here, at a name that is misspelt or has no value yet.",
              "여기서 멈췄습니다. 이름에 오타가 있거나, 아직 값을 넣지 않은 변수입니다."})});
  }
  for (LineFinding& idiom : lines) idiom.is_the_cause = true;
  weigh_by_traits(evidence, move, suspects);
  for (LineFinding& line : in_order(std::move(suspects), subject.outline.statements)) {
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace dicegrid
