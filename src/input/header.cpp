#include "input/header.hpp"

#include "core/say.hpp"

namespace dicegrid {
namespace {

Token read_number(Scanner& scanner, std::string_view letter) {
  const Token token = scanner.next();
  if (!token.is_number()) {
    throw InputError(token.place, say({"expected a whole number for {0}, found {1}",
                                       "{0} 자리에는 0 이상의 정수가 와야 합니다. 읽은 것: {1}"},
                                      letter, token.shown()));
  }
  return token;
}

void check_sides(const Token& rows, const Token& cols, const Format& format) {
  for (const Token& side : {rows, cols}) {
    if (side.value >= static_cast<std::uint64_t>(format.min_side)) continue;
    const Text needed = format.min_side == 1
                            ? say({"at least 1 row and 1 column", "행과 열이 1개 이상"})
                            : say({"at least 2 rows and 2 columns, so that the die can bounce",
                                   "주사위가 튕겨 나올 수 있도록 행과 열이 2개 이상"});
    throw InputError(side.place, say({"expected {0}; found a {1} x {2} board",
                                      "{0}이어야 합니다. 읽은 크기: {1} x {2}"},
                                     needed, rows.shown(), cols.shown()));
  }
  if (rows.value > max_cells / cols.value) {
    throw InputError(rows.place, say({"expected at most 10^8 cells, found a {0} x {1} board",
                                      "칸은 10^8개 이하여야 합니다. 읽은 크기: {0} x {1}"},
                                     rows.shown(), cols.shown()));
  }
}

int checked_start(const Token& start, int size, std::string_view letter, const Text& axis) {
  if (start.value >= static_cast<std::uint64_t>(size)) {
    throw InputError(
        start.place,
        say({"expected a start {0} from 0 to {1}, found {2}, which is off the board ({3} is the "
             "{0}, counted from 0)",
             "시작 {0} 번호는 0부터 {1}까지여야 합니다. 읽은 것: {2} ({3}는 0부터 세는 {0} "
             "번호입니다)"},
            axis, size - 1, start.shown(), letter));
  }
  return static_cast<int>(start.value);
}

void note_outside(NoteList& note_list, const Token& token, std::string_view letter, int lowest,
                  std::uint64_t highest) {
  if (token.value >= static_cast<std::uint64_t>(lowest) && token.value <= highest) return;
  note_list.past_judge_limits(
      token.place, say({"{0} is {1}, outside {2} to {3}", "{0} = {1}, 제한은 {2}부터 {3}까지"},
                       letter, token.value, lowest, highest));
}

}  // namespace

Header read_header(Scanner& scanner, NoteList& note_list, const Format& format) {
  const Token rows = read_number(scanner, format.rows_letter);
  const Token cols = format.square ? rows : read_number(scanner, format.cols_letter);
  check_sides(rows, cols, format);
  Header header;
  header.rows = static_cast<int>(rows.value);
  header.cols = static_cast<int>(cols.value);
  if (format.has_commands) {
    const Token row = read_number(scanner, "x");
    const Token col = read_number(scanner, "y");
    header.start.row = checked_start(row, header.rows, "x", say({"row", "행"}));
    header.start.col = checked_start(col, header.cols, "y", say({"column", "열"}));
    header.start_place = row.place;
  }
  const Token moves = read_number(scanner, format.moves_letter);
  if (moves.value > max_scoring_moves) {
    throw InputError(moves.place, say({"expected at most 10^18 moves, found {0}",
                                       "이동은 10^18번 이하여야 합니다. 읽은 것: {0}"},
                                      moves.shown()));
  }
  header.moves = moves.value;

  note_outside(note_list, rows, format.rows_letter, format.min_side, judge_max_side);
  note_outside(note_list, cols, format.cols_letter, format.min_side, judge_max_side);
  note_outside(note_list, moves, format.moves_letter, 1, judge_max_moves);
  return header;
}

}  // namespace dicegrid
