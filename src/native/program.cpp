#include "native/program.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "core/unicode.hpp"
#include "judge/runner.hpp"

namespace dicegrid {
namespace {

namespace fs = std::filesystem;

constexpr double judge_seconds = 2;
constexpr std::uint64_t most_judge_memory_mb = 1024;
constexpr std::uint64_t output_bytes = 16 * mebibyte;
constexpr std::size_t largest_source = 4 * mebibyte;
constexpr Limits build_limits{Seconds(120), 4096 * mebibyte, output_bytes};

/// What Windows' stand-in for Python exits with, after offering to install the real one.
constexpr int not_installed_status = 9009;

/// A runtime that refuses an allocation dies of it before its memory is ever seen to be large.
bool died_for_memory(const Outcome& outcome) {
  constexpr std::array signs{"std::bad_alloc", "java.lang.OutOfMemoryError", "\nMemoryError",
                             "heap out of memory"};
  return !outcome.succeeded() && std::ranges::any_of(signs, [&](const char* sign) {
    return outcome.errors.find(sign) != std::string::npos;
  });
}

void supply(const Path& folder, const LocalFile& file, const std::string& input) {
  const Path path = folder / to_path(file.name);
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  // The name is only a guess from the source, and may not be one that a file can have.
  if (error || file.written || fs::exists(path, error) || error) return;
  try {
    write_file(path, input);
  } catch (const Failure&) {
    return;
  }
}

}  // namespace

Program::Program(const Solution& solution, const LimitOptions& options,
                 std::atomic<std::size_t>& runs)
    : solution_(solution), options_(options), runs_(runs) {
  const Path path = to_path(solution.text);
  const std::string extension = solution.is_command ? "" : lower_case_extension(path);
  language_ = language_for(extension);
  const double allowed = language_ == nullptr
                             ? judge_seconds
                             : judge_seconds * language_->time_factor + language_->extra_seconds;
  limits_.time = Seconds(options.seconds.value_or(allowed));
  limits_.output_bytes = output_bytes;
  set_memory(most_judge_memory_mb);

  if (solution.is_command) return;
  if (language_ != nullptr) {
    build(path, extension);
  } else if (is_executable(path)) {
    recipe_.run = {to_utf8(fs::absolute(path))};
  } else {
    read_file(path, 1);  // If it cannot even be read, that is the better message.
    throw Failure(say({"{0}: expected a .c, .cpp, .java, .py or .js file or an executable; for "
                       "anything else use --run",
                       "{0}: .c, .cpp, .java, .py, .js 파일이나 실행 파일이어야 합니다. 그 밖의 "
                       "것은 --run으로 채점하세요"},
                      printable(path)));
  }
}

void Program::build(const Path& source, const std::string& extension) {
  const std::string bytes = read_file(source, largest_source + 1);
  if (bytes.size() > largest_source) {
    throw Failure(
        say({"{0}: a source file is at most 4 MiB", "{0}: 소스 파일은 4 MiB 이하여야 합니다"},
            printable(source)));
  }
  SourceText clean = clean_source(bytes, language_->comments, scratch_.path());
  pasted_space_line_ = clean.pasted_space_line;
  local_files_ = find_local_files(clean.text, language_->comments);

  const Path folder = scratch_.path() / "build";
  make_folders(folder);
  recipe_ = language_->recipe({std::move(clean.text), extension, folder});
  write_file(folder / recipe_.file_name, recipe_.text);
  const Outcome built =
      dicegrid::run(command(recipe_.build, folder), "", build_limits, scratch_.path());
  if (passed_a_limit(built) || (on_windows && built.exit_status == not_installed_status)) {
    throw Failure(
        say({"{0} did not finish building {1}; check that it is installed and works",
             "{0} 프로그램이 {1} 빌드를 끝내지 못했습니다. 제대로 설치되어 있는지 확인하세요"},
            escape_for_terminal(recipe_.build[0]), printable(source)));
  }
  if (!built.succeeded()) {
    compile_error_ = in_users_terms(built.errors.empty() ? built.output : built.errors, folder);
  } else if (recipe_.build_finds_interpreter) {
    const std::string found = built.output.substr(0, built.output.find_first_of("\r\n"));
    if (is_executable(to_path(found))) recipe_.run[0] = found;
  }
}

void Program::set_problem(const Format& format) {
  set_memory(static_cast<std::uint64_t>(format.judge_memory_mb));
}

void Program::set_memory(std::uint64_t judge_mb) {
  heap_mb_ = options_.memory_mb.value_or(judge_mb);
  limits_.memory_bytes =
      (heap_mb_ + (language_ == nullptr ? 0 : language_->extra_memory_mb)) * mebibyte;
}

Outcome Program::run(const std::string& input, std::size_t slot) {
  std::vector<LocalFile> inside = local_files_;
  std::erase_if(inside, [](const LocalFile& file) { return file.outside; });
  return run_in("run-" + std::to_string(slot), input, inside);
}

Outcome Program::run_bare(const std::string& input) { return run_in("run-bare", input, {}); }

Outcome Program::run_in(const std::string& name, const std::string& input,
                        const std::vector<LocalFile>& files) {
  // A fresh folder each time, so that no run sees what another left.
  const Path folder = scratch_.path() / name;
  const Path streams = scratch_.path() / (name + "-streams");
  std::error_code ignored;
  fs::remove_all(folder, ignored);
  make_folders(folder);
  make_folders(streams);
  if (recipe_.interpreted) write_file(folder / recipe_.file_name, recipe_.text);
  for (const LocalFile& file : files) supply(folder, file, input);

  std::vector<std::string> words = recipe_.run;
  if (!recipe_.heap_option.empty()) {
    words.insert(words.begin() + 1, recipe_.heap_option + std::to_string(heap_mb_) + 'm');
  }
  ++runs_;
  Outcome outcome = dicegrid::run(command(std::move(words), folder), input, limits_, streams);

  for (const LocalFile& file : files) {
    const Path path = folder / to_path(file.name);
    if (file.written && outcome.output.empty() && fs::is_regular_file(path, ignored)) {
      outcome.output = read_file(path, output_bytes);
    }
  }
  if (died_for_memory(outcome)) outcome.ending = Outcome::Ending::out_of_memory;
  outcome.errors = in_users_terms(std::move(outcome.errors), folder);
  return outcome;
}

Command Program::command(std::vector<std::string> words, const Path& folder) const {
  // Temporary files go where they will be removed, even if their maker is killed.
  const std::string temporary = to_utf8(folder);
  Command made{std::move(words),
               {},
               folder,
               {{"TMPDIR", temporary},
                {"TMP", temporary},
                {"TEMP", temporary},
                {"PYTHONUTF8", "1"},
                {"PYTHONIOENCODING", "utf-8"},
                {"PYTHONDONTWRITEBYTECODE", "1"},
                // Node would colour the numbers that it prints.
                {"FORCE_COLOR", "0"}}};
  if (solution_.is_command) {
    // A command's relative paths mean what they meant where it was typed.
    made.shell_line = solution_.text;
    made.folder.clear();
  }
  return made;
}

std::string Program::in_users_terms(std::string message, const Path& folder) const {
  if (recipe_.file_name.empty()) return message;
  message = replaced(std::move(message), to_utf8(folder / ""), "");
  message =
      replaced(std::move(message), recipe_.file_name, to_utf8(to_path(solution_.text).filename()));
  return recipe_.restore == nullptr ? message : recipe_.restore(message);
}

}  // namespace dicegrid
