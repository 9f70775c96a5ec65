#include "repair/schemata.hpp"

#include <fmt/format.h>

#include <charconv>

#include "source/diff.hpp"
#include "source/grammar.hpp"

namespace dicegrid {
namespace {

using Kind = Edit::Kind;

// What it takes to choose a variant, in bytes.
constexpr std::size_t cost_of_a_test = 30;

bool joins_tests(const Node& node, const Dialect& dialect) {
  return is_one_of(node[Part::operator_].text(), {dialect.conjunction, dialect.disjunction});
}

/// An index, one test of several, or one assignment of several. Choosing there saves writing the
/// whole statement out for each variant, which matters where the copy is compiled.
bool is_a_small_site(const Node& node, const Dialect& dialect) {
  const Node parent = node.parent();
  if (!dialect.is_compiled) return false;
  if (node.is(Tag::assignment)) {
    return !parent.is(Tag::statement) && !parent.is(Tag::loop) && !parent.is(Tag::function);
  }
  const bool is_a_test =
      node.is(Tag::operation) && joins_tests(parent, dialect) && !joins_tests(node, dialect);
  return is_a_test || node.enclosing(Tag::subscript)[Part::index] == node;
}

}  // namespace

/// In Python, one variant that assigns a global would hide it from the whole function.
Schemata::Schemata(const Outline& outline) : outline_(outline) {
  if (!outline.tree.grammar().dialect.indents) return;
  for (const Node& function : outline.tree.root().find_all(Tag::function)) {
    const Node first = function[Part::body].child(0);
    std::set<std::string_view> globals;
    for (const Node& name : function[Part::body].find_all(Tag::name)) {
      const std::size_t variable = outline.variable_of[name.index()];
      const bool is_its_own = name.enclosing(Tag::function) == function;
      if (is_its_own && variable != no_index &&
          outline.variables[variable].kind == Variable::Kind::global) {
        globals.insert(name.text());
      }
    }
    if (globals.empty() || !outline.tree.starts_its_line(first)) continue;
    preambles_[first.index()] =
        fmt::format("global {}\n{}", fmt::join(globals, ", "), outline.tree.indent_of(first));
    sites_.try_emplace(first.index());
  }
}

bool Schemata::is_expression(const Node& node) const {
  return node.is(Tag::value) || node.is(Tag::constant) ||
         is_a_small_site(node, outline_.tree.grammar().dialect);
}

bool Schemata::is_site(const Node& node) const {
  const SyntaxTree& tree = outline_.tree;
  if (node.is(Tag::fixed) || node.enclosing(Tag::fixed) || node.enclosing(Tag::constant)) {
    return false;
  }
  if (is_expression(node)) return true;
  const bool is_code = node.is(Tag::statement) || node.is(Tag::jump) || node.is(Tag::loop) ||
                       node.is(Tag::branch) || node.is(Tag::choice);
  if (node == tree.root()) return node.is(Tag::list) && !tree.grammar().dialect.indents;
  if (tree.grammar().dialect.indents) {
    // A block on the line of its `if` can only be moved off that line as a whole.
    if (node.is(Tag::block)) return !tree.starts_its_line(node);
    return (is_code || node.is(Tag::function) || is_an_import(node)) &&
           node.parent().is(Tag::list) && tree.starts_its_line(node.parent());
  }
  if (!node.enclosing(Tag::function) && !tree.root().is(Tag::list)) return false;
  if (node.is(Tag::block)) return !node.parent().is(Tag::choice) && !node.child(0).is(Tag::fixed);
  // The parts of a for loop's head belong to the loop.
  const std::size_t owner = outline_.statement_of[node.index()];
  const bool stands_alone = owner == no_index || outline_.statements[owner].node == node;
  const bool has_a_label =
      node.is(Tag::loop) && node.parent().is(Tag::label) && !node.parent().is(Tag::list);
  return is_code && stands_alone && !has_a_label && !node.is(Tag::declares);
}

std::pair<Node, Kind> Schemata::site_for(const Edit& edit) const {
  Node node = edit.node;
  if (edit.kind != Kind::replace) {
    // A new statement that declares a name would lose it inside a choice.
    const bool has_room =
        outline_.tree.grammar().dialect.indents ? is_site(node) : !node.enclosing(Tag::fixed);
    if (has_room) return {node, edit.kind};
    node = node.parent();
  }
  while (node && (!is_site(node) || (edit.last && !node.holds(edit.last)))) node = node.parent();
  return {node, Kind::replace};
}

std::optional<Schemata::Choice> Schemata::add(const Mutant& mutant) {
  std::vector<std::pair<Node, Kind>> places;
  for (const Edit& edit : mutant.edits) places.push_back(site_for(edit));
  std::map<std::pair<std::size_t, Kind>, std::vector<Edit>> by_site;
  for (std::size_t at = 0; at < places.size(); ++at) {
    auto [node, kind] = places[at];
    if (!node) return std::nullopt;
    // A site's variant takes the place of every site inside it.
    for (const auto& [other, other_kind] : places) {
      if (other_kind == Kind::replace && other != node && other.holds(node)) {
        std::tie(node, kind) = std::pair(other, other_kind);
      }
    }
    by_site[{node.index(), kind}].push_back(mutant.edits[at]);
  }
  Choice choice;
  for (const auto& [place, edits] : by_site) {
    const SyntaxTree& tree = outline_.tree;
    const Node node = tree.node(place.first);
    std::string text =
        place.second == Kind::replace
            ? patch_of(tree, edits).applied_to(tree.text(), node.start(), node.end())
            : replaced(edits[0].text, "\n", '\n' + std::string(tree.indent_of(node)));
    const auto [site, is_new_site] =
        sites_[place.first].try_emplace(place.second, Site{site_count_});
    site_count_ += is_new_site ? 1 : 0;
    const auto [variant, is_new] =
        site->second.variants.emplace(std::move(text), site->second.variants.size() + 1);
    if (is_new) grow(node, variant->first.size() + cost_of_a_test);
    choice.emplace_back(site->second.number, variant->second);
  }
  return choice;
}

void Schemata::grow(const Node& place, std::size_t bytes) {
  const Dialect& dialect = outline_.tree.grammar().dialect;
  size_ += bytes;
  const std::size_t own = function_sizes_[place.enclosing(Tag::function).index()] += bytes;
  is_full_ |= size_ >= dialect.most_variant_bytes || own >= dialect.most_function_bytes;
}

std::string Schemata::marker(const Site& site) const {
  return fmt::format("{}[{}]", outline_.tree.grammar().dialect.variants, site.number);
}

/// Those that are left, by their numbers.
std::vector<Schemata::Numbered> Schemata::variants_of(const Site& site) const {
  std::vector<Numbered> variants;
  for (const auto& [text, number] : site.variants) {
    if (has({{site.number, number}})) variants.emplace_back(number, text);
  }
  std::ranges::sort(variants);
  return variants;
}

/// Each variant starts a line, and so does what follows the last, so an error's line tells its
/// cause.
std::string Schemata::choice_of_statements(const Site& site, const Node& node,
                                           const std::string* original) const {
  if (!outline_.tree.grammar().dialect.indents) {
    std::string text = fmt::format("\nif({}>0){{", marker(site));
    for (const auto& [number, variant] : variants_of(site)) {
      text += fmt::format("\nif({}=={}){{{}\n}}", marker(site), number, variant);
    }
    text += fmt::format("\n/*{}>0*/}}", marker(site));
    return original == nullptr ? text : fmt::format("{{{}else{{{}\n}}}}", text, *original);
  }
  const std::string line =
      '\n' + std::string(outline_.tree.indent_of(node)) + (node.is(Tag::block) ? " " : "");
  std::string text =
      fmt::format("{}if {}>0:", outline_.tree.starts_its_line(node) ? "" : line, marker(site));
  for (const auto& [number, variant] : variants_of(site)) {
    text += fmt::format("{0} if {1}=={2}:{0}  {3}", line, marker(site), number,
                        trimmed(variant).empty() ? "pass" : replaced(variant, line, line + "  "));
  }
  // Another statement may follow on the same line, after a semicolon.
  const std::string rest = ends_its_line(outline_.tree, node) ? "" : line + "pass";
  if (original == nullptr) return text + rest;
  return fmt::format("{0}{1}else: #{2}>0{1} {4}{3}", text, line, marker(site), rest,
                     replaced(*original, line, line + ' '));
}

std::string Schemata::choice_of_values(const Site& site, const Node& node,
                                       const std::string& original) const {
  const bool indents = outline_.tree.grammar().dialect.indents;
  // The variants of a test need not be of one type.
  const bool is_a_test = node.enclosing(Tag::branch)[Part::condition] == node ||
                         node.enclosing(Tag::loop)[Part::condition] == node;
  const char* const truth = is_a_test && !indents ? "!!" : "";
  const auto choice = [&](const std::string& test, const std::string& value) {
    // tree-sitter takes a line break for a dedent, unless a closing bracket could follow it.
    return indents ? fmt::format("(\n{1}) if {0} else ", test, value)
                   : fmt::format("\n{}?{}({}):", test, truth, value);
  };
  // GCC takes cubic time over one long chain, so it is a chain of short ones.
  constexpr std::size_t longest_chain = 12;
  const std::vector<Numbered> variants = variants_of(site);
  std::string chains;
  std::string chain;
  for (std::size_t at = 0; at < variants.size(); ++at) {
    chain += choice(fmt::format("{}=={}", marker(site), variants[at].first), variants[at].second);
    if (at + 1 != variants.size() && (at + 1) % longest_chain != 0) continue;
    chain += fmt::format("{}({})", truth, variants[at].second);
    chains += at + 1 == variants.size()
                  ? '(' + chain + ')'
                  : choice(fmt::format("{}<={}", marker(site), variants[at].first), chain);
    chain.clear();
  }
  return indents ? fmt::format("(({})\nif {}>0 else ({}))", chains, marker(site), original)
                 : fmt::format("(\n{0}>0?({1}):\n/*{0}>0*/{3}({2}))", marker(site), chains,
                               original, truth);
}

/// A node's text, with the sites from `next` on that lie in it.
std::string Schemata::render(const Node& node, Sites::const_iterator& next,
                             std::string& constants) const {
  const SyntaxTree& tree = outline_.tree;
  const bool is_a_site = next != sites_.end() && next->first == node.index();
  const std::map<Kind, Site>* own = is_a_site ? &next++->second : nullptr;
  Patch patch;
  while (next != sites_.end() && node.holds(tree.node(next->first))) {
    const Node inner = tree.node(next->first);
    patch.replace(inner.start(), inner.end(), render(inner, next, constants));
  }
  std::string text = patch.applied_to(tree.text(), node.start(), node.end());
  const auto site = [&](Kind kind) {
    return own != nullptr && own->contains(kind) && !variants_of(own->at(kind)).empty()
               ? &own->at(kind)
               : nullptr;
  };
  if (const Site* replacing = site(Kind::replace); replacing != nullptr && node.is(Tag::constant)) {
    for (const auto& [number, variant] : variants_of(*replacing)) {
      constants += fmt::format("\n/*{}=={}*/DICEGRID_CONSTANT({},{},{},{})", marker(*replacing),
                               number, replacing->number, number, node[Part::name].text(), variant);
    }
  } else if (replacing != nullptr) {
    text = is_expression(node) ? choice_of_values(*replacing, node, text)
                               : choice_of_statements(*replacing, node, &text);
  }
  const std::string line = '\n' + std::string(tree.indent_of(node));
  if (const Site* before = site(Kind::before)) {
    text = choice_of_statements(*before, node, nullptr) + line + text;
  }
  if (const Site* after = site(Kind::after)) {
    text += line + choice_of_statements(*after, node, nullptr);
  }
  return preambles_.contains(node.index()) ? preambles_.at(node.index()) + text : text;
}

std::string Schemata::text() const {
  const Node root = outline_.tree.root();
  const std::string& source = outline_.tree.text();
  auto next = sites_.begin();
  std::string constants;
  const std::string body = render(root, next, constants);
  return source.substr(0, root.start()) + body + source.substr(root.end()) + constants + '\n';
}

bool Schemata::drop_lines(std::string_view copy, const std::vector<std::size_t>& lines) {
  const std::vector<std::string_view> all = lines_of(copy);
  const std::string opening = std::string(outline_.tree.grammar().dialect.variants) + '[';
  const std::size_t known = dropped_.size();
  for (const std::size_t line : lines) {
    if (line > all.size()) continue;
    const std::string_view above(copy.data(), all[line - 1].data() + all[line - 1].size());
    const std::size_t at = above.rfind(opening);
    if (at == std::string_view::npos) continue;
    // Outside any variant, the variant stays 0, which stands for all of the nearest site's.
    std::pair<std::size_t, std::size_t> place;
    const char* const end = above.data() + above.size();
    const char* const rest = std::from_chars(&above[at] + opening.size(), end, place.first).ptr;
    if (std::string_view(rest, end).starts_with("]==")) {
      std::from_chars(rest + 3, end, place.second);
    }
    dropped_.insert(place);
  }
  return dropped_.size() != known;
}

bool Schemata::has(const Choice& choice) const {
  return std::ranges::none_of(choice, [&](const auto& each) {
    return dropped_.contains(each) || dropped_.contains({each.first, 0});
  });
}

}  // namespace dicegrid
