#include "report/story.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/names.hpp"
#include "core/say.hpp"
#include "report/verdicts.hpp"

namespace dicegrid {
namespace {

/// To two decimal places at most.
std::string seconds_text(Seconds time) {
  return fmt::format("{:g}", std::ceil(time.count() * 100 - 1e-6) / 100);
}

std::vector<Paragraph> mistakes_of(const Report& report) {
  const auto with_id = [](const Explanation& mistakes) {
    return sentences_of(mistakes) + to_text(" [" + ids_of(mistakes) + ']');
  };
  std::vector<Paragraph> paragraphs;
  for (const Mistake& mistake : report.cause.mistakes()) {
    paragraphs.push_back({with_id({mistake}), say({"Mistake:", "실수:"})});
  }
  const std::vector<Explanation>& twins = report.cause.named.explanations;
  // A fix has chosen between them.
  for (std::size_t at = 1; at < twins.size() && !report.cause.fix; ++at) {
    paragraphs.push_back(
        {with_id(twins[at]), say({"Or, with the same output:", "이렇게 틀려도 출력은 같습니다:"})});
  }
  if (paragraphs.empty() && report.reveal >= Reveal::mistake && report.cause.lines.empty()) {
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
  const Text status =
      say({"It ended with exit status {0}.", "종료 코드 {0}로 끝났습니다."}, outcome.exit_status);
  const int last_digit = std::abs(outcome.exit_status) % 10;
  const bool ends_in_a_consonant = last_digit == 0 || last_digit == 3 || last_digit == 6;
  Text text{status.english,
            ends_in_a_consonant ? replaced(status.korean, "로 끝", "으로 끝") : status.korean};
  if (!outcome.errors.empty() || run.expected.empty() ||
      answer_in(outcome.output, View::everything, 0) != run.expected) {
    return text;
  }
  return text +
         say({" Its answers are right, but a judge wants status 0: main must return 0.",
              " 답은 맞지만 채점기는 종료 코드가 0이어야 받아 줍니다. main은 0을 반환해야 합니다."});
}

void add_turning_point(const Report& report, Story& story) {
  const Timeline& timeline = report.cause.timeline;
  const std::optional<std::uint64_t> shows = report.first_wrong_move;
  story.move = timeline.parting.value_or(shows.value_or(0));
  if (timeline.parting && timeline.is_traced) {
    story.turning_point = join(timeline.sentences, " ");
  } else if (timeline.parting) {
    story.turning_point =
        story.move == 0
            ? say({"A program that prints what yours does differs from the rules from the start.",
                   "출력으로 추정하면, 시작할 때부터 규칙과 다릅니다."})
            : say({"A program that prints what yours does first differs from the rules at {0}.",
                   "출력으로 추정하면, {0}에서 처음 규칙과 달라집니다."},
                  move_text(story.move));
  } else if (shows && *shows > 1) {
    story.turning_point = say({"With the input cut off after {0}, it gives the right answer.",
                               "입력을 {0}까지만 주면 정답을 냅니다."},
                              move_text(*shows - 1));
  }
  if (shows && *shows > story.move && report.verdict == Verdict::wrong_answer) {
    story.turning_point = *story.turning_point + say({" The output first shows it at {0}.",
                                                      " 출력에는 {0}에서 처음 드러납니다."},
                                                     move_text(*shows));
  }
}

std::optional<Text> about_lines(const Report& report, Medium medium) {
  if (report.source.empty() || report.reveal < Reveal::line) return std::nullopt;
  if (report.cause.lines.empty()) {
    return say(
        {"Nothing that was seen points at a line.", "어느 줄이 문제인지는 찾지 못했습니다."});
  }
  if (!report.cause.fix) return std::nullopt;
  const Fix& fix = *report.cause.fix;
  Text what = fix.is_several ? say({"Changing only these places", "이곳들만 고치면"})
                             : say({"Changing only this line", "이 줄만 고치면"});
  if (fix.is_several && report.cause.lines.size() == 1) {
    what = say({"Changing only this part", "이 부분만 고치면"});
  }
  if (fix.only_adds) what = say({"Adding code only there", "그 자리에 코드를 더하기만 하면"});
  const Text sentence = say(
      {"{0} makes all {1} tests pass.", "{0} 테스트 {1}개를 모두 통과합니다."}, what, fix.tests);
  if (report.reveal == Reveal::fix || medium == Medium::site) return sentence;
  return sentence + say({" To see how, add --reveal fix.",
                         " 고치는 방법은 --reveal fix 옵션으로 볼 수 있습니다."});
}

std::optional<Text> advice_without_a_name(const Report& report, Medium medium) {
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
  if (report.verdict != Verdict::wrong_answer || !report.cause.lines.empty()) return std::nullopt;
  if (medium == Medium::site) {
    return say(
        {"Print your die and position after each move, and compare them with the steps below.",
         "이동할 때마다 주사위와 위치를 출력해서, 아래의 과정과 비교해 보세요."});
  }
  return say(
      {"Print your die and position after each move, and compare them with the steps that \"dicegrid trace\" shows for this input.",
       "이동할 때마다 주사위와 위치를 출력해서, \"dicegrid trace\"가 이 입력에 대해 보여 주는 과정과 비교해 보세요."});
}

void add_advice(const Report& report, Medium medium, std::vector<Paragraph>& paragraphs) {
  // A mistake's usual cause would only distract from the real one.
  if (report.cause.fix || report.reveal < Reveal::mistake) return;
  const Text label = say({"Hint:", "힌트:"});
  for (const Mistake& mistake : report.cause.mistakes()) {
    if (paragraphs.empty() || paragraphs.back().text != mistake.hint) {
      paragraphs.push_back({mistake.hint, label});
    }
  }
  const std::optional<Text> advice = advice_without_a_name(report, medium);
  if (paragraphs.empty() && advice) paragraphs.push_back({*advice, label});
}

}  // namespace

Text about_guesses() {
  return say({"These are only guesses at where to look:",
              "아래는 살펴볼 만한 곳일 뿐, 확실하지는 않습니다:"});
}

std::vector<Finding> lines_to_show(const Report& report) {
  const auto lucky = std::ranges::find(report.notes, undefined_behaviour, &ReportNote::id);
  if (report.verdict != Verdict::accepted || lucky == report.notes.end() || lucky->line == 0 ||
      report.reveal < Reveal::line) {
    return report.cause.lines;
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
    add_turning_point(report, story);
    story.about_lines = about_lines(report, medium);
    add_advice(report, medium, story.closing);
  }
  // What keeps a program from being accepted comes right under its headline.
  const bool is_urgent = may_be_refused(report);
  const Text label = is_urgent ? say({"Warning:", "주의:"}) : say({"Note:", "참고:"});
  std::vector<Paragraph>& notes = is_urgent ? story.opening : story.closing;
  for (const ReportNote& note : report.notes) notes.push_back({note.text, label});
  if (report.tip && is_urgent) notes.push_back({*report.tip, label});
  return story;
}

}  // namespace dicegrid
