#include "cli/case_file.hpp"

#include "core/failure.hpp"
#include "core/say.hpp"
#include "system/terminal.hpp"

namespace dicegrid {

CaseFile::CaseFile(const std::string& operand, const Console& console, std::uint64_t most_bytes)
    : console_(console),
      most_bytes_(most_bytes),
      typed_(operand == "-" && is_terminal(Stream::input)),
      file_(operand == "-" ? InputFile() : InputFile(to_path(operand))) {}

void CaseFile::read(ReadOptions options, const std::function<void(CaseReader&)>& use) {
  if (typed_) {
    console_.tell(
        say({"Type or paste the input, then press {0}.", "입력을 붙여 넣은 뒤 {0} 키를 누르세요."},
            end_of_input_key()));
  } else {
    progress_.emplace(std::chrono::seconds(1), [this] {
      return console_.style(
          say({"working: {0} MB read", "처리 중: {0} MB 읽음"}, bytes_read_ / 1'000'000));
    });
  }
  CaseReader reader(
      [this](std::span<char> buffer) {
        const std::size_t got = file_.read(buffer);
        bytes_read_ += got;
        if (bytes_read_ <= most_bytes_) return got;
        throw Failure(say({"{0}: this is far longer than any input that a judge sends",
                           "{0}: 채점기가 주는 어떤 입력보다도 훨씬 깁니다"},
                          name()));
      },
      options);
  try {
    use(reader);
  } catch (const InputError& error) {
    throw InputFailure(name(), error.place(), error.cause());
  }
  hide_progress();
  for (const Note& note : reader.notes()) {
    console_.tell(located(name(), note.place, say({"note: {0}", "참고: {0}"}, note.text)));
  }
}

}  // namespace dicegrid
