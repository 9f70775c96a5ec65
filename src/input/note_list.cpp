#include "input/note_list.hpp"

#include "core/say.hpp"

namespace dicegrid {
namespace {

constexpr std::size_t most_runs_listed = 20;

}  // namespace

InputError::InputError(Place place, Text cause)
    : std::runtime_error(std::to_string(place.line) + ':' + std::to_string(place.column) + ": " +
                         cause.english),
      place_(place),
      cause_(std::move(cause)) {}

void NoteList::skipped(std::uint64_t line) {
  if (run_is_open_) {
    skipped_runs_.back().second = line;
  } else if (skipped_runs_.size() < most_runs_listed) {
    skipped_runs_.emplace_back(line, line);
    run_is_open_ = true;
  } else {
    ++skipped_unlisted_;
  }
}

void NoteList::commands_spanned(std::uint64_t first_line, std::uint64_t last_line) {
  if (first_line == last_line || many_lines_) return;
  many_lines_ = Note{Note::Kind::commands_on_many_lines,
                     {first_line, 1},
                     say({"commands were taken from lines {0}-{1}; the judge sends one line",
                          "명령을 {0}-{1}번째 줄에서 읽었습니다. 채점기는 한 줄로 줍니다"},
                         first_line, last_line)};
}

void NoteList::past_judge_limits(Place place, const Text& cause) {
  const Text text =
      say({"the judge would not send this: {0}", "채점기는 이런 입력을 주지 않습니다: {0}"}, cause);
  if (strict_) throw InputError(place, text);
  if (!past_limits_) past_limits_ = Note{Note::Kind::past_judge_limits, place, text};
}

Note NoteList::skipped_note() const {
  std::vector<Text> runs;
  runs.reserve(skipped_runs_.size());
  for (const auto& [first, last] : skipped_runs_) {
    runs.push_back(
        to_text(std::to_string(first) + (first == last ? "" : '-' + std::to_string(last))));
  }
  Text list = join(runs, ", ");
  if (skipped_unlisted_ != 0) {
    list = say({"{0} and {1} more", "{0} 외 {1}줄"}, list, skipped_unlisted_);
  }
  return {Note::Kind::skipped_lines,
          {skipped_runs_.front().first, 1},
          say({"lines skipped as labels or pasted answers: {0}",
               "제목이나 붙여 넣은 답으로 보고 건너뛴 줄: {0}"},
              list)};
}

std::vector<Note> NoteList::notes() const {
  std::vector<Note> all;
  if (!skipped_runs_.empty()) all.push_back(skipped_note());
  if (many_lines_) all.push_back(*many_lines_);
  if (past_limits_) all.push_back(*past_limits_);
  return all;
}

}  // namespace dicegrid
