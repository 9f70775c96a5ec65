#include "native/saved_case.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <dicegrid/solve.hpp>
#include <utility>

#include "report/report.hpp"

namespace dicegrid {
namespace {

namespace fs = std::filesystem;

/// Keeps another check from taking the same name meanwhile. Only one of two can make a folder.
class Claim {
 public:
  explicit Claim(Path path)
      : path_(std::move(path)), is_made_(fs::create_directory(path_, error_)) {}
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim() {
    if (is_made_) fs::remove(path_, error_);
  }

  /// Where nothing can be made at all, writing the files will say why.
  [[nodiscard]] bool is_anothers() const { return !is_made_ && !error_; }

 private:
  Path path_;
  std::error_code error_;
  bool is_made_;
};

}  // namespace

Path save_case(const Report& report, const Path& folder, Language language) {
  const Case& input = report.run->input;
  const std::array<std::pair<const char*, std::string>, 3> files{
      {{".in", to_input_text(input)},
       {".out", solve(input)},
       {".html", report_page(report, language)}}};
  make_folders(folder);
  for (int number = 1;; ++number) {
    const std::string name = std::string(name_of(input.problem)) + '-' + std::to_string(number);
    const Claim claim(folder / ('.' + name + ".claim"));
    const bool taken = claim.is_anothers() || std::ranges::any_of(files, [&](const auto& file) {
                         return holds_something_else(folder / (name + file.first), file.second);
                       });
    if (taken) continue;
    // None appears until all have been written.
    std::deque<OutputFile> drafts;
    for (const auto& [extension, text] : files) {
      drafts.emplace_back(folder / (name + extension)).write(text);
      drafts.back().flush();
    }
    for (OutputFile& draft : drafts) draft.commit();
    return folder / name;
  }
}

}  // namespace dicegrid
