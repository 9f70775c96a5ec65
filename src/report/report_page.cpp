#include "core/say.hpp"
#include "core/unicode.hpp"
#include "render/page.hpp"
#include "report/report.hpp"
#include "report/story.hpp"
#include "report/verdicts.hpp"

namespace dicegrid {

std::string report_page(const Report& report, Language language) {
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
  const std::string title = escape_for_terminal(file_name_of(report.solution));
  return page_for({input, 0, input.moves, title, {language}}, comparison);
}

}  // namespace dicegrid
