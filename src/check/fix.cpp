#include "check/fix.hpp"

#include <algorithm>
#include <set>

#include "core/say.hpp"
#include "core/unicode.hpp"
#include "source/diff.hpp"

namespace dicegrid {
namespace {

/// A place that the fix edits, with the lines of the original that its hunk spans.
struct Edited {
  Finding finding;
  std::size_t last_line;
  /// Its text says that code is missing or out of place, which no value could.
  bool says_how = false;
  /// Code that only runs too soon or too late sets no wrong value.
  bool has_moved = false;
};

class HunkReader {
 public:
  HunkReader(const Outline& outline, const std::string& mended)
      : outline_(outline),
        before_(lines_of(outline.tree.text())),
        after_(lines_of(mended)),
        hunks_(hunks_between(outline.tree.text(), mended)) {
    for (const Hunk& hunk : hunks_) {
      for (std::size_t at = 0; at < hunk.old_count; ++at) {
        removed_.insert(trimmed(before_[hunk.old_first + at]));
      }
      for (std::size_t at = 0; at < hunk.new_count; ++at) {
        added_.insert(trimmed(after_[hunk.new_first + at]));
      }
    }
  }

  [[nodiscard]] std::vector<Edited> places(const std::vector<Finding>& stops) const {
    std::vector<Edited> found;
    for (const Hunk& hunk : hunks_) {
      if (hunk.old_count == 0) {
        // Code that has only moved is marked where it was.
        if (!has_the_code(removed_, after_[hunk.new_first])) {
          found.push_back(gap_at(hunk.old_first, stops));
        }
      } else if (hunk.old_count == hunk.new_count && hunk.old_count <= 4) {
        for (std::size_t at = 0; at < hunk.old_count; ++at) {
          found.push_back(change_at(hunk.old_first + at, after_[hunk.new_first + at]));
        }
      } else {
        std::size_t line = hunk.old_first;
        while (line + 1 < hunk.old_first + hunk.old_count && trimmed(before_[line]).size() <= 1) {
          ++line;
        }
        found.push_back(change_at(line, hunk.new_count == 0 ? "" : after_[hunk.new_first]));
        found.back().last_line = hunk.old_first + hunk.old_count;
      }
    }
    return found;
  }

 private:
  /// A comment stays behind when its statement is moved.
  [[nodiscard]] bool has_the_code(const std::set<std::string_view>& lines,
                                  std::string_view line) const {
    const auto code_of = [&](std::string_view text) {
      text = trimmed(text);
      for (const Node& comment : comments_) {
        const std::string_view words = trimmed(comment.text());
        if (text != words && text.ends_with(words)) text.remove_suffix(words.size());
      }
      return trimmed(text);
    };
    return std::ranges::count(lines, code_of(line), code_of) != 0;
  }

  [[nodiscard]] bool has_a_statement(std::size_t line) const {
    return std::ranges::count(outline_.statements, line, &Statement::line) != 0;
  }

  [[nodiscard]] bool has_a_plain_statement(std::size_t line) const {
    return std::ranges::any_of(outline_.statements, [&](const Statement& each) {
      return each.line() == line && each.kind != Statement::Kind::condition &&
             each.kind != Statement::Kind::loop && each.kind != Statement::Kind::function;
    });
  }

  /// `above` lines come before the gap.
  [[nodiscard]] Edited gap_at(std::size_t above, const std::vector<Finding>& stops) const {
    // The start of a block is beside its first statement, and not beside the test above it.
    const bool is_before =
        above < before_.size() && !has_a_plain_statement(above) && has_a_statement(above + 1);
    if (is_before || above == 0 || std::ranges::count(stops, above + 1, &Finding::line) != 0) {
      return {{Certainty::proven, above + 1,
               say({"Something is missing before this line.", "이 줄 앞에 빠진 코드가 있습니다."})},
              above + 1,
              true};
    }
    return {{Certainty::proven, above,
             say({"Something is missing after this line.", "이 줄 뒤에 빠진 코드가 있습니다."})},
            above,
            true};
  }

  [[nodiscard]] Edited change_at(std::size_t index, std::string_view now) const {
    const std::string_view was = before_[index];
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(was, now).in1 - was.begin());
    Edited place{
        {Certainty::proven, index + 1, say({"This has to change.", "이곳을 고쳐야 합니다."})},
        index + 1};
    if (now.size() > was.size() && now.ends_with(was.substr(same)) &&
        contains(now.substr(same, now.size() - was.size()), ";")) {
      place.finding.text =
          say({"Something is missing on this line.", "이 줄에 빠진 코드가 있습니다."});
      place.says_how = true;
      return place;
    }
    if (has_the_code(added_, was) && (now.empty() || trimmed(now) == trimmed(was))) {
      place.finding.text = say({"This is in the wrong place.", "이 코드의 위치가 잘못되었습니다."});
      place.says_how = place.has_moved = true;
    } else if (now.empty()) {
      place.finding.text = say({"This should not be here.", "여기에 있으면 안 되는 코드입니다."});
    }
    const std::size_t offset = static_cast<std::size_t>(was.data() - outline_.tree.text().data()) +
                               std::max(same, std::min(was.find_first_not_of(" \t"), was.size()));
    for (const Statement& statement : outline_.statements) {
      const bool is_there = statement.line() == index + 1 && statement.node.start() <= offset &&
                            offset <= statement.node.start() + statement.head().size();
      if (is_there) place.finding = statement.finding(Certainty::proven, place.finding.text);
    }
    return place;
  }

  const Outline& outline_;
  std::vector<std::string_view> before_;
  std::vector<std::string_view> after_;
  std::vector<Hunk> hunks_;
  std::vector<Node> comments_ = outline_.tree.root().find_all(Tag::comment);
  std::set<std::string_view> removed_;
  std::set<std::string_view> added_;
};

}  // namespace

Fix fix_of(const Solution& solution, const std::string& before, const std::string& after,
           std::size_t tests) {
  const std::vector<Hunk> hunks = hunks_between(before, after);
  const std::string name = escape_for_terminal(solution.name);
  const std::string diff = unified_diff(name, saved_text_of(solution.bytes), before, after);
  return {after,
          diff,
          is_cp949(solution.bytes)
              ? unified_diff(name, solution.bytes, to_cp949(before), to_cp949(after))
              : diff,
          tests,
          std::ranges::all_of(hunks, [](const Hunk& hunk) { return hunk.old_count == 0; }),
          hunks.size() > 1 || hunks.at(0).old_count > 1};
}

std::vector<Finding> findings_of_a_fix(const Outline& outline, const std::string& mended,
                                       const std::optional<Difference>& difference,
                                       const std::vector<Finding>& stops) {
  std::vector<Edited> places = HunkReader(outline, mended).places(stops);
  const auto place_of = [&](std::size_t line) {
    return std::ranges::find_if(places, [&](const Edited& place) {
      // What is missing before a line shows after the one above it.
      return place.finding.line <= line + (place.says_how ? 1 : 0) && line <= place.last_line;
    });
  };
  const auto tell_first = [&](auto place, const Text& text) {
    Text& told = place->finding.text;
    if (!place->has_moved) told = place->says_how ? told + to_text(" ") + text : text;
    std::rotate(places.begin(), place, place + 1);
  };
  const auto stop = std::ranges::find_if(
      stops, [&](const Finding& each) { return place_of(each.line) != places.end(); });
  if (difference && !places.empty()) {
    const Statement& statement = outline.statements[difference->statement];
    const auto place = place_of(statement.line());
    const bool is_here = place != places.end() && !place->says_how &&
                         (place->last_line != place->finding.line || place->finding.end == 0 ||
                          place->finding.start == statement.node.start());
    if (is_here) place->finding = statement.finding(Certainty::proven, {});
    // Of several edits, nothing says which one leads to a difference elsewhere.
    if (is_here) {
      tell_first(place, difference->here);
    } else if (place != places.end() || places.size() == 1) {
      tell_first(place != places.end() ? place : places.begin(), difference->elsewhere);
    }
  } else if (stop != stops.end()) {
    tell_first(place_of(stop->line), stop->text);
  }
  std::vector<Finding> findings;
  findings.reserve(places.size());
  for (Edited& place : places) findings.push_back(std::move(place.finding));
  return findings;
}

}  // namespace dicegrid
