// Written against the headers of release 0.1.0. It must build and print the same for ever, so it is
// only ever added to.
#include <dicegrid/dicegrid.hpp>
#include <iostream>

int main() {  // NOLINT(bugprone-exception-escape): an exception should fail the test.
  using namespace dicegrid;
  const Case made{ProblemId::boj_23288, Board(2, 2, {3, 5, 1, 1}), Position{0, 0}, 2, {}};
  validate(made);
  std::cout << name_of(made.problem) << ' ' << within_judge_limits(made) << '\n'
            << to_input_text(made) << solve(made);

  Stepper stepper(made);
  stepper.advance();
  stepper.skip_to(2);
  const Step& step = stepper.step();
  const Score& score = step.score.value();
  std::cout << step.number << letter(step.move.value()) << step.cell << score.bounced
            << score.region << score.points << to_string(score.total) << letter(score.heading)
            << (score.turn == Score::Turn::clockwise)
            << +step.die.rolled(Direction::east)[Face::top] << +stepper.board()[step.position]
            << '\n';

  Regions regions(made.board);
  std::cout << regions.size_at({1, 0}) << (regions.id_at({1, 0}) == regions.id_at({1, 1}))
            << letter(opposite(counter_clockwise(clockwise(all_directions[0]))))
            << index_of(face_towards(Direction::south)) << neighbour({0, 0}, Direction::east).col
            << '\n';

  CaseReader reader(bytes_of("label\n1 2 0 0 1\n0 7\n1\n"),
                    ReadOptions{problem_named("14499"), true, true});
  solve_all(reader, [](std::string_view piece) { std::cout << piece; });
  const Note note = reader.notes().at(0);
  std::cout << (note.kind == Note::Kind::skipped_lines) << note.place.line << '\n';

  Stepper stamper(read_cases("1 2 0 0 1\n0 7\n1\n").at(0));
  stamper.advance();
  const Exchange& exchange = stamper.step().exchange.value();
  std::cout << exchange.ignored << (exchange.kind == Exchange::Kind::cell_taken) << exchange.number
            << exchange.output.value() << '\n';

  try {
    CaseReader(bytes_of("2 1\n1 x\n")).next_case();
  } catch (const InputError& error) {
    std::cout << error.place().column << error.cause().in(Language::korean).empty()
              << version().empty() << '\n';
  }
}
