#include "native/saved_case.hpp"

#include <algorithm>
#include <array>
#include <dicegrid/solve.hpp>
#include <utility>

#include "report/report.hpp"

namespace dicegrid {

Path save_case(const Report& report, const Path& folder, Language language) {
  const Case& input = report.failure->counterexample.input;
  const std::array<std::pair<const char*, std::string>, 3> files{
      {{".in", to_input_text(input)},
       {".out", solve(input)},
       {".html", report_page(report, language)}}};
  make_folders(folder);
  for (int number = 1;; ++number) {
    const std::string name = std::string(name_of(input.problem)) + '-' + std::to_string(number);
    const bool taken = std::ranges::any_of(files, [&](const auto& file) {
      return holds_something_else(folder / (name + file.first), file.second);
    });
    if (taken) continue;
    for (const auto& [extension, text] : files) write_file(folder / (name + extension), text);
    return folder / name;
  }
}

}  // namespace dicegrid
