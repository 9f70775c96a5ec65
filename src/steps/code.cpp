#include "steps/code.hpp"

#include "source/uses.hpp"

namespace dicegrid {

Statements Code::all_that(const std::function<bool(const Statement&)>& holds) const {
  Statements found;
  for (std::size_t at = 0; at < outline_.statements.size(); ++at) {
    if (holds((*this)[at])) found.insert(at);
  }
  return found;
}

Statements Code::those_that(const Statements& statements,
                            const std::function<bool(const Statement&)>& holds) const {
  Statements found = statements;
  std::erase_if(found, [&](std::size_t each) { return !holds((*this)[each]); });
  return found;
}

Statements Code::with_insides(Statements statements) const {
  std::vector pending(statements.begin(), statements.end());
  while (!pending.empty()) {
    const Statement& outer = (*this)[pending.back()];
    pending.pop_back();
    for (const std::size_t inner : all_that([&](const Statement& each) {
           return outer.node.holds(each.node) ||
                  (!each.name.empty() && std::ranges::count(outer.calls, each.name) != 0);
         })) {
      if (statements.insert(inner).second) pending.push_back(inner);
    }
  }
  return statements;
}

Statements Code::with_guarded(Statements statements) const {
  // A guard always comes before what it guards.
  for (std::size_t at = 0; at < outline_.statements.size(); ++at) {
    if (statements.contains((*this)[at].guard)) statements.insert(at);
  }
  return statements;
}

Statements Code::guards_of(const Statements& statements) const {
  Statements guards;
  for (const std::size_t each : statements) {
    for (std::size_t at = (*this)[each].guard; at != no_index; at = (*this)[at].guard) {
      guards.insert(at);
    }
  }
  return guards;
}

Statements Code::with_sources(Statements statements, const Statements& sources) const {
  std::vector pending(statements.begin(), statements.end());
  while (!pending.empty()) {
    const Statement& reader = (*this)[pending.back()];
    pending.pop_back();
    for (const std::size_t source : sources) {
      const Statement& writer = (*this)[source];
      const bool feeds_it = std::ranges::any_of(writer.writes,
                                                [&](std::size_t variable) {
                                                  return includes(reader.reads, variable);
                                                }) ||
                            (writer.kind == Statement::Kind::jump && writer.function != no_index &&
                             std::ranges::count(reader.calls, (*this)[writer.function].name) != 0);
      if (feeds_it && statements.insert(source).second) pending.push_back(source);
    }
  }
  return statements;
}

Statements Code::writers_of(const std::set<std::size_t>& variables) const {
  return all_that([&](const Statement& each) {
    // What is lent to a function of the program's own is changed in there.
    const bool calls_its_own = std::ranges::any_of(each.calls, [&](std::string_view name) {
      return std::ranges::count(outline_.statements, name, &Statement::name) != 0;
    });
    const bool may_set = each.kind == Statement::Kind::plain && !each.prints && !calls_its_own &&
                         each.writes.empty();
    return each.kind != Statement::Kind::function &&
           std::ranges::any_of(may_set ? each.may_change : each.writes,
                               [&](std::size_t variable) { return variables.contains(variable); });
  });
}

std::set<std::size_t> Code::written_by(const Statements& statements) const {
  std::set<std::size_t> variables;
  for (const std::size_t each : statements) {
    variables.insert((*this)[each].writes.begin(), (*this)[each].writes.end());
  }
  return variables;
}

std::vector<Node> Code::in_head(const Statement& statement, Tag tag) const {
  std::vector<Node> found = statement.node.find_all(tag);
  std::erase_if(found, [&](const Node& node) {
    return outline_.statement_of[node.index()] != outline_.statement_of[statement.node.index()];
  });
  return found;
}

std::set<std::size_t> Code::tables_in(const Statement& statement) const {
  std::set<std::size_t> tables;
  for (const Node& subscript : in_head(statement, Tag::subscript)) {
    const Node row = subscript[Part::object];
    if (row.is(Tag::subscript) && !subscript[Part::index].is(Tag::number) &&
        !row[Part::index].is(Tag::number)) {
      tables.insert(outline_.root_of(subscript));
    }
  }
  return tables;
}

bool Code::assigns(const Statement& statement, const std::set<std::string_view>& names) const {
  return std::ranges::any_of(in_head(statement, Tag::name), [&](const Node& name) {
    const Node access = access_from(name);
    // A method whose result is not used is called to change its object, as in `ring.rotate(1)`.
    const Node call = name.enclosing(Tag::call);
    const bool is_changed_by_a_method =
        call && call[Part::object] == name && call.parent().is(Tag::statement);
    return names.contains(name.text()) &&
           (access.is(Tag::updated) || is_target(access, statement) || is_changed_by_a_method);
  });
}

bool Code::mentions(const Statement& statement, const std::set<std::string_view>& names) const {
  return std::ranges::any_of(in_head(statement, Tag::name),
                             [&](const Node& name) { return names.contains(name.text()); });
}

}  // namespace dicegrid
