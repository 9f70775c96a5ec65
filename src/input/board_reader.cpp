#include "input/board_reader.hpp"

#include "core/say.hpp"

namespace dicegrid {

BoardReader::BoardReader(Scanner& scanner, NoteList& note_list, CaseStart start,
                         const Header& header, bool fast)
    : scanner_(scanner),
      note_list_(note_list),
      format_(*start.format),
      header_(header),
      on_one_line_(start.on_one_line),
      fast_(fast),
      width_(static_cast<std::size_t>(header.cols)),
      cells_(static_cast<std::size_t>(header.rows) * width_),
      row_line_(scanner.place().line) {}

Board BoardReader::read() {
  for (row_ = 0; row_ < header_.rows; ++row_) {
    if (!on_one_line_) begin_row();
    read_cells();
    if (!on_one_line_) end_row();
  }
  return {header_.rows, header_.cols, cells_.release()};
}

void BoardReader::begin_row() {
  if (!scanner_.seek_content()) {
    throw InputError({row_line_ + 1, 1},
                     say({"expected {0} ({1} is {2}), found that the board ends after {3}",
                          "{1} = {2}이므로 지도는 {0}이어야 하는데, {3}줄에서 끝납니다"},
                         counted(static_cast<std::uint64_t>(header_.rows), "row", "줄"),
                         format_.rows_letter, header_.rows, row_));
  }
  line_before_ = row_line_;
  row_line_ = scanner_.place().line;
}

void BoardReader::read_cells() {
  for (std::size_t done = 0; done < width_;) {
    const std::span<std::uint8_t> room = cells_.room(width_ - done);
    // Until it has been noted, a digit that the judge would not send takes the plain path.
    const DigitRange range = note_list_.within_judge_limits()
                                 ? DigitRange{static_cast<std::uint8_t>(format_.judge_lowest_cell),
                                              static_cast<std::uint8_t>(format_.judge_highest_cell)}
                                 : DigitRange{0, 9};
    std::size_t count = fast_ ? scanner_.take_digits(room, range) : 0;
    if (count < room.size()) {
      room[count] = checked_cell(scanner_.next(), done + count);
      ++count;
    }
    cells_.keep(count);
    done += count;
  }
}

std::uint8_t BoardReader::checked_cell(const Token& token, std::size_t cells_before) {
  if (token.ends_line()) refuse_width(token.place, cells_before);
  if (token.is_number() && cells_before == 0 && width_ > 1 && token.length == width_) {
    scanner_.look_ahead(1024);
    const bool stands_alone = scanner_.next().ends_line();
    scanner_.rewind();
    if (stands_alone) {
      refuse_width(token.place, 1,
                   say({"; put spaces between the cells", ". 칸 사이에 공백을 넣어 주세요"}));
    }
  }
  if (!token.is_number() || token.value > max_cell_number) {
    throw InputError(token.place,
                     say({"expected a cell from 0 to 99 in row {0}, found {1}",
                          "지도 {0}번째 줄의 칸은 0부터 99까지의 수여야 합니다. 읽은 것: {1}"},
                         row_ + 1, token.shown()));
  }
  const auto cell = static_cast<std::uint8_t>(token.value);
  if (note_list_.within_judge_limits() &&
      (cell < format_.judge_lowest_cell || cell > format_.judge_highest_cell)) {
    note_list_.past_judge_limits(
        token.place,
        say({"a cell holds {0}, outside {1} to {2}", "칸의 수 {0}, 제한은 {1}부터 {2}까지"},
            token.value, format_.judge_lowest_cell, format_.judge_highest_cell));
  }
  return cell;
}

void BoardReader::end_row() {
  const Token surplus = scanner_.next();
  if (surplus.ends_line()) return;
  if (!surplus.is_number()) {
    throw InputError(surplus.place, say({"expected the end of row {0}, found {1}",
                                         "지도 {0}번째 줄은 여기서 끝나야 합니다. 읽은 것: {1}"},
                                        row_ + 1, surplus.shown()));
  }
  std::uint64_t found = width_ + 1;
  while (scanner_.next().is_number()) ++found;
  refuse_width(surplus.place, found);
}

void BoardReader::refuse_width(Place place, std::uint64_t found, const Text& hint) const {
  throw InputError(place, say({"expected {0} in row {1} ({2} is {3}), found {4}{5}",
                               "{2} = {3}이므로 지도 {1}번째 줄에는 수가 {0} 있어야 하는데, "
                               "{4}개입니다{5}"},
                              counted(width_, "number", "개"), row_ + 1, format_.cols_letter,
                              width_, found, hint));
}

}  // namespace dicegrid
