#include "input/command_reader.hpp"

#include <algorithm>

#include "core/say.hpp"

namespace dicegrid {
namespace {

constexpr std::uint64_t batch_size = std::uint64_t{32} << 10U;

}  // namespace

CommandReader::CommandReader(Scanner& scanner, NoteList& note_list, std::uint64_t promised,
                             bool fast)
    : scanner_(scanner),
      note_list_(note_list),
      promised_(promised),
      fast_(fast),
      end_of_commands_(scanner.place()) {}

std::span<const Direction> CommandReader::next_batch() {
  batch_.resize(std::min(batch_size, promised_ - taken_));
  if (batch_.empty()) return {};
  if (taken_ == 0) {
    scanner_.seek_content();
    first_line_ = scanner_.place().line;
  }
  // A Direction's value is its command, so digits can be stored in place.
  std::span<std::uint8_t> room(reinterpret_cast<std::uint8_t*>(batch_.data()), batch_.size());
  while (!room.empty()) {
    std::size_t count = fast_ ? scanner_.take_digits(room, {1, 4}) : 0;
    if (count != 0) {
      end_of_commands_ = scanner_.place();
      --end_of_commands_.column;  // The last pair's space was taken too.
    } else {
      room[count++] = static_cast<std::uint8_t>(checked_command(next_token()));
      end_of_commands_ = scanner_.place();
    }
    taken_ += count;
    room = room.subspan(count);
  }
  if (taken_ == promised_) finish();
  return batch_;
}

Token CommandReader::next_token() {
  scanner_.seek_content();
  return scanner_.next();
}

Direction CommandReader::checked_command(const Token& token) const {
  if (token.is_number() && token.value >= 1 && token.value <= 4) {
    return static_cast<Direction>(token.value);
  }
  const bool starts_a_label = !token.looks_numeric() && token.place.line > end_of_commands_.line;
  if (token.ends_line() || starts_a_label) {
    throw InputError(
        end_of_commands_,
        say({"expected {0} (K is {1}), found {2} and then {3}",
             "K = {1}이므로 명령이 {0} 있어야 하는데, {2}개뿐입니다. 그다음에 읽은 것: {3}"},
            counted(promised_, "command", "개"), promised_, taken_, token.shown()));
  }
  Text hint;
  if (token.is_number() && token.length > 1 && token.length == promised_) {
    hint = say({"; put spaces between the commands", ". 명령 사이에 공백을 넣어 주세요"});
  }
  throw InputError(token.place,
                   say({"expected a command from 1 to 4 (command {0} of {1}), found {2}{3}",
                        "명령은 1부터 4까지여야 합니다 ({1}개 중 {0}번째). 읽은 것: {2}{3}"},
                       taken_ + 1, promised_, token.shown(), hint));
}

void CommandReader::finish() {
  const Token surplus = scanner_.next();
  if (!surplus.ends_line()) {
    throw InputError(surplus.place,
                     say({"expected the line to end after {0} (K is {1}), found more: {2}",
                          "K = {1}이므로 명령은 {0}여야 하는데, 더 있습니다: {2}"},
                         counted(promised_, "command", "개"), promised_, surplus.shown()));
  }
  note_list_.commands_spanned(first_line_, end_of_commands_.line);
}

}  // namespace dicegrid
