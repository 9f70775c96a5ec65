#include "check/notes.hpp"

#include <algorithm>
#include <dicegrid/regions.hpp>

#include "core/format.hpp"
#include "core/names.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"
#include "source/source_text.hpp"

namespace dicegrid {
namespace {

ReportNote lines_to_remove(const std::vector<LocalFile>& files) {
  std::vector<Text> places;
  places.reserve(files.size());
  for (const LocalFile& file : files) {
    places.push_back(say({"line {0} opens \"{1}\"", "{0}번 줄에서 \"{1}\" 파일을 엽니다"},
                         file.line, escape_for_terminal(file.name)));
  }
  return {
      "reads-local-file",
      say({"{0}. A judge uses only standard input and output, so remove that before you submit. No file of yours was read or written here.",
           "{0}. 채점기는 표준 입출력만 쓰니, 제출하기 전에 지우세요. 여기서 내 파일을 읽거나 쓰지는 않았습니다."},
          join(places, ", ")),
      files[0].line};
}

bool has_blank_line_before_an_answer(const Run& run) {
  std::string_view rest = run.outcome.output;
  while (!trimmed(rest).empty()) {
    if (trimmed(take_line(rest)).empty()) return true;
  }
  return false;
}

ReportNote near_limit(const Case& input) {
  Text test = say({"a board of {0} x {1} and {2}", "{0} x {1} 지도에서 {2} 이동하는"},
                  input.board.rows(), input.board.cols(), counted(input.moves, "move", "번"));
  if (input.commands.empty()) {
    Regions regions(input.board);
    test = say({"{0}, and it starts in a region of {1}", "시작 칸의 영역이 {1}인 {0}"}, test,
               counted(regions.size_at(input.start), "cell", "칸"));
  }
  return {
      "near-limit",
      say({"one test took over half of the time limit, so a slower judge may refuse it. That test has {0}.",
           "제한 시간의 절반을 넘긴 테스트가 있어서, 더 느린 채점기에서는 시간 초과가 날 수 있습니다. {0} 테스트입니다."},
          test)};
}

}  // namespace

std::vector<ReportNote> notes_on_local_files(const std::vector<LocalFile>& files, Runner& runner,
                                             const RunLog& log) {
  const Run& first = log.all().front();
  const auto differing = std::ranges::find_if(log.all(), [&](const Run& run) {
    return !same_result(run.outcome, first.outcome) && !passed_a_limit(run.outcome);
  });
  const bool ignores_input = differing == log.all().end();
  if (files.empty() || is_slow(first.outcome, log.settings().limits)) return {};
  // Of two different results, a program that is missing its file cannot give both.
  for (const Run* run : {&first, ignores_input ? &first : &*differing}) {
    const Outcome bare =
        runner.run_all({to_input_text(run->input)}, {log.settings().limits, true, true}).at(0);
    if (!same_result(bare, run->outcome)) return {lines_to_remove(files)};
  }
  return {};
}

std::vector<ReportNote> notes_on_runs(const RunLog& log) {
  std::vector<ReportNote> notes;
  if (log.nondeterministic()) {
    notes.push_back(
        {"nondeterministic",
         say({"it answered the same input in two different ways. Look for a variable that is never set, or an index outside its array.",
              "같은 입력에 서로 다른 답을 냈습니다. 초기화하지 않은 변수나 배열 밖의 인덱스가 있는지 보세요."})});
  }
  if (log.first_failure() == nullptr &&
      std::ranges::any_of(log.all(), has_blank_line_before_an_answer)) {
    notes.push_back(
        {"extra-blank-lines",
         say({"it prints empty lines before or between its answers, which Baekjoon refused. Remove them before you submit.",
              "답의 앞이나 사이에 빈 줄을 출력합니다. 백준은 이런 출력을 받아 주지 않았으니, 제출하기 전에 없애세요."})});
  }
  const Run& slowest = *std::ranges::max_element(
      log.all(), {}, [](const Run& run) { return run.outcome.processor_time; });
  if (log.first_failure() == nullptr && is_near_the_limit(slowest.outcome, log.settings().limits)) {
    notes.push_back(near_limit(slowest.input));
  }
  if (log.cut_short()) {
    notes.push_back(
        {cut_short,
         say({"the time for explaining ran out, so there may be a smaller input, a name for the mistake, or a fix.",
              "원인을 찾을 시간이 모자랐습니다. 더 작은 반례가 있거나, 알려진 실수일 수도 있습니다."})});
  }
  return notes;
}

ReportNote explaining_failed(const Text& cause) {
  return {cut_short,
          say({"the verdict stands, but dicegrid could not finish the rest of its report: {0}",
               "채점 결과는 그대로이지만, dicegrid가 나머지 분석을 끝내지 못했습니다: {0}"},
              cause)};
}

ReportNote no_fix(SearchEnd end) {
  const auto not_looked_for = [](const Text& reason) {
    return ReportNote{"no-fix", say({"no fix was looked for, because {0}.",
                                     "{0} 고칠 방법을 찾아보지 않았습니다."},
                                    reason)};
  };
  switch (end) {
    case SearchEnd::no_source:
      return not_looked_for(say({"that needs the source file", "소스 파일이 없어서"}));
    case SearchEnd::too_large:
      return not_looked_for(say({"the source is too long to search", "소스가 너무 길어서"}));
    case SearchEnd::hazard:
      return not_looked_for(
          say({"the program runs commands or removes files, and an edited copy could do harm",
               "명령을 실행하거나 파일을 지우는 코드는 바꿔서 실행하면 위험할 수 있어서"}));
    case SearchEnd::waits:
      return not_looked_for(
          say({"the program waits, and so would every edited copy", "프로그램이 기다리기만 해서"}));
    case SearchEnd::misreads:
      return not_looked_for(
          say({"the program expects another input", "프로그램이 다른 형식의 입력을 읽고 있어서"}));
    case SearchEnd::out_of_time:
      return {cut_short,
              say({"the search for a fix ran out of time, so there may still be one.",
                   "고칠 방법을 찾다가 시간이 다 되었습니다. 방법이 있을 수도 있습니다."})};
    case SearchEnd::searched:
      break;
  }
  return {
      "no-fix",
      say({"no fix was found: none of the small edits that were tried makes every test pass.",
           "고칠 방법을 찾지 못했습니다. 시도해 본 작은 수정으로는 모든 테스트를 통과하지 못합니다."})};
}

std::vector<ReportNote> notes_on_a_build(const Outcome& built, const SyntaxTree& tree) {
  std::vector<ReportNote> notes;
  if (passed_a_limit(built)) {
    notes.push_back(
        {"slow-build",
         say({"the compiler took too long, or too much memory, on this file and was stopped.",
              "이 파일의 컴파일에 시간이나 메모리가 너무 많이 들어 중단했습니다."})});
  }
  if (const auto damage = pasted_damage(tree)) notes.push_back(*damage);
  return notes;
}

ReportNote problem_assumed(ProblemId problem) {
  return {
      "problem-assumed",
      say({"nothing told which problem it solves, so it was judged as {0}. To choose, add --problem {1}.",
           "어느 문제의 풀이인지 알 수 없어 {0} 문제로 채점했습니다. 직접 고르려면 --problem 옵션을 쓰세요({1})."},
          name_of(problem), problem_choices())};
}

ReportNote named_for_another(ProblemId solved, ProblemId named) {
  return {
      "named-for-another",
      say({"it was judged as {0}, but its file or folder is named for {1}. That problem starts with \"{2}\" "
           "and has another die, so this program would fail there.",
           "{0} 문제로 채점했지만 파일이나 폴더 이름은 {1} 문제를 가리킵니다. 그 문제는 첫 줄이 \"{2}\"이고 "
           "주사위도 달라서, 이 프로그램을 내면 틀립니다."},
          name_of(solved), name_of(named), format_of(named).header)};
}

}  // namespace dicegrid
