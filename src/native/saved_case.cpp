#include <algorithm>
#include <array>
#include <dicegrid/solve.hpp>
#include <utility>

#include "core/say.hpp"
#include "core/unicode.hpp"
#include "render/page.hpp"
#include "report/report.hpp"
#include "report/story.hpp"
#include "report/verdicts.hpp"

namespace dicegrid {
namespace {

std::string replay_page(const Report& report, Language language) {
  const FailureReport& failure = *report.failure;
  const Case& input = failure.counterexample.input;
  Comparison comparison{
      failure.diagnosis.model.get(),
      failure.divergence ? failure.divergence->move : failure.first_wrong_move.value_or(0),
      {words_for(report.verdict)}};
  for (const Mistake& mistake : failure.diagnosis.mistakes) {
    comparison.summary.push_back(mistake.what);
  }
  if (const auto when = when_it_goes_wrong(failure)) comparison.summary.push_back(*when);
  for (const Text& hint : hints_of(failure)) comparison.summary.push_back(hint);
  const std::string title = printable(to_path(report.solution).filename());
  return page_for({input, 0, input.moves, title, {language}}, comparison);
}

}  // namespace

Path save_case(const Report& report, const Path& folder, Language language) {
  const Case& input = report.failure->counterexample.input;
  const std::array<std::pair<const char*, std::string>, 3> files{
      {{".in", to_input_text(input)},
       {".out", solve(input)},
       {".html", replay_page(report, language)}}};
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
