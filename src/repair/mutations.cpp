#include "repair/mutations.hpp"

#include <map>

#include "source/uses.hpp"

namespace dicegrid {
namespace {

bool runs(const Node& node) {
  return node.is(Tag::statement) || node.is(Tag::jump) || node.is(Tag::loop) ||
         node.is(Tag::branch) || node.is(Tag::choice) || node.is(Tag::block);
}

std::vector<std::string> types_in(const Outline& outline) {
  std::vector<std::string> types;
  for (const Variable& variable : outline.variables) {
    const std::size_t end = std::min(variable.type.find('['), variable.type.size());
    const bool is_integer =
        is_one_of(variable.type.substr(0, end), {"", "long", "long long", "ll", "short"});
    types.push_back(is_integer ? "int" + variable.type.substr(end) : variable.type);
  }
  for (const Node& name : outline.tree.root().find_all(Tag::name)) {
    const std::size_t variable = outline.variable_of[name.index()];
    if (variable == no_index) continue;
    if (types[variable] == "auto" && name.parent().is(Tag::loop) &&
        name.parent()[Part::right] == name) {
      types[variable] = "auto[]";
    }
    if (!outline.variables[variable].type.empty()) continue;
    std::string type = "int";
    Node whole = name;
    for (; whole.parent().is(Tag::subscript) && whole.parent()[Part::object] == whole;
         whole = whole.parent()) {
      type += "[]";
    }
    const bool has_members = name.parent().is(Tag::member) ||
                             (name.parent().is(Tag::call) && name.parent()[Part::name] == name);
    if (type == "int" && has_members) type = "int.";
    if (type.size() > types[variable].size()) types[variable] = type;
  }
  return types;
}

/// A large table has thousands of mutants, which would use up the search before any other's turn.
void put_off_crowds(const Outline& outline, std::vector<Mutant>& mutants) {
  constexpr int crowd = 300;
  const auto statement_of = [&](const Mutant& mutant) {
    return outline.statement_of[mutant.edits[0].node.index()];
  };
  std::map<std::size_t, int> counts;
  for (const Mutant& mutant : mutants) ++counts[statement_of(mutant)];
  counts[no_index] = 0;
  for (Mutant& mutant : mutants) mutant.cost += std::min(counts[statement_of(mutant)] / crowd, 6);
}

}  // namespace

std::vector<Mutant> mutants_of(const Outline& outline, const Checklist& checklist) {
  const std::vector<std::pair<std::string_view, void (*)(Mutations&)>> kinds{
      {"prints", edit_prints}, {"slips", edit_slips},         {"removals", edit_removals},
      {"tables", edit_tables}, {"operators", edit_operators}, {"branches", edit_branches},
      {"moves", edit_moves},   {"numbers", edit_numbers},     {"exchanges", edit_exchanges},
      {"names", edit_names},   {"calls", edit_calls},         {"missing", edit_missing},
      {"resets", edit_resets}, {"rolls", edit_rolls},         {"points", edit_points},
      {"steps", edit_steps},   {"parallels", edit_parallels}};
  Mutations mutations(outline, checklist);
  for (const auto& [kind, edit] : kinds) {
    const std::size_t known = mutations.mutants.size();
    mutations.because({});
    edit(mutations);
    for (Mutant& mutant : std::span(mutations.mutants).subspan(known)) {
      if (mutant.kind.empty()) mutant.kind = kind;
      mutant.is_a_slip |= kind == "slips";
    }
  }
  std::erase_if(mutations.mutants, [](const Mutant& mutant) { return mutant.edits.empty(); });
  put_off_crowds(outline, mutations.mutants);
  return std::move(mutations.mutants);
}

Mutations::Mutations(const Outline& program, const Checklist& steps)
    : outline(program),
      tree(program.tree),
      dialect(program.tree.grammar().dialect),
      checklist(steps),
      watched(steps.watched),
      types_(types_in(program)),
      partners_(program.variables.size(), std::vector<bool>(program.variables.size())) {
  for (const Node& list : tree.root().find_all(Tag::list)) {
    std::vector<Node> statements = statements_in(list);
    const bool is_code = list.enclosing(Tag::function) || tree.root().is(Tag::list);
    if (is_code && !statements.empty() && !list.parent().is(Tag::choice)) {
      lists_.push_back(std::move(statements));
    }
  }
  Uses written_before;
  for (const Statement& each : outline.statements) {
    Uses together = each.reads;
    together.insert(together.end(), each.writes.begin(), each.writes.end());
    for (const std::size_t first : together) {
      for (const std::size_t second : together) partners_[first][second] = true;
    }
    for (const std::size_t first : each.writes) {
      for (const std::size_t second : written_before) {
        partners_[first][second] = partners_[second][first] = true;
      }
    }
    written_before = each.writes;
  }
}

Mutant& Mutations::add(int cost, std::vector<Edit> edits) {
  std::erase_if(edits, [&](const Edit& edit) {
    return edit.kind == Edit::Kind::replace && !edit.last && edit.text == edit.node.text();
  });
  Mutant& mutant = mutants.emplace_back(Mutant{std::move(edits), cost});
  mutant.why = why_;
  if (mutant.edits.size() == 1) {
    const Edit& edit = mutant.edits[0];
    const bool is_in_place = edit.kind == Edit::Kind::replace && !edit.text.empty();
    mutant.family = std::string(is_in_place ? edit.node.text() : "") + '\n' + edit.text;
  }
  return mutant;
}

void Mutations::add_step(RuleStep step, std::vector<Edit> edits, Text why) {
  // A smaller edit that does as well is the better lesson.
  Mutant& mutant = add(5, std::move(edits));
  mutant.family.clear();
  mutant.step = step;
  mutant.why = std::move(why);
}

std::vector<Node> Mutations::all(Tag tag) const {
  std::vector<Node> found = tree.root().find_all(tag);
  std::erase_if(found, [&](const Node& node) {
    const std::size_t owner = outline.statement_of[node.index()];
    if (owner == no_index) return true;
    // The rest of a declaration, such as an array's size, is fixed when it is built.
    const Node whole = outline.statements[owner].node;
    const bool is_a_value =
        node.is(Tag::value) || whole.holds(node.enclosing(Tag::value)) || node.is(Tag::items);
    return (whole.is(Tag::declares) || whole.is(Tag::inert)) && !is_a_value && !declares(node);
  });
  return found;
}

std::vector<Node> Mutations::in_head(const Statement& statement, Tag tag) const {
  std::vector<Node> found = statement.node.find_all(tag);
  std::erase_if(found, [&](const Node& node) {
    return outline.statement_of[node.index()] != outline.statement_of[statement.node.index()];
  });
  return found;
}

std::vector<Node> Mutations::statements_in(const Node& body) {
  std::vector<Node> statements = body.is(Tag::list) ? body.children() : std::vector{body};
  std::erase_if(statements, [](const Node& node) { return !runs(node) || node.has_error(); });
  return statements;
}

std::pair<Node, Node> Mutations::else_of(const Node& branch) {
  Node other = branch[Part::alternative];
  // Python's alternatives all belong to the first `if`.
  if (const Node first = branch.parent();
      !other && first.is(Tag::branch) && first[Part::consequence] != branch) {
    const std::vector<Node> all = first.children();
    const auto next = std::ranges::find(all, branch) + 1;
    if (next != all.end()) other = *next;
  }
  if (!other) return {};
  const std::vector<Node> words = branch.parent().find_all(Tag::otherwise);
  const bool holds_its_word = std::ranges::count(words, other.start(), &Node::start) != 0;
  const Node word = *std::prev(std::ranges::upper_bound(words, other.start(), {}, &Node::start));
  return {word, holds_its_word && !other.is(Tag::branch) ? other.children().back() : other};
}

std::vector<Node> Mutations::bodies_of(const Node& statement) {
  if (statement.is(Tag::loop)) return {statement[Part::body]};
  std::vector<Node> bodies;
  Node rest = statement;
  for (; rest.is(Tag::branch); rest = else_of(rest).second) {
    bodies.push_back(rest[Part::consequence]);
  }
  if (rest && rest != statement) bodies.push_back(rest);
  return bodies;
}

std::string Mutations::unindented(std::string_view code, const Node& first) const {
  return replaced(code, '\n' + std::string(tree.indent_of(first)), "\n");
}

std::string Mutations::unwrapped(const Node& body) const {
  if (!body.is(Tag::block) || dialect.indents) return text_of(body);
  const std::string_view inside = trimmed(body.text().substr(1, body.text().size() - 2));
  return body.child(0) ? unindented(inside, body.child(0)) : "";
}

std::string Mutations::unused_name(const std::string& name) const {
  std::string unused = name;
  for (int number = 2; std::ranges::any_of(
           outline.variables, [&](const Variable& each) { return each.name.text() == unused; });
       ++number) {
    unused = name + std::to_string(number);
  }
  return unused;
}

std::string Mutations::statement(const std::string& expression) const {
  return dialect.indents ? expression : expression + ';';
}

std::string Mutations::guarded(const std::string& head, const std::string& body) const {
  if (!dialect.indents) return head + ' ' + body;
  return head + ":\n" + indent_step() + body;
}

std::string Mutations::indent_step() const {
  for (const Node& block : tree.root().find_all(Tag::block)) {
    const std::string_view step = block.child(0) ? tree.indent_of(block.child(0)) : "";
    const std::size_t outer = tree.indent_of(block.parent()).size();
    if (step.size() > outer) return std::string(step.substr(outer));
  }
  return "    ";
}

std::string Mutations::if_head(std::string_view word, const std::string& test) const {
  return std::string(word) + (dialect.indents ? ' ' + test : " (" + test + ')');
}

std::optional<Edit> Mutations::removal_of(Node statement) const {
  for (;;) {
    const Node list = statement.parent().is(Tag::list) ? statement.parent() : Node();
    if (list && (list.children().size() > 1 || !list.is(Tag::block))) return Edit{statement, ""};
    const Node body = list ? list : statement;
    const Node branch = body.enclosing(Tag::branch);
    if (const auto [word, other] = else_of(branch); other == body) {
      return Edit{word, "", Edit::Kind::replace, body};
    }
    statement = body.parent();
    const bool is_all_of_a_branch = statement.is(Tag::branch) &&
                                    statement[Part::consequence] == body &&
                                    !else_of(statement).first;
    if (!statement.is(Tag::loop) && !is_all_of_a_branch) return std::nullopt;
    // The last elif of a chain is no statement of a list.
    if (dialect.indents && !statement.parent().is(Tag::list)) return Edit{statement, ""};
  }
}

bool Mutations::declares(const Node& name) const {
  const std::size_t variable = variable_at(name);
  if (variable == no_index || outline.variables[variable].name != name) return false;
  const Statement& owner = outline.statements[outline.statement_of[name.index()]];
  return owner.kind == Statement::Kind::loop || !is_target(name, owner);
}

bool Mutations::is_passed_by_reference(const Node& argument) const {
  const Node call = argument.parent().parent();
  const std::vector<Node> arguments = call[Part::arguments].children();
  const auto place =
      static_cast<std::size_t>(std::ranges::find(arguments, argument) - arguments.begin());
  return place < arguments.size() &&
         std::ranges::any_of(outline.variables, [&](const Variable& each) {
           return each.is_reference && each.scope[Part::name].text() == call[Part::name].text() &&
                  each.scope[Part::parameters].child(place).holds(each.name);
         });
}

bool Mutations::is_an_array(const Node& access) const {
  std::string dimensions = "[]";
  Node root = access;
  for (; root.is(Tag::subscript); root = root[Part::object]) dimensions += "[]";
  return root && variable_at(root) != no_index &&
         outline.variables[variable_at(root)].type.ends_with(dimensions);
}

bool Mutations::are_partners(std::size_t first, std::size_t second) const {
  return first != second && partners_[first][second] && types_[first] == types_[second];
}

bool Mutations::can_use(std::size_t variable, const Node& place, bool to_assign) const {
  const Variable& wanted = outline.variables[variable];
  if (!wanted.is_in_scope(place.start()) || (to_assign && wanted.is_constant)) return false;
  // It has no value yet in its own first value.
  if (wanted.name.parent()[Part::value].holds(place) && !wanted.name.parent().is(Tag::loop)) {
    return false;
  }
  if (wanted.scope.is(Tag::loop) && wanted.scope[Part::right].holds(place)) return false;
  const Node function = place.enclosing(Tag::function);
  if (wanted.kind == Variable::Kind::instance_field && function.is(Tag::ownerless)) return false;
  for (const Variable& other : outline.variables) {
    if (other.name.text() == wanted.name.text() && other.scope.index() > wanted.scope.index() &&
        other.is_in_scope(place.start())) {
      return false;
    }
  }
  if (!to_assign || !dialect.indents || !function || wanted.scope == function) return true;
  // In Python an assignment would make a new variable, unless the function already assigns this
  // one.
  return std::ranges::any_of(outline.statements, [&](const Statement& each) {
    return each.node.enclosing(Tag::function) == function && includes(each.overwrites, variable);
  });
}

bool Mutations::can_move(const Node& code, const Node& place) const {
  return std::ranges::all_of(code.find_all(Tag::name), [&](const Node& name) {
    const std::size_t variable = variable_at(name);
    if (variable == no_index) return true;
    const Variable& own = outline.variables[variable];
    if (code.holds(own.name) && code.holds(own.scope)) {
      return dialect.can_shadow ||
             std::ranges::none_of(outline.variables, [&](const Variable& other) {
               return other.name.text() == name.text() && other.scope.enclosing(Tag::function) &&
                      other.is_in_scope(place.start()) && !code.holds(other.name) &&
                      !place.holds(other.name);
             });
    }
    const std::size_t owner = outline.statement_of[name.index()];
    return can_use(variable, place,
                   owner != no_index && includes(outline.statements[owner].overwrites, variable));
  });
}

}  // namespace dicegrid
