#include "native/solutions.hpp"

#include <algorithm>

#include "core/encoding.hpp"
#include "core/failure.hpp"
#include "core/say.hpp"
#include "judge/recognise.hpp"
#include "native/program.hpp"

namespace dicegrid {
namespace {

namespace fs = std::filesystem;

// More than any source may have, which is found out once it has been read.
constexpr std::size_t most_read = mebibyte;

/// Also those that a judge takes and dicegrid does not, so that their authors get a row.
bool is_source(const Path& path) {
  const std::string extension = lower_case_extension(path);
  return language_for(extension) != nullptr ||
         is_one_of(extension,
                   {".kt", ".swift", ".rs", ".go", ".cs", ".rb", ".ts", ".scala", ".php", ".dart"});
}

std::string full_path_of(const Path& path) {
  return to_utf8(fs::absolute(path).lexically_normal());
}

void sort_file(const Path& path, std::optional<ProblemId> problem, FoundSolutions& found) {
  const std::optional<ProblemId> named = problem_in_path(full_path_of(path));
  if (!is_source(path)) {
    ++found.other_files;
  } else {
    const bool is_wanted = named && (!problem || named == problem);
    (is_wanted ? found.names : found.passed_over).push_back(to_utf8(path));
  }
}

}  // namespace

Solution read_solution(const std::string& name) {
  const Path path = to_path(name);
  Solution solution{name, full_path_of(path), language_for(lower_case_extension(path))};
  std::error_code error;
  if (fs::is_directory(path, error)) {
    const fs::directory_iterator entries(path, error);
    throw Failure(say({"{0}: cannot read this folder: {1}", "{0}: 폴더를 읽을 수 없습니다: {1}"},
                      printable(path), words_for(error)));
  }
  // Reading a pipe or a device could wait for ever.
  if (fs::exists(path, error) && !fs::is_regular_file(path, error)) {
    throw Failure(
        say({"{0}: this is not an ordinary file", "{0}: 일반 파일이 아닙니다"}, printable(path)));
  }
  if (solution.language == nullptr && !is_source(path) && is_executable(path)) {
    solution.program = executable_program(path);
    return solution;
  }
  solution.bytes = read_file(path, most_read);
  if (solution.language == nullptr && !solution.bytes.empty() &&
      decoded_text(solution.bytes).find_first_not_of("0123456789 \t\r\n") == std::string::npos) {
    throw Failure(say(
        {"{0}: this looks like an input, not a solution. To run a solution on it, use: dicegrid check SOLUTION --input {0}",
         "{0}: 풀이가 아니라 입력 파일 같습니다. 이 입력으로 풀이를 실행하려면: dicegrid check 풀이파일 --input {0}"},
        printable(path)));
  }
  if (solution.language == nullptr) {
    throw Failure(say({"{0}: expected a .c, .cpp, .java, .py or .js file or an executable; for "
                       "anything else use --run",
                       "{0}: .c, .cpp, .java, .py, .js 파일이나 실행 파일이어야 합니다. 그 밖의 "
                       "것은 --run으로 채점하세요"},
                      printable(path)));
  }
  solution.beside = [path](const std::string& other) -> std::optional<std::string> {
    std::error_code ignored;
    const Path file = path.parent_path() / to_path(other);
    if (!fs::is_regular_file(file, ignored) || fs::equivalent(file, path, ignored)) {
      return std::nullopt;
    }
    return read_file(file, most_read);
  };
  return solution;
}

FoundSolutions find_solutions(const Path& folder, std::optional<ProblemId> problem) {
  FoundSolutions found;
  std::vector<Path> folders{folder};
  while (!folders.empty()) {
    const Path current = folders.back();
    folders.pop_back();
    std::error_code error;
    for (fs::directory_iterator entry(current, error), end; !error && entry != end;
         entry.increment(error)) {
      const Path path = entry->path().lexically_normal();
      const std::string name = to_utf8(path.filename());
      std::error_code ignored;
      if (name.starts_with('.') || name == "node_modules") continue;
      if (entry->is_directory(ignored) && !entry->is_symlink(ignored)) folders.push_back(path);
      if (entry->is_regular_file(ignored)) sort_file(path, problem, found);
    }
    if (error) found.names.push_back(to_utf8(current));
  }
  std::ranges::sort(found.names);
  std::ranges::sort(found.passed_over);
  return found;
}

}  // namespace dicegrid
