// Changes an operator or a keyword, moves a bound by one, and keeps a remainder positive.
// For example, `ny > m` becomes `ny >= m`.
#include <map>

#include "repair/mutations.hpp"

namespace dicegrid {
namespace {

/// The likeliest first.
const std::map<std::string_view, std::vector<std::string_view>> mistaken_for{
    {"<", {"<=", ">", ">=", "!="}},
    {"<=", {"<", ">=", ">"}},
    {">", {">=", "<", "<=", "!="}},
    {">=", {">", "<=", "<"}},
    {"==", {"!=", ">=", "<="}},
    {"!=", {"==", ">", "<"}},
    {"===", {"!==", "=="}},
    {"!==", {"===", "!="}},
    {"is", {"=="}},
    {"+", {"-", "*"}},
    {"-", {"+"}},
    {"*", {"+"}},
    {"/", {"%"}},
    {"%", {"/"}},
    {"+=", {"-=", "="}},
    {"-=", {"+=", "="}},
    {"*=", {"+="}},
    {"=", {"+="}},
    {"++", {"--"}},
    {"--", {"++"}},
    {"&&", {"||"}},
    {"||", {"&&"}},
    {"and", {"or"}},
    {"or", {"and"}},
    {"true", {"false"}},
    {"false", {"true"}},
    {"True", {"False"}},
    {"False", {"True"}},
    {"in", {"not in"}},
    {"not in", {"in"}},
    {"break", {"continue"}},
    {"continue", {"break"}},
    {"!", {" "}}};

/// Whether the other sign would still build there.
bool fits(const Mutations& mutations, const Node& sign, std::string_view other) {
  const Node whole = sign.parent();
  if (other == "continue") return static_cast<bool>(whole.enclosing(Tag::loop));
  if (sign.text() == "=") {
    const std::size_t target = mutations.outline.root_of(whole[Part::left]);
    if (target == no_index || !whole.parent().is(Tag::statement) ||
        whole[Part::right].is(Tag::assignment)) {
      return false;
    }
    std::string type = "int";
    for (Node part = whole[Part::left]; part.is(Tag::subscript); part = part[Part::object]) {
      type += "[]";
    }
    return mutations.type_of(target) == type;
  }
  const bool needs_numbers =
      whole.is(Tag::operation) && !is_one_of(other, {"==", "!=", "&&", "||"});
  return !needs_numbers || std::ranges::none_of(whole.children(), [&](const Node& operand) {
    return operand.is(Tag::string) || (other == "*" && mutations.is_an_array(operand)) ||
           is_one_of(operand.text(), {"true", "false", "null"});
  });
}

/// "--k" for "k--" matters only where its value is used.
void put_on_the_other_side(Mutations& mutations, const Node& sign) {
  const Node whole = sign.parent();
  if (whole.parent().is(Tag::statement)) return;
  const std::string operand = mutations.text_of(whole.child(0));
  const std::string step(sign.text());
  mutations.replace(2, whole, sign.start() == whole.start() ? operand + step : step + operand);
}

void change_signs(Mutations& mutations) {
  for (const Node& sign : mutations.all(Tag::sign)) {
    const Node whole = sign.parent();
    if (sign.text() == "not") mutations.replace(3, whole, mutations.text_of(whole.child(0)));
    // A comparison that stands alone was meant to assign, and the other way round.
    if (is_one_of(sign.text(), {"==", "==="}) && whole.parent().is(Tag::statement)) {
      if (mutations.outline.root_of(whole.child(0)) != no_index) mutations.replace(1, sign, "=");
      continue;
    }
    if (is_one_of(sign.text(), {"++", "--"})) put_on_the_other_side(mutations, sign);
    if (sign.text() == "=" && whole.is(Tag::value)) mutations.replace(1, sign, "==");
    if (sign.text() == "/" && mutations.dialect.indents) mutations.replace(2, sign, "//");
    const auto others = mistaken_for.find(sign.text());
    int cost = 2;
    for (std::size_t at = 0; others != mistaken_for.end() && at < others->second.size();
         ++at, cost = 4) {
      if (fits(mutations, sign, others->second[at])) {
        mutations.replace(cost, sign, std::string(others->second[at]));
      }
    }
  }
}

/// `(d - 1) % 4` is -1 for a `d` of 0, except in Python.
void keep_remainders_positive(Mutations& mutations) {
  for (const Node& remainder : mutations.all(Tag::operation)) {
    const Node inner = remainder.child(0).child(0);
    if (remainder[Part::operator_].text() != "%" || inner[Part::operator_].text() != "-") continue;
    const std::string modulus(remainder.child(1).text());
    if (modulus == "4" && is_one_of(inner.child(1).text(), {"1", "2", "3"})) {
      mutations
          .add(1, {{inner[Part::operator_], "+"},
                   {inner.child(1), std::to_string('4' - inner.child(1).text()[0])}})
          .repeats("remainder", Mutant::Reach::function);
    } else {
      mutations.add(1, {{inner, mutations.text_of(inner) + " + " + modulus}})
          .repeats("remainder", Mutant::Reach::function);
    }
  }
  for (const Node& sum : mutations.all(Tag::operation)) {
    const bool is_a_turn =
        sum.parent().is(Tag::assignment) && sum.parent()[Part::left].text() == sum.child(0).text();
    if (is_a_turn && is_one_of(sum[Part::operator_].text(), {"+", "-"}) &&
        sum.child(1).is(Tag::number)) {
      const bool goes_down = sum[Part::operator_].text() == "-";
      mutations.add(3, {{sum, '(' + mutations.text_of(sum) + (goes_down ? " + 4) % 4" : ") % 4")}})
          .family = "wrap";
    }
  }
}

/// An index, a bound or an argument that counts from the wrong end of 0 and 1.
void move_by_one(Mutations& mutations) {
  for (const Node& name : mutations.all(Tag::name)) {
    const std::size_t variable = mutations.variable_at(name);
    const Node parent = name.parent();
    if (variable == no_index || mutations.type_of(variable) != "int" || name.is(Tag::written) ||
        name.is(Tag::updated)) {
      continue;
    }
    const bool is_index = name.enclosing(Tag::subscript)[Part::index] == name;
    const bool is_bound =
        is_one_of(parent[Part::operator_].text(), {"<", "<=", ">", ">=", "==", "!="}) &&
        parent.children().back() == name;
    const bool is_an_argument = name.is(Tag::lent) && !parent.is(Tag::pattern) &&
                                !mutations.is_passed_by_reference(name) &&
                                !is_one_of(parent.parent()[Part::name].text(), {"swap", "tie"});
    if (!is_index && !is_bound && !is_an_argument) continue;
    for (const char* step : {" - 1", " + 1"}) {
      mutations.replace(5, name, std::string(name.text()) + step);
    }
    // A queue in an array moves its ends on as it uses them.
    const std::size_t array =
        is_index ? mutations.outline.root_of(name.enclosing(Tag::subscript)) : no_index;
    if (array != no_index && mutations.type_of(array) == "int[]" && !mutations.dialect.indents &&
        mutations.can_use(variable, name, true)) {
      mutations.replace(5, name, std::string(name.text()) + "++");
    }
  }
}

}  // namespace

void edit_operators(Mutations& mutations) {
  change_signs(mutations);
  keep_remainders_positive(mutations);
  move_by_one(mutations);
}

}  // namespace dicegrid
