#include "steps/owners.hpp"

namespace dicegrid {
namespace {

using Kind = Statement::Kind;
using enum RuleStep;

bool is_a_test(const Statement& statement) { return statement.kind == Kind::condition; }
bool does_work(const Statement& statement) {
  return statement.kind == Kind::plain || statement.kind == Kind::jump ||
         statement.kind == Kind::declaration;
}

Statements run_in(const TracedRun& run, std::size_t begin, std::size_t end) {
  Statements ran;
  for (std::size_t at = begin; at < end; ++at) ran.insert(run.recording.executions[at].statement);
  return ran;
}

/// "x" for "self.x", and "pos" for "pos[0]".
std::string_view last_name_of(const Location& location) {
  const std::string_view name = std::string_view(location.name).substr(0, location.name.find('['));
  return name.substr(name.rfind('.') + 1);
}

}  // namespace

Owners::Owners(const Evidence& evidence)
    : evidence_(evidence), found_(evidence.variables), code_(evidence.outline()) {
  const Statements reads = code_.all_that([](const Statement& each) { return each.reads_input; });
  const Statements prints = code_.all_that([](const Statement& each) { return each.prints; });
  if (evidence.loop != no_index) {
    in_loop_ = code_.with_insides({evidence.loop}) - Statements{evidence.loop};
  }
  const std::set<std::size_t> changing = code_.written_by(in_loop_ | reads);
  tables_ = code_.all_that([&](const Statement& each) {
    return does_work(each) && !code_.in_head(each, Tag::number).empty() && !each.writes.empty() &&
           std::ranges::any_of(each.writes,
                               [&](std::size_t variable) { return !changing.contains(variable); });
  });
  const std::vector position{evidence.tracking.row, evidence.tracking.col};
  find_search();
  find_exchange();
  moving_ = writers_of(position, true) - of(search);
  rolling_ = writers_of(found_.stored_faces, true) - of(exchange) - of(search);
  // A call that does both is of neither, where the statements inside it can be told apart.
  const Statements both = moving_ & rolling_;
  if (!(moving_ - both).empty() && (rolling_ - both).empty()) moving_ = moving_ - both;
  if (!(rolling_ - both).empty() && !(moving_ - both).empty()) {
    std::tie(moving_, rolling_) = std::pair(moving_ - both, rolling_ - both);
  }
  const Statements steering = writers_of(found_.headings, true) - of(search);
  const Statements scoring = writers_of({found_.total}, true);
  if (found_.board) tables_ = tables_ - set_up_of({found_.board->location});
  working_ = (code_.those_that(in_loop_, does_work) | tables_) - moving_ - rolling_ - steering -
             scoring - reads - of(exchange);
  const Statements sources = (working_ - of(search)) | tables_;
  if (rolling_.empty()) {
    rolling_ = code_.with_sources(evidence.comparing |
                                      (evidence.format().has_commands ? evidence.answering & prints
                                                                      : Statements()),
                                  sources) -
               evidence.comparing - prints;
  }
  (*this)[roll] =
      code_.with_sources(rolling_ | (code_.guards_of(rolling_) & in_loop_), sources - moving_);
  (*this)[move] = code_.with_sources(moving_, sources) - rolling_;
  (*this)[score] = code_.with_sources(scoring, sources) - of(move);
  (*this)[turn] = steering;
  find_turn();
  find_edge();
  (*this)[roll] = of(roll) - of(edge) - (of(move) - tables_) - of(exchange);
  (*this)[output] =
      code_.with_sources(prints, working_ - of(search) - of(roll) - of(move) - of(score)) |
      code_.those_that(in_loop_ - of(search) - of(roll) - of(exchange), [&](const Statement& each) {
        return std::ranges::any_of(
                   evidence.answering,
                   [&](std::size_t print) {
                     return print != no_index &&
                            std::ranges::any_of(each.may_change, [&](std::size_t variable) {
                              return includes(code_[print].reads, variable) &&
                                     !variables_of(found_.stored_faces).contains(variable);
                            });
                   }) &&
               evidence.format().has_commands;
      });
  (*this)[reading] = reads | (code_.guards_of(reads) - Statements{evidence.loop});
  if (found_.board) (*this)[reading] = of(reading) | set_up_of({found_.board->location});
  std::vector state = position;
  for (const auto& more : {found_.stored_faces, found_.headings, {found_.total}}) {
    state.insert(state.end(), more.begin(), more.end());
  }
  (*this)[start] = set_up_of(state);
  if (evidence.loop == no_index) return;
  const Statement& head = code_[evidence.loop];
  const Statements exits = code_.those_that(in_loop_, [&](const Statement& each) {
    return each.head().starts_with("break") && each.node.enclosing(Tag::loop) == head.node;
  });
  (*this)[loop] = Statements{evidence.loop} | exits | (code_.guards_of(exits) & in_loop_) |
                  (code_.writers_of({head.reads.begin(), head.reads.end()}) - reads);
}

std::set<std::size_t> Owners::variables_of(const std::vector<std::size_t>& locations) const {
  std::set<std::size_t> variables;
  for (const std::size_t at : locations) {
    // An object may hold the position, the faces and the total together.
    if (at != no_index && !contains(evidence_.locations()[at].name, ".")) {
      variables.insert(evidence_.locations()[at].variable);
    }
  }
  return variables;
}

Statements Owners::seen_to_change(const std::vector<std::size_t>& locations,
                                  bool is_in_loop) const {
  Statements seen;
  for (const Path& path : evidence_.paths) {
    for (const Change& change : path.run().recording.changes) {
      if (change.writer != no_index && (change.writer >= path.turns->starts[0]) == is_in_loop &&
          includes(locations, change.location)) {
        seen.insert(path.run().recording.executions[change.writer].statement);
      }
    }
  }
  return seen;
}

/// Those that were seen to change one of them, and those that assign it. Where a call does the
/// work, the statements inside it.
Statements Owners::writers_of(const std::vector<std::size_t>& locations, bool is_in_loop) const {
  const Statements seen = seen_to_change(locations, is_in_loop);
  const Statements assigning = code_.writers_of(variables_of(locations));
  Statements writers = code_.those_that(seen, does_work) |
                       (is_in_loop ? assigning & in_loop_ : assigning - in_loop_);
  std::set<std::string_view> names;
  for (const std::size_t at : locations) {
    if (at != no_index) names.insert(last_name_of(evidence_.locations()[at]));
  }
  // An array keeps its name when it is handed on, and a method may change its object's fields
  // unseen.
  const bool is_an_array = std::ranges::all_of(locations, [&](std::size_t at) {
    return at != no_index && !evidence_.locations()[at].indices.empty();
  });
  if (is_in_loop && (is_an_array || writers.empty())) {
    writers = writers | code_.those_that(in_loop_, [&](const Statement& each) {
      return does_work(each) && code_.assigns(each, names);
    });
  }
  // A recursive loop is handed its state, and would otherwise be all inside.
  for (const std::size_t each : is_in_loop ? seen : Statements()) {
    const Statements inside = code_.with_insides({each});
    if (each == evidence_.loop) {
      writers = writers | code_.those_that(in_loop_, [&](const Statement& call) {
        return std::ranges::count(call.calls, code_[each].name) != 0;
      });
    } else if (!inside.contains(evidence_.loop) && does_work(code_[each])) {
      const Statements work = code_.those_that(inside - of(search), does_work);
      const Statements assigning_inside = code_.those_that(
          work, [&](const Statement& inner) { return code_.assigns(inner, names); });
      writers = writers | ((assigning_inside - Statements{each}).empty() ? work : assigning_inside);
    }
  }
  return writers;
}

Statements Owners::set_up_of(const std::vector<std::size_t>& locations) const {
  Statements writers = writers_of(locations, false);
  for (const std::size_t at : locations) {
    if (at == no_index) continue;
    const Location& location = evidence_.locations()[at];
    const Variable& variable = evidence_.outline().variables[location.variable];
    writers.insert(evidence_.outline().statement_of[variable.name.index()]);
    // The first value of a field, or of a parameter, is given elsewhere.
    writers = writers | code_.all_that([&](const Statement& each) {
      const bool is_a_field = contains(location.name, ".") && each.kind == Kind::declaration &&
                              code_.mentions(each, {last_name_of(location)});
      return is_a_field || (variable.kind == Variable::Kind::parameter &&
                            std::ranges::count(each.calls, variable.scope[Part::name].text()) != 0);
    });
  }
  writers.erase(no_index);
  const Statements set_up = code_.all_that(does_work) - in_loop_ - of(search);
  return code_.with_sources(writers & set_up,
                            set_up - code_.those_that(set_up, [&](const Statement& each) {
                              return !code_.tables_in(each).empty();
                            }));
}

/// A search is a loop or a recursion, other than that of the moves, that tests the cells of a
/// table.
Statements Owners::searching_code() const {
  const std::set<std::size_t> faces = variables_of(found_.stored_faces);
  Statements core;
  for (const std::size_t root : code_.all_that([](const Statement& each) {
         return each.kind == Kind::loop || each.kind == Kind::function;
       })) {
    const Statements inside = code_.with_insides({root});
    const auto has = [&](const std::function<bool(const Statement&)>& holds) {
      return !code_.those_that(inside, holds).empty();
    };
    const bool repeats = code_[root].kind == Kind::loop || has([&](const Statement& each) {
                           return std::ranges::count(each.calls, code_[root].name) != 0;
                         });
    const bool tests_cells =
        has(is_a_test) && has([&](const Statement& each) {
          return (is_a_test(each) || each.kind == Kind::jump || each.kind == Kind::loop) &&
                 std::ranges::any_of(code_.tables_in(each),
                                     [&](std::size_t table) { return !faces.contains(table); });
        });
    if (repeats && tests_cells && !inside.contains(evidence_.loop) &&
        !has([](const Statement& each) { return each.reads_input; })) {
      core = core | inside;
    }
  }
  return core;
}

void Owners::find_search() {
  if (evidence_.format().has_commands) return;
  const std::set<std::size_t> faces = variables_of(found_.stored_faces);
  const Statements core = searching_code();
  // The function around it is all search, unless that does other steps too.
  const Statements state =
      code_.writers_of(faces) |
      code_.writers_of(variables_of({evidence_.tracking.row, evidence_.tracking.col})) |
      evidence_.comparing;
  Statements whole = core;
  for (const std::size_t each : core) {
    const std::size_t function = code_[each].function;
    if (function == no_index || whole.contains(function)) continue;
    const Statements inside = code_.with_insides({function});
    if (!inside.contains(evidence_.loop) && ((inside - core) & state).empty()) {
      whole = whole | inside;
    }
  }
  // Its marks, its queue and its count may be made or cleared elsewhere.
  std::set<std::size_t> own;
  for (const std::size_t each : core) {
    const Statement& statement = code_[each];
    const bool only_adds = std::ranges::any_of(statement.writes, [&](std::size_t variable) {
      return includes(statement.reads, variable);
    });
    if (statement.overwrites.empty() || only_adds) {
      own.insert(statement.writes.begin(), statement.writes.end());
    }
    for (const Node& call : statement.kind == Kind::plain && statement.writes.empty()
                                ? code_.in_head(statement, Tag::call)
                                : std::vector<Node>()) {
      own.insert(evidence_.outline().root_of(call[Part::object]));
    }
  }
  for (const std::size_t variable :
       variables_of({found_.total, found_.board ? found_.board->location : no_index})) {
    own.erase(variable);
  }
  const Statements elsewhere = code_.writers_of(own) - state;
  const Statements clearing = code_.those_that(
      code_.guards_of(elsewhere), [](const Statement& each) { return each.kind == Kind::loop; });
  (*this)[search] =
      code_.with_sources(whole, tables_) | elsewhere | (clearing - Statements{evidence_.loop});
  (*this)[search] =
      of(search) -
      code_.those_that(code_.writers_of(variables_of({found_.total})), [&](const Statement& each) {
        return !core.contains(evidence_.outline().statement_of[each.node.index()]);
      });
}

void Owners::find_exchange() {
  if (!evidence_.format().has_commands) return;
  const std::set<std::size_t> faces = variables_of(found_.stored_faces);
  const Statements touching = code_.those_that(in_loop_, [&](const Statement& each) {
    return std::ranges::any_of(code_.tables_in(each), [&](std::size_t table) {
      if (!found_.board || table == no_index) return !faces.contains(table);
      const Location& board = evidence_.locations()[found_.board->location];
      return table == board.variable || code_.mentions(each, {last_name_of(board)}) ||
             (evidence_.outline().variables[table].kind == Variable::Kind::parameter &&
              !faces.contains(table));
    });
  });
  const std::set<std::size_t> cells = code_.written_by(touching);
  const Statements tests = code_.those_that(in_loop_, [&](const Statement& each) {
    const bool reads_a_cell = std::ranges::any_of(each.reads, [&](std::size_t variable) {
      return cells.contains(variable) && !faces.contains(variable) &&
             evidence_.outline().variables[variable].kind == Variable::Kind::local;
    });
    // A test for a wall of -1 round the board is an edge test.
    return is_a_test(each) &&
           (reads_a_cell ||
            touching.contains(evidence_.outline().statement_of[each.node.index()])) &&
           !contains(each.head(), "-1");
  });
  (*this)[exchange] =
      code_.with_insides(code_.with_guarded(tests)) | code_.those_that(touching, does_work);
}

void Owners::find_turn() {
  if (evidence_.format().has_commands) return;
  Statements tests = evidence_.comparing;
  if (tests.empty()) {
    tests = code_.those_that(in_loop_ - of(search), [&](const Statement& each) {
      return is_a_test(each) && !code_.tables_in(each).empty();
    });
  }
  const Statements turning =
      (of(turn) - only_at_edges()) | code_.with_insides(code_.with_guarded(tests));
  (*this)[turn] = code_.with_sources(turning | (code_.guards_of(turning) & in_loop_),
                                     working_ - of(search) - of(move) - (of(roll) - tables_)) -
                  rolling_ - moving_;
}

Statements Owners::only_at_edges() const {
  Statements at_edges;
  Statements elsewhere;
  for (const Path& path : evidence_.paths) {
    for (const Move& each : path.moves) {
      const bool may_bounce = !evidence_.format().has_commands && each.way() &&
                              !path.board().contains(neighbour(each.from, opposite(*each.way())));
      if (!each.set_out || each.is_cut ||
          (!each.meets_an_edge && (may_bounce || each.way() != each.set_out))) {
        continue;
      }
      Statements& ran = each.meets_an_edge ? at_edges : elsewhere;
      ran.merge(run_in(path.run(), each.begin, each.end));
    }
  }
  return (at_edges & in_loop_) - elsewhere - of(search);
}

void Owners::find_edge() {
  std::set<std::string_view> places;
  for (const std::size_t at : {evidence_.tracking.row, evidence_.tracking.col}) {
    if (at != no_index) places.insert(last_name_of(evidence_.locations()[at]));
  }
  for (const std::size_t variable : code_.written_by(
           code_.those_that(working_ - of(search) - of(score) - of(turn),
                            [&](const Statement& each) { return code_.mentions(each, places); }))) {
    places.insert(evidence_.outline().variables[variable].name.text());
  }
  const Statements bouncing = only_at_edges();
  const Statements others =
      of(search) | of(exchange) | (code_.with_insides(code_.with_guarded(evidence_.comparing)));
  const Statements tests = code_.those_that((in_loop_ - others), [&](const Statement& each) {
    const bool calls_a_test =
        !code_
             .those_that(code_.with_insides({evidence_.outline().statement_of[each.node.index()]}),
                         [&](const Statement& inner) { return code_.mentions(inner, places); })
             .empty();
    return is_a_test(each) && calls_a_test;
  }) | code_.those_that(code_.guards_of(bouncing) & in_loop_, [&](const Statement& each) {
    return std::ranges::any_of(bouncing, [&](std::size_t inner) {
      return code_[inner].guard == evidence_.outline().statement_of[each.node.index()];
    });
  });
  // What a test guards may be the usual move, or else a bounce that never got to run.
  Statements ever_run;
  for (const TracedRun& run : evidence_.traces->runs) {
    ever_run.merge(run_in(run, 0, run.recording.executions.size()));
  }
  // A test that reads no variable, and keeps the heading from changing, was meant for an edge.
  Statements stuck;
  for (const std::size_t each : code_.those_that((of(turn) & in_loop_) - ever_run, does_work)) {
    stuck.insert(code_[each].guard);
  }
  stuck = code_.those_that((stuck & ever_run) - evidence_.comparing, [&](const Statement& each) {
    return is_a_test(each) && each.reads.empty();
  });
  (*this)[edge] = stuck |
                  code_.with_sources(code_.with_insides(tests), working_ - of(move) - of(search)) |
                  bouncing | (code_.with_guarded(tests) - ever_run);
  (*this)[turn] = of(turn) - (bouncing - tables_) - (tests - evidence_.comparing);
}

std::optional<RuleStep> Owners::step_of(std::size_t statement) const {
  for (const RuleStep step :
       {search, exchange, move, edge, roll, turn, score, output, loop, reading, start}) {
    if (of(step).contains(statement)) return step;
  }
  return std::nullopt;
}

Statements Owners::behind_the_start(const Fault& fault) const {
  if (fault.aspect == Aspect::die) {
    return set_up_of(found_.stored_faces) |
           code_.those_that(code_.all_that(does_work) - in_loop_, [&](const Statement& each) {
             const Statements inside =
                 code_.with_insides({evidence_.outline().statement_of[each.node.index()]});
             return !inside.contains(evidence_.loop) && !(inside & rolling_).empty();
           });
  }
  if (fault.aspect == Aspect::score) return set_up_of({found_.total});
  if (fault.aspect == Aspect::position) {
    return set_up_of({evidence_.tracking.row, evidence_.tracking.col});
  }
  return set_up_of(found_.headings) | (of(move) & tables_);
}

Statements Owners::behind_the_search(const Fault& fault) const {
  const Statements all =
      code_.those_that(of(search).empty() ? of(score) : of(search),
                       [](const Statement& each) { return each.kind != Kind::function; });
  const Statements marking =
      code_.writers_of(variables_of({found_.marks ? found_.marks->location : no_index})) & all;
  if (fault.mistake == "visited-not-reset" && !marking.empty()) {
    return marking | (code_.guards_of(marking) & all);
  }
  // What only names the next cell is seldom at fault.
  return code_.those_that(all, [&](const Statement& each) {
    const bool counts = std::ranges::any_of(each.writes, [&](std::size_t variable) {
      return variables_of({found_.count}).contains(variable);
    });
    return each.kind != Kind::plain || each.overwrites.empty() || counts ||
           !code_.in_head(each, Tag::items).empty();
  }) | marking;
}

Statements Owners::behind_the_crash(const Fault& fault) const {
  // A bad index is made before the line that uses it.
  const bool is_elsewhere =
      (fault.statements & of(fault.step)).empty() || fault.step == search || fault.step == edge;
  if (!is_elsewhere || fault.step == reading) return fault.statements;
  if (fault.step == turn) return fault.statements | code_.those_that(of(turn), does_work);
  return fault.statements | code_.those_that(of(fault.step), [&](const Statement& each) {
    return each.kind == Kind::condition || each.kind == Kind::jump ||
           each.kind == Kind::declaration || !code_.tables_in(each).empty() ||
           !code_.in_head(each, Tag::items).empty();
  });
}

Statements Owners::behind_one_way(const Fault& fault, const Statements& ran) const {
  Statements in_right_moves;
  for (const Path& each : evidence_.paths) {
    for (const Move& passed : each.moves) {
      if (evidence_.passes.contains(fault.step) &&
          std::ranges::count(evidence_.passes.at(fault.step), &passed) != 0) {
        in_right_moves.merge(run_in(each.run(), passed.begin, passed.end));
      }
    }
  }
  const Statements tables = of(fault.step) & tables_;
  const Statements found = of(fault.step) & ran;

  // What runs only in the wrong moves is the code for that one direction, whatever it sets.
  const Statements others =
      of(search) | of(turn) | of(output) |
      (fault.step == roll ? of(move) - of(roll) - of(exchange) : of(roll) | of(exchange));
  Statements own =
      in_right_moves.empty()
          ? Statements()
          : code_.those_that((ran & in_loop_) - in_right_moves - others - only_at_edges(),
                             does_work);
  if (own.empty()) own = code_.those_that(found, does_work) | tables;
  Statements tests;
  for (const std::size_t each : own) tests.insert(code_[each].guard);
  if (fault.step == move) return own | tables;

  return own.size() <= 1 && (tests & of(roll)).empty()
             ? found | own
             : own | code_.those_that(tests & in_loop_, is_a_test);
}

Statements Owners::behind(const Fault& fault) const {
  if (fault.is_a_crash) return behind_the_crash(fault) - Statements{no_index};
  if (!fault.statements.empty()) return fault.statements;
  if (fault.step == start) return behind_the_start(fault);
  if (fault.step == search) return behind_the_search(fault);
  const auto path =
      std::ranges::find(evidence_.paths, fault.run, [](const Path& each) { return &each.run(); });
  if (fault.step == output) {
    return of(output) - (code_.all_that([](const Statement& each) { return each.prints; }) -
                         evidence_.answering);
  }
  if (path == evidence_.paths.end() || fault.move == 0 || fault.step == loop) return of(fault.step);

  const Move& first = path->moves.at(fault.move - 1);
  const Move& last = fault.aspect == Aspect::heading && fault.move < path->moves.size()
                         ? path->moves[fault.move]
                         : first;
  const Statements ran = run_in(*fault.run, first.begin, first.end);

  const Statements tables = of(fault.step) & tables_;
  Statements found = of(fault.step) & ran;
  if (fault.step == roll || fault.step == move) return behind_one_way(fault, ran);

  if (fault.step == turn) {
    if ((found & evidence_.comparing).empty()) {
      found = of(turn) & run_in(*fault.run, last.begin, last.end);
    }
    return found.empty() ? of(turn) : found | tables;
  }
  return fault.step == edge ? behind_the_edge(fault, ran) : found;
}

Statements Owners::behind_the_edge(const Fault& fault, const Statements& ran) const {
  Statements found = of(edge) & ran;
  const auto calling = [&](const Statements& callees) {
    return code_.those_that(ran, [&](const Statement& each) {
      return does_work(each) &&
             !(code_.with_insides({evidence_.outline().statement_of[each.node.index()]}) & callees)
                  .empty();
    });
  };
  if (fault.aspect == Aspect::die) {
    found = found | ((calling(rolling_) - rolling_).empty() ? rolling_ & ran
                                                            : calling(rolling_) - rolling_);
  }
  if (fault.aspect == Aspect::cell) found = found | (of(exchange) & ran);
  if (fault.aspect == Aspect::output) found = found | (of(output) & ran);
  if (fault.mistake == "no-turn-after-bounce") found = found | evidence_.comparing;
  // With no test at all, it is missing beside the step.
  return found.empty() ||
                 (fault.aspect == Aspect::position && code_.those_that(found, is_a_test).empty())
             ? found | (of(move) & ran)
             : found;
}

}  // namespace dicegrid
