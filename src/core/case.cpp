#include <algorithm>
#include <dicegrid/case.hpp>
#include <stdexcept>

#include "core/format.hpp"

namespace dicegrid {
namespace {

void require(bool holds, const char* rule) {
  if (!holds) throw std::invalid_argument(rule);
}

bool cells_lie_in(const Board& board, int lowest, int highest) {
  return std::all_of(board.cells().begin(), board.cells().end(),
                     [&](int cell) { return cell >= lowest && cell <= highest; });
}

template <typename Numbers>
void append_line(std::string& text, const Numbers& numbers) {
  for (const auto number : numbers) {
    text += std::to_string(static_cast<std::uint64_t>(number));
    text += ' ';
  }
  if (!numbers.empty()) text.back() = '\n';
}

}  // namespace

void validate(const Case& input) {
  const Format& format = format_of(input.problem);
  const Board& board = input.board;
  require(std::min(board.rows(), board.cols()) >= format.min_side,
          "the board has too few rows or columns for this problem");
  require(!format.square || board.rows() == board.cols(), "this problem needs a square board");
  require(cells_lie_in(board, 0, max_cell_number), "a cell holds 0 to 99");
  if (format.has_commands) {
    require(board.contains(input.start), "the start is off the board");
    require(input.commands.size() == input.moves, "there must be one command for each move");
    require(std::all_of(input.commands.begin(), input.commands.end(),
                        [](Direction command) { return index_of(command) < 4; }),
            "a command is 1 to 4");
  } else {
    require(input.start == Position{}, "this problem starts at row 0, column 0");
    require(input.commands.empty(), "this problem has no commands");
    require(input.moves <= max_scoring_moves, "a walk has at most 10^18 moves");
  }
}

bool within_judge_limits(const Case& input) {
  const Format& format = format_of(input.problem);
  return std::max(input.board.rows(), input.board.cols()) <= judge_max_side && input.moves >= 1 &&
         input.moves <= judge_max_moves &&
         cells_lie_in(input.board, format.judge_lowest_cell, format.judge_highest_cell) &&
         (!format.has_commands ||
          (input.board[input.start] == 0 && input.commands.size() == input.moves));
}

std::string to_input_text(const Case& input) {
  const Format& format = format_of(input.problem);
  const Board& board = input.board;
  std::vector<int> sizes{board.rows()};
  if (!format.square) sizes.push_back(board.cols());
  if (format.has_commands) sizes.insert(sizes.end(), {input.start.row, input.start.col});

  std::string text;
  for (const int size : sizes) text += std::to_string(size) + ' ';
  text += std::to_string(input.moves) + '\n';
  for (int row = 0; row < board.rows(); ++row) {
    append_line(text, board.cells().subspan(board.index_of({row, 0}),
                                            static_cast<std::size_t>(board.cols())));
  }
  append_line(text, input.commands);
  return text;
}

}  // namespace dicegrid
