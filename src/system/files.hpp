// Files, with errors for people. Everything here throws Failure.
#pragma once

#include <cstdint>
#include <cstdio>
#include <dicegrid/text.hpp>
#include <filesystem>
#include <limits>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

namespace dicegrid {

using Path = std::filesystem::path;

Path to_path(std::string_view utf8);
std::string to_utf8(const Path& path);

/// With its dot, or empty.
std::string lower_case_extension(const Path& path);

/// A path that is safe to print.
std::string printable(const Path& path);

Text words_for(std::error_code error);

struct FileCloser {
  void operator()(std::FILE* file) const;
};

class InputFile {
 public:
  /// Standard input.
  InputFile();
  explicit InputFile(const Path& path);

  /// 0 at the end.
  std::size_t read(std::span<char> buffer);

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
  std::unique_ptr<std::FILE, FileCloser> file_;
};

/// Appears whole at `commit`, or not at all.
class OutputFile {
 public:
  explicit OutputFile(const Path& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view text);
  /// Finds out now whether the disk has room for what was written.
  void flush();
  void commit();

 private:
  [[noreturn]] void fail(std::error_code error) const;

  std::string name_;
  Path target_;
  /// Empty where the target is a device or a pipe, which is written directly.
  Path draft_;
  std::unique_ptr<std::FILE, FileCloser> file_;
};

std::string read_file(const Path& path, std::size_t most = std::numeric_limits<std::size_t>::max());
void write_file(const Path& path, std::string_view text);
/// By their relative names, with any folders that they need.
void write_files(const Path& folder, const std::map<std::string, std::string>& files);
void make_folders(const Path& path);

/// Whether writing this text there would destroy something.
bool holds_something_else(const Path& path, std::string_view text);

/// A new private folder, removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const Path& path() const { return path_; }

 private:
  Path path_;
};

}  // namespace dicegrid
