#include "report/checklist.hpp"

#include <set>

#include "core/format.hpp"
#include "core/names.hpp"
#include "core/say.hpp"

namespace dicegrid {
namespace {

// A table may stand on many lines, and its first few show where it is.
constexpr std::size_t most_lines_of_a_statement = 8;

Text name_of_step(RuleStep step, ProblemId problem) {
  const std::array names{say({"reading", "입력 읽기"}),
                         say({"the start", "시작 상태"}),
                         say({"the number of moves", "이동 횟수"}),
                         format_of(problem).has_commands
                             ? say({"the edges", "가장자리 처리"})
                             : say({"the bounce", "가장자리에서 튕기기"}),
                         say({"moving", "위치 이동"}),
                         say({"rolling", "주사위 굴리기"}),
                         say({"the exchange", "칸과 바닥면 사이의 복사"}),
                         say({"the region", "영역 탐색"}),
                         say({"the points", "점수 계산"}),
                         say({"turning", "방향 전환"}),
                         say({"printing", "출력"})};
  return names.at(static_cast<std::size_t>(step));
}

Text usual_way(RuleStep step, bool has_commands) {
  const std::array ways{
      say({"Read the first line's numbers in the statement's order, and then the board row by row, all from standard input.",
           "첫 줄의 수를 문제에 나온 순서대로 읽고, 이어서 지도를 한 행씩 표준 입력에서 읽으세요."}),
      has_commands
          ? say({"Start at row x and column y, with 0 on every face.",
                 "x행 y열에서, 모든 면이 0인 주사위로 시작하세요."})
          : say({"Start in the north-west corner with a total of 0, heading east, with 1 on top and 3 to the east.",
                 "왼쪽 위 칸에서 합계 0으로, 동쪽을 향해 시작하세요. 윗면은 1, 동쪽 면은 3입니다."}),
      say({"The loop makes exactly one move for each that the input asks for.",
           "반복문은 입력에 주어진 횟수만큼 정확히 이동해야 합니다."}),
      has_commands
          ? say({"Test the next cell before anything else. If it is off the board, go on to the next command.",
                 "다음 칸이 지도 안인지를 가장 먼저 확인하세요. 밖이면 아무것도 하지 말고 다음 명령으로 넘어갑니다."})
          : say({"Test the next cell first. If it is off the board, reverse the heading itself. Only then step, and roll once.",
                 "다음 칸을 먼저 확인해서, 지도 밖이면 이동 방향 자체를 반대로 바꾸세요. 그런 다음에 한 칸 움직이고 한 번 굴립니다."}),
      say({"East adds 1 to the column, and south adds 1 to the row. West and north take 1 away.",
           "동쪽은 열에 1을, 남쪽은 행에 1을 더합니다. 서쪽과 북쪽은 1을 뺍니다."}),
      say({"A roll moves four faces round a ring: top to front, front to bottom, bottom to back, back to top. Read each before you overwrite it.",
           "굴리면 네 면이 한 칸씩 돕니다. 윗면은 앞으로, 앞면은 바닥으로, 바닥면은 뒤로, 뒷면은 위로 갑니다. 덮어쓰기 전에 원래 값을 읽어 두세요."}),
      say({"After the roll, a cell of 0 gets the bottom face's number. Any other gives its number to the bottom face, and becomes 0.",
           "굴린 뒤 칸이 0이면 바닥면의 수를 칸에 복사합니다. 0이 아니면 칸의 수를 바닥면에 복사하고 칸을 0으로 만듭니다."}),
      say({"Start each search with no marks. Take a neighbour if it is on the board, unmarked and of the same number, and mark it as it enters the queue.",
           "탐색할 때마다 방문 표시를 새로 만드세요. 지도 안에 있고, 표시가 없고, 수가 같은 이웃만 큐에 넣고, 넣는 순간에 표시합니다."}),
      say({"Each move adds the cell's number times its region's size to the total, once.",
           "이동할 때마다 칸의 수와 영역의 크기를 곱한 값을 합계에 한 번 더합니다."}),
      say({"Turn clockwise if the bottom is greater than the cell, the other way if it is less, and not at all if they are equal.",
           "바닥면이 칸의 수보다 크면 시계 방향으로, 작으면 반시계 방향으로 돌고, 같으면 그대로 둡니다."}),
      has_commands
          ? say({"Print the top face on a line of its own after each roll, and nothing else.",
                 "굴릴 때마다 윗면의 수를 한 줄에 하나씩 출력하고, 그 밖에는 아무것도 출력하지 마세요."})
          : say({"Print the total once, after the last move, and nothing else.",
                 "마지막 이동 뒤에 점수 합계를 한 번만 출력하고, 그 밖에는 아무것도 출력하지 마세요."})};
  return ways.at(static_cast<std::size_t>(step));
}

std::optional<Mistake> mistake_of(const StepResult& step, const Report& report) {
  for (const Mistake& mistake : report.cause.mistakes()) {
    if (mistake.step == step.step) return mistake;
  }
  return std::nullopt;
}

}  // namespace

std::string_view key_of(Status status) {
  constexpr std::array keys{"unknown", "right", "wrong"};
  return keys.at(static_cast<std::size_t>(status));
}

Text title_of(const StepResult& step, ProblemId problem) {
  Text title = name_of_step(step.step, problem);
  title.english[0] = static_cast<char>(title.english[0] - 'a' + 'A');
  if (step.ways.empty() || step.ways.size() == all_directions.size()) return title;
  std::vector<Text> ways;
  ways.reserve(step.ways.size());
  for (const Direction way : step.ways) ways.push_back(words_for(way));
  return step.step == RuleStep::roll ? say({"Rolling {0}", "{0}으로 굴리기"}, join(ways, ", "))
                                     : title + to_text(" (") + join(ways, ", ") + to_text(")");
}

Text wrong_titles(const Report& report) {
  std::vector<Text> titles;
  for (const StepResult* step : report.wrong_steps()) {
    titles.push_back(title_of(*step, step->input.problem));
  }
  return join(titles, "; ");
}

std::vector<Text> other_steps(const Report& report) {
  std::vector<Text> lines;
  for (const Status status : {Status::right, Status::unsure}) {
    std::vector<Text> names;
    for (const StepResult& step : report.cause.checklist.steps) {
      if (step.status == status) names.push_back(name_of_step(step.step, report.problem.value()));
    }
    if (names.empty()) continue;
    if (status == Status::unsure && names.size() == report.cause.checklist.steps.size()) {
      return {say({"Its steps could not be checked one by one.",
                   "이 프로그램은 단계별로 확인하지 못했습니다."})};
    }
    lines.push_back(
        status == Status::right
            ? say({"Right: {0}.", "맞는 단계: {0}."}, join(names, ", "))
            : say({"Could not be checked: {0}.", "확인하지 못한 단계: {0}."}, join(names, ", ")));
  }
  return lines;
}

std::vector<Text> progress_of(const Report& report) {
  std::array<std::vector<Text>, 2> names;
  for (const auto& [step, before] : report.earlier_steps) {
    const Status now = report.verdict == Verdict::accepted ? Status::right
                                                           : report.cause.checklist.status_of(step);
    if (before == Status::wrong && now == Status::right) {
      names[0].push_back(name_of_step(step, report.problem.value()));
    }
    if (before == Status::right && now == Status::wrong) {
      names[1].push_back(name_of_step(step, report.problem.value()));
    }
  }
  std::vector<Text> lines;
  if (!names[0].empty()) {
    lines.push_back(say({"Now right: {0}.", "이제 맞는 단계: {0}."}, join(names[0], ", ")));
  }
  if (!names[1].empty()) {
    lines.push_back(say({"Newly wrong: {0}.", "새로 틀린 단계: {0}."}, join(names[1], ", ")));
  }
  return lines;
}

Text account_of(const StepResult& step, const Report& report) {
  const std::optional<Mistake> mistake = mistake_of(step, report);
  // A step that knew its mistake by sight has said as much already.
  if (!mistake || mistake->id == step.mistake ||
      contains(step.text.english, mistake->what.english)) {
    return step.text;
  }
  return mistake->what + to_text(" ") + step.text;
}

Text hint_for(const StepResult& step, const Report& report) {
  const std::optional<Mistake> mistake = mistake_of(step, report);
  return mistake && !mistake->wrong_roll
             ? mistake->hint
             : usual_way(step.step, format_of(step.input.problem).has_commands);
}

std::vector<std::size_t> lines_of(const StepResult& step, const Report& report) {
  std::set<std::size_t> lines;
  for (const Finding& finding :
       report.reveal >= Reveal::line ? step.lines : std::vector<Finding>()) {
    const std::size_t last = std::max(finding.line, line_at(report.source, finding.end));
    for (std::size_t line = finding.line;
         line <= last && line < finding.line + most_lines_of_a_statement; ++line) {
      lines.insert(line);
    }
  }
  return {lines.begin(), lines.end()};
}

Text lines_text(const std::vector<std::size_t>& lines) {
  std::string list;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const bool follows = at != 0 && lines[at] == lines[at - 1] + 1;
    const bool goes_on = at + 1 < lines.size() && lines[at + 1] == lines[at] + 1;
    if (!follows || !goes_on) {
      list.append(follows ? "-" : (at == 0 ? "" : ", ")) += std::to_string(lines[at]);
    }
  }
  return lines.size() == 1 ? say({"line {0}", "{0}번 줄"}, list)
                           : say({"lines {0}", "{0}번 줄"}, list);
}

std::string on_one_line(std::string_view text) { return replaced(trimmed(text), "\n", " / "); }

}  // namespace dicegrid
