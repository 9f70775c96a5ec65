#include "repair/reasons.hpp"

#include "core/say.hpp"
#include "core/unicode.hpp"
#include "render/layout.hpp"
#include "repair/aim.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t longest_quotation = 30;

/// What each step needs, which is why its code has to change.
Text need_of(RuleStep step) {
  const std::array needs{
      say({"each number of the input has to reach its own variable",
           "입력의 수가 각각 제 변수에 들어가야"}),
      say({"the die has to start just as the problem says",
           "주사위는 문제에 나온 상태 그대로 시작해야"}),
      say({"the loop has to make each move exactly once", "반복문은 이동을 정확히 한 번씩 해야"}),
      say({"the edge has to be dealt with before the die moves",
           "가장자리는 주사위가 움직이기 전에 처리해야"}),
      say({"the die has to go one cell, in the direction of its move",
           "주사위는 이동 방향으로 한 칸 가야"}),
      say({"a roll has to move four faces one place round", "굴리면 네 면이 한 자리씩 돌아야"}),
      say({"the bottom face has to trade with the cell that the die lands on",
           "바닥면은 도착한 칸과 수를 주고받아야"}),
      say({"a search has to count each cell of the region once",
           "탐색은 영역의 칸을 한 번씩만 세야"}),
      say({"a move scores the cell's number times its region's size",
           "점수는 칸의 수와 영역의 크기를 곱한 값이어야"}),
      say({"the turn has to follow from the bottom face and the cell",
           "방향은 바닥면과 칸의 수를 비교해서 정해야"}),
      say({"the output has to be the answer and nothing else", "출력은 답 그대로여야"})};
  return needs.at(static_cast<std::size_t>(step));
}

std::string quotation_of(std::string_view code) {
  return clipped(escape_for_terminal(trimmed(take_line(code)).substr(0, 200)), longest_quotation);
}

Text fault_of(const Mutant& mutant, const Edit& edit) {
  const std::string code = quotation_of(edit.node.text());
  if (mutant.kind == "moves") {
    return say({"`{0}` runs at the wrong moment", "`{0}` 코드가 실행되는 순서가 맞지 않습니다"},
               code);
  }

  if (edit.kind == Edit::Kind::before) {
    return say({"a statement is missing before this line", "이 줄 앞에 빠진 코드가 있습니다"});
  }
  if (edit.kind == Edit::Kind::after || mutant.kind == "missing") {
    return say({"a statement is missing after this line", "이 줄 뒤에 빠진 코드가 있습니다"});
  }
  if (trimmed(edit.text).empty()) {
    return say({"`{0}` should not be here", "`{0}` 코드는 여기에 있으면 안 됩니다"}, code);
  }
  if (is_one_of(mutant.kind, {"exchanges", "tables"}) && mutant.edits.size() == 2 &&
      mutant.edits[0].text == mutant.edits[1].node.text()) {
    return say({"`{0}` and `{1}` stand in each other's place",
                "`{0}`와(과) `{1}`의 자리가 서로 바뀌었습니다"},
               code, quotation_of(edit.text));
  }
  if (edit.node.is(Tag::number) || is_one_of(code, {"true", "false", "True", "False"})) {
    return say({"`{0}` is the wrong value here", "여기서 `{0}` 값이 맞지 않습니다"}, code);
  }
  if (edit.node.is(Tag::name)) {
    return say({"`{0}` is the wrong name here", "여기에 올 이름은 `{0}`이(가) 아닙니다"}, code);
  }
  if (edit.node.is(Tag::sign)) {
    return say({"`{0}` is the wrong operator here", "여기서 `{0}` 연산자가 맞지 않습니다"}, code);
  }
  if (mutant.kind == "tables") {
    return say({"these entries are in the wrong order", "이 값들의 순서가 맞지 않습니다"});
  }
  return say({"`{0}` is wrong as it stands", "`{0}` 부분이 맞지 않습니다"}, code);
}

Text sentence_for(const Mutant& mutant, const Edit& edit, std::optional<RuleStep> step) {
  if (!mutant.why.english.empty()) return mutant.why;
  Text text =
      step ? say({"{0}, but {1}.", "{0} 하는데, {1}."}, need_of(*step), fault_of(mutant, edit))
           : fault_of(mutant, edit) + to_text(".");
  if (text.english[0] != '`') text.english[0] = static_cast<char>(text.english[0] - 'a' + 'A');
  return text;
}

/// A line that an earlier edit wrote stands for the one that it replaced, or the one beside it.
std::size_t line_before(const std::vector<Hunk>& hunks, std::size_t line) {
  std::size_t before = line;
  for (const Hunk& hunk : hunks) {
    if (line <= hunk.new_first) break;
    before = line > hunk.new_first + hunk.new_count
                 ? line - hunk.new_first - hunk.new_count + hunk.old_first + hunk.old_count
                 : hunk.old_first + std::min(line - hunk.new_first, hunk.old_count);
  }
  return std::max<std::size_t>(before, 1);
}

}  // namespace

std::vector<Reason> reasons_for(const Mutant& mutant, std::optional<RuleStep> step,
                                const Outline& draft, const std::string& original) {
  const std::string& text = draft.tree.text();
  const std::vector<Hunk> hunks = hunks_between(original, text);
  const std::vector<std::string_view> old_lines = lines_of(original);
  const std::vector<std::string_view> new_lines = lines_of(text);
  // Code that has only moved is marked where it was.
  const bool marks_removals =
      mutant.kind == "moves" && std::ranges::count(mutant.edits, "", &Edit::text) != 0;
  std::vector<Finding> places;
  for (const Edit& edit : mutant.edits) {
    const std::size_t line = std::min(line_before(hunks, edit.node.line()), old_lines.size());
    if ((marks_removals && !edit.text.empty()) ||
        std::ranges::count(places, line, &Finding::line) != 0) {
      continue;
    }
    Finding& place =
        places.emplace_back(Finding{Certainty::proven, line, sentence_for(mutant, edit, step)});
    const std::string_view was = old_lines[line - 1];
    const std::string_view now = new_lines[edit.node.line() - 1];
    if (was != now || edit.kind != Edit::Kind::replace) continue;
    const std::size_t at = statement_at(draft, edit.node);
    const bool is_part = at != no_index && !edit.last &&
                         draft.statements[at].line() == edit.node.line() &&
                         edit.node.end() <= draft.statements[at].head_end;
    place.start = (is_part ? draft.statements[at].node : edit.node).start();
    place.end = is_part ? place.start + draft.statements[at].head().size()
                        : (edit.last ? edit.last : edit.node).end();
    for (std::size_t* offset : {&place.start, &place.end}) {
      *offset =
          std::min(original.size(), *offset - static_cast<std::size_t>(now.data() - text.data()) +
                                        static_cast<std::size_t>(was.data() - original.data()));
    }
  }
  std::vector<Reason> reasons;
  reasons.reserve(places.size());
  for (Finding& place : places) reasons.push_back({std::move(place), mutant.kind});
  return reasons;
}

bool touches(const Hunk& hunk, const Finding& place, const std::string& original) {
  const std::size_t beside = hunk.old_count == 0 ? 1 : 0;
  const std::size_t last = std::max(place.line, line_at(original, place.end));
  return place.line <= hunk.old_first + hunk.old_count + beside && last + beside > hunk.old_first;
}

}  // namespace dicegrid
