#include "input/case_finder.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/say.hpp"

namespace dicegrid {
namespace {

// The longest one-line case, and its line end.
constexpr std::uint64_t reach = (std::uint64_t{1} << 20U) + 3;

struct Line {
  std::array<Token, 5> first;
  std::uint64_t count = 0;
  std::uint64_t numeric = 0;
  std::optional<Token> first_word;

  [[nodiscard]] bool is_label() const { return !first[0].looks_numeric(); }
  [[nodiscard]] bool all_numeric() const { return numeric == count; }

  /// "1 번 예제" and "138 (정답)" start with a number and are still not part of a case.
  [[nodiscard]] bool is_mostly_words() const { return is_label() || 2 * numeric <= count; }
};

struct Survey {
  Line line;
  /// Read only where `line` could be a header.
  Line next;
  bool cut_short = false;
};

Line read_line(Scanner& scanner) {
  Line line;
  for (Token token = scanner.next(); !token.ends_line(); token = scanner.next()) {
    if (line.count < line.first.size()) line.first.at(line.count) = token;
    ++line.count;
    if (token.looks_numeric()) ++line.numeric;
    if (!token.is_number() && !line.first_word) line.first_word = token;
  }
  return line;
}

Survey survey(Scanner& scanner) {
  Survey seen;
  scanner.look_ahead(reach);
  seen.line = read_line(scanner);
  if (seen.line.count <= seen.line.first.size() && scanner.seek_content()) {
    seen.next = read_line(scanner);
  }
  seen.cut_short = scanner.rewind();
  return seen;
}

bool has_header_and_row(const Survey& seen, const Format& format) {
  if (seen.line.count != format.header_size()) return false;
  const Token& width = seen.line.first.at(format.square ? 0 : 1);
  if (!width.is_number() || width.value == 0 || seen.next.is_mostly_words()) return false;
  // A row too long to see the end of is taken at its header's word; reading it will tell.
  return seen.cut_short ? seen.next.count <= width.value : seen.next.count == width.value;
}

bool holds_whole_case(const Survey& seen, const Format& format) {
  const Line& line = seen.line;
  if (seen.cut_short || line.count <= format.header_size()) return false;
  const std::uint64_t rows = line.first[0].value;
  const std::uint64_t cols = line.first.at(format.square ? 0 : 1).value;
  const std::uint64_t commands = format.has_commands ? line.first[4].value : 0;
  for (const std::uint64_t size : {rows, cols, commands}) {
    if (size > line.count) return false;
  }
  return rows * cols != 0 && line.count == format.header_size() + rows * cols + commands;
}

[[noreturn]] void refuse_header(const Survey& seen, const std::vector<const Format*>& formats) {
  const Line& line = seen.line;
  if (line.first_word) {
    throw InputError(line.first_word->place, say({"expected a number in the header, found {0}",
                                                  "첫 줄에는 수가 와야 합니다. 읽은 것: {0}"},
                                                 line.first_word->shown()));
  }
  std::vector<Text> headers;
  headers.reserve(formats.size());
  for (const Format* format : formats) {
    headers.push_back(
        to_text('"' + std::string(format->header) + "\" (" + std::string(format->name) + ')'));
  }
  Text found = counted(line.count, "number", "개의 수");
  if (line.first[0].value == Token::huge) {
    found = say({"the oversized number {0}", "너무 큰 수 {0}"}, line.first[0].shown());
  } else if (seen.cut_short) {
    found = say({"a line of more than 1 MiB", "1 MiB가 넘는 줄"});
  }
  throw InputError(line.first[0].place,
                   say({"expected the header {0}, or a whole case on one line; found {1}",
                        "첫 줄은 {0} 꼴이거나 입력 전체를 담은 한 줄이어야 합니다. 읽은 것: {1}"},
                       join(headers, " / "), found));
}

CaseStart start_of_first_case(const Survey& seen, const std::vector<const Format*>& formats) {
  std::vector<CaseStart> fitting;
  for (const Format* format : formats) {
    if (seen.line.count == format->header_size()) return {format, false};
    if (holds_whole_case(seen, *format)) fitting.push_back({format, true});
  }
  if (fitting.empty()) refuse_header(seen, formats);
  if (fitting.size() > 1) {
    throw InputError(seen.line.first[0].place,
                     say({"expected a line that fits one problem, found one that fits {0} and {1}; "
                          "choose with --problem",
                          "이 한 줄은 {0}, {1} 두 문제로 모두 읽힙니다. --problem으로 골라 주세요"},
                         fitting[0].format->name, fitting[1].format->name));
  }
  return fitting[0];
}

void skip(Scanner& scanner, NoteList& note_list) {
  note_list.skipped(scanner.place().line);
  scanner.skip_line();
}

}  // namespace

CaseStart find_first_case(Scanner& scanner, NoteList& note_list, std::optional<ProblemId> wanted) {
  std::vector<const Format*> formats;
  for (const ProblemId problem : all_problems) {
    if (!wanted || problem == *wanted) formats.push_back(&format_of(problem));
  }
  while (scanner.seek_content()) {
    const Survey seen = survey(scanner);
    const Line& line = seen.line;
    const bool counts_cases = line.count == 1 && line.first[0].value != Token::huge;
    // In "3 O" half the tokens are words, and the row below shows that it is a header.
    const bool heads_a_board =
        !line.is_label() && std::any_of(formats.begin(), formats.end(), [&](const Format* format) {
          return has_header_and_row(seen, *format) && line.first.at(line.count - 1).length <= 2;
        });
    if (!heads_a_board && (line.is_mostly_words() || counts_cases)) {
      skip(scanner, note_list);
    } else {
      return start_of_first_case(seen, formats);
    }
  }
  throw InputError(
      scanner.place(),
      say({"expected a header such as \"N M K\", found no case in the input",
           "\"N M K\" 같은 첫 줄이 있어야 하는데, 입력에서 케이스를 찾지 못했습니다"}));
}

std::optional<CaseStart> find_next_case(Scanner& scanner, NoteList& note_list,
                                        PreviousCase previous) {
  const Format& format = *previous.format;
  const auto cols = static_cast<std::uint64_t>(previous.cols);
  for (; scanner.seek_content(); skip(scanner, note_list)) {
    const Survey seen = survey(scanner);
    const Line& line = seen.line;
    if (line.is_mostly_words()) continue;
    if (has_header_and_row(seen, format)) return CaseStart{&format, false};
    const bool as_wide_as_a_row = line.count == cols || (seen.cut_short && cols > reach / 4);
    if (as_wide_as_a_row && scanner.place().line <= previous.last_line_under_board) {
      throw InputError(
          scanner.place(),
          say({"expected the board to end after {0} rows ({1} is {0}), found an extra row",
               "{1} = {0}이므로 지도는 {0}줄이어야 하는데, 줄이 더 있습니다"},
              previous.rows, format.rows_letter));
    }
    if (line.all_numeric() && holds_whole_case(seen, format)) return CaseStart{&format, true};
  }
  return std::nullopt;
}

}  // namespace dicegrid
