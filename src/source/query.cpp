#include "source/query.hpp"

#include <atomic>
#include <span>
#include <stdexcept>
#include <unordered_map>

#include "source/tree.hpp"

namespace dicegrid {
namespace {

using NameFor = const char* (*)(const TSQuery*, std::uint32_t, std::uint32_t*);

std::string_view name_for(NameFor lookup, const TSQuery* query, std::uint32_t id) {
  std::uint32_t length = 0;
  const char* name = lookup(query, id, &length);
  return {name, length};
}

bool apply_predicates(const TSQuery* query, std::uint32_t pattern, Match& match) {
  std::uint32_t count = 0;
  const TSQueryPredicateStep* steps = ts_query_predicates_for_pattern(query, pattern, &count);
  std::vector<std::string_view> words;
  for (const auto& [type, id] : std::span(steps, count)) {
    if (type == TSQueryPredicateStepTypeString) {
      words.push_back(name_for(ts_query_string_value_for_id, query, id));
    } else if (type == TSQueryPredicateStepTypeCapture) {
      words.push_back(match[name_for(ts_query_capture_name_for_id, query, id)].text());
    } else if (words.at(0) == "set!") {
      (words.at(1) == "slip" ? match.slip : match.replacement) = words.back();
      words.clear();
    } else {
      const bool is_among = std::find(words.begin() + 2, words.end(), words[1]) != words.end();
      if (is_among == words[0].starts_with("not-")) return false;
      words.clear();
    }
  }
  return true;
}

}  // namespace

Node Match::operator[](std::string_view name) const {
  const auto found = std::ranges::find(captures, name, &decltype(captures)::value_type::first);
  return found == captures.end() ? Node() : found->second;
}

struct Query::Compiled {
  const TSLanguage* language;
  std::string text;
  /// Two threads may both compile it. The first to finish keeps its own.
  std::atomic<TSQuery*> query = nullptr;

  Compiled(const TSLanguage* grammar, std::string patterns)
      : language(grammar), text(std::move(patterns)) {}
  ~Compiled() { ts_query_delete(query); }

  const TSQuery* get() {
    if (query != nullptr) return query;
    std::uint32_t offset = 0;
    TSQueryError error{};
    const auto length = static_cast<std::uint32_t>(text.size());
    TSQuery* const made = ts_query_new(language, text.data(), length, &offset, &error);
    if (made == nullptr) throw std::logic_error("a query is wrong at: " + text.substr(offset, 80));
    if (TSQuery* none = nullptr; !query.compare_exchange_strong(none, made)) ts_query_delete(made);
    return query;
  }
};

Query::Query(const TSLanguage* language, std::string text)
    : compiled_(std::make_shared<Compiled>(language, std::move(text))) {}

void Query::compile() const { compiled_->get(); }

bool Query::mentions(std::string_view word) const {
  return contains(compiled_->text, std::string(1, '"').append(word) += '"');
}

std::vector<Match> Query::matches(const Tree& tree) const {
  const TSQuery* const query = compiled_->get();
  std::unordered_map<const void*, std::size_t> index_of;
  for (std::size_t at = 0; at < tree.nodes.size(); ++at) index_of[tree.nodes[at].node.id] = at;
  const std::unique_ptr<TSQueryCursor, void (*)(TSQueryCursor*)> cursor(ts_query_cursor_new(),
                                                                        ts_query_cursor_delete);
  // One pass over the whole tree would keep a state for every open level, and take cubic time.
  ts_query_cursor_set_max_start_depth(cursor.get(), 0);
  std::vector<Match> found;
  for (const Tree::Entry& entry : tree.nodes) {
    ts_query_cursor_exec(cursor.get(), query, entry.node);
    for (TSQueryMatch next; ts_query_cursor_next_match(cursor.get(), &next);) {
      Match match;
      for (const TSQueryCapture& capture : std::span(next.captures, next.capture_count)) {
        match.captures.emplace_back(name_for(ts_query_capture_name_for_id, query, capture.index),
                                    Node(&tree, index_of.at(capture.node.id)));
      }
      if (apply_predicates(query, next.pattern_index, match)) found.push_back(std::move(match));
    }
  }
  return found;
}

}  // namespace dicegrid
