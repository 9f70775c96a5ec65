#include "observe/alignment.hpp"

#include <map>

#include "source/diff.hpp"

namespace dicegrid {
namespace {

/// A line for each statement, so that a diff of lines aligns them.
std::string listing_of(const Outline& outline) {
  std::string text;
  for (const Statement& statement : outline.statements) {
    text += replaced(statement.head(), "\n", " ") + '\n';
  }
  return text;
}

/// A name that an edit elsewhere leaves alone: the function, the name, and which of that name it
/// is.
std::vector<std::string> keys_of(const RecordingReader& reader) {
  std::map<std::string, std::size_t> counts;
  std::vector<std::string> owners;
  for (const Variable& variable : reader.outline().variables) {
    const Node function =
        variable.scope.is(Tag::function) ? variable.scope : variable.scope.enclosing(Tag::function);
    const std::string owner = std::string(function[Part::name].text()) + ' ';
    const std::size_t count = counts[owner + std::string(variable.name.text())]++;
    owners.push_back(owner + std::to_string(count).append(" "));
  }
  std::vector<std::string> keys;
  for (const Location& location : reader.locations()) {
    keys.push_back(owners[location.variable] + location.name);
  }
  return keys;
}

}  // namespace

Alignment::Alignment(const RecordingReader& original, const RecordingReader& mended)
    : is_kept(original.outline().statements.size(), true), is_edited(is_kept.size()) {
  std::size_t next = 0;
  for (const Hunk& hunk :
       hunks_between(listing_of(original.outline()), listing_of(mended.outline()))) {
    while (next < hunk.old_first) statements.push_back(next++);
    const bool is_in_place = hunk.old_count == hunk.new_count;
    for (std::size_t at = 0; at < hunk.new_count; ++at) {
      statements.push_back(is_in_place ? next + at : no_index);
    }
    for (; next < hunk.old_first + hunk.old_count; ++next) {
      is_kept[next] = is_in_place;
      is_edited[next] = true;
    }
  }
  while (next < is_kept.size()) statements.push_back(next++);

  std::map<std::string, std::size_t> by_key;
  for (std::string& key : keys_of(original)) by_key.emplace(std::move(key), by_key.size());
  for (const std::string& key : keys_of(mended)) {
    locations.push_back(by_key.contains(key) ? by_key[key] : no_index);
  }
}

}  // namespace dicegrid
