#include "steps/tables.hpp"

#include <map>

#include "steps/cases.hpp"

namespace dicegrid {

std::size_t Table::location_of(Position position) const {
  if (is_transposed) std::swap(position.row, position.col);
  const auto row = static_cast<std::size_t>(std::ptrdiff_t{position.row} + origin);
  const auto col = static_cast<std::size_t>(std::ptrdiff_t{position.col} + origin);
  return row < elements.size() && col < elements[row].size() ? elements[row][col] : no_index;
}

Value Table::at(const State& state, Position position) const {
  const std::size_t element = location_of(position);
  return element == no_index ? unset : state[element];
}

std::vector<Table> tables_in(const std::vector<Location>& locations) {
  std::map<std::pair<std::size_t, std::string>, std::size_t> numbers;
  std::vector<Table> tables;
  for (std::size_t at = 0; at < locations.size(); ++at) {
    const Location& location = locations[at];
    if (location.indices.size() != 2) continue;
    const auto [number, is_new] =
        numbers.try_emplace({location.variable, location.array}, tables.size());
    if (is_new) tables.push_back({{}, at});
    auto& rows = tables[number->second].elements;
    rows.resize(std::max(rows.size(), location.indices[0] + 1));
    std::vector<std::size_t>& row = rows[location.indices[0]];
    row.resize(std::max(row.size(), location.indices[1] + 1), no_index);
    row[location.indices[1]] = at;
  }
  return tables;
}

namespace {

/// 0 unless it is a good part of them.
std::size_t cells_in_common(const Table& table, const std::vector<Turns>& all) {
  std::size_t cells = 0;
  std::size_t equal = 0;
  for (const Turns& turns : all) {
    const Board& board = turns.run->input.board;
    if (turns.states.empty() || std::max(board.rows(), board.cols()) > widest_traced_board) {
      continue;
    }
    // Any empty table has the zeros, and a table of marks has many of the ones.
    for (const Position cell : cells_of(board)) {
      cells += board[cell] > 1 ? 1U : 0U;
      equal += board[cell] > 1 && table.at(turns.states[0], cell) == board[cell] ? 1U : 0U;
    }
  }
  return 3 * equal < cells ? 0 : equal;
}

}  // namespace

std::optional<Table> board_in(const std::vector<Turns>& all, const RecordingReader& reader,
                              const Node& loop) {
  std::optional<Table> best;
  std::pair<std::size_t, std::size_t> most;
  for (Table table : tables_in(reader.locations())) {
    const Node& scope =
        reader.outline().variables[reader.locations()[table.location].variable].scope;
    for (int form = 0; form < 4; ++form) {
      table.origin = form % 2;
      table.is_transposed = form >= 2;
      const std::pair fitness(cells_in_common(table, all),
                              scope.holds(loop) ? scope.index() + 1 : 0);
      if (fitness.first == 0 || fitness <= most) continue;
      most = fitness;
      best = table;
    }
  }
  return best;
}

std::optional<Position> misread_cell(const Table& table, const State& state, const Board& board) {
  for (const Position cell : cells_of(board)) {
    if (table.at(state, cell) != board[cell]) return cell;
  }
  return std::nullopt;
}

std::vector<Position> cells_of(const Board& board) {
  std::vector<Position> cells;
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = 0; col < board.cols(); ++col) cells.push_back({row, col});
  }
  return cells;
}

}  // namespace dicegrid
