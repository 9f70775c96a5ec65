// Feeds the reader any bytes in any chunks. The fast path and the tuned solver must agree with
// the plain scanner and the readable rules on every case, note and error.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <dicegrid/dicegrid.hpp>
#include <string>

namespace dicegrid {
namespace {

/// A step at a time, by the readable rules.
std::string plain_answer(const Case& input) {
  Stepper stepper(input);
  if (stepper.step().score) {
    while (input.moves <= 2000 && stepper.advance()) {
    }
    stepper.skip_to(input.moves);
    return to_string(stepper.step().score->total) + '\n';
  }
  std::string answer;
  while (stepper.advance()) {
    const std::optional<int> output = stepper.step().exchange->output;
    if (output) answer += std::to_string(*output) + '\n';
  }
  return answer;
}

/// All that a user could see of reading the source.
std::string transcript(ByteSource source, ReadOptions options) {
  std::string text;
  CaseReader reader(std::move(source), options);
  try {
    while (const std::optional<Case> input = reader.next_case()) {
      text += to_input_text(*input) + (options.fast ? solve(*input) : plain_answer(*input));
    }
  } catch (const InputError& error) {
    text += error.what();
  }
  for (const Note& note : reader.notes()) {
    text += InputError(note.place, note.text).what();
  }
  return text;
}

}  // namespace
}  // namespace dicegrid

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace dicegrid;
  if (size < 2) return 0;
  // The last two bytes choose the options and the chunks, so a plain input file is a good seed.
  const std::string_view text(reinterpret_cast<const char*>(data), size - 2);
  const std::uint8_t choices = data[size - 2];
  ReadOptions options{{}, (choices & 0x80U) != 0, false};
  if ((choices & 0x40U) != 0) options.problem = all_problems.at(choices % all_problems.size());

  const std::string plain = transcript(bytes_of(text), options);
  options.fast = true;
  const auto in_chunks = [source = bytes_of(text), most = data[size - 1] + 1U,
                          state = unsigned{choices}](std::span<char> buffer) mutable {
    state = state * 1103515245U + 12345U;
    return source(buffer.first(std::min<std::size_t>(buffer.size(), 1 + (state >> 16U) % most)));
  };
  if (transcript(in_chunks, options) != plain || transcript(bytes_of(text), options) != plain) {
    std::abort();
  }
  return 0;
}
