#include "locate/traits.hpp"

#include <algorithm>
#include <charconv>

#include "core/say.hpp"

namespace dicegrid {
namespace {

using Kind = Statement::Kind;

enum class Trait {
  edge_test,
  face_test,
  step_table,
  exchange,
  marks,
  counter,
  region_test,
  points,
  move_loop,
  header,
  roll_call
};

const std::map<std::string_view, Trait> trait_of_mistake{
    {"rows-cols-swapped", Trait::edge_test},  {"edge-off-by-one", Trait::edge_test},
    {"no-bounce", Trait::edge_test},          {"no-turn-after-bounce", Trait::face_test},
    {"command-order", Trait::step_table},     {"wrong-face-copied", Trait::exchange},
    {"turn-on-equal", Trait::face_test},      {"wrong-face-compared", Trait::face_test},
    {"start-counted-twice", Trait::marks},    {"visited-late", Trait::marks},
    {"visited-not-reset", Trait::marks},      {"region-off-by-one", Trait::counter},
    {"region-diagonal", Trait::region_test},  {"region-straight-lines", Trait::region_test},
    {"wrong-points", Trait::points},          {"move-count", Trait::move_loop},
    {"other-problem", Trait::header},         {"start-swapped", Trait::header},
    {"ignored-rolls", Trait::roll_call},      {"copy-before-roll", Trait::roll_call},
    {"roll-before-bounce", Trait::roll_call}, {"bounce-roll-count", Trait::roll_call}};

// Enough to pass the write of the wrong value from two steps behind it.
constexpr double gain = 3;
constexpr double weight_outside_the_slice = 0.45;

Text reason_for(Trait trait) {
  switch (trait) {
    case Trait::edge_test:
      return say({"This tests the edge of the board.", "지도의 가장자리를 검사하는 줄입니다."});
    case Trait::marks:
      return say({"This keeps the marks of the region search.",
                  "영역 탐색의 방문 표시를 다루는 줄입니다."});
    case Trait::move_loop:
      return say({"This is the loop over the moves.", "이동을 반복하는 줄입니다."});
    case Trait::header:
      return say({"This reads the first line of the input.", "입력의 첫 줄을 읽는 줄입니다."});
    default:
      return say({"The mistake named above would be in a line like this.",
                  "위의 실수는 보통 이런 줄에 있습니다."});
  }
}

std::vector<std::uint64_t> numbers_in(const Statement& statement) {
  std::vector<std::uint64_t> numbers;
  for (const Node& node : statement.node.find_all(
           {"number_literal", "integer", "number", "decimal_integer_literal", "preproc_arg"})) {
    const std::string_view text = trimmed(node.text());
    if (node.start() < statement.head_end) {
      std::from_chars(text.data(), text.data() + text.size(), numbers.emplace_back());
    }
  }
  return numbers;
}

class Traits {
 public:
  explicit Traits(const Evidence& evidence)
      : evidence_(evidence), statements_(evidence.subject.outline.statements) {
    for (const Location& location : evidence.reader.locations()) {
      if (location.indices.size() == 2 && location.variable != evidence.variable_of(Role::board)) {
        tables_.insert(location.variable);
      }
    }
    for (const Statement& each : statements_) {
      if (each.kind == Kind::plain && each.writes.size() == 1 && each.reads.size() == 1 &&
          contains_any(each.head(), {"++", "+= 1", "+=1"})) {
        counters_.insert(each.writes[0].variable);
      }
    }
    for (const Moves& run : evidence.runs) note_what_moves_run(run);
  }

  [[nodiscard]] bool has(Trait trait, std::size_t index) const {
    const Statement& statement = statements_[index];
    const bool is_test = statement.kind == Kind::condition || statement.kind == Kind::jump;
    switch (trait) {
      case Trait::edge_test:
        return is_test && !reads_a_face(statement) &&
               ((statement.compares && has_a_bound(statement)) ||
                (reads_position(statement) && !reads(statement, Role::board) &&
                 statement.calls.empty()));
      case Trait::face_test:
        return statement.kind == Kind::condition &&
               (reads_a_face(statement) || (statement.compares && reads(statement, Role::board)));
      case Trait::step_table:
        return numbers_in(statement).size() >= 4 && contains(statement.head(), "-1");
      case Trait::exchange:
        return statement.kind == Kind::plain && reads_or_writes_a_cell(statement);
      case Trait::marks:
        return statement.kind != Kind::condition && touches(statement.may_change, tables_) &&
               !statement.reads_input() && !rolls_.contains(index);
      case Trait::counter:
        return statement.kind == Kind::plain && touches(statement.may_change, counters_) &&
               !statement.overwrites.empty();
      case Trait::region_test:
        return (statement.kind == Kind::loop || statement.kind == Kind::condition) &&
               repeats_.contains(index);
      case Trait::points:
        return std::ranges::count(statement.writes, evidence_.variable_of(Role::total),
                                  &Use::variable) != 0 &&
               !statement.reads.empty();
      case Trait::move_loop:
        return index == evidence_.roles.loop.statement;
      case Trait::header:
        return statement.reads_input() && statement.writes.size() > 1 &&
               statement.guard == no_index;
      case Trait::roll_call:
        break;
    }
    return rolls_.contains(index) && !statement.calls.empty();
  }

  [[nodiscard]] bool tests_a_bound(std::size_t statement) const {
    return !reads(statements_[statement], Role::board) &&
           !reads(statements_[statement], Role::heading);
  }

  /// It ran more than once in some move, as the lines of a region search do.
  [[nodiscard]] bool repeats(std::size_t statement) const { return repeats_.contains(statement); }

 private:
  static bool touches(const std::vector<std::size_t>& variables,
                      const std::set<std::size_t>& wanted) {
    return std::ranges::any_of(variables, [&](std::size_t each) { return wanted.contains(each); });
  }

  [[nodiscard]] bool reads(const Statement& statement, Role role) const {
    return std::ranges::count(statement.reads, evidence_.variable_of(role), &Use::variable) != 0;
  }

  [[nodiscard]] bool reads_position(const Statement& statement) const {
    return statement.kind == Kind::condition &&
           (reads(statement, Role::row) || reads(statement, Role::col));
  }

  /// A number, or a size from the input. "a > b" of a face and a cell has neither.
  [[nodiscard]] bool has_a_bound(const Statement& statement) const {
    return !numbers_in(statement).empty() || !statement.calls.empty() ||
           std::ranges::any_of(statements_, [&](const Statement& each) {
             return each.reads_input() &&
                    std::ranges::any_of(each.overwrites, [&](std::size_t size) {
                      return includes(statement.reads, size);
                    });
           });
  }

  /// With a variable, and so neither reading the input nor clearing the cell.
  [[nodiscard]] bool reads_or_writes_a_cell(const Statement& statement) const {
    const std::size_t board = evidence_.variable_of(Role::board);
    const std::string_view value = statement.head().substr(statement.head().find('=') + 1);
    return (includes(statement.reads, board) || includes(statement.writes, board)) &&
           !statement.writes.empty() && !statement.reads_input() &&
           !is_one_of(trimmed(value), {"0", "0;"});
  }

  [[nodiscard]] bool reads_a_face(const Statement& statement) const {
    return std::ranges::any_of(all_faces, [&](Face face) {
      return reads(statement, role_of(face)) &&
             evidence_.variable_of(role_of(face)) != evidence_.variable_of(Role::row);
    });
  }

  void note_what_moves_run(const Moves& run) {
    const std::vector<Execution>& executions = run.run->recording.executions;
    for (std::size_t move = 1; move < run.ends.size(); ++move) {
      std::map<std::size_t, int> counts;
      for (std::size_t at = run.start_of(move); at < run.end_of(move); ++at) {
        if (++counts[executions[at].statement] > 2) repeats_.insert(executions[at].statement);
      }
    }
    for (const Change& change : run.run->recording.changes) {
      const auto top = evidence_.roles.found.find(Role::top);
      if (top == evidence_.roles.found.end() || change.location != top->second.location ||
          change.writer == no_index || change.writer < run.end_of(0)) {
        continue;
      }
      // The write, and the calls around it.
      for (std::size_t at = change.writer + 1; at-- > 0 && at + 50 > change.writer;) {
        const Execution& each = executions[at];
        if (statements_[each.statement].kind == Kind::plain && each.end != no_index &&
            each.end > change.writer) {
          rolls_.insert(each.statement);
        }
      }
    }
  }

  const Evidence& evidence_;
  const std::vector<Statement>& statements_;
  std::set<std::size_t> tables_;
  std::set<std::size_t> counters_;
  std::set<std::size_t> repeats_;
  std::set<std::size_t> rolls_;
};

/// Whether nearly all the runs that go wrong do so in a move that meets an edge.
bool goes_wrong_at_edges(const Evidence& evidence) {
  int wrong = 0;
  int at_edges = 0;
  for (const Moves& run : evidence.runs) {
    const std::optional<Fault> fault = first_fault(evidence.roles, run, evidence.reader);
    const std::size_t move = fault ? fault->move : run.ends.size();
    if ((!fault && run.run->finished) || move == 0 || move >= run.scenes.size()) continue;
    ++wrong;
    at_edges += meets_an_edge(run.scenes[move].step) ? 1 : 0;
  }
  return wrong != 0 && 4 * at_edges >= 3 * wrong;
}

/// Only a large input fails, so a number near one of its sizes is probably a limit.
void suspect_limits(const Evidence& evidence, Suspects& suspects) {
  const Case& input = evidence.subject.counterexample.input;
  const std::vector<std::pair<std::uint64_t, Text>> sizes{
      {input.board.rows(), counted(static_cast<std::uint64_t>(input.board.rows()), "row", "행")},
      {input.board.cols(), counted(static_cast<std::uint64_t>(input.board.cols()), "column", "열")},
      {input.board.cells().size(), counted(input.board.cells().size(), "cell", "칸")},
      {input.moves, counted(input.moves, "move", "번 이동")}};
  const std::vector<Statement>& statements = evidence.subject.outline.statements;
  for (std::size_t at = 0; at < statements.size(); ++at) {
    for (const std::uint64_t number : numbers_in(statements[at])) {
      for (const auto& [size, words] : sizes) {
        if (size < 10 || number > size || number + 2 < size) continue;
        suspects[at] = {number < size ? 2 : 1.5,
                        say({"The number {0} is here, and this input has {1}.",
                             "여기 적힌 수는 {0}인데, 이 입력의 크기는 {1}입니다."},
                            number, words)};
      }
    }
    if (statements[at].kind != Kind::function && contains(statements[at].head(), "short ")) {
      suspects[at] = {1, say({"A short holds at most 32,767, or twice that if unsigned.",
                              "short에는 32,767(unsigned는 그 두 배)까지만 들어갑니다."})};
    }
  }
}

/// Most crashes are an index that an edge test should have stopped.
bool crashes_on_an_index(const Run& failed) {
  const bool may_be_an_index =
      failed.outcome.ending == Outcome::Ending::crashed ||
      contains_any(failed.outcome.errors, {"Index", "KeyError", "of undefined"});
  return may_be_an_index &&
         answer_in(failed.outcome.output, View::everything, 0) != failed.expected;
}

void weigh_edge_tests(const Evidence& evidence, const Traits& traits, std::size_t move,
                      bool is_named, Suspects& suspects) {
  const bool point_to_edges =
      !is_named && ((move != 0 && goes_wrong_at_edges(evidence)) ||
                    (!evidence.fault && crashes_on_an_index(evidence.subject.counterexample)));
  // The die went where it should, with no edge in its way.
  const bool is_clear_of_edges = evidence.fault && move != 0 &&
                                 evidence.fault->values[0].role > Role::col &&
                                 !meets_an_edge(evidence.shown->scenes[move].step);
  for (auto& [at, suspect] : suspects) {
    if (!traits.has(Trait::edge_test, at)) continue;
    if (is_clear_of_edges && !traits.repeats(at) && traits.tests_a_bound(at)) {
      suspect.weight /= gain;
    }
    if (point_to_edges) suspect.weight *= (gain + 1) / 2;
  }
}

}  // namespace

void weigh_by_traits(const Evidence& evidence, std::size_t move, Suspects& suspects) {
  const Traits traits(evidence);
  const std::vector<Statement>& statements = evidence.subject.outline.statements;
  std::set<Trait> wanted;
  for (const std::string_view id : evidence.mistakes) {
    if (trait_of_mistake.contains(id)) wanted.insert(trait_of_mistake.at(id));
  }
  // A first roll south is usually a bounce, and the edge has no part in its being wrong.
  const bool is_a_roll = std::ranges::count(evidence.mistakes, "wrong-roll") != 0;
  weigh_edge_tests(evidence, traits, move, !wanted.empty() || is_a_roll, suspects);
  const bool is_in_the_search = evidence.fault && evidence.fault->values[0].role == Role::total;
  for (std::size_t at = 0; at < statements.size(); ++at) {
    for (const Trait trait : wanted) {
      if (!traits.has(trait, at)) continue;
      if (suspects.contains(at)) {
        suspects[at].weight = std::max(suspects[at].weight * gain, weight_outside_the_slice);
      } else if (trait != Trait::edge_test || is_in_the_search || !traits.repeats(at)) {
        suspects[at] = {weight_outside_the_slice, reason_for(trait)};
      }
    }
  }
  if (evidence.mistakes.empty()) suspect_limits(evidence, suspects);
}

}  // namespace dicegrid
