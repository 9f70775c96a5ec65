#include "render/drawing.hpp"

#include <algorithm>

#include "core/say.hpp"
#include "problems/rules.hpp"

namespace dicegrid {
namespace {

struct Span {
  int first;
  int end;
};

Span span_around(int centre, int size, int most) {
  const int count = std::min(size, most);
  const int first = std::clamp(centre - count / 2, 0, size - count);
  return {first, first + count};
}

const Text& short_name(Face face) {
  static const std::array names{say({"T", "위"}), say({"B", "바닥"}), say({"N", "북"}),
                                say({"S", "남"}), say({"E", "동"}),   say({"W", "서"})};
  return names.at(index_of(face));
}

}  // namespace

std::string number_text(int number) { return number == unknown ? " " : std::to_string(number); }

Lines draw_net(const Die& die, const Die& other, std::size_t digits, const Style& style) {
  const auto draw = [&](Face face) {
    const std::string number = right_aligned(number_text(die[face]), digits);
    const bool is_same = die[face] == other[face] || die[face] == unknown || other[face] == unknown;
    return style.paint(Tone::faint, style(short_name(face))) + ' ' +
           (is_same ? number + ' ' : style.paint(Tone::changed, number + '*'));
  };
  const std::string west = draw(Face::west) + ' ';
  const std::string margin(width_of(west), ' ');
  return {margin + draw(Face::north), west + draw(Face::top) + ' ' + draw(Face::east),
          margin + draw(Face::south),
          // Its name is the longer in Korean, and the numbers must line up.
          right_aligned(draw(Face::bottom), margin.size() + width_of(draw(Face::top)))};
}

Lines draw_board(const Board& board, Position die, const std::function<bool(Position)>& is_marked,
                 const BoardView& view, const Style& style) {
  const Span rows = span_around(die.row, board.rows(), view.most_rows);
  const std::size_t margin =
      std::max<std::size_t>(2, std::to_string(board.rows() - 1 + view.origin).size());
  const auto fitting = static_cast<int>((view.most_columns - margin) / (view.digits + 2));
  const Span cols = span_around(die.col, board.cols(), fitting);

  // A rule keeps the row numbers from reading as cells, in whatever room is left for it.
  const bool has_room = board.cols() < fitting;
  std::string heading(margin + (has_room ? 2 : 0), ' ');
  for (int col = cols.first; col < cols.end; ++col) {
    heading += right_aligned(std::to_string((col + view.origin) % 100), view.digits + 1) + ' ';
  }
  Lines lines{style.paint(Tone::faint, heading)};
  for (int row = rows.first; row < rows.end; ++row) {
    const std::string label = right_aligned(std::to_string(row + view.origin), margin);
    std::string& line =
        lines.emplace_back(style.paint(Tone::faint, has_room ? label + " |" : label));
    for (int col = cols.first; col < cols.end; ++col) {
      const std::string number = right_aligned(number_text(board[{row, col}]), view.digits);
      if (die == Position{row, col}) {
        line += style.paint(Tone::good, '[' + number + ']');
      } else if (is_marked({row, col})) {
        line += style.paint(Tone::changed, '(' + number + ')');
      } else {
        line +=
            (col == cols.first && !has_room ? style.paint(Tone::faint, "|") : " ") + number + ' ';
      }
    }
  }
  if (rows.end - rows.first < board.rows() || cols.end - cols.first < board.cols()) {
    lines.push_back(style.paint(
        Tone::faint, style(say({"(rows {0}-{1}, columns {2}-{3})", "({0}-{1}행, {2}-{3}열)"},
                               rows.first + view.origin, rows.end - 1 + view.origin,
                               cols.first + view.origin, cols.end - 1 + view.origin))));
  }
  return lines;
}

}  // namespace dicegrid
