// Both traces are played side by side. They meet whenever a statement starts that both programs
// have.
#include "observe/difference.hpp"

#include <algorithm>

#include "core/say.hpp"
#include "source/grammar.hpp"

namespace dicegrid {
namespace {

/// One recording, played in the original's numbers for statements and locations.
class Player {
 public:
  Player(const Traces& traces, const Alignment& alignment, bool is_mended, std::size_t locations)
      : state(locations, unset),
        writers(locations, no_index),
        traces_(traces),
        recording_(traces.runs[0].recording),
        alignment_(alignment),
        is_mended_(is_mended) {}

  /// Plays up to the next meeting, and notes the locations that changed on the way.
  void advance(std::vector<std::size_t>& changed) {
    std::ranges::fill(writers, no_index);
    for (at_ = next_; !has_ended() && statement() == no_index; ++at_) {
    }
    next_ = at_ + 1;
    for (; change_ < recording_.changes.size() && recording_.changes[change_].time <= at_;
         ++change_) {
      const Change& change = recording_.changes[change_];
      const std::size_t location =
          is_mended_ ? alignment_.locations[change.location] : change.location;
      if (location == no_index) continue;
      state[location] = is_garbage(change) ? unset : change.value;
      if (change.writer != no_index) {
        writers[location] = recording_.executions[change.writer].statement;
      }
      changed.push_back(location);
    }
  }

  [[nodiscard]] bool has_ended() const { return at_ >= recording_.executions.size(); }
  /// What it did not get to set is then no difference.
  [[nodiscard]] bool was_cut_off() const { return has_ended() && !traces_.runs[0].finished; }
  [[nodiscard]] std::string text_at(std::size_t location) const {
    return traces_.reader.text_of(state[location]);
  }
  [[nodiscard]] const Execution& execution() const { return recording_.executions[at_]; }
  /// `no_index` if the other program lacks it.
  [[nodiscard]] std::size_t statement() const {
    const std::size_t own = execution().statement;
    if (is_mended_) return alignment_.statements[own];
    return alignment_.is_kept[own] ? own : no_index;
  }

  State state;
  /// For each location, the statement that has set it since the last meeting.
  std::vector<std::size_t> writers;

 private:
  /// What a declaration with no value leaves in a variable differs from one build to the next.
  [[nodiscard]] bool is_garbage(const Change& change) const {
    if (is_filler(change.value)) return true;
    if (change.writer == no_index) return false;
    const Outline& outline = traces_.reader.outline();
    const Node writer = outline.statements[recording_.executions[change.writer].statement].node;
    Node part = outline.variables[traces_.reader.locations()[change.location].variable].name;
    if (!writer.is(Tag::declares) || !writer.holds(part)) return false;
    while (part != writer && !part[Part::value]) part = part.parent();
    return part == writer;
  }

  const Traces& traces_;
  const Recording& recording_;
  const Alignment& alignment_;
  bool is_mended_;
  std::size_t at_ = 0;
  std::size_t next_ = 0;
  std::size_t change_ = 0;
};

Difference of_a_value(const Outline& outline, const std::string& name, const std::string& seen,
                      const std::string& right, std::size_t writer, std::size_t last) {
  const Text should = say({" It should be {0}.", " 올바른 값은 {0}입니다."}, right);
  if (writer == no_index) {
    const Text stays =
        say({"After this, {0} is {1}.", "이 줄을 지난 뒤 {0}의 값은 {1}입니다."}, name, seen);
    const Text after =
        say({"After line {2}, {0} is {1}.", "{2}번 줄을 지난 뒤 {0}의 값은 {1}입니다."}, name, seen,
            outline.statements[last].line());
    return {last, stays + should, after + should};
  }
  return {writer,
          say({"This sets {0} to {1}.", "여기서 {0}에 넣는 값은 {1}입니다."}, name, seen) + should,
          say({"Line {2} sets {0} to {1}.", "{2}번 줄에서 {0}에 넣는 값은 {1}입니다."}, name, seen,
              outline.statements[writer].line()) +
              should};
}

Difference of_a_test(const Statement& test, std::size_t index, bool outcome) {
  const Text seen = outcome ? say({"true", "참"}) : say({"false", "거짓"});
  const Text right = outcome ? say({"false", "거짓"}) : say({"true", "참"});
  return {
      index,
      say({"This comes out {0} where it should be {1}.", "이 조건이 {1}이어야 할 때 {0}이 됩니다."},
          seen, right),
      say({"The test on line {2} comes out {0} where it should be {1}.",
           "{2}번 줄의 조건이 {1}이어야 할 때 {0}이 됩니다."},
          seen, right, test.line())};
}

Difference of_a_loop(const Statement& loop, std::size_t index, bool ends_early) {
  const Text what = ends_early ? say({"ends too soon.", "너무 일찍 끝납니다."})
                               : say({"goes on when it should end.", "끝나야 할 때 계속 돕니다."});
  return {index, say({"This loop {0}", "이 반복문이 {0}"}, what),
          say({"The loop on line {1} {0}", "{1}번 줄의 반복문이 {0}"}, what, loop.line())};
}

/// The two have come to different statements. `last` is the one at which they last met.
std::optional<Difference> of_the_path(const Outline& outline, const Player& ours,
                                      const Player& theirs, std::size_t last) {
  if (ours.has_ended() || theirs.has_ended()) return std::nullopt;
  const Statement& reached = outline.statements[ours.statement()];
  const Statement& wanted = outline.statements[theirs.statement()];
  if (ours.statement() == theirs.statement()) {
    return of_a_loop(reached, ours.statement(), ours.execution().is_leave);
  }
  if (ours.execution().is_leave || theirs.execution().is_leave || reached.line() == wanted.line()) {
    return std::nullopt;
  }
  const Text text = say({"The program goes on to line {0} where it should go to line {1}.",
                         "{1}번 줄로 가야 할 때 {0}번 줄로 갑니다."},
                        reached.line(), wanted.line());
  return Difference{last, text, text};
}

class Comparison {
 public:
  Comparison(const Traces& original, const Traces& mended, const Alignment& alignment)
      : original_(original),
        alignment_(alignment),
        outline_(original.reader.outline()),
        has_agreed_(original.reader.locations().size()),
        ours_(original, alignment, false, has_agreed_.size()),
        theirs_(mended, alignment, true, has_agreed_.size()) {}

  std::optional<Difference> run() {
    const bool is_faithful = original_.runs[0].is_faithful;
    for (;; last_ = ours_.statement()) {
      std::vector<std::size_t> changed;
      ours_.advance(changed);
      theirs_.advance(changed);
      if (ours_.was_cut_off() || theirs_.was_cut_off()) return std::nullopt;
      for (const std::size_t location : changed) {
        const std::optional<std::size_t> writer = culprit_at(location);
        if (!writer) continue;
        return is_sure_of(*writer) ? std::optional(value_at(location, *writer)) : std::nullopt;
      }
      if (!have_met() || ours_.has_ended()) break;
      const std::optional<bool> outcome = ours_.execution().outcome;
      if (!outcome || theirs_.execution().outcome != !*outcome) continue;
      if (!is_sure_of(ours_.statement())) return std::nullopt;
      return of_a_test(outline_.statements[ours_.statement()], ours_.statement(), *outcome);
    }
    if (!is_faithful || last_ == no_index) return std::nullopt;
    return of_the_path(outline_, ours_, theirs_, last_);
  }

 private:
  [[nodiscard]] bool have_met() const {
    if (ours_.has_ended() || theirs_.has_ended()) return ours_.has_ended() == theirs_.has_ended();
    return ours_.statement() == theirs_.statement() &&
           ours_.execution().is_leave == theirs_.execution().is_leave;
  }

  [[nodiscard]] bool is_edited(std::size_t statement) const {
    return statement != no_index && alignment_.is_edited[statement];
  }

  /// In a build that differs from the judged one, only an edited line's own work is sure.
  [[nodiscard]] bool is_sure_of(std::size_t statement) const {
    return original_.runs[0].is_faithful || is_edited(statement);
  }

  /// If the two differ there: the statement that set it, or `no_index` if none did.
  std::optional<std::size_t> culprit_at(std::size_t location) {
    if (ours_.state[location] == unset || theirs_.state[location] == unset) return std::nullopt;
    if (ours_.text_at(location) == theirs_.text_at(location)) {
      has_agreed_[location] = true;
      return std::nullopt;
    }
    const std::size_t writer = ours_.writers[location];
    const std::size_t their_writer = theirs_.writers[location];
    // Once the two have parted, one may simply not have come to its own write yet.
    if (!have_met() &&
        (their_writer == no_index || alignment_.statements[their_writer] != writer)) {
      return std::nullopt;
    }
    if (writer != no_index) return writer;
    const std::size_t variable = original_.reader.locations()[location].variable;
    if (their_writer == no_index) {
      // A table that is no statement's work is first seen when a loop starts.
      const std::size_t declaration =
          outline_.statement_of[outline_.variables[variable].name.index()];
      if (has_agreed_[location] || !is_edited(declaration)) return std::nullopt;
      return declaration;
    }
    if (last_ == no_index) return std::nullopt;
    // A write of the value that was there already leaves no mark in the trace.
    return is_edited(last_) && includes(outline_.statements[last_].overwrites, variable) ? last_
                                                                                         : no_index;
  }

  [[nodiscard]] Difference value_at(std::size_t location, std::size_t writer) const {
    const Location& place = original_.reader.locations()[location];
    const auto text_in = [&](const Player& player) {
      const Value value = player.state[location];
      if (!place.is_boolean || (value != 0 && value != 1)) return player.text_at(location);
      return std::string(outline_.tree.grammar().dialect.booleans.at(value == 0 ? 0 : 1));
    };
    return of_a_value(outline_, place.name, text_in(ours_), text_in(theirs_), writer, last_);
  }

  const Traces& original_;
  const Alignment& alignment_;
  const Outline& outline_;
  std::vector<bool> has_agreed_;
  Player ours_;
  Player theirs_;
  /// The statement at which they last met.
  std::size_t last_ = no_index;
};

}  // namespace

std::optional<Difference> first_difference(const Traces& original, const Traces& mended,
                                           const Alignment& alignment) {
  if (!original.has_counterexample || !mended.has_counterexample) return std::nullopt;
  return Comparison(original, mended, alignment).run();
}

}  // namespace dicegrid
