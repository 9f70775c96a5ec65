#include "steps/answers.hpp"

#include "core/unicode.hpp"
#include "problems/problem.hpp"
#include "render/layout.hpp"
#include "steps/code.hpp"

namespace dicegrid {
namespace {

/// A line with words beside others that have none is a stray print, and holds no answer.
Numbers numbers_in(const Printed& piece) {
  std::string plain;
  for (std::string_view rest = piece.text; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (line.find_first_not_of("-0123456789 \r") == std::string_view::npos) {
      plain.append(line) += '\n';
    }
  }
  const bool is_mixed = piece.statement == no_index && !trimmed(plain).empty();
  return answer_in(is_mixed ? plain : piece.text, View::first_numbers, no_index >> 1U);
}

Numbers numbers_from(const Statements& statements, const TracedRun& run) {
  Numbers numbers;
  for (const Printed& piece : run.printed) {
    if (!statements.contains(piece.statement)) continue;
    for (const std::int64_t number : numbers_in(piece)) numbers.push_back(number);
  }
  return numbers;
}

/// Statements that are written alike go together, as the four copies of a print in four branches
/// do.
std::vector<Statements> possible_answers(const Evidence& evidence) {
  std::map<std::string_view, Statements> alike;
  Statements all;
  Statements of_several_numbers;
  for (const TracedRun& run : evidence.traces->runs) {
    for (const Printed& piece : run.printed) {
      const std::size_t count = numbers_in(piece).size();
      if (count == 0) continue;
      const bool is_known = piece.statement != no_index;
      alike[is_known ? evidence.outline().statements[piece.statement].head() : ""].insert(
          piece.statement);
      all.insert(piece.statement);
      if (count > 1) of_several_numbers.insert(piece.statement);
    }
  }
  std::vector<Statements> choices{all, all - of_several_numbers};

  for (const auto& [text, statements] : alike) {
    choices.push_back(statements);
    choices.push_back(choices[1] - statements);
  }
  return choices;
}

Text quoted(std::string_view text) {
  text = trimmed(text);
  return to_text('"' + clipped(escape_for_terminal(trimmed(take_line(text)).substr(0, 120)), 30) +
                 '"');
}

/// The move that an execution lies in: 0 before the first, and the last after it.
std::size_t move_of(const Evidence& evidence, const TracedRun& run, std::size_t execution) {
  const auto path =
      std::ranges::find(evidence.paths, &run, [](const Path& each) { return &each.run(); });
  if (path == evidence.paths.end()) return run.input.moves;
  return static_cast<std::size_t>(std::ranges::count_if(
      path->moves, [&](const Move& move) { return move.begin <= execution; }));
}

void blame_piece(Evidence& evidence, const TracedRun& run, const Printed& piece, Text text,
                 std::string_view mistake) {
  evidence.faults.push_back({RuleStep::output, Aspect::output, &run,
                             move_of(evidence, run, piece.execution), std::move(text), mistake});
  if (piece.statement != no_index) evidence.faults.back().statements = {piece.statement};
}

void check_pieces(Evidence& evidence, const TracedRun& run) {
  const bool has_commands = !run.input.commands.empty();
  // Off the board a program may print anything, and that is the fault of its edge test.
  const bool stays_on = std::ranges::none_of(evidence.paths, [&](const Path& path) {
    return &path.run() == &run &&
           !path.board().contains(path.moves.empty() ? path.start : path.moves.back().to);
  });
  const Printed* unended = nullptr;
  for (const Printed& piece : run.printed) {
    const std::string_view text = trimmed(piece.text);
    if (text.empty()) {
      if (!piece.text.empty()) unended = nullptr;
      continue;
    }
    const bool is_plain = text.find_first_not_of("-0123456789 \r\n") == std::string_view::npos;
    const bool is_no_value = contains_any(text, {"undefined", "NaN", "None"});
    if (!evidence.answering.contains(piece.statement)) {
      if (is_no_value && evidence.answering.size() <= 1 && !stays_on) continue;
      blame_piece(evidence, run, piece,
                  say({"It prints {0}, which is no part of the answer.",
                       "답이 아닌 내용을 출력합니다: {0}"},
                      quoted(text)),
                  "debug-output");
    } else if (!is_plain && !is_no_value && stays_on) {
      blame_piece(
          evidence, run, piece,
          say({"It prints {0}. A judge takes only the numbers, with nothing else around them.",
               "숫자만 출력해야 하는데 다른 글자가 섞여 있습니다: {0}"},
              quoted(text)),
          "");
    } else if (unended != nullptr && has_commands && piece.text[0] == text[0]) {
      blame_piece(evidence, run, *unended,
                  say({"Its answers run together, with no line break between them.",
                       "답 사이에 줄바꿈이 없어서 숫자들이 붙어 나옵니다."}),
                  "");
    }
    unended = piece.text.back() == text.back() ? &piece : nullptr;
  }
}

}  // namespace

void find_answer(Evidence& evidence) {
  const Rules& rules = problem_for(evidence.format().problem).rules;
  std::vector<Numbers> right;
  for (const TracedRun& run : evidence.traces->runs) {
    right.push_back(predict(rules, run.input).numbers);
  }
  std::size_t best = 0;
  for (const Statements& choice : possible_answers(evidence)) {
    std::size_t likeness = 0;
    std::set<Numbers> different;
    for (std::size_t at = 0; at < right.size(); ++at) {
      const TracedRun& run = evidence.traces->runs[at];
      const Numbers numbers = numbers_from(choice, run);
      if (numbers.empty()) continue;
      const bool fits = numbers.size() == right[at].size();
      const auto same = std::ranges::mismatch(numbers, right[at]).in1 - numbers.begin();
      likeness += (fits ? 6U : 0U) + (numbers.size() <= run.input.commands.size() ? 2U : 0U) +
                  static_cast<std::size_t>(same) * (right[at].size() == 1 && fits ? 6U : 1U);
      different.insert(numbers);
    }
    // A stray print of a constant fits the length of a total too.
    likeness += 2 * different.size();
    if (different.size() < 2 && best != 0) continue;
    if (likeness <= best) continue;
    best = likeness;
    evidence.answering = choice;
  }
}

Numbers answer_of(const Evidence& evidence, const TracedRun& run) {
  return numbers_from(evidence.answering, run);
}

void check_printing(Evidence& evidence) {
  const std::vector<TracedRun>& runs = evidence.traces->runs;
  for (const TracedRun& run : runs) check_pieces(evidence, run);
  const auto has_an_answer = [&](const TracedRun& run) {
    return !answer_of(evidence, run).empty();
  };
  if (std::ranges::any_of(runs, has_an_answer)) return;
  for (const TracedRun& run : runs) {
    if (!run.finished() ||
        predict(problem_for(run.input.problem).rules, run.input).numbers.empty()) {
      continue;
    }
    const auto has_rolled = [&](const Path& path) {
      return &path.run() == &run &&
             std::ranges::any_of(path.moves, [](const Move& move) { return move.from != move.to; });
    };
    if (evidence.format().has_commands && std::ranges::none_of(evidence.paths, has_rolled)) {
      continue;
    }
    Fault fault{RuleStep::output, Aspect::output, &run, run.input.moves,
                say({"It ends without printing an answer.", "답을 출력하지 않고 끝납니다."})};
    for (const Execution& each : run.recording.executions) {
      if (evidence.outline().statements[each.statement].prints) {
        fault.statements.insert(each.statement);
      }
    }
    if (!fault.statements.empty() && run.printed.empty()) {
      fault.text = say(
          {"It writes, but nothing reaches the output, as when a writer is never flushed.",
           "출력하는 코드는 실행되지만 아무것도 나오지 않습니다. flush를 하지 않으면 이렇게 됩니다."});
    }
    evidence.faults.push_back(std::move(fault));
  }
}

}  // namespace dicegrid
