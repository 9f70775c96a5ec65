#include "check/notes.hpp"

#include <algorithm>

#include "core/say.hpp"
#include "core/unicode.hpp"

namespace dicegrid {
namespace {

constexpr std::string_view reads_local_file = "reads-local-file";

bool same_result(const Outcome& first, const Outcome& second) {
  return first.succeeded() == second.succeeded() &&
         tokens_of(first.output) == tokens_of(second.output);
}

ReportNote lines_to_remove(const std::vector<LocalFile>& files) {
  std::vector<Text> places;
  for (const LocalFile& file : files) {
    if (file.outside) continue;
    places.push_back(say({"line {0} opens \"{1}\"", "{0}번째 줄에서 \"{1}\" 파일을 엽니다"},
                         file.line, escape_for_terminal(file.name)));
  }
  return {
      reads_local_file,
      say({"{0}. The file was supplied here, but a judge has none: remove that before you submit.",
           "{0}. 여기서는 그 파일을 만들어 주고 채점했지만 채점기에는 없으니, 제출하기 전에 지우세요."},
          join(places, ", "))};
}

}  // namespace

std::optional<ReportNote> pasted_spaces(const Program& program) {
  const std::optional<std::size_t> line = program.pasted_space_line();
  if (!line) return std::nullopt;
  return ReportNote{
      "pasted-spaces",
      say({"line {0} has a no-break or other special space, as code copied from a web page "
           "does. They were read as plain spaces here; replace them before you submit.",
           "{0}번째 줄 등에 웹 페이지에서 복사할 때 생기는 특수 공백이 있습니다. 여기서는 보통 "
           "공백으로 바꿔 채점했으니, 제출하기 전에 바꾸세요."},
          *line)};
}

std::optional<ReportNote> file_out_of_reach(const Program& program) {
  const auto file = std::ranges::find(program.local_files(), true, &LocalFile::outside);
  if (file == program.local_files().end()) return std::nullopt;
  return ReportNote{
      reads_local_file,
      say({"line {0} opens \"{1}\", which is outside the folder that it runs in, so the "
           "tests cannot reach it. Remove that line, and use standard input and output.",
           "{0}번째 줄에서 실행 폴더 밖의 \"{1}\" 파일을 열기 때문에 테스트를 전달할 수 "
           "없습니다. 그 줄을 지우고 표준 입출력을 쓰세요."},
          file->line, escape_for_terminal(file->name))};
}

std::optional<ReportNote> local_file_in_use(Program& program, const RunLog& log) {
  const std::vector<LocalFile>& files = program.local_files();
  if (files.empty()) return std::nullopt;
  const Run& first = log.all().front();
  const auto differing = std::ranges::find_if(log.all(), [&](const Run& run) {
    return !same_result(run.outcome, first.outcome) && !passed_a_limit(run.outcome);
  });
  const bool ignores_input = differing == log.all().end();
  if (ignores_input || log.nondeterministic()) {
    if (std::optional<ReportNote> remark = file_out_of_reach(program)) return remark;
  }
  if (std::ranges::all_of(files, &LocalFile::outside) || passed_a_limit(first.outcome)) {
    return std::nullopt;
  }
  // Of two different results, a program that is missing its file cannot give both.
  for (const Run* run : {&first, ignores_input ? &first : &*differing}) {
    if (!same_result(program.run_bare(to_input_text(run->input)), run->outcome)) {
      return lines_to_remove(files);
    }
  }
  return std::nullopt;
}

ReportNote nondeterministic() {
  return {
      "nondeterministic",
      say({"it answered the same input in two different ways. Look for a variable that is never "
           "set, or an index outside its array.",
           "같은 입력에 서로 다른 답을 냈습니다. 초기화하지 않은 변수나 배열 밖의 인덱스가 있는지 "
           "보세요."})};
}

}  // namespace dicegrid
