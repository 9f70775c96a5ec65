#include "native/solutions.hpp"

#include <algorithm>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "judge/recognise.hpp"
#include "native/program.hpp"

namespace dicegrid {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_source = 4 * mebibyte;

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

}  // namespace

Solution read_solution(const std::string& name) {
  const Path path = to_path(name);
  Solution solution{name, full_path_of(path), language_for(lower_case_extension(path))};
  if (solution.language == nullptr && !is_source(path) && is_executable(path)) {
    solution.program = executable_program(path);
    return solution;
  }
  solution.bytes = read_file(path, largest_source + 1);
  if (solution.language == nullptr) {
    throw Failure(say({"{0}: expected a .c, .cpp, .java, .py or .js file or an executable; for "
                       "anything else use --run",
                       "{0}: .c, .cpp, .java, .py, .js 파일이나 실행 파일이어야 합니다. 그 밖의 "
                       "것은 --run으로 채점하세요"},
                      printable(path)));
  }
  if (solution.bytes.size() > largest_source) {
    throw Failure(
        say({"{0}: a source file is at most 4 MiB", "{0}: 소스 파일은 4 MiB 이하여야 합니다"},
            printable(path)));
  }
  solution.beside = [path](const std::string& other) -> std::optional<std::string> {
    std::error_code ignored;
    const Path file = path.parent_path() / to_path(other);
    if (!fs::is_regular_file(file, ignored) || fs::equivalent(file, path, ignored)) {
      return std::nullopt;
    }
    return read_file(file, largest_source);
  };
  return solution;
}

FoundSolutions find_solutions(const Path& folder) {
  FoundSolutions found;
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                         error);
  for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    const std::string name = to_utf8(entry->path().filename());
    std::error_code ignored;
    if (name.starts_with('.') || name == "node_modules") {
      entry.disable_recursion_pending();
    } else if (!entry->is_regular_file(ignored)) {
      continue;
    } else if (is_source(entry->path()) && problem_in_path(full_path_of(entry->path()))) {
      found.names.push_back(to_utf8(entry->path().lexically_normal()));
    } else {
      ++found.passed_over;
    }
  }
  if (error) throw Failure(to_text(printable(folder) + ": ") + words_for(error));
  if (found.names.empty()) {
    throw Failure(say(
        {"{0}: of its {1}, none is a source file whose name or folder has a problem's number or title. "
         "Name the file itself to check it",
         "{0}: 파일 {1} 중에 이름이나 폴더에 문제 번호나 제목이 있는 소스 파일이 없습니다. 채점할 파일을 직접 지정하세요"},
        printable(folder), counted(found.passed_over, "file", "개")));
  }
  std::ranges::sort(found.names);
  return found;
}

}  // namespace dicegrid
