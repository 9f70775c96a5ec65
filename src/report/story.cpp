#include "report/story.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/names.hpp"
#include "core/say.hpp"
#include "report/checklist.hpp"
#include "report/verdicts.hpp"

namespace dicegrid {
namespace {

/// To two decimal places at most.
std::string seconds_text(Seconds time) {
  return fmt::format("{:g}", std::ceil(time.count() * 100 - 1e-6) / 100);
}

std::vector<Paragraph> mistakes_of(const Report& report) {
  const Cause& cause = report.cause;
  std::vector<Paragraph> paragraphs;
  for (const Mistake& mistake : cause.mistakes()) {
    if (cause.checklist.status_of(mistake.step) == Status::wrong) continue;
    paragraphs.push_back({mistake.what, say({"Mistake:", "실수:"})});
    paragraphs.push_back({mistake.hint, say({"Hint:", "힌트:"})});
  }
  for (std::size_t at = 1; at < cause.named.size(); ++at) {
    Explanation others = cause.named[at];
    std::erase_if(others, [&](const Mistake& each) {
      const Explanation first = cause.mistakes();
      return std::ranges::count(first, each.id, &Mistake::id) != 0;
    });
    paragraphs.push_back({sentences_of(others),
                          say({"Or, with the same output:", "이렇게 틀려도 출력은 같습니다:"})});
  }
  if (const std::optional<std::uint64_t> move = cause.timeline.parting;
      move && !cause.timeline.is_traced) {
    paragraphs.push_back(
        {*move == 0
             ? say({"A program that prints what yours does differs from the rules from the start.",
                    "출력으로 추정하면, 시작할 때부터 규칙과 다릅니다."})
             : say({"A program that prints what yours does first differs from the rules at {0}.",
                    "출력으로 추정하면, {0}에서 처음 규칙과 달라집니다."},
                   move_text(*move))});
  }
  if (cause.named.empty() && report.reveal >= Reveal::mistake && cause.checklist.steps.empty()) {
    paragraphs.push_back(
        {say({"No known mistake fits.", "알려진 실수 중에 해당하는 것은 없습니다."})});
  }
  return paragraphs;
}

std::optional<Text> ending_of(const Report& report) {
  using enum Outcome::Ending;
  const Run& run = *report.run;
  const Outcome& outcome = run.outcome;
  const std::string seconds = seconds_text(report.limits.time);
  switch (outcome.ending) {
    case crashed:
      return say({"It crashed with {0}.", "{0} 오류로 중단되었습니다."}, outcome.crash);
    case out_of_time:
      return say({"It was still running after {0} s.", "{0}초가 지나도 끝나지 않았습니다."},
                 seconds);
    case asleep:
      return say({"It was still waiting after {0} s, and doing no work.",
                  "{0}초가 지나도록 아무 일도 하지 않고 기다리기만 했습니다."},
                 seconds);
    case out_of_memory:
      return say({"It needed more than {0} MB.", "메모리가 {0} MB보다 많이 필요했습니다."},
                 report.limits.memory_bytes / mebibyte);
    case too_much_output:
      return say({"It wrote more than {0} MB to standard output or standard error.",
                  "표준 출력이나 표준 에러에 {0} MB 넘게 썼습니다."},
                 report.limits.output_bytes / mebibyte);
    case exited:
      break;
  }
  if (outcome.succeeded()) return std::nullopt;
  Text text = say({"It ended with exit status {0}.", "종료 코드 {0}(으)로 끝났습니다."},
                  outcome.exit_status);
  if (!outcome.errors.empty() || run.expected.empty() ||
      answer_in(outcome.output, View::everything, 0) != run.expected) {
    return text;
  }
  return text +
         say({" Its answers are right, but a judge wants status 0: main must return 0.",
              " 답은 맞지만 채점기는 종료 코드가 0이어야 받아 줍니다. main은 0을 반환해야 합니다."});
}

std::optional<Text> about_lines(const Report& report) {
  if (!report.cause.fix) return std::nullopt;
  return say({"{0} makes all {1} tests pass.", "{0} 테스트 {1}개를 모두 통과합니다."},
             report.cause.fix->places.size() == 1
                 ? say({"Mending only this place", "이곳만 고치면"})
                 : say({"Mending only these places", "이곳들만 고치면"}),
             report.cause.fix->tests);
}

std::optional<Text> advice_without_a_step(const Report& report) {
  const bool is_large = report.passed_small_tests;
  if (report.verdict == Verdict::output_limit) {
    return say(
        {"Look for a print inside a loop that never ends, or debug prints of the whole board.",
         "끝나지 않는 반복문 안의 출력이나, 지도 전체를 찍는 확인용 출력을 찾아보세요."});
  }
  if (report.run->outcome.ending == Outcome::Ending::asleep) {
    return say({"Look for a sleep, or a wait for a key or a thread.",
                "sleep이나, 키 입력 또는 스레드를 기다리는 코드를 찾아보세요."});
  }
  if (report.verdict == Verdict::time_limit || report.verdict == Verdict::memory_limit) {
    return is_large
               ? say({"It passes the small tests, so look for work that is repeated, such as a search that queues a cell twice.",
                      "작은 테스트는 모두 통과했습니다. 같은 칸을 큐에 여러 번 넣는 탐색처럼 되풀이되는 일을 찾아보세요."})
               : say({"Look for a loop or a recursion that never ends: a counter that does not move, or a search that never marks its cells.",
                      "끝나지 않는 반복문이나 재귀를 찾아보세요. 횟수가 줄지 않거나, 탐색에서 방문 표시를 빠뜨렸을 수 있습니다."});
  }
  if (is_large && report.verdict == Verdict::runtime_error) {
    return say(
        {"It passes the small tests, so suspect a limit: an array's size, or the depth of recursion.",
         "작은 테스트는 모두 통과했습니다. 배열의 크기나 재귀의 깊이를 의심해 보세요."});
  }
  if (is_large) {
    return say(
        {"It passes the small tests, so suspect a limit: an array's size, a number's range, or the last turn of a loop.",
         "작은 테스트는 모두 통과했습니다. 배열의 크기, 자료형의 범위, 반복문의 마지막 차례를 의심해 보세요."});
  }
  return std::nullopt;
}

/// The last thing that a failed report says.
Text next_thing_to_do(const Report& report, Medium medium) {
  const Cause& cause = report.cause;
  const bool is_site = medium == Medium::site;
  if (report.reveal == Reveal::input) {
    return is_site
               ? say({"Follow your program on this input, or ask for more help.",
                      "이 입력으로 내 프로그램을 따라가 보세요. 막히면 도움을 더 받을 수 있습니다."})
               : say({"Follow your program on this input. For more help, add --reveal mistake.",
                      "이 입력으로 내 프로그램을 따라가 보세요. 막히면 --reveal mistake 옵션을 쓰세요."});
  }
  if (cause.fix && report.reveal == Reveal::fix) {
    return say({"Make that change, and check again.", "위와 같이 고친 뒤 다시 채점하세요."});
  }
  if (cause.fix) {
    return is_site
               ? say({"Mend it, and check again.", "고친 뒤 다시 채점하세요."})
               : say({"Mend it, and check again. To see how, add --reveal fix.",
                      "고친 뒤 다시 채점하세요. 고치는 방법은 --reveal fix 옵션으로 볼 수 있습니다."});
  }
  std::vector<Text> left;
  for (const StepResult* step : report.wrong_steps()) {
    if (report.reveal != Reveal::fix || !cause.step_fixes.contains(step->step)) {
      left.push_back(title_of(*step, step->input.problem));
    }
  }
  if (left.size() < report.wrong_steps().size()) {
    return left.empty()
               ? say({"Make those changes, and check again for what they hid.",
                      "위와 같이 고친 뒤 다시 채점하면, 가려져 있던 문제를 볼 수 있습니다."})
               : say({"Make those changes. Then mend what is left by its hint: {0}.",
                      "위와 같이 고친 뒤, 남은 단계를 힌트대로 고치세요: {0}."},
                     join(left, "; "));
  }
  if (!left.empty()) {
    return say({"Mend the first wrong step by its hint, and check again.",
                "첫 번째로 틀린 단계를 힌트대로 고친 뒤 다시 채점하세요."});
  }
  if (!cause.named.empty()) {
    return say({"Mend it by the hint, and check again.", "힌트대로 고친 뒤 다시 채점하세요."});
  }
  if (!report.run->outcome.succeeded()) {
    return say({"Find out why it stops on this input, and check again.",
                "이 입력에서 왜 멈추는지 찾아 고친 뒤 다시 채점하세요."});
  }
  return is_site
             ? say({"Step through the replay, and follow your code beside it.",
                    "재생 화면을 한 단계씩 넘기면서 내 코드를 따라가 보세요."})
             : say({"Follow your code beside the steps that \"dicegrid trace\" shows for this input.",
                    "\"dicegrid trace\"가 이 입력에 대해 보여 주는 과정을 보면서 내 코드를 따라가 보세요."});
}

void add_advice(const Report& report, std::vector<Paragraph>& paragraphs) {
  if (report.reveal < Reveal::mistake || !report.wrong_steps().empty() ||
      !report.cause.named.empty()) {
    return;
  }
  if (std::ranges::count(report.cause.checklist.steps, Status::right, &StepResult::status) != 0) {
    paragraphs.push_back({say(
        {"Every step that was seen is right, so the fault needs a larger input, or lies in what was not seen.",
         "확인한 단계는 모두 맞습니다. 더 큰 입력에서만 틀리거나, 확인하지 못한 곳에 문제가 있습니다."})});
  }
  if (const std::optional<Text> advice = advice_without_a_step(report)) {
    paragraphs.push_back({*advice, say({"Hint:", "힌트:"})});
  }
}

}  // namespace

Text about_guesses() {
  return say({"These are only guesses at where to look:",
              "아래는 살펴볼 만한 곳일 뿐, 확실하지는 않습니다:"});
}

Text count_of_wrong_steps(std::size_t count) {
  return count == 1 ? say({"One step is wrong:", "틀린 단계가 1개 있습니다:"})
                    : say({"{0} steps are wrong:", "틀린 단계가 {0}개 있습니다:"}, count);
}

std::vector<Finding> lines_of(const Report& report) {
  constexpr std::size_t most_findings = 5;
  constexpr std::ptrdiff_t most_guesses = 3;
  if (report.reveal < Reveal::line) return {};
  if (report.cause.fix) return report.cause.fix->places;
  std::vector<Finding> all = report.cause.stops;
  if (const std::vector<const StepResult*> wrong = report.wrong_steps(); !wrong.empty()) {
    all.insert(all.end(), wrong[0]->lines.begin(), wrong[0]->lines.end());
  }
  std::ranges::stable_sort(all, {}, &Finding::certainty);
  std::vector<Finding> kept;
  for (const Finding& finding : all) {
    if (kept.size() < most_findings &&
        std::ranges::count(kept, finding.line, &Finding::line) == 0 &&
        std::ranges::count(kept, Certainty::guess, &Finding::certainty) < most_guesses) {
      kept.push_back(finding);
    }
  }
  return kept;
}

std::vector<Finding> lines_to_show(const Report& report) {
  const auto lucky = std::ranges::find(report.notes, undefined_behaviour, &ReportNote::id);
  if (report.verdict != Verdict::accepted || lucky == report.notes.end() || lucky->line == 0 ||
      report.reveal < Reveal::line) {
    return lines_of(report);
  }
  return {{Certainty::seen, lucky->line,
           say({"The warning is about this line.", "위의 주의는 이 줄에 대한 것입니다."})}};
}

Story story_of(const Report& report, Medium medium) {
  Story story;
  if (report.last_failure_is_fixed) {
    story.opening.push_back({*report.last_failure_is_fixed
                                 ? say({"The input that failed last time is now right.",
                                        "지난번에 틀린 입력은 이제 맞습니다."})
                                 : say({"The input that failed last time still fails.",
                                        "지난번에 틀린 입력에서 여전히 틀립니다."})});
  }
  if (report.verdict == Verdict::not_judged) story.opening.push_back({report.error});
  if (report.verdict == Verdict::accepted) {
    story.opening.push_back(
        {say({"It passed all {0} tests; the slowest took {1} s of the {2} s allowed.",
              "테스트 {0}개를 모두 통과했습니다. 가장 오래 걸린 것은 {1}초, 제한은 {2}초입니다."},
             report.tests, seconds_text(report.slowest), seconds_text(report.limits.time))});
  }
  if (report.verdict == Verdict::passed_input) {
    story.opening.push_back(
        {say({"No other test was run.", "다른 테스트는 실행하지 않았습니다."})});
  }
  if (report.has_failed_a_run()) {
    story.mistakes = mistakes_of(report);
    story.ending = ending_of(report);
    story.move = report.cause.timeline.parting.value_or(report.first_wrong_move.value_or(0));
    if (report.first_wrong_move > 1) {
      story.turning_point = say({"Its output is right up to {0}.", "{0}까지는 출력이 맞습니다."},
                                move_text(*report.first_wrong_move - 1));
    }
    story.about_lines = about_lines(report);
    add_advice(report, story.mistakes);
  }
  // What keeps a program from being accepted comes right under its headline.
  const bool is_urgent = may_be_refused(report);
  const Text label = is_urgent ? say({"Warning:", "주의:"}) : say({"Note:", "참고:"});
  std::vector<Paragraph>& notes = is_urgent ? story.opening : story.closing;
  for (const ReportNote& note : report.notes) notes.push_back({note.text, label});
  if (report.tip && is_urgent) notes.push_back({*report.tip, label});
  if (report.has_failed_a_run()) {
    story.closing.push_back({next_thing_to_do(report, medium), say({"Next:", "할 일:"})});
  }
  return story;
}

}  // namespace dicegrid
