#include "system/files.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <random>
#include <thread>

#include "core/failure.hpp"
#include "core/say.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"

#ifdef _WIN32
#include "system/windows_text.hpp"
#endif

namespace dicegrid {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

std::FILE* open_file(const Path& path, const char* mode) {
#ifdef _WIN32
  return _wfopen(path.c_str(), widened(mode).c_str());
#else
  // No program that is started meanwhile may inherit it. On Windows a child gets only its streams.
  return std::fopen(path.c_str(), (std::string(mode) + 'e').c_str());
#endif
}

std::string unused_suffix() { return std::to_string(std::random_device()()); }

[[noreturn]] void fail_to_read(const std::string& name, std::error_code error) {
  throw Failure(
      say({"{0}: cannot read it: {1}", "{0}: 읽을 수 없습니다: {1}"}, name, words_for(error)));
}

[[noreturn]] void fail_to_make(const Path& folder, std::error_code error) {
  throw Failure(say({"{0}: cannot make this folder: {1}", "{0}: 폴더를 만들 수 없습니다: {1}"},
                    printable(folder), words_for(error)));
}

/// On Windows a virus scanner, or a program that has just ended, may hold a file for a moment.
template <typename Attempt>
std::error_code retry(Attempt attempt) {
  std::error_code error;
  for (int tries = 0; tries < 40; ++tries) {
    attempt(error);
    if (!error) break;
    std::this_thread::sleep_for(std::chrono::milliseconds(tries * 3));
  }
  return error;
}

/// A judged program may have taken away the right to look inside its folders.
void unlock(const Path& folder) {
  std::error_code ignored;
  fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, ignored);
  for (fs::directory_iterator entry(folder, ignored), end; entry != end; entry.increment(ignored)) {
    if (fs::is_directory(entry->symlink_status(ignored))) unlock(entry->path());
  }
}

}  // namespace

#ifdef _WIN32
Path to_path(std::string_view utf8) { return widened(utf8); }
std::string to_utf8(const Path& path) { return narrowed(path.native()); }
#else
Path to_path(std::string_view utf8) { return utf8; }
std::string to_utf8(const Path& path) { return path.native(); }
#endif

std::string lower_case_extension(const Path& path) { return lower_case(to_utf8(path.extension())); }

std::string printable(const Path& path) { return escape_for_terminal(to_utf8(path)); }

Text words_for(std::error_code error) {
  using std::errc;
  if (error == errc::no_such_file_or_directory) {
    return say({"no such file or folder", "그런 파일이나 폴더가 없습니다"});
  }
  if (error == errc::permission_denied) return say({"permission denied", "권한이 없습니다"});
  if (error == errc::is_a_directory) return say({"it is a folder", "파일이 아니라 폴더입니다"});
  if (error == errc::not_a_directory || error == errc::file_exists) {
    return say({"a file stands where a folder should", "폴더여야 할 자리에 파일이 있습니다"});
  }
  if (error == errc::no_space_on_device) return say({"the disk is full", "디스크가 가득 찼습니다"});
#ifdef _WIN32
  // The standard library's text is in the ANSI code page.
  if (error.category() == std::system_category()) {
    std::array<wchar_t, 512> text{};
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                   static_cast<DWORD>(error.value()), 0, text.data(), text.size(), nullptr);
    return to_text(escape_for_terminal(trimmed(narrowed(text.data()))));
  }
#endif
  return to_text(escape_for_terminal(error.message()));
}

void FileCloser::operator()(std::FILE* file) const {
  if (file != stdin) std::fclose(file);
}

InputFile::InputFile() : name_("<stdin>"), file_(stdin) {
  std::setvbuf(file_.get(), nullptr, _IONBF, 0);
}

InputFile::InputFile(const Path& path) : name_(printable(path)), file_(open_file(path, "rb")) {
  if (!file_) fail_to_read(name_, last_error());
  // Callers bring large buffers of their own.
  std::setvbuf(file_.get(), nullptr, _IONBF, 0);
}

std::size_t InputFile::read(std::span<char> buffer) {
  // A terminal would wait for more after its end.
  if (std::feof(file_.get()) != 0) return 0;
  const std::size_t got = std::fread(buffer.data(), 1, buffer.size(), file_.get());
  if (std::ferror(file_.get()) != 0) fail_to_read(name_, last_error());
  return got;
}

OutputFile::OutputFile(const Path& path) : name_(printable(path)), target_(path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (fs::is_regular_file(status) && fs::is_symlink(path, ignored)) target_ = fs::canonical(path);
  // Renaming a draft over a file would get round its being read-only.
  constexpr fs::perms any_write =
      fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  if (fs::is_regular_file(status) && (status.permissions() & any_write) == fs::perms::none) {
    fail(std::make_error_code(std::errc::permission_denied));
  }
  if (!fs::exists(status) || fs::is_regular_file(status)) {
    draft_ = target_.parent_path() / (".dicegrid-" + unused_suffix());
  }
  file_.reset(open_file(draft_.empty() ? target_ : draft_, "wb"));
  if (!file_) fail(last_error());
  if (fs::is_regular_file(status)) fs::permissions(draft_, status.permissions(), ignored);
}

OutputFile::~OutputFile() {
  file_.reset();
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(draft_, ignored);
}

void OutputFile::write(std::string_view text) {
  if (text.empty()) return;
  if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) fail(last_error());
}

void OutputFile::flush() {
  if (std::fflush(file_.get()) != 0) fail(last_error());
}

void OutputFile::commit() {
  if (std::fclose(file_.release()) != 0) fail(last_error());
  if (draft_.empty()) return;
  const std::error_code error =
      retry([&](std::error_code& result) { fs::rename(draft_, target_, result); });
  if (error) fail(error);
  draft_.clear();
}

void OutputFile::fail(std::error_code error) const {
  throw Failure(
      say({"{0}: cannot write it: {1}", "{0}: 쓸 수 없습니다: {1}"}, name_, words_for(error)));
}

std::string read_file(const Path& path, std::size_t most) {
  InputFile file(path);
  std::string text;
  std::array<char, 1U << 14U> buffer{};
  while (const std::size_t got =
             file.read(std::span(buffer).first(std::min(buffer.size(), most - text.size())))) {
    text.append(buffer.data(), got);
  }
  return text;
}

void write_file(const Path& path, std::string_view text) {
  OutputFile file(path);
  file.write(text);
  file.commit();
}

void write_files(const Path& folder, const std::map<std::string, std::string>& files) {
  for (const auto& [name, text] : files) {
    const Path path = folder / to_path(name);
    make_folders(path.parent_path());
    write_file(path, text);
  }
}

void make_folders(const Path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) fail_to_make(path, error);
}

bool holds_something_else(const Path& path, std::string_view text) {
  std::error_code ignored;
  if (!fs::exists(fs::symlink_status(path, ignored))) return false;
  return !fs::is_regular_file(path, ignored) || read_file(path, text.size() + 1) != text;
}

ScratchFolder::ScratchFolder() {
  std::error_code error;
  const Path parent = fs::temp_directory_path(error);
  if (error) {
    throw Failure(say({"cannot use the temporary folder (TMPDIR or TEMP): {0}",
                       "임시 폴더(TMPDIR 또는 TEMP)를 쓸 수 없습니다: {0}"},
                      words_for(error)));
  }
  do {
    path_ = fs::absolute(parent) / ("dicegrid-" + unused_suffix());
  } while (!fs::create_directory(path_, error) && !error);
  if (error) fail_to_make(path_, error);
  fs::permissions(path_, fs::perms::owner_all, error);
}

ScratchFolder::~ScratchFolder() {
  retry([&](std::error_code& error) {
    fs::remove_all(path_, error);
    if (error) unlock(path_);
  });
}

}  // namespace dicegrid
