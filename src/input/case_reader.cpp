#include <dicegrid/read.hpp>
#include <utility>

#include "core/say.hpp"
#include "input/board_reader.hpp"
#include "input/case_finder.hpp"
#include "input/command_reader.hpp"

namespace dicegrid {

class CaseReader::Parser {
 public:
  Parser(ByteSource source, ReadOptions options)
      : scanner_(std::move(source)), options_(options), note_list_(options.strict) {}

  std::optional<Case> next_board() {
    while (!next_commands().empty()) {
      // Commands that the caller did not want are still checked.
    }
    const std::optional<CaseStart> start =
        previous_ ? find_next_case(scanner_, note_list_, *previous_)
                  : find_first_case(scanner_, note_list_, options_.problem);
    if (!start) return std::nullopt;
    note_list_.case_began();
    return read_through_board(*start);
  }

  std::span<const Direction> next_commands() {
    return commands_ ? commands_->next_batch() : std::span<const Direction>();
  }

  [[nodiscard]] std::vector<Note> notes() const { return note_list_.notes(); }

 private:
  Case read_through_board(CaseStart start) {
    const Format& format = *start.format;
    const Header header = read_header(scanner_, note_list_, format);
    BoardReader rows(scanner_, note_list_, start, header, options_.fast);
    if (!start.on_one_line) require_end_of_header();
    Case input{format.problem, rows.read(), header.start, header.moves, {}};

    const bool ends_with_a_row = !format.has_commands && !start.on_one_line;
    previous_ = {&format, header.rows, header.cols, ends_with_a_row ? rows.line_of_next_row() : 0};
    if (format.has_commands) {
      if (const int cell = input.board[input.start]; cell != 0) {
        note_list_.past_judge_limits(
            header.start_place,
            say({"the start cell holds {0}, not 0", "시작 칸의 수가 0이 아니라 {0}"}, cell));
      }
      commands_.emplace(scanner_, note_list_, header.moves, options_.fast);
    }
    return input;
  }

  /// The finder counted this line's tokens, but only as far as it can see.
  void require_end_of_header() {
    const Token token = scanner_.next();
    if (token.ends_line()) return;
    throw InputError(token.place, say({"expected the end of the header, found {0}",
                                       "첫 줄은 여기서 끝나야 합니다. 읽은 것: {0}"},
                                      token.shown()));
  }

  Scanner scanner_;
  ReadOptions options_;
  NoteList note_list_;
  std::optional<PreviousCase> previous_;
  std::optional<CommandReader> commands_;
};

CaseReader::CaseReader(ByteSource source, ReadOptions options)
    : parser_(std::make_unique<Parser>(std::move(source), options)) {}
CaseReader::CaseReader(CaseReader&&) noexcept = default;
CaseReader& CaseReader::operator=(CaseReader&&) noexcept = default;
CaseReader::~CaseReader() = default;

std::optional<Case> CaseReader::next_board() { return parser_->next_board(); }
std::span<const Direction> CaseReader::next_commands() { return parser_->next_commands(); }
std::vector<Note> CaseReader::notes() const { return parser_->notes(); }

std::optional<Case> CaseReader::next_case() {
  std::optional<Case> input = next_board();
  if (!input) return input;
  for (auto batch = next_commands(); !batch.empty(); batch = next_commands()) {
    input->commands.insert(input->commands.end(), batch.begin(), batch.end());
  }
  return input;
}

std::vector<Case> read_cases(std::string_view text, ReadOptions options) {
  CaseReader reader(bytes_of(text), options);
  std::vector<Case> cases;
  while (std::optional<Case> input = reader.next_case()) cases.push_back(std::move(*input));
  return cases;
}

}  // namespace dicegrid
